package dev.rondo.trace;

import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The writer's numbers for names, terms, goals and candidates, each defined at its first use. */
final class Numbering {
  static final int MOST_REMEMBERED = 1 << 18;

  private final Consumer<Definition> definitions;
  private final Ids<Name> names = new Ids<>();
  private Ids<Term> terms = new Ids<>();
  private Ids<Subgoal> goals = new Ids<>();
  private Ids<Candidate> candidates = new Ids<>();
  private final ArrayDeque<Term> pending = new ArrayDeque<>();

  /** All that a definition refers to has its number before it is handed to {@code definitions}. */
  Numbering(Consumer<Definition> definitions) {
    this.definitions = definitions;
  }

  boolean isFull() {
    return terms.size() + goals.size() + candidates.size() > MOST_REMEMBERED;
  }

  void forget() {
    definitions.accept(new Definition.Forget());
    terms = new Ids<>();
    goals = new Ids<>();
    candidates = new Ids<>();
  }

  int of(Name name) {
    int known = names.find(name);
    if (known != Ids.NONE) {
      return known;
    }
    Integer trait = name instanceof AssocType assoc ? of(assoc.trait()) : null;
    definitions.accept(Definition.NameLine.of(names.size(), name, trait));
    return names.add(name);
  }

  /** Uses a stack of its own, since a term may be deeper than the thread's. */
  int of(Term term) {
    int known = terms.find(term);
    if (known != Ids.NONE) {
      return known;
    }
    for (pending.push(term); !pending.isEmpty(); ) {
      Term top = pending.element();
      for (int i = top.arity() - 1; i >= 0; i--) {
        if (terms.find(top.arg(i)) == Ids.NONE) {
          pending.push(top.arg(i));
        }
      }
      if (pending.element() == top && terms.find(pending.pop()) == Ids.NONE) {
        define(TermLines.nameOf(top.symbol()));
        definitions.accept(TermLines.of(terms.size(), top));
        terms.add(top);
      }
    }
    return terms.size() - 1;
  }

  int of(Subgoal goal) {
    int known = goals.find(goal);
    if (known != Ids.NONE) {
      return known;
    }
    Name name = TermLines.nameOf(goal.predicate);
    Term given = goal.environment == Goals.TRUE ? null : goal.environment;
    define(name);
    define(given);
    for (Term arg : goal.args) {
      define(arg);
    }
    definitions.accept(
        new Definition.GoalLine(
            goals.size(), goal.predicate.kind(), name, List.of(goal.args), given));
    return goals.add(goal);
  }

  int of(Candidate it) {
    int known = candidates.find(it);
    if (known != Ids.NONE) {
      return known;
    }
    define(it.head());
    definitions.accept(
        new Definition.CandidateLine(candidates.size(), it.rule(), it.head(), it.span()));
    return candidates.add(it);
  }

  private void define(@Nullable Name name) {
    if (name != null) {
      of(name);
    }
  }

  private void define(@Nullable Term term) {
    if (term != null) {
      of(term);
    }
  }
}
