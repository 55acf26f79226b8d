package dev.rondo.trace;

import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The writer's numbers for names, terms, goals and candidates. Each is defined at its first use.
 */
final class Numbering {
  static final int MOST_REMEMBERED = 1 << 18;

  private final Consumer<Definition> definitions;
  private final Map<Name, Integer> names = new HashMap<>();
  private final Map<Term, Integer> terms = new HashMap<>();
  private final Map<Subgoal, Integer> goals = new HashMap<>();
  private final Map<Candidate, Integer> candidates = new HashMap<>();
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
    terms.clear();
    goals.clear();
    candidates.clear();
  }

  int of(Name name) {
    Integer known = names.get(name);
    if (known != null) {
      return known;
    }
    Integer trait = name instanceof AssocType assoc ? of(assoc.trait()) : null;
    return define(names, name, Definition.NameLine.of(names.size(), name, trait));
  }

  /** Uses a stack of its own, since a term may be deeper than the thread's. */
  int of(Term term) {
    Integer known = terms.get(term);
    if (known != null) {
      return known;
    }
    for (pending.push(term); !pending.isEmpty(); ) {
      Term top = pending.element();
      for (int i = top.arity() - 1; i >= 0; i--) {
        if (!terms.containsKey(top.arg(i))) {
          pending.push(top.arg(i));
        }
      }
      if (pending.element() == top && !terms.containsKey(pending.pop())) {
        name(TermLines.nameOf(top.symbol()));
        define(terms, top, TermLines.of(terms.size(), top));
      }
    }
    return terms.size() - 1;
  }

  int of(Subgoal goal) {
    Integer known = goals.get(goal);
    if (known != null) {
      return known;
    }
    Name name = name(TermLines.nameOf(goal.predicate));
    for (Term arg : goal.args) {
      term(arg);
    }
    Term given = term(goal.environment == Goals.TRUE ? null : goal.environment);
    List<Term> args = List.of(goal.args);
    return define(
        goals,
        goal,
        new Definition.GoalLine(goals.size(), goal.predicate.kind(), name, args, given));
  }

  int of(Candidate it) {
    Integer known = candidates.get(it);
    if (known != null) {
      return known;
    }
    return define(
        candidates,
        it,
        new Definition.CandidateLine(candidates.size(), it.rule(), term(it.head()), it.span()));
  }

  private @Nullable Name name(@Nullable Name name) {
    int unused = name == null ? 0 : of(name);
    return name;
  }

  private @Nullable Term term(@Nullable Term term) {
    int unused = term == null ? 0 : of(term);
    return term;
  }

  private <T> int define(Map<T, Integer> numbers, T thing, Definition line) {
    definitions.accept(line);
    numbers.put(thing, numbers.size());
    return numbers.size() - 1;
  }
}
