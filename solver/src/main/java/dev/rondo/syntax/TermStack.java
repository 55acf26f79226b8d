package dev.rondo.syntax;

import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Arrays;

/** Where the parsers gather arguments and conjuncts, so that a list needs no builder. */
final class TermStack {
  private Term[] terms = new Term[64];
  private int size;

  /** The mark from which to take what is pushed next. */
  int mark() {
    return size;
  }

  void push(Term term) {
    if (size == terms.length) {
      terms = Arrays.copyOf(terms, size * 2);
    }
    terms[size++] = term;
  }

  Term get(int index) {
    return terms[index];
  }

  void set(int index, Term term) {
    terms[index] = term;
  }

  Term pop() {
    return terms[--size];
  }

  void dropFrom(int mark) {
    size = mark;
  }

  Term[] popArray(int mark) {
    Term[] taken = new Term[size - mark];
    System.arraycopy(terms, mark, taken, 0, taken.length);
    size = mark;
    return taken;
  }

  List<Term> popList(int mark) {
    List<Term> taken = List.empty();
    while (size > mark) {
      taken = taken.prepend(terms[--size]);
    }
    return taken;
  }
}
