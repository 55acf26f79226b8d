package dev.rondo.infer;

import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Turns a table's outlives constraints into an answer's residual. What was local to the proof is
 * taken out, so that two proofs of the same constraints agree and a cycle can settle.
 */
public final class Residuals {
  private final TreeSet<Term> constraints = new TreeSet<>();

  private Residuals() {}

  /**
   * The residual, sorted.
   *
   * @param renumbering has met the variables of the answer's bindings, and no others
   * @param universe the highest of the goal's own placeholders
   */
  public static Term[] of(Table table, Renumbering renumbering, int universe) {
    if (table.constraints().isEmpty()) {
      return Bindings.NONE;
    }
    Residuals residuals = new Residuals();
    for (Term constraint : table.constraints()) {
      residuals.add(table.resolve(constraint));
    }
    for (Term lifetime : residuals.bareLifetimeVariables()) {
      if (!renumbering.hasMet(lifetime)) {
        residuals.eliminate(lifetime);
      }
    }
    Set<Term> residual = new TreeSet<>();
    for (Term constraint : residuals.constraints) {
      residual.add(forAllAbove(universe, renumbering.rewrite(constraint)));
    }
    return residual.toArray(Bindings.NONE);
  }

  private void add(Term outlives) {
    if (outlives.arg(0) != outlives.arg(1) && outlives.arg(0) != Types.STATIC) {
      constraints.add(outlives);
    }
  }

  /** Those that are a whole side of some constraint, and inside no type. */
  private Set<Term> bareLifetimeVariables() {
    Set<Term> bare = new TreeSet<>();
    Set<Term> nested = new HashSet<>();
    Rewriter collector = Rewriter.visiting(Term.VARIABLES, nested::add);
    for (Term constraint : constraints) {
      for (Term side : constraint.argArray()) {
        if (side.kind() == Kind.VARIABLE && side.sort() == Sort.LIFETIME) {
          bare.add(side);
        } else {
          collector.rewrite(side);
        }
      }
    }
    bare.removeAll(nested);
    return bare;
  }

  /** Some lifetime lies between two sets exactly when they are in order, if it may name them. */
  private void eliminate(Term lifetime) {
    List<Term> longer = new ArrayList<>();
    List<Term> shorter = new ArrayList<>();
    for (Term constraint : constraints) {
      if (constraint.arg(1) == lifetime) {
        longer.add(constraint.arg(0));
      } else if (constraint.arg(0) == lifetime) {
        shorter.add(constraint.arg(1));
      }
    }
    if (!longer.isEmpty() && shorter.stream().anyMatch(it -> it.universe() > lifetime.universe())) {
      return;
    }
    constraints.removeIf(it -> it.arg(0) == lifetime || it.arg(1) == lifetime);
    longer.forEach(left -> shorter.forEach(right -> add(Goals.outlives(left, right))));
  }

  /** A constraint on a placeholder of the proof's own must hold for whatever that stands for. */
  private static Term forAllAbove(int universe, Term constraint) {
    if (constraint.universe() <= universe) {
      return constraint;
    }
    Map<Term, Term> arbitrary = new HashMap<>();
    return Rewriter.ofLeaves(
            Term.PLACEHOLDERS,
            placeholder ->
                placeholder.universe() <= universe
                    ? placeholder
                    : arbitrary.computeIfAbsent(
                        placeholder, it -> Variables.arbitrary(arbitrary.size(), it.sort())))
        .rewrite(constraint);
  }
}
