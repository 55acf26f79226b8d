package dev.rondo.program;

import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;

/**
 * Checks the terms that a host gave a builder, and numbers their parameters as a declaration must:
 * its own from 0, and then those of its quantifiers.
 */
final class Numbering {
  final List<Term> params;
  private final Object owner;
  private final Map<Term, Term> numbered = new HashMap<>();
  private final Rewriter rewriter = Rewriter.ofLeaves(Term.PARAMS, this::number);

  /** The text of {@code owner} names the declaration in errors. */
  Numbering(Object owner, List<Term> written) {
    this.owner = owner;
    for (Term param : written) {
      check(param.kind() == Kind.PARAM, param, "is not a parameter");
      check(!numbered.containsKey(param), param, "is declared twice");
      number(param);
    }
    this.params = written.map(this::number);
  }

  Term term(Term written) {
    check(!written.has(Term.VARIABLES), written, "holds an inference variable");
    Term term = rewriter.rewrite(written);
    for (Term param : Substitution.freeParams(term)) {
      check(param.number() < params.size(), param, "is not one of its parameters");
    }
    return term;
  }

  Term type(Term written) {
    check(written.sort().isType(), written, "is not a type");
    return term(written);
  }

  List<Term> whereClauses(List<Term> written) {
    for (Term clause : written) {
      Term body = clause;
      while (body.kind() == Kind.FORALL) {
        body = body.lastArg();
      }
      Kind kind = body.kind();
      check(
          kind == Kind.IMPLEMENTED || kind == Kind.ALIAS_EQ || kind == Kind.OUTLIVES,
          clause,
          "is not a trait bound, an equation from Goals.aliasEq or an outlives goal");
    }
    return written.map(this::term);
  }

  List<Term> goals(List<Term> written) {
    written.forEach(goal -> check(goal.sort() == Sort.GOAL, goal, "is not a goal"));
    return written.map(this::term);
  }

  void check(boolean holds, Object subject, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException("in `" + owner + "`: `" + subject + "` " + otherwise);
    }
  }

  private Term number(Term param) {
    return numbered.computeIfAbsent(param, it -> Variables.renumbered(it, numbered.size()));
  }
}
