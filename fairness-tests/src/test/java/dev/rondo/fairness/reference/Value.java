package dev.rondo.fairness.reference;

import dev.rondo.Cause;
import dev.rondo.Verdict;
import dev.rondo.infer.Bindings;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import io.vavr.collection.TreeSet;

/** A result, with the rules of "Alternatives". No bindings means that all variables stay open. */
record Value(Verdict verdict, List<Term> bindings, List<Term> residual, TreeSet<Cause> causes) {
  static final Value NO = new Value(Verdict.NO, List.empty(), List.empty(), TreeSet.empty());
  static final Value YES = yes(List.empty(), List.empty());

  static Value yes(List<Term> bindings, List<Term> residual) {
    return new Value(Verdict.YES, bindings, residual, TreeSet.empty());
  }

  static Value maybe(List<Term> hints, TreeSet<Cause> causes) {
    return new Value(Verdict.MAYBE, hints, List.empty(), causes);
  }

  static Value maybe(Cause cause) {
    return maybe(List.empty(), TreeSet.of(cause));
  }

  static Term[] array(List<Term> terms) {
    return terms.toJavaArray(Term[]::new);
  }

  boolean is(Verdict other) {
    return verdict == other;
  }

  boolean isOverflow() {
    return causes.exists(cause -> cause != Cause.AMBIGUOUS);
  }

  /** Whether this is a residual-free {@code yes} of which those bindings are an instance. */
  boolean dominates(List<Term> others) {
    return is(Verdict.YES)
        && residual.isEmpty()
        && Bindings.generalizes(array(bindings), array(others));
  }

  /** The reduction of some results, and of those of projection fallbacks. */
  static Value or(Ask goal, List<Value> results, List<Value> fallbacks) {
    List<Value> live = results.distinct().filter(it -> !it.is(Verdict.NO));
    List<Value> best = undominated(live, live);
    List<Value> standing =
        fallbacks.filter(
            it -> !it.is(Verdict.NO) && !best.exists(other -> goal.sameInputs(it, other)));
    List<Value> left = undominated(best.appendAll(standing).distinct(), best);
    if (left.size() <= 1) {
      return left.getOrElse(NO);
    }
    TreeSet<Cause> causes = TreeSet.ofAll(left.flatMap(Value::causes));
    Term[] hints =
        Bindings.generalization(
            left.map(it -> array(it.bindings)).toJavaList(), array(goal.variables()));
    boolean ambiguous = left.count(it -> !it.isOverflow()) >= 2;
    return maybe(List.of(hints), ambiguous ? causes.add(Cause.AMBIGUOUS) : causes);
  }

  private static List<Value> undominated(List<Value> results, List<Value> rivals) {
    return results.filter(
        it -> !rivals.exists(rival -> !rival.equals(it) && rival.dominates(it.bindings)));
  }

  /** This answer, unless it is past the size limit. */
  Value within(int size) {
    boolean oversized = Ask.exceeds(bindings.appendAll(residual.flatMap(Term::args)), size);
    return oversized ? maybe(Cause.SIZE) : this;
  }
}
