package dev.rondo.infer;

import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the inference variables of one proof, and what unification has left to do. A
 * table that binds nothing allocates nothing.
 */
public final class Table {
  private static final Term[] UNBOUND = {};
  private static final int FEW = 4;
  private static final int STEPS_BEFORE_MEMO = 256;
  private static final int DEPTH_MARGIN = 256;

  /** Walks stop here. It is well above the size limit, which is checked only after reduction. */
  final int maxDepth;

  private final int baseUniverse;
  private @Nullable Term[] values = UNBOUND;
  private int variables;
  private int universes;
  private int work;
  private @Nullable Deferred firstDeferred;
  private @Nullable Deferred lastDeferred;
  private @Nullable List<Term> constraints;

  private static final class Deferred extends Literal {
    @Nullable Deferred next;

    Deferred(Literal goal) {
      super(goal);
    }
  }

  /** Makes a table for a canonical goal, whose variables and placeholders exist already. */
  public Table(int variables, int universes, int sizeLimit) {
    this.variables = variables;
    this.universes = universes;
    this.baseUniverse = universes;
    this.maxDepth = 2 * sizeLimit + DEPTH_MARGIN;
  }

  /** A fresh variable that may name the placeholders up to {@code universe}. */
  public Term newVariable(Sort sort, int universe) {
    return Variables.inference(variables++, sort, universe);
  }

  /** A fresh placeholder, which no existing variable may name. */
  Term newPlaceholder(Sort sort) {
    if (universes == Term.SATURATED) {
      throw new TooDeep();
    }
    return Variables.placeholder(++universes, sort);
  }

  /** How many variables there are. */
  public int variables() {
    return variables;
  }

  /** A term that is taller than this cannot be walked. */
  public int maxDepth() {
    return maxDepth;
  }

  /** The universe of the latest placeholder. */
  public int universe() {
    return universes;
  }

  /** Whether it has no variable, no placeholder of its own and no constraint. */
  public boolean isBlank() {
    return variables == 0 && !hasOwnPlaceholders() && constraints == null;
  }

  /** Whether a placeholder was made after the table was. */
  public boolean hasOwnPlaceholders() {
    return universes > baseUniverse;
  }

  /**
   * Fills the slots of a quantifier's parameters, with placeholders or with variables of {@code
   * universe}. Returns the universe of its body.
   */
  public int open(Term quantifier, int universe, @Nullable Term[] slots) {
    boolean universal = quantifier.kind() == Kind.FORALL;
    for (int i = 0, count = quantifier.arity() - 1; i < count; i++) {
      Term param = quantifier.arg(i);
      slots[param.number()] =
          universal ? newPlaceholder(param.sort()) : newVariable(param.sort(), universe);
    }
    return universal ? universes : universe;
  }

  /** Whether the term holds a variable that is not bound. */
  public boolean isOpen(Term term) {
    Term known = shallow(term);
    return known.has(Term.VARIABLES)
        && (known.arity() == 0 || hasOpenArgument(known, STEPS_BEFORE_MEMO));
  }

  /** The term itself, or what it is bound to, followed as far as that goes. */
  public Term shallow(Term term) {
    return term.has(Term.VARIABLES) && term.kind() == Kind.VARIABLE ? valueOf(term) : term;
  }

  /** The term with every bound variable replaced by its value. */
  public Term resolve(Term term) {
    return mayChange(term) ? new Resolver(this).rewrite(term) : term;
  }

  /** The {@linkplain Term#size size} that the goal has when resolved. Only its parts saturate. */
  public int sizeOf(Literal goal) {
    if (goal.size() < Term.SATURATED && (values.length == 0 || !goal.has(Term.VARIABLES))) {
      return goal.size();
    }
    return goal.sizeWith(sizeOf(goal.first()) + sizeOf(goal.middle()) + sizeOf(goal.last()));
  }

  /** Room for the values of this many parameters. An array of a fixed size is quickest to make. */
  public static @Nullable Term[] newSlots(int count) {
    return count <= FEW ? new Term[FEW] : new Term[count];
  }

  /**
   * A clause's term with its free parameters replaced by their slots. An empty slot gets a fresh
   * variable.
   */
  public Term instantiate(Term pattern, @Nullable Term[] slots) {
    if (!pattern.has(Term.PARAMS)) {
      return pattern;
    }
    Term value = pattern.arity() == 0 ? slots[pattern.number()] : null;
    return value != null ? value : build(pattern, slots);
  }

  /** {@link #instantiate} of each of the pattern's arguments. */
  public Term[] instantiateArgs(Term pattern, @Nullable Term[] slots) {
    Term[] args = new Term[pattern.arity()];
    for (int i = 0; i < args.length; i++) {
      args[i] = instantiate(pattern.arg(i), slots);
    }
    return args;
  }

  /** {@link #instantiate} of a literal. */
  public Literal instantiate(Literal pattern, @Nullable Term[] slots) {
    return pattern.with(
        instantiate(pattern.first(), slots),
        instantiate(pattern.middle(), slots),
        instantiate(pattern.last(), slots));
  }

  /** Records an outlives goal, which is left to the host. */
  public void constrain(Term outlives) {
    if (constraints == null) {
      constraints = new ArrayList<>();
    }
    constraints.add(outlives);
  }

  /** The outlives goals recorded so far, unresolved. */
  public List<Term> constraints() {
    return constraints == null ? List.of() : constraints;
  }

  /**
   * Removes the oldest of what unification could not decide: alias equations, and subtyping of two
   * unknowns. Null if there is none.
   */
  public @Nullable Literal takeDeferred() {
    Deferred taken = firstDeferred;
    if (taken != null) {
      firstDeferred = taken.next;
    }
    return taken;
  }

  /** The steps of unification since this was last asked. */
  public int takeWork() {
    int done = work;
    work = 0;
    return done;
  }

  void countStep() {
    work++;
  }

  void defer(Literal goal) {
    Deferred added = new Deferred(goal);
    if (firstDeferred == null) {
      firstDeferred = added;
    } else {
      Objects.requireNonNull(lastDeferred).next = added;
    }
    lastDeferred = added;
  }

  void bind(Term variable, Term value) {
    if (variable.number() >= values.length) {
      values =
          values.length == 0
              ? newSlots(variables)
              : Arrays.copyOf(values, Math.max(variables + 2, values.length * 2));
    }
    values[variable.number()] = value;
  }

  private Term valueOf(Term variable) {
    Term known = variable;
    do {
      Term value = known.number() < values.length ? values[known.number()] : null;
      if (value == null) {
        break;
      }
      known = value;
    } while (known.kind() == Kind.VARIABLE);
    return known;
  }

  /** The instance of a pattern that is an empty slot's parameter, or has some beneath it. */
  private Term build(Term pattern, @Nullable Term[] slots) {
    int arity = pattern.arity();
    if (arity == 0) {
      Term fresh = newVariable(pattern.sort(), baseUniverse);
      slots[pattern.number()] = fresh;
      return fresh;
    } else if (arity == 1) {
      return pattern.symbol().apply(instantiate(pattern.arg(0), slots));
    } else if (pattern.kind() == Kind.FORALL || pattern.kind() == Kind.EXISTS) {
      return instantiateUnder(pattern, slots);
    }
    if (arity == 2) {
      return pattern
          .symbol()
          .apply(instantiate(pattern.arg(0), slots), instantiate(pattern.lastArg(), slots));
    }
    Term[] args = new Term[arity]; // Not through instantiateArgs, which would deepen the stack.
    for (int i = 0; i < arity; i++) {
      args[i] = instantiate(pattern.arg(i), slots);
    }
    return pattern.withArgs(args);
  }

  /** Builds no term unless this one is large, when only the resolver is safe from sharing. */
  private boolean hasOpenArgument(Term term, int most) {
    if (term.size() > most) {
      try {
        return resolve(term).has(Term.VARIABLES);
      } catch (TooDeep oversized) {
        return true;
      }
    }
    for (int i = 0; i < term.arity(); i++) {
      Term arg = shallow(term.arg(i));
      if (arg.has(Term.VARIABLES) && (arg.arity() == 0 || hasOpenArgument(arg, most / 2))) {
        return true;
      }
    }
    return false;
  }

  private boolean mayChange(Term term) {
    return values.length > 0 && term.has(Term.VARIABLES);
  }

  private int sizeOf(Term term) {
    return term.has(Term.VARIABLES) ? sizeOf(term, Term.SATURATED, maxDepth) : term.size();
  }

  private int sizeOf(Term term, int most, int depthLeft) {
    Term known = shallow(term);
    if (!known.has(Term.VARIABLES) || known.arity() == 0 || depthLeft == 0) {
      return known.size();
    }
    int size = 1;
    for (int i = 0; i < known.arity() && size < most; i++) {
      size += sizeOf(known.arg(i), most - size, depthLeft - 1);
    }
    return Math.min(size, Term.SATURATED);
  }

  /** A quantifier's own parameters stand for themselves inside it. */
  private Term instantiateUnder(Term quantifier, @Nullable Term[] slots) {
    @Nullable Term[] outer = new Term[quantifier.arity() - 1];
    for (int i = 0; i < outer.length; i++) {
      outer[i] = slots[quantifier.arg(i).number()];
      slots[quantifier.arg(i).number()] = quantifier.arg(i);
    }
    Term instance = quantifier.withArgs(instantiateArgs(quantifier, slots));
    for (int i = 0; i < outer.length; i++) {
      slots[quantifier.arg(i).number()] = outer[i];
    }
    return instance;
  }
}
