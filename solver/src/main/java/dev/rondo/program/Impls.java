package dev.rondo.program;

import io.vavr.collection.List;

/**
 * The impls of one trait, in any order.
 *
 * @param known those that the host knows
 * @param complete false if there may be more: then the trait's goals are never {@code no}
 */
public record Impls(List<ImplDecl> known, boolean complete) {
  /** These impls, and no others. */
  public static Impls all(Iterable<ImplDecl> impls) {
    return new Impls(List.ofAll(impls), true);
  }

  /** These impls, and perhaps others that the host has not found yet. */
  public static Impls atLeast(Iterable<ImplDecl> impls) {
    return new Impls(List.ofAll(impls), false);
  }
}
