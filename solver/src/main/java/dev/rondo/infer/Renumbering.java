package dev.rondo.infer;

import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves terms and numbers their unbound variables by first appearance. */
public final class Renumbering extends Resolver {
  private static final Term[] NONE = {};
  private static final int MOST_SCANNED = 8;

  private final boolean keepsUniverses;
  private Term[] originals = NONE;
  private int count;
  private @Nullable Map<Term, Integer> positions;

  private Renumbering(Table table, boolean keepsUniverses) {
    super(table);
    this.keepsUniverses = keepsUniverses;
  }

  /** For a goal, whose variables keep their universes. */
  static Renumbering ofGoal(Table table) {
    return new Renumbering(table, true);
  }

  /** For an answer. Its variables have no universes: unifying it with the goal restores them. */
  public static Renumbering ofAnswer(Table table) {
    return new Renumbering(table, false);
  }

  /** The values of distinct variables, as {@link Bindings} keeps them. */
  public Term[] bindings(Term[] variables) {
    return Bindings.normalized(rewriteAll(variables), variables);
  }

  /** Each term rewritten, in order. */
  public Term[] rewriteAll(Term[] terms) {
    if (terms.length == 1) {
      return new Term[] {rewrite(terms[0])};
    }
    Term[] rewritten = new Term[terms.length];
    for (int i = 0; i < terms.length; i++) {
      rewritten[i] = rewrite(terms[i]);
    }
    return rewritten;
  }

  int count() {
    return count;
  }

  /** The table's variables that were met, by their new numbers. */
  public Term[] originals() {
    return count == originals.length ? originals : Arrays.copyOf(originals, count);
  }

  boolean hasMet(Term variable) {
    return positionOf(variable) >= 0;
  }

  @Override
  Term leaf(Term variable) {
    int position = positionOf(variable);
    if (position < 0) {
      position = add(variable);
    }
    return Variables.inference(position, variable.sort(), keepsUniverses ? variable.universe() : 0);
  }

  private int positionOf(Term variable) {
    if (positions != null) {
      return positions.getOrDefault(variable, -1);
    }
    int position = count - 1;
    while (position >= 0 && originals[position] != variable) {
      position--;
    }
    return position;
  }

  private int add(Term variable) {
    if (count == originals.length) {
      originals = count == 0 ? new Term[1] : Arrays.copyOf(originals, count * 2);
    }
    originals[count] = variable;
    if (count >= MOST_SCANNED) {
      if (positions == null) {
        positions = new HashMap<>();
      }
      for (int i = positions.size(); i <= count; i++) {
        positions.put(originals[i], i);
      }
    }
    return count++;
  }
}
