package dev.rondo.infer;

import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.UnaryOperator;

/** Renumbers the placeholders of a goal from 1, keeping their order and who may name them. */
final class Universes {
  /** The universes that have a placeholder in the goal, ascending. */
  private final int[] used;

  private Universes(int[] used) {
    this.used = used;
  }

  static Universes usedBy(Term... terms) {
    BitSet found = new BitSet();
    Rewriter collector = Rewriter.visiting(Term.PLACEHOLDERS, it -> found.set(it.universe()));
    for (Term term : terms) {
      collector.rewrite(term);
    }
    return new Universes(found.stream().toArray());
  }

  Term compress(Term term) {
    return Rewriter.ofLeaves(Term.PLACEHOLDERS | Term.VARIABLES, this::compressLeaf).rewrite(term);
  }

  /** For an answer, whose variables have no universes. */
  Term restore(Term term) {
    UnaryOperator<Term> original =
        placeholder -> Variables.placeholder(used[placeholder.universe() - 1], placeholder.sort());
    return Rewriter.ofLeaves(Term.PLACEHOLDERS, original).rewrite(term);
  }

  private Term compressLeaf(Term leaf) {
    int position = Arrays.binarySearch(used, leaf.universe());
    int usedUpToIt = position >= 0 ? position + 1 : -position - 1;
    return leaf.kind() == Kind.PLACEHOLDER
        ? Variables.placeholder(usedUpToIt, leaf.sort())
        : Variables.inference(leaf.number(), leaf.sort(), usedUpToIt);
  }
}
