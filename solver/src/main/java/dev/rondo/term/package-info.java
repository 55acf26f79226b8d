/**
 * Types, goals and clauses, all as hash-consed {@link dev.rondo.term.Term}s. Build them with {@link
 * dev.rondo.term.Types}, {@link dev.rondo.term.Goals} and the names that a program declares.
 */
@NullMarked
package dev.rondo.term;

import org.jspecify.annotations.NullMarked;
