package dev.rondo.term;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds terms with some parts replaced. Its time is linear in the distinct subterms, even when
 * sharing makes the written-out tree exponential, so {@link #visit} must give equal terms equal
 * results.
 */
public abstract class Rewriter {
  /** Nearly all walks are shorter than this, and are faster without a memo. */
  private static final int VISITS_BEFORE_MEMO = 200;

  private final int interest;
  private int visits;
  private @Nullable Map<Term, Term> memo;

  /** Makes a rewriter that leaves alone every term that {@linkplain Term#has has} none of these. */
  protected Rewriter(int interest) {
    this.interest = interest;
  }

  /** The rewriter that applies {@code change} to the leaves that have one of {@code interest}. */
  public static Rewriter ofLeaves(int interest, UnaryOperator<Term> change) {
    return new Rewriter(interest) {
      @Override
      protected Term visit(Term term) {
        return term.arity() == 0 ? change.apply(term) : rewriteArgs(term);
      }
    };
  }

  /**
   * The rewriter that changes nothing, and shows such leaves to {@code action}; some repeatedly.
   */
  public static Rewriter visiting(int interest, Consumer<Term> action) {
    return ofLeaves(
        interest,
        leaf -> {
          action.accept(leaf);
          return leaf;
        });
  }

  /** The replacement of a term of interest; {@link #rewriteArgs} if only its parts change. */
  protected abstract Term visit(Term term);

  /** The rewritten form of a term. */
  public final Term rewrite(Term term) {
    if (!term.has(interest)) {
      return term;
    }
    if (term.first == null || ++visits < VISITS_BEFORE_MEMO) {
      return visit(term);
    }
    if (memo == null) {
      memo = new HashMap<>();
    }
    Term rewritten = memo.get(term);
    if (rewritten == null) {
      rewritten = visit(term);
      memo.put(term, rewritten);
    }
    return rewritten;
  }

  /** The term with each argument rewritten. */
  protected final Term rewriteArgs(Term term) {
    if (term.first == null) {
      return term;
    }
    Term first = rewrite(term.first);
    Object between = term.between;
    if (between instanceof Term second) {
      between = rewrite(second);
    } else if (between instanceof Term[] written) {
      Term[] args = new Term[written.length];
      for (int i = 0; i < args.length; i++) {
        args[i] = rewrite(written[i]);
      }
      between = Arrays.equals(args, written) ? written : args;
    }
    Term last = term.last == null ? null : rewrite(term.last);
    return first == term.first && between == term.between && last == term.last
        ? term
        : Interner.compound(term.symbol(), first, between, last);
  }
}
