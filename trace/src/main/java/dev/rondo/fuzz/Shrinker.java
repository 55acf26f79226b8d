package dev.rondo.fuzz;

import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Program;
import dev.rondo.program.RuleDecl;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Predicate;

/** Drops goals, impls, rules, conditions and settings for as long as some answer still differs. */
final class Shrinker {
  /** Each attempt solves the goals twice, so a large program is shrunk only so far. */
  private static final int MOST_ATTEMPTS = 1_000;

  /** A race between threads may need a few runs to show again. */
  private static final int FIRST_RUNS = 20;

  private final Fuzzer original;
  private Program program;
  private List<Term> goals;
  private Difference difference;
  private int attempts;

  private Shrinker(Fuzzer original, Difference difference) {
    this.original = original;
    this.goals = original.goals.toList();
    this.program = Excerpt.of(original.host, goals);
    this.difference = difference;
  }

  static Counterexample shrink(Fuzzer fuzzer, Difference difference) {
    Shrinker shrinker = new Shrinker(fuzzer, difference);
    // Every attempt that still hung would take the fuzzer's whole patience.
    if (difference.isTimeout()) {
      return shrinker.result(true);
    }
    boolean recurs =
        List.range(0, FIRST_RUNS)
            .exists(run -> shrinker.adopt(shrinker.program, shrinker.goals, difference.trial()));
    if (recurs) {
      shrinker.shrink();
    }
    return shrinker.result(recurs);
  }

  private Counterexample result(boolean recurs) {
    Fuzzer fuzzer = new Fuzzer(program, goals, original.limits, original.subject);
    return new Counterexample(program, fuzzer, difference, recurs);
  }

  private void shrink() {
    simplifyTrial();
    drop(goals, fewer -> adopt(program, fewer, difference.trial()));
    List<Declaration> names = program.declarations().reject(Excerpt::isClause);
    drop(program.declarations().filter(Excerpt::isClause), fewer -> adopt(names.appendAll(fewer)));
    for (int at = names.size(); at < program.declarations().size(); at++) {
      dropConditions(at);
    }
    adopt(Excerpt.of(program, goals), goals, difference.trial());
    simplifyTrial();
  }

  private void simplifyTrial() {
    if (difference.trial().simpler().exists(simpler -> adopt(program, goals, simpler))) {
      simplifyTrial();
    }
  }

  private void dropConditions(int at) {
    List<Declaration> all = program.declarations();
    if (all.get(at) instanceof ImplDecl impl) {
      drop(impl.where(), fewer -> adopt(all.update(at, VariedHost.withWhere(impl, fewer))));
    } else if (all.get(at) instanceof RuleDecl rule) {
      drop(
          rule.conditions(),
          fewer -> adopt(all.update(at, VariedHost.withConditions(rule, fewer))));
    }
  }

  /** Tries to do without all the items, then each half, and so on down to each item. */
  private <T> void drop(List<T> items, Predicate<List<T>> adopts) {
    List<T> kept = items;
    for (int chunk = items.size(); chunk > 0; chunk /= 2) {
      for (int from = 0; from < kept.size() && attempts < MOST_ATTEMPTS; ) {
        List<T> fewer = kept.patch(from, List.empty(), chunk);
        if (adopts.test(fewer)) {
          kept = fewer;
        } else {
          from += chunk;
        }
      }
    }
  }

  private boolean adopt(List<Declaration> declarations) {
    return adopt(Program.of(declarations), goals, difference.trial());
  }

  /** Takes a case in place of the present one, if it too shows a difference. */
  private boolean adopt(Program smaller, List<Term> fewer, Trial simpler) {
    attempts++;
    Option<Difference> found =
        new Fuzzer(smaller, fewer, original.limits, original.subject).run(simpler);
    if (found.isDefined()) {
      program = smaller;
      goals = fewer;
      difference = found.get();
    }
    return found.isDefined();
  }
}
