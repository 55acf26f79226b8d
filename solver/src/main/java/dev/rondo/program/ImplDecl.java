package dev.rondo.program;

import dev.rondo.term.AssocType;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * An impl.
 *
 * @param params its parameters
 * @param header the trait atom that it implements
 * @param where its where-clauses
 * @param values the values that it gives to associated types
 * @param negative whether it promises that the trait is <i>not</i> implemented
 * @param upstream whether it belongs to another crate
 * @param key the host's own symbol for it, which evidence hands back
 * @param span where it was written
 */
public record ImplDecl(
    List<Term> params,
    Term header,
    List<Term> where,
    List<Value> values,
    boolean negative,
    boolean upstream,
    @Nullable Object key,
    Span span)
    implements Declaration {

  /**
   * {@code type Name<params> = type;}.
   *
   * @param name the associated type
   * @param params its own parameters, numbered after the impl's
   * @param type the value
   */
  public record Value(AssocType name, List<Term> params, Term type) {}

  /**
   * Starts an impl whose header is a goal such as {@code show.of(list.of(t))}.
   *
   * @throws IllegalArgumentException if it is any other term
   */
  public static ImplBuilder builder(Term header) {
    return new ImplBuilder(header);
  }

  /** The trait that it implements. */
  public Trait trait() {
    return header.trait();
  }
}
