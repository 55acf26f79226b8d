package dev.rondo;

import dev.rondo.infer.Renumbering;
import dev.rondo.infer.Residuals;
import dev.rondo.infer.Table;
import dev.rondo.infer.TooDeep;
import dev.rondo.infer.Unifier;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The variables of an {@link InferenceContext}: their values, and who sleeps on them.
 *
 * <p>Terms are related by the solver's own unifier, in a scratch table that holds only their
 * variables. Its bindings are entered here only if all of it succeeds, and the same way as an
 * answer's, so a failure leaves no trace.
 */
final class Unknowns {
  /** Room for a goal's connectives above its types. */
  private static final int HEIGHT_MARGIN = 16;

  private final Trail trail;
  private final int sizeLimit;
  private final ArrayList<Slot> slots = new ArrayList<>();

  private static final class Slot {
    final Term variable;
    @Nullable Term value;
    List<Runnable> sleepers = List.empty();

    Slot(Term variable) {
      this.variable = variable;
    }
  }

  /**
   * What relating two terms left to do.
   *
   * @param undecided whether it takes the solver to finish, for a projection say
   */
  record Rest(boolean undecided, List<Term> residual) {}

  Unknowns(Trail trail, int sizeLimit) {
    this.trail = trail;
    this.sizeLimit = sizeLimit;
  }

  /** The variables in a term, by first appearance. */
  static List<Term> in(Term term) {
    if (!term.has(Term.VARIABLES)) {
      return List.empty();
    }
    Renumbering met = Renumbering.ofAnswer(new Table(0, 0, term.height()));
    met.rewrite(term);
    return List.of(met.originals());
  }

  private static Term together(List<Term> terms) {
    return Types.tuple(terms.toJavaArray(Term[]::new));
  }

  Term fresh(Sort sort) {
    Term variable = Variables.inference(slots.size(), sort, 0);
    slots.add(new Slot(variable));
    return variable;
  }

  /** The variables that are still open in the values of these; none if those are too deep. */
  List<Term> openIn(List<Term> variables) {
    return areUnbound(variables) ? variables : in(resolveOr(together(variables), Goals.TRUE));
  }

  boolean areUnbound(List<Term> variables) {
    List<Term> rest = variables;
    while (!rest.isEmpty() && slot(rest.head()).value == null) {
      rest = rest.tail();
    }
    return rest.isEmpty();
  }

  /** Calls {@code sleeper} when a variable is bound, and again if a rollback lets that recur. */
  void onBinding(Term variable, Runnable sleeper) {
    Slot slot = slot(variable);
    slot.sleepers = slot.sleepers.prepend(sleeper);
  }

  /** What a variable is bound to, followed as far as that goes. It shortens the path as it does. */
  Term shallow(Term term) {
    Term end = term;
    for (Term next = valueOf(end); next != null; next = valueOf(end)) {
      end = next;
    }
    for (Term link = term; link != end; ) {
      Slot slot = slot(link);
      link = Objects.requireNonNull(slot.value);
      if (link != end) {
        set(slot, end);
      }
    }
    return end;
  }

  /**
   * The term with every bound variable replaced by its value. It may throw {@link
   * TypeTooDeepException}.
   */
  Term resolve(Term term) {
    Term resolved = term.has(Term.VARIABLES) ? new Resolution().rewrite(term) : term;
    if (resolved.height() > sizeLimit + HEIGHT_MARGIN) {
      throw new TypeTooDeepException(sizeLimit);
    }
    return resolved;
  }

  Term resolveOr(Term term, Term ifTooDeep) {
    try {
      return resolve(term);
    } catch (TypeTooDeepException oversized) {
      return ifTooDeep;
    }
  }

  /** Makes two terms equal, or one a subtype of the other. Null, with no change, if they cannot. */
  @Nullable Rest relate(Term left, Term right, boolean subtype) {
    try {
      Term[] sides = {resolve(left), resolve(right)};
      Renumbering inward = Renumbering.ofAnswer(newTable(0));
      Term[] local = inward.rewriteAll(sides);
      Term[] variables = inward.originals();
      Table table = newTable(variables.length);
      if (subtype
          ? !Unifier.subtype(table, local[0], local[1])
          : !Unifier.unify(table, local[0], local[1])) {
        return null;
      }
      Renumbering outward = Renumbering.ofAnswer(table);
      Term[] values = outward.rewriteAll(inward.rewriteAll(variables));
      List<Term> residual = List.of(Residuals.of(table, outward, 0));
      return new Rest(
          table.takeDeferred() != null, enter(List.of(variables), List.of(values), residual));
    } catch (TypeTooDeepException | TooDeep oversized) {
      return new Rest(true, List.empty());
    }
  }

  /**
   * Gives variables the values that an answer found, and returns its residual in this context's
   * terms. Null if they have been bound since in a way that takes the solver to reconcile.
   */
  @Nullable List<Term> apply(List<Term> variables, List<Term> values, List<Term> residual) {
    if (areUnbound(variables)) {
      return enter(variables, values, residual);
    }
    Rewriter imported = importing(new HashMap<>());
    Rest rest = relate(together(variables), imported.rewrite(together(values)), false);
    return rest == null || rest.undecided
        ? null
        : rest.residual.appendAll(residual.map(imported::rewrite));
  }

  /** An answer's variable is the oldest of ours that it equals, or else a fresh one. */
  private List<Term> enter(List<Term> variables, List<Term> values, List<Term> residual) {
    Map<Term, Term> counterparts = new HashMap<>();
    inPairs(
        variables,
        values,
        (variable, value) -> {
          if (value.kind() == Kind.VARIABLE && value.sort() == variable.sort()) {
            counterparts.merge(
                value, variable, (one, other) -> one.number() < other.number() ? one : other);
          }
        });
    Rewriter imported = importing(counterparts);
    inPairs(variables, values, (variable, value) -> bind(variable, imported.rewrite(value)));
    return residual.map(imported::rewrite);
  }

  private static void inPairs(List<Term> lefts, List<Term> rights, BiConsumer<Term, Term> action) {
    for (List<Term> left = lefts, right = rights;
        !left.isEmpty() && !right.isEmpty();
        left = left.tail(), right = right.tail()) {
      action.accept(left.head(), right.head());
    }
  }

  private Table newTable(int variables) {
    return new Table(variables, 0, sizeLimit);
  }

  private Rewriter importing(Map<Term, Term> counterparts) {
    return Rewriter.ofLeaves(
        Term.VARIABLES, variable -> counterparts.computeIfAbsent(variable, it -> fresh(it.sort())));
  }

  private void bind(Term variable, Term value) {
    if (value != variable) {
      Slot slot = slot(variable);
      List<Runnable> sleepers = slot.sleepers;
      set(slot, value);
      slot.sleepers = trail.depth() == 0 ? List.empty() : sleepers;
      sleepers.reverse().forEach(Runnable::run);
    }
  }

  private void set(Slot slot, Term value) {
    Term before = slot.value;
    slot.value = value;
    trail.onRollback(() -> slot.value = before);
  }

  private @Nullable Term valueOf(Term term) {
    return term.kind() == Kind.VARIABLE ? slot(term).value : null;
  }

  private Slot slot(Term variable) {
    if (variable.number() >= slots.size() || slots.get(variable.number()).variable != variable) {
      throw new IllegalArgumentException("`" + variable + "` is not a variable of this context");
    }
    return slots.get(variable.number());
  }

  private final class Resolution extends Rewriter {
    private int depth;

    Resolution() {
      super(Term.VARIABLES);
    }

    @Override
    protected Term visit(Term term) {
      if (term.arity() == 0) {
        Term value = shallow(term);
        return value.arity() == 0 ? value : rewrite(value);
      }
      if (++depth > sizeLimit + HEIGHT_MARGIN) {
        throw new TypeTooDeepException(sizeLimit);
      }
      Term resolved = rewriteArgs(term);
      depth--;
      return resolved;
    }
  }
}
