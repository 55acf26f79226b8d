package dev.rondo.fuzz;

import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Program;
import dev.rondo.program.RuleDecl;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.function.Predicate;

/** Drops goals, impls, rules, conditions and settings for as long as a symptom shows. */
final class Shrinker {
  /** Each attempt solves the goals, so a large program is shrunk only so far. */
  private static final int MOST_ATTEMPTS = 1_000;

  /** The least case that has shown it so far. */
  Program program;

  List<Term> goals;
  Trial trial;

  private final Symptom symptom;
  private int attempts;

  interface Symptom {
    boolean showsIn(Program program, List<Term> goals, Trial trial);
  }

  Shrinker(Program program, List<Term> goals, Trial trial, Symptom symptom) {
    this.program = program;
    this.goals = goals;
    this.trial = trial;
    this.symptom = symptom;
  }

  void shrink() {
    simplifyTrial();
    drop(goals, fewer -> adopt(program, fewer, trial));
    List<Declaration> names = program.declarations().reject(Excerpt::isClause);
    drop(program.declarations().filter(Excerpt::isClause), fewer -> adopt(names.appendAll(fewer)));
    for (int at = names.size(); at < program.declarations().size(); at++) {
      dropConditions(at);
    }
    adopt(Excerpt.of(program, goals), goals, trial);
    simplifyTrial();
  }

  private void simplifyTrial() {
    if (trial.simpler().exists(simpler -> adopt(program, goals, simpler))) {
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
    return adopt(Program.of(declarations), goals, trial);
  }

  /** Takes a case in place of the present one, if it too shows the symptom. */
  private boolean adopt(Program smaller, List<Term> fewer, Trial simpler) {
    attempts++;
    boolean shows = symptom.showsIn(smaller, fewer, simpler);
    if (shows) {
      program = smaller;
      goals = fewer;
      trial = simpler;
    }
    return shows;
  }
}
