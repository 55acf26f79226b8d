package dev.rondo.fairness.ground;

import dev.rondo.fairness.ground.Circuit.All;
import dev.rondo.fairness.ground.Circuit.Any;
import dev.rondo.fairness.ground.Circuit.Constant;
import dev.rondo.fairness.ground.Circuit.Formula;
import dev.rondo.fairness.ground.Circuit.Not;
import dev.rondo.fairness.ground.Circuit.Proposition;
import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Program;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;

/**
 * The meaning of a program by brute force: every variable is tried with every small type. It knows
 * impls, rules, supertraits, coinductive and auto traits, hypotheses and negation, and uses none of
 * the solver's rules, unifier or search.
 */
final class GroundModel {
  private static final int TALLEST_ATOM = 6;
  private static final int MOST_FORMULAS = 20_000;
  private static final Formula UNKNOWN = new Constant(Truth.UNKNOWN);

  /** Stands for the types that a program does not name. */
  static final Term UNNAMED = Types.scalar("u16");

  /** Stands for the types too large to try. Whatever is asked of it is unknown. */
  private static final Term BEYOND = Types.NEVER;

  private record Query(List<Term> hypotheses, Term atom) {}

  private final Program program;
  private final List<Term> clauses;
  private final List<Term> smallTypes;
  private final boolean hasLargerTypes;
  private final Circuit circuit = new Circuit();
  private final Map<Query, Proposition> propositions = new HashMap<>();
  private final Queue<Query> undefined = new ArrayDeque<>();
  private int formulas;

  GroundModel(Program program, Term goal) {
    this.program = program;
    this.clauses = program.declarations().flatMap(GroundModel::clausesOf).map(Ground::erased);
    List<Term> named =
        clauses
            .append(Ground.erased(goal))
            .flatMap(Ground::subterms)
            .filter(term -> term.sort().isType() && term.kind() != Kind.PARAM);
    List<Term> flat = named.filter(term -> !hasTypeArgs(term)).append(UNNAMED).distinct();
    List<Term> constructors = named.filter(GroundModel::hasTypeArgs).distinctBy(Term::symbol);
    this.hasLargerTypes = !constructors.isEmpty();
    this.smallTypes =
        flat.appendAll(constructors.flatMap(outer -> flat.take(2).map(it -> filled(outer, it))));
  }

  /** The types that are tried for a variable which can name these placeholders. */
  List<Term> types(List<Term> placeholders) {
    return smallTypes.appendAll(placeholders);
  }

  /** The truth of each of some goals that have no free variables. */
  List<Truth> truths(List<Term> goals) {
    List<Formula> asked = goals.map(goal -> formula(List.empty(), Ground.erased(goal)));
    while (!undefined.isEmpty() && formulas < MOST_FORMULAS) {
      Query query = undefined.remove();
      circuit.define(propositions.get(query), definition(query));
    }
    circuit.solve();
    return asked.map(circuit::truthOf);
  }

  private static boolean hasTypeArgs(Term type) {
    return type.args().exists(arg -> arg.sort().isType());
  }

  private static Term filled(Term type, Term filling) {
    return type.withArgs(
        type.args().map(arg -> arg.sort().isType() ? filling : arg).toJavaArray(Term[]::new));
  }

  private static List<Term> clausesOf(Declaration declaration) {
    return switch (declaration) {
      case ImplDecl impl when !impl.negative() ->
          List.of(Goals.clause(impl.header(), impl.where()));
      case RuleDecl rule -> List.of(Goals.clause(rule.head(), rule.conditions()));
      case TraitDecl trait -> {
        Term bound = trait.name().of(trait.params().toJavaArray(Term[]::new));
        List<Term> implied = trait.where().map(Goals::assumed).prepend(bound);
        yield implied.map(head -> Goals.clause(head, List.of(Goals.assumed(bound))));
      }
      default -> List.empty();
    };
  }

  private Formula formula(List<Term> hypotheses, Term goal) {
    formulas++;
    return switch (goal.kind()) {
      case AND -> new All(goal.args().map(part -> formula(hypotheses, part)).toJavaList());
      case OUTLIVES -> constant(true);
      case EQUAL -> isBeyond(goal) ? UNKNOWN : constant(goal.arg(0) == goal.arg(1));
      case IMPLIES ->
          formula(hypotheses.appendAll(goal.arg(0).args()).distinct().sorted(), goal.arg(1));
      case EXISTS -> exists(hypotheses, goal.args().init(), goal.lastArg());
      case FORALL -> forall(hypotheses, goal);
      case NOT -> negation(hypotheses, goal.arg(0));
      case IMPLEMENTED, FROM_ENV -> atom(new Query(hypotheses, goal));
      default -> throw new IllegalArgumentException("the model has no rule for " + goal);
    };
  }

  private Formula exists(List<Term> hypotheses, List<Term> params, Term body) {
    List<Term> types = types(placeholdersIn(hypotheses.append(body)));
    return anyValues(
        params, types, values -> formula(hypotheses, Ground.substituted(body, values)));
  }

  private Formula forall(List<Term> hypotheses, Term goal) {
    int universe = Goals.and(hypotheses.append(goal)).universe();
    Map<Term, Term> values = new HashMap<>();
    for (Term param : goal.args().init()) {
      values.put(param, Variables.placeholder(++universe, Sort.TYPE));
    }
    return formula(hypotheses, Ground.substituted(goal.lastArg(), values));
  }

  /** It must fail whatever the placeholders stand for. */
  private Formula negation(List<Term> hypotheses, Term negated) {
    Term whole = Goals.implies(hypotheses, negated);
    return new Not(
        anyValues(
            placeholdersIn(List.of(whole)),
            smallTypes,
            values -> formula(List.empty(), Ground.substituted(whole, values))));
  }

  private Formula anyValues(
      List<Term> unknowns, List<Term> types, Function<Map<Term, Term>, Formula> body) {
    List<Term> tried = hasLargerTypes ? types.append(BEYOND) : types;
    List<Term> open = unknowns.filter(unknown -> unknown.sort().isType());
    ArrayList<Formula> cases = new ArrayList<>();
    for (List<Term> values : Ground.tuples(open.map(unknown -> tried))) {
      cases.add(
          formulas < MOST_FORMULAS ? body.apply(open.zip(values).toJavaMap(it -> it)) : UNKNOWN);
    }
    return new Any(cases);
  }

  private Formula atom(Query query) {
    if (query.atom().kind() == Kind.FROM_ENV && query.hypotheses().isEmpty()) {
      return constant(false);
    }
    if (query.atom().height() > TALLEST_ATOM
        || query.hypotheses().append(query.atom()).exists(GroundModel::isBeyond)) {
      return UNKNOWN;
    }
    return propositions.computeIfAbsent(
        query,
        fresh -> {
          undefined.add(fresh);
          return circuit.declare(
              is(fresh.atom(), TraitDecl.Flag.COINDUCTIVE)
                  || is(fresh.atom(), TraitDecl.Flag.AUTO));
        });
  }

  private Formula definition(Query query) {
    ArrayList<Formula> ways = new ArrayList<>();
    for (Term stated : clauses.appendAll(query.hypotheses())) {
      Term clause = stated.kind() == Kind.FORALL ? stated.lastArg() : stated;
      boolean conditional = clause.kind() == Kind.CLAUSE;
      Map<Term, Term> values = new HashMap<>();
      if (Ground.match(conditional ? clause.arg(0) : clause, query.atom(), values)) {
        Term conditions = conditional ? Goals.and(clause.args().tail()) : Goals.TRUE;
        Term body = Ground.substituted(conditions, values);
        List<Term> types = types(placeholdersIn(query.hypotheses().append(query.atom())));
        ways.add(
            anyValues(
                Substitution.freeParams(body),
                types,
                others -> formula(query.hypotheses(), Ground.substituted(body, others))));
      }
    }
    if (is(query.atom(), TraitDecl.Flag.AUTO)) {
      ways.add(byParts(query));
    }
    return new Any(ways);
  }

  private Formula byParts(Query query) {
    Term atom = query.atom();
    Term self = atom.arg(0);
    if (self.kind() == Kind.PLACEHOLDER
        || program
            .implsOf(atom.trait())
            .exists(it -> it.header().arg(0).symbol() == self.symbol())) {
      return constant(false);
    }
    List<Term> parts = self.args().filter(arg -> arg.sort().isType());
    if (self.kind() == Kind.NOMINAL) {
      TypeDecl.Adt adt = (TypeDecl.Adt) program.declarationOf(self.typeName());
      Map<Term, Term> args = adt.params().zip(self.args()).toJavaMap(it -> it);
      parts = adt.fields().map(field -> Ground.substituted(field, args));
    }
    return formula(query.hypotheses(), Goals.and(parts.map(part -> atom.trait().of(part))));
  }

  private boolean is(Term atom, TraitDecl.Flag flag) {
    return atom.kind() == Kind.IMPLEMENTED && program.declarationOf(atom.trait()).is(flag);
  }

  private static List<Term> placeholdersIn(List<Term> terms) {
    return terms
        .filter(term -> term.has(Term.PLACEHOLDERS))
        .flatMap(Ground::subterms)
        .filter(term -> term.kind() == Kind.PLACEHOLDER)
        .distinct();
  }

  private static boolean isBeyond(Term term) {
    return term == BEYOND || term.args().exists(GroundModel::isBeyond);
  }

  private static Formula constant(boolean holds) {
    return new Constant(holds ? Truth.TRUE : Truth.FALSE);
  }
}
