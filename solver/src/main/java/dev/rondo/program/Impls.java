package dev.rondo.program;

import io.vavr.collection.List;

/**
 * The impls of one trait, in any order.
 *
 * @param known those that the host knows
 * @param complete false if there may be more: then the trait's goals are never {@code no}
 */
public record Impls(List<ImplDecl> known, boolean complete) {}
