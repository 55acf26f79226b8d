package dev.rondo.program;

import dev.rondo.term.Name;
import io.vavr.collection.List;

/**
 * A change to a solver's program, made all at once: first the rereading, then the removals, then
 * the additions. What is added or removed overrides the host, which need not change itself.
 *
 * @param reread the traits, with their impls, and the types that the host now answers differently
 * @param removed what goes: a trait or type by its name, an impl or rule if the program has an
 *     equal one
 * @param added what comes: a trait or type takes the place of any other of its name
 */
public record Edit(List<Name> reread, List<Declaration> removed, List<Declaration> added) {
  /** Adds declarations. */
  public static Edit add(Declaration... declarations) {
    return new Edit(List.empty(), List.empty(), List.of(declarations));
  }

  /** Removes declarations. */
  public static Edit remove(Declaration... declarations) {
    return new Edit(List.empty(), List.of(declarations), List.empty());
  }

  /** Puts one declaration in the place of another. */
  public static Edit replace(Declaration old, Declaration current) {
    return remove(old).and(add(current));
  }

  /**
   * Has the solver ask a host that has changed about these names again, and forget earlier edits of
   * them. A trait stands for its impls too, and an associated type for its trait.
   */
  public static Edit reread(Name... names) {
    return new Edit(List.of(names), List.empty(), List.empty());
  }

  /** This and another as one edit. */
  public Edit and(Edit other) {
    return new Edit(
        reread.appendAll(other.reread),
        removed.appendAll(other.removed),
        added.appendAll(other.added));
  }
}
