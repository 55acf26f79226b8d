package dev.rondo.fairness.reference;

import dev.rondo.Answer;
import dev.rondo.Cause;
import dev.rondo.Limits;
import dev.rondo.Verdict;
import dev.rondo.infer.Canonical;
import dev.rondo.infer.Renumbering;
import dev.rondo.infer.Residuals;
import dev.rondo.infer.Table;
import dev.rondo.program.Host;
import dev.rondo.rules.Rules;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Term;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.EnumSet;
import java.util.Set;

/**
 * What a goal means, evaluated literally on one thread: no tasks, no bounds, no needs, and no care
 * for speed. It shares the clauses and the unifier with the solver, and nothing of its search.
 */
public final class Reference {
  /** The rarer parts of the definition, so that a property can show that it reached them. */
  public enum Event {
    CANCELLATION,
    COMPONENT,
    JOINED_COMPONENTS,
    DIVIDED_BUDGET,
    RETRY_ON_A_SHARE
  }

  /** The goal reaches a guard of the implementation that the definition does not speak of. */
  public static final class OutOfScope extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutOfScope(String reason) {
      super(reason);
    }
  }

  private final Limits limits;
  private final Set<Event> events = EnumSet.noneOf(Event.class);
  private final Ideal ideal;

  public Reference(Host host, Limits limits) {
    this.limits = limits;
    this.ideal = new Ideal(new Rules(host, limits.size()), limits, events);
  }

  /** What has happened in the queries so far. */
  public Set<Event> events() {
    return events;
  }

  /** The answer to a closed goal. Its leading quantifiers and hypotheses are no step of a proof. */
  public Answer solve(Term query) {
    Table table = new Table(0, 0, limits.size());
    Term[] slots = new Term[query.paramLimit()];
    Map<String, Term> unknowns = LinkedHashMap.empty();
    List<Term> universals = List.empty();
    Term environment = Goals.TRUE;
    Term body = query;
    for (;
        Set.of(Kind.FORALL, Kind.EXISTS, Kind.IMPLIES).contains(body.kind());
        body = body.lastArg()) {
      if (body.kind() == Kind.IMPLIES) {
        environment = Conjunction.extended(environment, table.instantiate(body.arg(0), slots));
        continue;
      }
      table.open(body, table.universe(), slots);
      for (Term param : body.args().init()) {
        if (body.kind() == Kind.FORALL) {
          universals = universals.append(param);
        } else {
          unknowns = unknowns.put(param.symbol().name(), slots[param.number()]);
        }
      }
    }
    Term goal = table.instantiate(body, slots);
    Canonical form = Conjunction.form(table, environment, goal, false);
    Value value = eval(Conjunction.ask(form, goal), limits.work());
    if (value.is(Verdict.NO) || !Conjunction.apply(form, table, value)) {
      return new Answer(Verdict.NO, LinkedHashMap.empty(), List.empty(), List.empty());
    }
    return named(value, table, unknowns, universals);
  }

  private static Answer named(
      Value value, Table table, Map<String, Term> unknowns, List<Term> universals) {
    Rewriter naming = Rewriter.ofLeaves(Term.PLACEHOLDERS, it -> universals.get(it.universe() - 1));
    Renumbering numbering = Renumbering.ofAnswer(table);
    Map<String, Term> bindings = unknowns.mapValues(it -> naming.rewrite(numbering.rewrite(it)));
    List<Term> residual = List.of(Residuals.of(table, numbering, universals.size()));
    return new Answer(
        value.verdict(), bindings, residual.map(naming::rewrite).sorted(), value.causes().toList());
  }

  private Value eval(Ask goal, int budget) {
    if (budget == 0) {
      return Value.maybe(Cause.WORK);
    }
    return ideal.within(goal, budget).getOrElse(() -> divided(ideal.step(goal), budget));
  }

  private Value divided(Step step, int budget) {
    events.add(Event.DIVIDED_BUDGET);
    int allWeights = step.candidates.flatMap(Candidate::weights).sum().intValue();
    Candidate.Oracle sharing =
        (subgoal, weight, retries) -> {
          int share = (budget - 1) * weight / allWeights;
          for (int i = 0; i < retries; i++) {
            events.add(Event.RETRY_ON_A_SHARE);
            share /= 4;
          }
          return Option.some(eval(subgoal, share));
        };
    return step.answer(
        step.candidates, step.candidates.map(it -> it.run(sharing, false).result().get()));
  }
}
