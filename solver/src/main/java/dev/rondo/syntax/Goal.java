package dev.rondo.syntax;

import dev.rondo.program.Span;
import dev.rondo.term.Term;

/**
 * A {@code goal { ... }} item.
 *
 * @param term the goal
 * @param span where it was written
 */
public record Goal(Term term, Span span) {}
