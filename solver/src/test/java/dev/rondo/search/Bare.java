package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.infer.Canonical;
import dev.rondo.infer.ClauseSource;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Table;
import dev.rondo.rules.Rules;
import dev.rondo.runtime.Schedule;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;

/** An example's search space without a solver round it, to look at what goals keep. */
record Bare(Example example, SearchSpace space) {
  static Bare of(Example example) {
    return of(example, new Rules(example.file().program(), example.limits().size()));
  }

  static Bare of(Example example, ClauseSource source) {
    var limits = example.limits();
    return new Bare(
        example, new SearchSpace(source, limits.size(), limits.work(), limits.fixpoint(), 0));
  }

  /** An atom, perhaps under {@code exists}. */
  Goal goal(String text) {
    Term written = example.goal(text);
    Table table = space.newTable();
    Term atom = written.kind() == Kind.EXISTS ? written.lastArg() : written;
    Literal parts = table.instantiate(Literal.of(atom), new Term[written.paramLimit()]);
    return space.goal(Canonical.of(table, Goals.TRUE, parts, false));
  }

  Goal solved(String text, String result) {
    Goal goal = goal(text);
    Run run = Run.of(space, goal, Schedule.DEFAULT, null);
    assertThat(run.isSettled()).isFalse();
    assertThat(run.join(null)).hasToString(result);
    return goal;
  }

  /** The candidate of a goal that has one clause. */
  Conjunction candidate(String text) {
    Goal goal = goal(text);
    return Conjunction.of(goal, space.clauses(goal)[0], space);
  }
}
