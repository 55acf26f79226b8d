package dev.rondo.term;

import io.vavr.collection.List;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Replaces parameters by terms. */
public final class Substitution extends Rewriter {
  private final @Nullable Term[] values;

  private Substitution(@Nullable Term[] values) {
    super(Term.PARAMS);
    this.values = values;
  }

  /**
   * A part of a declaration, as it is for these arguments. The arguments may hold parameters of
   * their own: the declaration's quantifiers move to numbers above them, so nothing is captured.
   */
  public static Term instantiate(Term declared, Term... args) {
    if (!declared.has(Term.PARAMS)) {
      return declared;
    }
    int inUse = 0;
    for (Term arg : args) {
      inUse = Math.max(inUse, arg.paramLimit());
    }
    int shift = inUse - args.length;
    if (shift <= 0 || declared.paramLimit() <= args.length) {
      return apply(declared, args);
    }
    return new Rewriter(Term.PARAMS) {
      @Override
      protected Term visit(Term term) {
        if (term.kind() != Kind.PARAM) {
          return rewriteArgs(term);
        }
        int number = term.number();
        return number < args.length ? args[number] : Variables.renumbered(term, number + shift);
      }
    }.rewrite(declared);
  }

  /** {@link #instantiate(Term, Term...)} for each of {@code declared}. */
  public static List<Term> instantiate(List<Term> declared, Term... args) {
    return declared.map(term -> instantiate(term, args));
  }

  /**
   * The term with each free parameter replaced by the value at its number, where there is one. The
   * values must hold no parameter that a quantifier in the term binds.
   */
  public static Term apply(Term term, @Nullable Term[] values) {
    if (term.kind() == Kind.PARAM) {
      return valueOf(term, values);
    }
    return term.has(Term.PARAMS) ? new Substitution(values).visit(term) : term;
  }

  /** The parameters that no quantifier in the terms binds, by first appearance. */
  public static List<Term> freeParams(Term... terms) {
    ArrayList<Term> found = new ArrayList<>();
    Rewriter collector =
        new Rewriter(Term.PARAMS) {
          @Override
          protected Term visit(Term term) {
            if (isQuantifier(term)) {
              List<Term> bound = term.args().init();
              freeParams(term.lastArg())
                  .filter(param -> !bound.exists(own -> own.number() == param.number()))
                  .forEach(this::visit);
            } else if (term.kind() != Kind.PARAM) {
              rewriteArgs(term);
            } else if (!found.contains(term)) {
              found.add(term);
            }
            return term;
          }
        };
    for (Term term : terms) {
      collector.rewrite(term);
    }
    return List.ofAll(found);
  }

  @Override
  protected Term visit(Term term) {
    if (term.kind() == Kind.PARAM) {
      return valueOf(term, values);
    }
    if (!isQuantifier(term)) {
      return rewriteArgs(term);
    }
    @Nullable Term[] unshadowed = values.clone();
    for (int i = 0; i < term.arity() - 1; i++) {
      if (term.arg(i).number() < values.length) {
        unshadowed[term.arg(i).number()] = null;
      }
    }
    return new Substitution(unshadowed).rewriteArgs(term);
  }

  private static Term valueOf(Term param, @Nullable Term[] values) {
    Term value = param.number() < values.length ? values[param.number()] : null;
    return value != null ? value : param;
  }

  private static boolean isQuantifier(Term term) {
    return term.kind() == Kind.FORALL || term.kind() == Kind.EXISTS;
  }
}
