package dev.rondo.fairness.ground;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.program.Program;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;

/** Holds answers to their promises, on the ground instances of one goal. */
public final class Soundness {
  private final Term goal;
  private final GroundModel model;
  private final Map<Term, Term> universals = new HashMap<>();
  private final Term body;
  private List<Term> unknowns = List.empty();
  private List<Term> placeholders = List.empty();
  private List<List<Term>> choices = List.empty();

  public Soundness(Program program, Term goal) {
    this.goal = goal;
    this.model = new GroundModel(program, goal);
    this.body = opened(goal);
  }

  /**
   * Fails unless every true instance is among those that the answer allows and, for a {@code yes},
   * no instance that it allows is false.
   *
   * @return the truths of the instances tried
   */
  public List<Truth> check(Answer answer) {
    List<List<Term>> instances = Ground.tuples(choices);
    Term promised = answer.isNo() ? Types.NEVER : tuple(unknowns.map(it -> binding(answer, it)));
    if (!answer.isNo()) {
      Term witness =
          Ground.mapLeaves(promised, it -> it.kind() == Kind.VARIABLE ? GroundModel.UNNAMED : it);
      instances = instances.prepend(witness.args());
    }
    List<Truth> truths = model.truths(instances.map(this::instance));
    for (var tried : instances.zip(truths)) {
      boolean allowed = Ground.match(promised, tuple(tried._1()), new HashMap<>());
      if (!allowed || answer.isYes()) {
        assertThat(tried._2())
            .as(() -> "`%s` is `%s`, but at %s = %s".formatted(goal, answer, unknowns, tried._1()))
            .isNotEqualTo(allowed ? Truth.FALSE : Truth.TRUE);
      }
    }
    return truths;
  }

  /** The goal without its leading quantifiers, which are noted. */
  private Term opened(Term term) {
    List<Term> params = term.args().dropRight(1);
    return switch (term.kind()) {
      case IMPLIES -> Goals.implies(term.arg(0).args(), opened(term.arg(1)));
      case EXISTS -> {
        for (Term param : params.filter(it -> it.sort().isType())) {
          unknowns = unknowns.append(param);
          choices = choices.append(model.types(placeholders.filter(it -> it.sort().isType())));
        }
        yield opened(term.lastArg());
      }
      case FORALL -> {
        for (Term param : params) {
          Sort sort = param.sort();
          placeholders = placeholders.append(Variables.placeholder(placeholders.size() + 1, sort));
          universals.put(param, placeholders.last());
        }
        yield opened(Ground.substituted(term.lastArg(), universals));
      }
      default -> term;
    };
  }

  private Term instance(List<Term> values) {
    return Ground.substituted(body, unknowns.zip(values).toJavaMap(it -> it));
  }

  private Term binding(Answer answer, Term unknown) {
    return Ground.erased(
        Ground.substituted(answer.bindings().get(unknown.symbol().name()).get(), universals));
  }

  private static Term tuple(List<Term> terms) {
    return Types.tuple(terms.toJavaArray(Term[]::new));
  }
}
