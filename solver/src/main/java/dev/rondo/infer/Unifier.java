package dev.rondo.infer;

import static dev.rondo.term.Variance.CONTRAVARIANT;
import static dev.rondo.term.Variance.COVARIANT;
import static dev.rondo.term.Variance.INVARIANT;

import dev.rondo.term.Binders;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Variance;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Equality and subtyping. What cannot be decided on the spot is left in the table: alias equations
 * as deferred goals, and relations between lifetimes as constraints. After a failure the table is
 * of no further use.
 */
public final class Unifier {
  /** Two terms with none of these are related only if they are the same. */
  private static final int FLEXIBLE = Term.VARIABLES | Term.LIFETIMES | Term.ALIASES;

  private static final int STEPS_BEFORE_MEMO = 200;

  private final Table table;
  private int steps;
  private int depth;
  private @Nullable Set<Relation> related;

  private record Relation(Term left, Term right, Variance variance) {}

  private Unifier(Table table) {
    this.table = table;
  }

  /** Makes two terms equal, if they can be. */
  public static boolean unify(Table table, Term left, Term right) {
    return left == right
        || ((left.has(FLEXIBLE) || right.has(FLEXIBLE)) && equate(table, left, right));
  }

  /** Makes one type a subtype of another, if it can be. */
  public static boolean subtype(Table table, Term subtype, Term supertype) {
    return new Unifier(table).relate(subtype, supertype, COVARIANT);
  }

  /**
   * Unifies a clause's head with a goal. A parameter that is met for the first time takes the
   * goal's term as its slot, so a ground goal is matched without any variable.
   */
  public static boolean match(Table table, Literal head, Literal goal, @Nullable Term[] slots) {
    return match(table, head.first(), goal.first(), slots)
        && (head.arity() < 3 || match(table, head.middle(), goal.middle(), slots))
        && (head.arity() < 2 || match(table, head.last(), goal.last(), slots));
  }

  /** The same of one part of each. */
  public static boolean match(Table table, Term pattern, Term term, @Nullable Term[] slots) {
    if (!pattern.has(Term.PARAMS)) {
      return unify(table, pattern, term);
    }
    Term known = table.shallow(term);
    return pattern.kind() == Kind.PARAM
        ? matchParam(table, pattern, known, slots)
        : matchArgs(table, pattern, known, slots);
  }

  private static boolean matchArgs(Table table, Term pattern, Term known, @Nullable Term[] slots) {
    if (pattern.symbol() != known.symbol() || !isRigid(pattern)) {
      return !(isRigid(pattern) && isRigid(known)) && matchFlexible(table, pattern, known, slots);
    }
    int arity = pattern.arity();
    if (arity != known.arity() || !match(table, pattern.arg(0), known.arg(0), slots)) {
      return false;
    }
    for (int i = 1; i < arity - 1; i++) {
      if (!match(table, pattern.arg(i), known.arg(i), slots)) {
        return false;
      }
    }
    return arity == 1 || match(table, pattern.lastArg(), known.lastArg(), slots);
  }

  /** Mostly one side is an unknown, which just takes the other as its value. */
  private static boolean equate(Table table, Term left, Term right) {
    boolean leftVaries = left.kind() == Kind.VARIABLE;
    Term unknown = table.shallow(leftVaries ? left : right);
    Term value = leftVaries ? right : left;
    if (unknown.kind() == Kind.VARIABLE && isRigid(value) && value.sort() != Sort.LIFETIME) {
      table.countStep();
      return Assignment.assign(table, unknown, value);
    }
    return new Unifier(table).relate(left, right, INVARIANT);
  }

  private static boolean matchParam(Table table, Term param, Term known, @Nullable Term[] slots) {
    if (slots[param.number()] == null && param.sort().admits(known.sort())) {
      slots[param.number()] = known;
      return true;
    }
    return unify(table, table.instantiate(param, slots), known);
  }

  private static boolean matchFlexible(
      Table table, Term pattern, Term known, @Nullable Term[] slots) {
    if (pattern.kind().isAlias() && !known.kind().isAlias()) {
      deferEquation(table, pattern, known, slots);
      return true;
    } else if (known.kind() == Kind.VARIABLE && hasOnlyFreeAliases(pattern)) {
      return unify(table, withoutAliases(table, pattern, known.universe(), slots), known);
    }
    return unify(table, table.instantiate(pattern, slots), known);
  }

  /** Whether two terms are different unknowns, of which subtyping can say nothing yet. */
  public static boolean cannotOrder(Term left, Term right) {
    return left != right && isAnyType(left) && isAnyType(right);
  }

  private static boolean hasOnlyFreeAliases(Term pattern) {
    return pattern.has(Term.ALIASES)
        && !pattern.has(Term.BOUND)
        && pattern.size() < STEPS_BEFORE_MEMO;
  }

  /** What an {@link Assignment} would make of a pattern's instance, without interning that. */
  private static Term withoutAliases(
      Table table, Term pattern, int universe, @Nullable Term[] slots) {
    if (!pattern.has(Term.ALIASES)) {
      return table.instantiate(pattern, slots);
    } else if (pattern.kind().isAlias()) {
      Term normalized = table.newVariable(Sort.TYPE, universe);
      deferEquation(table, pattern, normalized, slots);
      return normalized;
    }
    Term[] args = pattern.argArray();
    for (int i = 0; i < args.length; i++) {
      args[i] = withoutAliases(table, args[i], universe, slots);
    }
    return pattern.withArgs(args);
  }

  private static void deferEquation(Table table, Term alias, Term type, @Nullable Term[] slots) {
    table.defer(table.instantiate(Literal.aliasEq(alias, type), slots));
  }

  private static boolean isAnyType(Term term) {
    return term.kind() == Kind.VARIABLE && term.sort() == Sort.TYPE;
  }

  private static boolean isRigid(Term term) {
    Kind kind = term.kind();
    return kind != Kind.VARIABLE && kind != Kind.BINDER && !kind.isAlias();
  }

  private boolean relate(Term leftWritten, Term rightWritten, Variance variance) {
    Term left = table.shallow(leftWritten);
    Term right = table.shallow(rightWritten);
    if (left == right || (!left.has(FLEXIBLE) && !right.has(FLEXIBLE))) {
      return left == right;
    }
    table.countStep();
    if (left.sort() == Sort.LIFETIME && right.sort() == Sort.LIFETIME) {
      relateLifetimes(left, right, variance);
      return true;
    }
    if (left.kind().isAlias() || right.kind().isAlias()) {
      if (left.symbol() != right.symbol() || table.resolve(left) != table.resolve(right)) {
        table.defer(
            left.kind().isAlias() ? Literal.aliasEq(left, right) : Literal.aliasEq(right, left));
      }
      return true;
    }
    if (++steps > STEPS_BEFORE_MEMO && isRepeat(new Relation(left, right, variance))) {
      return true;
    }
    if (++depth > table.maxDepth) {
      throw new TooDeep();
    }
    boolean holds;
    if (left.kind() == Kind.VARIABLE) {
      holds = relateVariable(left, right, variance);
    } else if (right.kind() == Kind.VARIABLE) {
      holds = relateVariable(right, left, variance.compose(CONTRAVARIANT));
    } else if (left.kind() == Kind.BINDER || right.kind() == Kind.BINDER) {
      holds = relateBinders(left, right, variance);
    } else {
      holds = left.symbol() == right.symbol() && left.arity() == right.arity() && left.arity() > 0;
      for (int i = 0; holds && i < left.arity(); i++) {
        holds = relate(left.arg(i), right.arg(i), variance.compose(left.variance(i)));
      }
    }
    depth--;
    return holds;
  }

  /** Shared subterms are related once, however often they are written out. */
  private boolean isRepeat(Relation relation) {
    if (related == null) {
      related = new HashSet<>();
    }
    return !related.add(relation);
  }

  private void relateLifetimes(Term left, Term right, Variance variance) {
    if (variance == INVARIANT) {
      if (left.kind() == Kind.VARIABLE && right.kind() == Kind.VARIABLE) {
        join(left, right);
        return;
      }
      Term variable = left.kind() == Kind.VARIABLE ? left : right;
      Term other = variable == left ? right : left;
      if (variable.kind() == Kind.VARIABLE && other.universe() <= variable.universe()) {
        table.bind(variable, other);
        return;
      }
    }
    if (variance != COVARIANT) {
      table.constrain(Goals.outlives(left, right));
    }
    if (variance != CONTRAVARIANT) {
      table.constrain(Goals.outlives(right, left));
    }
  }

  private boolean relateVariable(Term variable, Term other, Variance variance) {
    boolean directed = variance != INVARIANT && variable.sort() == Sort.TYPE;
    if (other.kind() == Kind.VARIABLE) {
      if (directed && cannotOrder(variable, other)) {
        boolean below = variance == COVARIANT;
        table.defer(
            Literal.of(below ? Goals.subtype(variable, other) : Goals.subtype(other, variable)));
        return true;
      }
      return join(variable, other);
    }
    if (!directed) {
      return Assignment.assign(table, variable, other);
    }
    Term shape = new Shape(table, variable).of(other);
    return shape != null
        && Assignment.assign(table, variable, shape)
        && relate(variable, other, variance);
  }

  /** What two variables become has the narrower sort and the lower universe. */
  private boolean join(Term left, Term right) {
    if (!left.sort().admits(right.sort()) && !right.sort().admits(left.sort())) {
      return false;
    }
    Sort sort = left.sort().admits(right.sort()) ? right.sort() : left.sort();
    int universe = Math.min(left.universe(), right.universe());
    Term older = left.number() < right.number() ? left : right;
    Term younger = older == left ? right : left;
    if (older.sort() == sort && older.universe() == universe) {
      table.bind(younger, older);
    } else {
      Term joined = table.newVariable(sort, universe);
      table.bind(older, joined);
      table.bind(younger, joined);
    }
    return true;
  }

  private boolean relateBinders(Term left, Term right, Variance variance) {
    Variance inside = variance == INVARIANT ? INVARIANT : COVARIANT;
    return (variance == CONTRAVARIANT || subsumes(left, right, inside))
        && (variance == COVARIANT || subsumes(right, left, inside));
  }

  /** For every choice of the supertype's variables, some choice of the subtype's must do. */
  private boolean subsumes(Term subtype, Term supertype, Variance inside) {
    Term required = Binders.open(supertype, table::newPlaceholder);
    Term chosen = Binders.open(subtype, sort -> table.newVariable(sort, table.universe()));
    return relate(chosen, required, inside);
  }
}
