package dev.rondo.fuzz;

import dev.rondo.Answer;
import dev.rondo.Query;
import dev.rondo.Solver;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * Steps several queries in a random order on one thread, and cancels some part-way. They meet in
 * the cache as threads would, but a seed repeats it.
 */
final class Interleaving {
  private static final int MOST_AT_ONCE = 3;
  private static final int MOST_POLLS_TO_A_STEP = 6;

  /** Each goal is cancelled and asked afresh at most once, so that all come to an end. */
  private static final int STEPS_TO_A_CANCELLATION = 16;

  private record Open(int position, Term goal, Query query, boolean restarted) {}

  private Interleaving() {}

  /** The answers to the goals, in their order. */
  static List<Answer> solveAll(Solver solver, List<Term> goals, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Answer[] answers = new Answer[goals.size()];
    ArrayList<Open> open = new ArrayList<>();
    var unasked = goals.zipWithIndex().iterator();
    try {
      while (unasked.hasNext() || !open.isEmpty()) {
        while (unasked.hasNext() && open.size() < MOST_AT_ONCE) {
          open.add(
              unasked.next().apply((goal, at) -> new Open(at, goal, solver.start(goal), false)));
        }
        int turn = random.nextInt(open.size());
        Open next = open.get(turn);
        Query.State state = next.query.step(1 + random.nextInt(MOST_POLLS_TO_A_STEP));
        if (state == Query.State.DONE) {
          answers[next.position] = open.remove(turn).query.answer();
        } else if (!next.restarted && random.nextInt(STEPS_TO_A_CANCELLATION) == 0) {
          next.query.close();
          open.set(turn, new Open(next.position, next.goal, solver.start(next.goal), true));
        } else if (state == Query.State.WAITING) {
          LockSupport.parkNanos(1);
        }
      }
    } finally {
      open.forEach(unfinished -> unfinished.query.close());
    }
    return List.of(answers);
  }
}
