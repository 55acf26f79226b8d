package dev.rondo.term;

/** Writes terms in source syntax. */
final class Printer {
  private Printer() {}

  static String print(Term term) {
    String head = term.symbol().name() + (term.arity() == 0 ? "#" + term.number() : "");
    return term.arity() == 0 ? head : term.args().mkString(head + "<", ", ", ">");
  }
}
