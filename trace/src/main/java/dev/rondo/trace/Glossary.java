package dev.rondo.trace;

import dev.rondo.infer.Literal;
import dev.rondo.term.Goals;
import dev.rondo.term.Name;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.trace.Definition.NameLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the numbers in a trace stand for, as its reader has learnt so far. */
final class Glossary {
  final List<Name> names = new ArrayList<>();

  /** The sorts of the arguments that each name was first given. */
  final Map<Name, io.vavr.collection.List<Sort>> argumentSorts = new HashMap<>();

  private final List<Term> terms = new ArrayList<>();
  private final List<Subgoal> goals = new ArrayList<>();
  private final List<Candidate> candidates = new ArrayList<>();
  private final Map<Integer, Name> foreseen = new HashMap<>();

  /** Makes names ahead of their lines, oldest first: age orders those that are spelt alike. */
  void foresee(List<NameLine> lines) {
    for (NameLine line : lines.stream().sorted(Comparator.comparingLong(NameLine::age)).toList()) {
      Name owner = line.trait() == null ? null : foreseen.get(line.trait());
      foreseen.put(line.id(), line.build(owner instanceof Trait trait ? trait : null));
    }
  }

  void learn(Definition definition) {
    switch (definition) {
      case Definition.TermLine line -> {
        add(terms, line.id(), TermLines.build(line));
        if (line.name() != null && !line.args().isEmpty()) {
          argumentSorts.computeIfAbsent(line.name(), _ -> line.args().map(Term::sort));
        }
      }
      case Definition.GoalLine line -> {
        Term goal =
            TermLines.symbol(line.kind(), line.name()).apply(line.args().toJavaArray(Term[]::new));
        Term given = line.given() == null ? Goals.TRUE : line.given();
        add(goals, line.id(), new Subgoal(given, Literal.of(goal)));
      }
      case Definition.CandidateLine line ->
          add(candidates, line.id(), new Candidate(line.rule(), line.head(), line.span()));
      case NameLine line -> {
        Name made = foreseen.get(line.id());
        Trait owner = line.trait() != null && name(line.trait()) instanceof Trait it ? it : null;
        add(names, line.id(), made != null ? made : line.build(owner));
      }
      case Definition.Forget _ -> {
        terms.clear();
        goals.clear();
        candidates.clear();
      }
    }
  }

  Name name(int id) {
    return get(names, id, "name");
  }

  Term term(int id) {
    return get(terms, id, "term");
  }

  Subgoal goal(int id) {
    return get(goals, id, "goal");
  }

  Candidate candidate(int id) {
    return get(candidates, id, "candidate");
  }

  private static <T> void add(List<T> defined, int id, T thing) {
    if (id != defined.size()) {
      throw new IllegalArgumentException("expected the id " + defined.size() + ", not " + id);
    }
    defined.add(thing);
  }

  private static <T> T get(List<T> defined, int id, String kind) {
    if (id < 0 || id >= defined.size()) {
      throw new IllegalArgumentException(kind + " " + id + " has not been defined");
    }
    return defined.get(id);
  }
}
