package dev.rondo;

import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Why a goal has its answer. Like the answer, it is the same under every schedule.
 *
 * @param answer the answer
 * @param root for {@code yes}, the proof; otherwise the candidates that failed or stayed open
 * @param rootCauses for {@code no} and {@code maybe}, the goals to blame, nearest the root first
 */
public record Explanation(Answer answer, Step root, List<RootCause> rootCauses) {
  /**
   * A goal and the candidates that decide it. Steps form a graph: a goal that is needed twice is
   * one object, and a coinductive proof leads back to itself.
   */
  public static final class Step {
    private final Term goal;
    private final Verdict verdict;
    private final List<Cause> causes;
    List<Candidate> candidates = List.empty();

    Step(Term goal, Verdict verdict, List<Cause> causes) {
      this.goal = goal;
      this.verdict = verdict;
      this.causes = causes;
    }

    /** The goal, without its hypotheses. Its open variables are numbered for this step alone. */
    public Term goal() {
      return goal;
    }

    /** Whether it holds. */
    public Verdict verdict() {
      return verdict;
    }

    /** Why it is {@code maybe}. */
    public List<Cause> causes() {
      return causes;
    }

    /** For {@code yes} the one that proves it, for {@code no} all, for {@code maybe} those left. */
    public List<Candidate> candidates() {
      return candidates;
    }

    /**
     * The impl, hypothesis or built-in rule that proves the goal: enough to resolve a method. It
     * looks through steps that only normalize the goal and ask it again.
     *
     * @throws IllegalStateException if the goal is not proved
     */
    public Candidate chosen() {
      if (verdict != Verdict.YES || candidates.isEmpty()) {
        throw new IllegalStateException("`" + goal + "` is not proved");
      }
      Candidate own = candidates.head();
      boolean restates = own.source() == null && goal.has(Term.ALIASES) && goal.kind().isAtom();
      Step again = own.premises().isEmpty() ? this : own.premises().last();
      return restates && again != this && again.goal.symbol() == goal.symbol()
          ? again.chosen()
          : own;
    }

    @Override
    public String toString() {
      return goal + ": " + verdict;
    }
  }

  /**
   * A rule applied to a goal.
   *
   * @param rule the rule's name, such as {@code impl}, {@code hypothesis} or {@code implied bound}
   * @param source the {@link Declaration} that it comes from or, for a hypothesis and the bounds
   *     that one implies, that hypothesis as a {@link Term}
   * @param arguments the values of an impl's or a custom rule's parameters, in order
   * @param premises for a proof all its subgoals, an impl's where-clauses first and as written;
   *     otherwise those that failed or stayed open
   */
  public record Candidate(
      String rule, @Nullable Object source, List<Term> arguments, List<Step> premises) {
    /** The impl that it applies, if it is one. */
    public Optional<ImplDecl> impl() {
      return source instanceof ImplDecl impl ? Optional.of(impl) : Optional.empty();
    }

    /**
     * The hypothesis that it rests on, as it was given to {@code Goals.assuming}. The goal is that
     * hypothesis, or a bound that it implies, such as a supertrait.
     */
    public Optional<Term> hypothesis() {
      if (!(source instanceof Term assumed)) {
        return Optional.empty();
      }
      boolean isBound = assumed.kind() == Kind.FROM_ENV;
      return Optional.of(isBound ? assumed.trait().of(assumed.argArray()) : assumed);
    }
  }

  /**
   * A goal at which a failure or a doubt begins.
   *
   * @param reason what is wrong there
   * @param step the goal
   * @param requiredBy the goals that need it, from the nearest up to the root
   * @param nearMisses where no candidate matched, the impls that came closest, best first
   * @param unknowns the leading {@code exists} variables that would have to be annotated
   */
  public record RootCause(
      Reason reason,
      Step step,
      List<Step> requiredBy,
      List<ImplDecl> nearMisses,
      List<String> unknowns) {}

  /** What is wrong at a {@link RootCause}. */
  public enum Reason {
    /** No impl, hypothesis or rule matches the goal. */
    NO_CANDIDATE,
    /** Its subgoals can each hold, but they disagree about a variable. */
    CONFLICT,
    /** It could be proved only by assuming it. */
    CYCLE,
    /** It negates a goal that holds. */
    NEGATED_GOAL_HOLDS,
    /** Several of its candidates may hold, with different answers. */
    COMPETING_CANDIDATES,
    /** Too little is known of its types, or of the program, to try candidates. */
    TOO_LITTLE_KNOWN,
    /** It ends a chain that grew until a limit: see the step's causes. */
    LIMIT
  }
}
