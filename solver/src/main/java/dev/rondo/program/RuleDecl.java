package dev.rondo.program;

import dev.rondo.term.Term;
import io.vavr.collection.List;

/**
 * A clause written as it is: {@code forall<params> { head if conditions }}.
 *
 * @param params its parameters
 * @param head the atom that it proves
 * @param conditions the goals that it needs
 * @param span where it was written
 */
public record RuleDecl(List<Term> params, Term head, List<Term> conditions, Span span)
    implements Declaration {}
