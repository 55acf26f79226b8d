/**
 * Proof search over clauses, with no Rust in it.
 *
 * <p>The query of a {@link dev.rondo.search.Run} first runs on a {@code Whiteboard}, where each
 * goal has one {@code Frame} and each of its candidates an {@code Attempt} at a {@code
 * Conjunction}. Frames that wait only on each other are solved as a {@code Component}. If that run
 * may have been larger than the work limit, {@code Budget} follows the limit's definition. Finished
 * goals stay in the {@link dev.rondo.search.SearchSpace}, for every query and thread.
 */
@NullMarked
package dev.rondo.search;

import org.jspecify.annotations.NullMarked;
