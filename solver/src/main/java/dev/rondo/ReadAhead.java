package dev.rondo;

import dev.rondo.term.Term;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * Hands on goals, after fetching the tops of the next few into the processor's cache. A query that
 * meets its terms one by one waits for memory each time, whereas the loads of a loop overlap.
 */
final class ReadAhead {
  private static final int GOALS = 32;
  private static final int TERMS_OF_A_GOAL = 6;

  private final Iterator<Term> unread;

  /** The next goals, and then their parts, breadth first. */
  private final Term[] terms = new Term[GOALS * TERMS_OF_A_GOAL];

  private int goals;
  private int next;

  /** Nothing reads it, but the compiler would drop loads whose values went nowhere. */
  @SuppressWarnings("UnusedVariable")
  private int checksum;

  ReadAhead(Iterable<Term> goals) {
    this.unread = goals.iterator();
  }

  boolean hasNext() {
    return next < goals || unread.hasNext();
  }

  Term next() {
    if (!hasNext()) {
      throw new NoSuchElementException("no goal is left");
    } else if (next == goals) {
      for (goals = 0, next = 0; goals < GOALS && unread.hasNext(); goals++) {
        terms[goals] = unread.next();
      }
      readParts();
    }
    return terms[next++];
  }

  private void readParts() {
    int sum = 0;
    Term[] terms = this.terms;
    int end = goals;
    for (int start = 0, level = end; start < level; start = level, level = end) {
      for (int i = start; i < level; i++) {
        sum += terms[i].stamp() + terms[i].size(); // Its two ends, which may lie in two lines.
      }
      for (int i = start; i < level && end + 2 <= terms.length; i++) {
        Term term = terms[i];
        int arity = term.arity();
        if (arity > 0) {
          terms[end] = term.lastArg();
          terms[end + 1] = term.arg(0);
          end += Math.min(arity, 2);
        }
      }
    }
    checksum = sum;
  }
}
