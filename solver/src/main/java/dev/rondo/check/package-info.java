/**
 * Checks a program as a compiler checks a crate: the orphan rules, overlap, and the well-formedness
 * of every item. Each check is a goal put to a {@link dev.rondo.Solver}. Start at {@link
 * dev.rondo.check.Checker}.
 */
@NullMarked
package dev.rondo.check;

import org.jspecify.annotations.NullMarked;
