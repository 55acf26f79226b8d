package dev.rondo.term;

import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Higher-ranked fn pointers and {@code dyn} bounds. Their variables are nameless and numbered by
 * first use, so two that differ only in how their variables are declared are the same term.
 */
public final class Binders {
  private static final Symbol BINDER = Symbol.builtIn(Kind.BINDER, Sort.TYPE, "for", 1);

  private Binders() {}

  /** {@code for<params> body}; just the body if it uses none of them. */
  public static Term bind(List<Term> params, Term body) {
    ArrayList<Term> used = new ArrayList<>();
    Term closed =
        replace(
            body,
            Term.PARAMS,
            0,
            (leaf, depth) -> {
              if (!params.contains(leaf)) {
                return leaf;
              }
              if (!used.contains(leaf)) {
                used.add(leaf);
              }
              return Variables.bound(depth, used.indexOf(leaf), leaf.sort());
            });
    return used.isEmpty() ? body : BINDER.apply(closed);
  }

  /**
   * The body of a binder with each of its variables replaced by a term that {@code fresh} makes for
   * its sort. Any other term is returned as it is.
   */
  public static Term open(Term term, Function<Sort, Term> fresh) {
    if (term.kind() != Kind.BINDER) {
      return term;
    }
    Map<Integer, Term> values = new HashMap<>();
    return replace(
        term.arg(0),
        Term.BOUND,
        0,
        (leaf, depth) ->
            Variables.depthOf(leaf) == depth
                ? values.computeIfAbsent(Variables.indexOf(leaf), index -> fresh.apply(leaf.sort()))
                : leaf);
  }

  /** Whether the term holds a variable of a binder that lies outside it. */
  public static boolean escapes(Term term) {
    Term outermostErased =
        replace(
            term,
            Term.BOUND,
            0,
            (leaf, depth) -> Variables.depthOf(leaf) >= depth ? Types.ERASED : leaf);
    return outermostErased != term;
  }

  private interface LeafChange {
    Term at(Term leaf, int bindersAround);
  }

  private static Term replace(Term body, int leaves, int depth, LeafChange change) {
    return new Rewriter(leaves) {
      @Override
      protected Term visit(Term term) {
        if (term.kind() == Kind.BINDER) {
          return BINDER.apply(replace(term.arg(0), leaves, depth + 1, change));
        }
        return term.arity() == 0 ? change.at(term, depth) : rewriteArgs(term);
      }
    }.rewrite(body);
  }
}
