package dev.rondo.infer;

import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A way to prove an atom. Each use gives its free parameters fresh values; inference variables in
 * it are those of the goal that it was made for.
 */
public final class Clause {
  /** No clauses. */
  public static final Clause[] NONE = {};

  /** Orders by heads, conditions and rule names, so the same way in every run. */
  public static final Comparator<Clause> STRUCTURAL_ORDER =
      new Comparator<>() {
        @Override
        public int compare(Clause left, Clause right) {
          int order =
              Objects.requireNonNullElse(left.head(), Goals.TRUE)
                  .compareTo(Objects.requireNonNullElse(right.head(), Goals.TRUE));
          order = order != 0 ? order : Arrays.compare(left.conditions, right.conditions);
          return order != 0 ? order : left.origin.rule().compareTo(right.origin.rule());
        }
      };

  private final Origin origin;
  private final @Nullable Literal head;

  private final Literal[] conditions;

  /** So that a fact is known for one without fetching its empty array. */
  private final int conditionCount;

  private final int slots;
  private final boolean fallback;

  private Clause(Origin origin, @Nullable Literal head, Literal[] conditions, boolean fallback) {
    this.origin = origin;
    this.head = head;
    this.conditions = conditions;
    this.conditionCount = conditions.length;
    this.fallback = fallback;
    int limit = head == null ? 0 : head.paramLimit();
    for (Literal condition : conditions) {
      limit = Math.max(limit, condition.paramLimit());
    }
    this.slots = limit;
  }

  /** {@code head :- conditions}. They are sorted, so the order they were written in is no input. */
  public static Clause of(Origin origin, Term head, Term... conditions) {
    return of(origin, Literal.of(head), Literal.ofAll(conditions));
  }

  /** The same of literals. It keeps the array. */
  public static Clause of(Origin origin, Literal head, Literal[] conditions) {
    Arrays.sort(conditions);
    return new Clause(origin, head, conditions, false);
  }

  /**
   * A clause made for one goal, whose head is that goal as it stands. Its conditions keep their
   * order. Equalities among the conditions count as part of the head.
   */
  public static Clause forGoal(Origin origin, Term... conditions) {
    return forGoal(origin, Literal.ofAll(conditions));
  }

  /** The same of literals. It keeps the array. */
  public static Clause forGoal(Origin origin, Literal[] conditions) {
    return new Clause(origin, null, conditions, false);
  }

  /** This clause as a projection's fallback, which yields to any other answer for its inputs. */
  public Clause asFallback() {
    return new Clause(origin, head, conditions, true);
  }

  public Origin origin() {
    return origin;
  }

  /** The atom that it proves, or null if it was made {@link #forGoal for one goal}. */
  public @Nullable Term head() {
    return head == null ? null : head.term();
  }

  /** Its {@link #head}, not interned. */
  public @Nullable Literal headLiteral() {
    return head;
  }

  public int conditionCount() {
    return conditionCount;
  }

  public Term condition(int position) {
    return conditions[position].term();
  }

  /** Its {@link #condition}, not interned. */
  public Literal literal(int position) {
    return conditions[position];
  }

  /** One more than the highest number of any parameter in it. */
  public int slots() {
    return slots;
  }

  /** Whether it proves the goal as that stands, so that no other clause matters. */
  public boolean settles(Literal goal) {
    return conditionCount == 0 && !fallback && (head == null || head.hasArgsOf(goal));
  }

  public boolean isFallback() {
    return fallback;
  }

  @Override
  public String toString() {
    return origin.rule() + ": " + (head == null ? "" : head) + " :- " + Arrays.toString(conditions);
  }
}
