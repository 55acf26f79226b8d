package dev.rondo.term;

import io.vavr.collection.List;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Compound goals, clauses and the built-in predicates. Trait atoms come from a {@link Trait}. */
public final class Goals {
  /** The predicate of {@code WellFormed(T)}. */
  public static final Symbol WELL_FORMED = goal(Kind.TYPE_WELL_FORMED, "WellFormed", 1);

  /** The predicate of {@code FromEnv(T)}. */
  public static final Symbol FROM_ENV = goal(Kind.TYPE_FROM_ENV, "FromEnv", 1);

  /** The predicate of {@code IsLocal(T)}. */
  public static final Symbol IS_LOCAL = goal(Kind.IS_LOCAL, "IsLocal", 1);

  /** The predicate of {@code IsUpstream(T)}. */
  public static final Symbol IS_UPSTREAM = goal(Kind.IS_UPSTREAM, "IsUpstream", 1);

  /** The predicate of {@code IsFullyVisible(T)}. */
  public static final Symbol IS_FULLY_VISIBLE = goal(Kind.IS_FULLY_VISIBLE, "IsFullyVisible", 1);

  /** The predicate of {@code DownstreamType(T)}. */
  public static final Symbol DOWNSTREAM_TYPE = goal(Kind.DOWNSTREAM_TYPE, "DownstreamType", 1);

  /** When assumed, impls that other crates could add are allowed for. */
  public static final Term COMPATIBLE = goal(Kind.COMPATIBLE, "Compatible", 0).apply();

  /** When assumed, opaque types equal their hidden types. */
  public static final Term REVEAL = goal(Kind.REVEAL, "Reveal", 0).apply();

  /** Always {@code maybe(ambiguous)}. */
  public static final Term AMBIGUOUS = goal(Kind.AMBIGUOUS, "Ambiguous", 0).apply();

  /** Always {@code maybe(size)}. */
  public static final Term OVERSIZED = goal(Kind.OVERSIZED, "Oversized", 0).apply();

  private static final Symbol AND = goal(Kind.AND, "and", Symbol.VARIADIC);
  private static final Symbol FORALL = goal(Kind.FORALL, "forall", Symbol.VARIADIC);
  private static final Symbol EXISTS = goal(Kind.EXISTS, "exists", Symbol.VARIADIC);
  private static final Symbol IMPLIES = goal(Kind.IMPLIES, "if", 2);
  private static final Symbol NOT = goal(Kind.NOT, "not", 1);
  private static final Symbol EQUAL = goal(Kind.EQUAL, "=", 2);
  private static final Symbol SUBTYPE = goal(Kind.SUBTYPE, "Subtype", 2);
  private static final Symbol OUTLIVES = goal(Kind.OUTLIVES, "outlives", 2);
  private static final Symbol CLAUSE = goal(Kind.CLAUSE, "clause", Symbol.VARIADIC);

  /** Always {@code yes}. */
  public static final Term TRUE = AND.apply();

  private Goals() {}

  /** All of {@code goals}. */
  public static Term and(Term... goals) {
    return goals.length == 1 ? goals[0] : AND.apply(goals);
  }

  /** All of {@code goals}. */
  public static Term and(List<Term> goals) {
    return and(goals.toJavaArray(Term[]::new));
  }

  /** {@code forall<params> { body }}, where the body is a goal or a clause. */
  public static Term forall(List<Term> params, Term body) {
    return quantify(FORALL, params, body);
  }

  /** {@code exists<params> { goal }}. */
  public static Term exists(List<Term> params, Term goal) {
    return quantify(EXISTS, params, goal);
  }

  /**
   * {@code if (hypotheses) { goal }}, as a function's where-clauses are assumed in its body: a
   * trait bound brings the bounds that it implies.
   *
   * @param hypotheses atoms and {@link #clause}s, each perhaps under {@link #forall}
   */
  public static Term assuming(List<Term> hypotheses, Term goal) {
    return implies(hypotheses.map(Goals::assumed), goal);
  }

  /** Like {@link #assuming}, but each hypothesis is a plain fact that implies nothing further. */
  public static Term implies(List<Term> hypotheses, Term goal) {
    return IMPLIES.apply(AND.apply(hypotheses.toJavaArray(Term[]::new)), goal);
  }

  /** {@code not { goal }}. */
  public static Term not(Term goal) {
    return NOT.apply(goal);
  }

  /**
   * {@code compatible { goal }}: the goal in every world that other crates could make.
   *
   * @param freeNumber a parameter number that is not in use around the goal or in it
   */
  public static Term compatible(Term goal, int freeNumber) {
    Term downstream = Variables.param(freeNumber, Sort.TYPE, "Downstream");
    List<Term> world = List.of(COMPATIBLE, DOWNSTREAM_TYPE.apply(downstream));
    return forall(List.of(downstream), implies(world, goal));
  }

  /** {@code left = right}. */
  public static Term equal(Term left, Term right) {
    return EQUAL.apply(left, right);
  }

  /** {@code Subtype(subtype, supertype)}. */
  public static Term subtype(Term subtype, Term supertype) {
    return SUBTYPE.apply(subtype, supertype);
  }

  /** {@code longer: shorter}, where {@code longer} is a type or a lifetime. */
  public static Term outlives(Term longer, Term shorter) {
    return OUTLIVES.apply(longer, shorter);
  }

  /** The atom that says that a projection or opaque type equals {@code type}. */
  public static Term aliasEq(Term alias, Term type) {
    return withValue(equationOf(alias), alias, type);
  }

  /** The predicate of {@link #aliasEq} for a projection or an opaque type. */
  public static Symbol equationOf(Term alias) {
    return alias.kind() == Kind.OPAQUE ? alias.typeName().aliasEq() : alias.assocType().aliasEq();
  }

  /** {@code Normalize(projection -> type)}. */
  public static Term normalize(Term projection, Term type) {
    return withValue(projection.assocType().normalize(), projection, type);
  }

  /** {@code head :- conditions}; with no conditions, the head itself. */
  public static Term clause(Term head, List<Term> conditions) {
    if (conditions.isEmpty()) {
      return head;
    }
    return CLAUSE.apply(conditions.prepend(head).toJavaArray(Term[]::new));
  }

  /** A where-clause as an assumption: {@code FromEnv} of a trait bound, anything else as it is. */
  public static Term assumed(Term whereClause) {
    return onTraitBound(whereClause, bound -> bound.trait().fromEnv().apply(bound.argArray()));
  }

  /** What a where-clause needs to be well-formed: {@code WellFormed} of a trait bound. */
  public static Term wellFormed(Term whereClause) {
    return onTraitBound(whereClause, bound -> bound.trait().wellFormed().apply(bound.argArray()));
  }

  private static Term onTraitBound(Term whereClause, UnaryOperator<Term> change) {
    if (whereClause.kind() == Kind.FORALL) {
      Term[] parts = whereClause.argArray();
      parts[parts.length - 1] = onTraitBound(whereClause.lastArg(), change);
      return FORALL.apply(parts);
    }
    return whereClause.kind() == Kind.IMPLEMENTED ? change.apply(whereClause) : whereClause;
  }

  private static Term withValue(Symbol predicate, Term alias, Term value) {
    Term[] args = Arrays.copyOf(alias.argArray(), alias.arity() + 1);
    args[alias.arity()] = value;
    return predicate.apply(args);
  }

  private static Term quantify(Symbol quantifier, List<Term> params, Term body) {
    for (Term param : params) {
      if (param.kind() != Kind.PARAM) {
        throw new IllegalArgumentException("`" + param + "` is not a parameter");
      }
    }
    return params.isEmpty() ? body : quantifier.apply(params.append(body).toJavaArray(Term[]::new));
  }

  private static Symbol goal(Kind kind, String name, int arity) {
    return Symbol.builtIn(kind, Sort.GOAL, name, arity);
  }
}
