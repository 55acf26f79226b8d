/**
 * The {@code .chalk} language: {@link dev.rondo.syntax.ChalkFile} reads it and {@link
 * dev.rondo.syntax.ChalkWriter} writes it.
 *
 * <p>There is no syntax tree. A first pass reads the head of each item and skips the rest, which
 * makes every name known; a second pass turns each item straight into terms.
 */
@NullMarked
package dev.rondo.syntax;

import org.jspecify.annotations.NullMarked;
