package dev.rondo.check;

import dev.rondo.Solver;
import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.Literal;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.TraitDecl;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Compares each impl of a trait with the earlier ones. The index leaves out pairs whose headers
 * cannot unify. Specialization is transitive, so a chain needs goals for few of its pairs.
 */
final class Overlaps {
  private final Solver solver;
  private final List<Violation> found = new ArrayList<>();

  private static final class Entry {
    final ImplDecl impl;
    final int position;
    final List<Entry> moreGeneral = new ArrayList<>();
    final List<Entry> moreSpecific = new ArrayList<>();
    boolean faulty;

    /** The latest impl that is known to specialize this one, or to be specialized by it. */
    @Nullable Entry orderedWith;

    Entry(ImplDecl impl, int position) {
      this.impl = impl;
      this.position = position;
    }
  }

  private Overlaps(Solver solver) {
    this.solver = solver;
  }

  static List<Violation> among(Iterable<ImplDecl> impls, TraitDecl trait, Solver solver) {
    if (trait.is(TraitDecl.Flag.MARKER)) {
      return List.of();
    }
    List<Entry> entries = new ArrayList<>();
    for (ImplDecl impl : impls) {
      if (!impl.upstream()) {
        entries.add(new Entry(impl, entries.size()));
      }
    }
    ClauseIndex<Entry> index =
        new ClauseIndex<>(entries.toArray(Entry[]::new), entry -> Literal.of(entry.impl.header()));
    Overlaps overlaps = new Overlaps(solver);
    for (Entry entry : entries) {
      Entry[] candidates = index.candidates(Literal.of(entry.impl.header()));
      int own = Arrays.binarySearch(candidates, entry, Comparator.comparingInt(it -> it.position));
      overlaps.check(entry, Arrays.asList(candidates).subList(0, own));
    }
    return overlaps.found;
  }

  /**
   * An impl that has been reported is blamed only if nothing else is wrong with the later one, so
   * that n copies of an impl are n - 1 violations and not one for each pair.
   */
  private void check(Entry later, List<Entry> earlier) {
    ArrayDeque<Violation> conflicts = new ArrayDeque<>();
    for (int i = earlier.size() - 1; i >= 0; i--) {
      if (!earlier.get(i).faulty) {
        compare(earlier.get(i), later, conflicts);
      }
    }
    for (int i = 0; i < earlier.size() && conflicts.isEmpty(); i++) {
      if (earlier.get(i).faulty) {
        compare(earlier.get(i), later, conflicts);
      }
    }
    later.faulty = !conflicts.isEmpty();
    found.addAll(conflicts);
  }

  private void compare(Entry earlier, Entry later, ArrayDeque<Violation> conflicts) {
    if (earlier.orderedWith == later || (earlier.impl.negative() && later.impl.negative())) {
      return;
    }
    ImplPair pair = new ImplPair(earlier.impl, later.impl, solver);
    if (pair.areDisjoint()) {
      return;
    }
    boolean laterSpecializes = pair.earlierCoversLater();
    if (laterSpecializes == pair.laterCoversEarlier()) {
      conflicts.addFirst(pair.overlap());
    } else if (laterSpecializes) {
      link(earlier, later);
      markOrdered(later, earlier, entry -> entry.moreGeneral);
    } else {
      link(later, earlier);
      markOrdered(later, earlier, entry -> entry.moreSpecific);
    }
  }

  private static void link(Entry general, Entry specific) {
    general.moreSpecific.add(specific);
    specific.moreGeneral.add(general);
  }

  private static void markOrdered(Entry later, Entry from, Function<Entry, List<Entry>> onwards) {
    ArrayDeque<Entry> pending = new ArrayDeque<>(List.of(from));
    while (!pending.isEmpty()) {
      Entry entry = pending.remove();
      if (entry.orderedWith != later) {
        entry.orderedWith = later;
        pending.addAll(onwards.apply(entry));
      }
    }
  }
}
