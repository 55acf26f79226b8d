package dev.rondo.trace;

import dev.rondo.infer.Neighbours;
import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Name;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The writer's numbers for names, terms, goals and candidates. Each is defined at its first use, in
 * a line that comes after those of all that it refers to.
 */
final class Numbering {
  static final int MOST_REMEMBERED = 1 << 18;
  private static final int DEEPEST = 256;

  private static final Phrase TERM = Phrase.of("{'e':'term','id':#");
  private static final Phrase GOAL = Phrase.of("{'e':'goal','id':#");
  private static final Phrase[] KIND = Phrase.ofEach(Kind.values(), ",'kind':'%s'");
  private static final Phrase NAME = Phrase.of(",'name':#");
  private static final Phrase GIVEN = Phrase.of(",'given':#");
  private static final Phrase ARGS = Phrase.of(",'args':[#");

  private final Shorthand out;
  private final JsonBuffer text = new JsonBuffer();
  private final Ids<Name> names = new Ids<>();
  private final @Nullable Symbol[] recentSymbols = new Symbol[1 << 10];
  private final int[] namesOfRecent = new int[recentSymbols.length];
  private Ids<Term> terms = new Ids<>();
  private Ids<Candidate> candidates = new Ids<>();

  /** Goals carry their numbers. An equal one is defined again, which is cheaper than a lookup. */
  private int goals;

  private Object mark = new Object();

  Numbering(Shorthand out) {
    this.out = out;
  }

  /** Call it between lines. */
  void forgetIfFull() {
    if (terms.size() + goals + candidates.size() > MOST_REMEMBERED) {
      define(new Definition.Forget());
      terms = new Ids<>();
      candidates = new Ids<>();
      goals = 0;
      mark = new Object();
    }
  }

  int of(Name name) {
    int known = names.find(name, name.hashCode());
    if (known != Ids.NONE) {
      return known;
    }
    Integer trait = name instanceof AssocType assoc ? of(assoc.trait()) : null;
    define(Definition.NameLine.of(names.size(), name, trait));
    return names.add(name, name.hashCode());
  }

  int of(Term term) {
    if (term.height() > DEEPEST) {
      defineTallParts(term);
    }
    return recursively(term);
  }

  int of(Subgoal goal) {
    if (goal.numbering != mark) {
      int given = goal.environment == Goals.TRUE ? Ids.NONE : of(goal.environment);
      int name = nameOf(goal.parts.symbol());
      int[] args = new int[goal.parts.arity()];
      for (int i = 0; i < args.length; i++) {
        args[i] = of(goal.parts.arg(i));
      }
      goal.number = goals++;
      goal.numbering = mark;
      out.add(GOAL, goal.number).addIfAny(GIVEN, given);
      endLine(goal.parts.symbol().kind(), name, args);
    }
    return goal.number;
  }

  int of(Candidate it) {
    int hash = it.hashCode();
    int known = candidates.find(it, hash);
    if (known != Ids.NONE) {
      return known;
    }
    if (it.head() != null) {
      of(it.head());
    }
    define(new Definition.CandidateLine(candidates.size(), it.rule(), it.head(), it.span()));
    return candidates.add(it, hash);
  }

  private int nameOf(Symbol symbol) {
    int slot = symbol.hashCode() & (recentSymbols.length - 1);
    if (recentSymbols[slot] != symbol) {
      Name name = TermLines.nameOf(symbol);
      namesOfRecent[slot] = name == null ? Ids.NONE : of(name);
      recentSymbols[slot] = symbol;
    }
    return namesOfRecent[slot];
  }

  private int recursively(Term term) {
    int known = terms.find(term, placeOf(term));
    if (known != Ids.NONE) {
      return known;
    }
    int[] args = new int[term.arity()];
    for (int i = 0; i < args.length; i++) {
      args[i] = recursively(term.arg(i));
    }
    int name = nameOf(term.symbol());
    if (TermLines.isPlain(term)) {
      out.add(TERM, terms.size());
      endLine(term.kind(), name, args);
    } else {
      define(TermLines.of(terms.size(), term));
    }
    return terms.add(term, placeOf(term));
  }

  /** From the bottom up, on a stack of its own, since a term may be deeper than the thread's. */
  private void defineTallParts(Term term) {
    ArrayDeque<Term> pending = new ArrayDeque<>();
    for (pending.push(term); !pending.isEmpty(); ) {
      Term top = pending.element();
      for (Term arg : top.argArray()) {
        if (arg.height() > DEEPEST && terms.find(arg, placeOf(arg)) == Ids.NONE) {
          pending.push(arg);
        }
      }
      if (pending.element() == top) {
        recursively(pending.pop());
      }
    }
  }

  /** What is built in has no stamp. */
  private static int placeOf(Term term) {
    return term.stamp() == 0 ? term.hashCode() : Neighbours.placeOf(term.stamp());
  }

  private void endLine(Kind kind, int name, int[] args) {
    out.add(KIND[kind.ordinal()]).addIfAny(NAME, name).addList(ARGS, args).add(Phrase.END_OF_LINE);
  }

  private void define(Definition definition) {
    Forms.LINE.write(definition, text, this);
    text.endLine();
    out.addText(text);
  }
}
