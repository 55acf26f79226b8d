package dev.rondo.infer;

import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes environments. One is a sorted set of hypotheses, held as a conjunction, so that it is
 * interned like any term. A body's goals share their hypotheses, so the last use is remembered.
 */
public final class Environments {
  private final Map<Term, Extension> latest = new ConcurrentHashMap<>();

  /** The very latest, which spares most goals the map. Threads race on it harmlessly. */
  private @Nullable Extension last;

  private static final class Extension {
    final Term hypotheses;
    final Term outer;
    final @Nullable Term[] slots;
    final Term extended;

    Extension(Term hypotheses, Term outer, @Nullable Term[] slots, Term extended) {
      this.hypotheses = hypotheses;
      this.outer = outer;
      this.slots = slots;
      this.extended = extended;
    }
  }

  /** {@code outer} with the instances of the {@code hypotheses} of an {@code if} added. */
  public Term extend(Table table, Term outer, Term hypotheses, @Nullable Term[] slots) {
    int used = hypotheses.paramLimit();
    Extension known = last;
    if (known == null || known.hypotheses != hypotheses) {
      known = latest.get(hypotheses);
    }
    if (known != null
        && known.outer == outer
        && Arrays.equals(known.slots, 0, used, slots, 0, used)) {
      return known.extended;
    }
    Term[] added = table.instantiateArgs(hypotheses, slots);
    Term[] all = Arrays.copyOf(added, added.length + outer.arity());
    System.arraycopy(outer.argArray(), 0, all, added.length, outer.arity());
    Arrays.sort(all);
    int distinct = 0;
    for (Term hypothesis : all) {
      if (distinct == 0 || all[distinct - 1] != hypothesis) {
        all[distinct++] = hypothesis;
      }
    }
    Term extended = Goals.TRUE.withArgs(Arrays.copyOf(all, distinct));
    Extension made = new Extension(hypotheses, outer, Arrays.copyOf(slots, used), extended);
    latest.put(hypotheses, made);
    last = made;
    return extended;
  }

  /** How many are remembered. */
  public int size() {
    return latest.size();
  }
}
