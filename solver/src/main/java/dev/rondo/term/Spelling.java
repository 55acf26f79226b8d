package dev.rondo.term;

/** How a {@link Printer} writes names. By default, each as it was declared. */
public interface Spelling {
  /** Every name as it was declared. */
  Spelling DECLARED = new Spelling() {};

  /** The text for a trait, type or associated type. */
  default String of(Name name) {
    return name.name();
  }

  /** The text for a parameter. The printer adds a number to one that is taken. */
  default String ofParam(Term param) {
    return param.symbol().name();
  }

  /** Whether a parameter must not be written as {@code text}, since it would hide a type. */
  default boolean hidesType(String text) {
    return false;
  }
}
