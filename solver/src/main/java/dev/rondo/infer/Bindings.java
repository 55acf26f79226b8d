package dev.rondo.infer;

import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The values of a goal's variables, as an array of terms whose own variables are numbered by first
 * appearance. Bindings that say nothing are always the empty array.
 */
public final class Bindings {
  /** The bindings that leave every variable open. */
  public static final Term[] NONE = {};

  private Bindings() {}

  static Term[] normalized(Term[] values, Term[] variables) {
    for (int i = 0; i < values.length; i++) {
      Term value = values[i];
      if (value.kind() != Kind.VARIABLE
          || value.number() != i
          || value.sort() != variables[i].sort()) {
        return values;
      }
    }
    return NONE;
  }

  /** Whether giving values to the variables of {@code general} can make it {@code specific}. */
  public static boolean generalizes(Term[] general, Term[] specific) {
    if (general.length == 0 || specific.length == 0) {
      return general.length == 0;
    }
    for (int i = 0; i < general.length; i++) {
      if (general[i] != specific[i] && !general[i].has(Term.VARIABLES)) {
        return false;
      }
    }
    Map<Term, Term> images = new HashMap<>();
    for (int i = 0; i < general.length; i++) {
      if (!covers(general[i], specific[i], images)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a value is taller than the limit, or they hold more variables than that. */
  public static boolean exceeds(Term[] bindings, int limit) {
    int mostVariables = 0;
    for (Term value : bindings) {
      if (value.height() > limit) {
        return true;
      }
      mostVariables += value.has(Term.VARIABLES) ? value.size() : 0;
    }
    if (mostVariables <= limit) {
      return false;
    }
    Renumbering counter = Renumbering.ofAnswer(new Table(0, 0, limit));
    counter.rewriteAll(bindings);
    return counter.count() > limit;
  }

  /** Whether two bindings give the same values to the first {@code count} of the variables. */
  public static boolean agreeOn(int count, Term[] variables, Term[] left, Term[] right) {
    for (int i = 0; i < count; i++) {
      if (valueAt(i, variables, left) != valueAt(i, variables, right)) {
        return false;
      }
    }
    return true;
  }

  /** The most specific bindings of which all of these are instances, whatever their order. */
  public static Term[] generalization(List<Term[]> all, Term[] variables) {
    if (all.stream().anyMatch(bindings -> bindings.length == 0)) {
      return NONE;
    }
    AntiUnifier antiUnifier = new AntiUnifier();
    Term[] values = new Term[variables.length];
    for (int i = 0; i < values.length; i++) {
      int position = i;
      List<Term> column = all.stream().map(bindings -> bindings[position]).toList();
      values[i] = antiUnifier.generalize(column, variables[i].sort());
    }
    return normalized(values, variables);
  }

  private static Term valueAt(int position, Term[] variables, Term[] bindings) {
    return bindings.length > 0
        ? bindings[position]
        : Variables.inference(position, variables[position].sort(), 0);
  }

  /** Every subterm with variables has one image, so shared subterms are compared once. */
  private static boolean covers(Term general, Term specific, Map<Term, Term> images) {
    if (!general.has(Term.VARIABLES)) {
      return general == specific;
    }
    Term image = images.putIfAbsent(general, specific);
    if (image != null) {
      return image == specific;
    }
    if (general.kind() == Kind.VARIABLE) {
      return general.sort().admits(specific.sort());
    }
    boolean holds = general.symbol() == specific.symbol() && general.arity() == specific.arity();
    for (int i = 0; holds && i < general.arity(); i++) {
      holds = covers(general.arg(i), specific.arg(i), images);
    }
    return holds;
  }

  /** Takes one term from each of the bindings; equal columns get the same generalisation. */
  private static final class AntiUnifier {
    private final Map<List<Term>, Term> known = new HashMap<>();
    private int variables;

    Term generalize(List<Term> column, Sort required) {
      Term general = known.get(column);
      if (general == null) {
        general = isOneShape(column) ? generalizeArgs(column) : newVariable(column, required);
        known.put(column, general);
      }
      return general;
    }

    /** A variable cannot stand for a part of a binder or a dyn's bound, only for the whole. */
    private static boolean isOneShape(List<Term> column) {
      Term first = column.getFirst();
      boolean whole = first.arity() == 0 || first.kind() == Kind.BINDER || first.kind() == Kind.DYN;
      for (Term term : column) {
        boolean alike = term.symbol() == first.symbol() && term.arity() == first.arity();
        if (whole ? term != first : !alike) {
          return false;
        }
      }
      return first.kind() != Kind.VARIABLE;
    }

    private Term generalizeArgs(List<Term> column) {
      Term first = column.getFirst();
      if (first.arity() == 0) {
        return first;
      }
      Term[] args = new Term[first.arity()];
      for (int i = 0; i < args.length; i++) {
        List<Term> inner = new ArrayList<>(column.size());
        for (Term term : column) {
          inner.add(term.arg(i));
        }
        args[i] = generalize(inner, Sort.TYPE);
      }
      return first.withArgs(args);
    }

    /** That all solutions are integers, say, is a hint only if one says so by a variable. */
    private Term newVariable(List<Term> column, Sort required) {
      Sort sort = column.getFirst().sort();
      boolean stated = !sort.isType() || sort == required;
      for (Term term : column) {
        stated |= term.kind() == Kind.VARIABLE;
        sort = term.sort() == sort ? sort : Sort.TYPE;
      }
      return Variables.inference(variables++, stated ? sort : Sort.TYPE, 0);
    }
  }
}
