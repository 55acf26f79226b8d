package dev.rondo.runtime.workers;

import java.util.List;

/**
 * After Andorra-I: keeps one worker with a team and a kind of work for as long as that pays. Its
 * efficiency is the polls that it got for each time that it asked. When that drops, the worker
 * tries the other kind of work and, when it drops again, another team.
 */
final class Reconfigurer {
  private static final float LEAST_POLLS_FOR_ASKING = 2;
  private static final float BENEFIT_OF_THE_DOUBT = 2 * LEAST_POLLS_FOR_ASKING;

  /** So that one long loan does not excuse many refusals. */
  private static final float MOST_CREDITED = 8 * LEAST_POLLS_FOR_ASKING;

  private float efficiency = BENEFIT_OF_THE_DOUBT;
  private boolean triedBothKinds;
  private Piece.Kind kind = Piece.Kind.AND;
  private int team;

  Piece.Kind kind() {
    return kind;
  }

  /** Stays with its team if that is one of these, which ascend, and else moves on to the next. */
  int chooseTeam(List<Integer> teams) {
    team = teams.stream().filter(it -> it >= team).findFirst().orElse(teams.getFirst());
    return team;
  }

  /** Counts what came of asking once; a refusal gave no polls. */
  void measure(long polls) {
    efficiency = (efficiency + Math.min((float) polls, MOST_CREDITED)) / 2;
    if (efficiency < LEAST_POLLS_FOR_ASKING) {
      efficiency = BENEFIT_OF_THE_DOUBT;
      kind = kind == Piece.Kind.AND ? Piece.Kind.OR : Piece.Kind.AND;
      team += triedBothKinds ? 1 : 0;
      triedBothKinds = !triedBothKinds;
    }
  }
}
