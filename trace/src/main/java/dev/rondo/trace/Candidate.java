package dev.rondo.trace;

import dev.rondo.infer.Clause;
import dev.rondo.program.Declaration;
import dev.rondo.program.Span;
import dev.rondo.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * A clause that was tried for a goal.
 *
 * @param rule what kind of clause it is, such as {@code impl} or {@code hypothesis}
 * @param head what it proves; null if it was made for the one goal
 * @param span where its declaration was written, or {@link Span#NONE}
 */
public record Candidate(String rule, @Nullable Term head, Span span) {
  static Candidate of(Clause clause) {
    Span span = clause.origin().source() instanceof Declaration item ? item.span() : Span.NONE;
    return new Candidate(clause.origin().rule(), clause.head(), span);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Candidate it
        && head == it.head
        && rule.equals(it.rule)
        && (span == it.span || span.equals(it.span));
  }

  @Override
  public int hashCode() {
    return (head == null ? rule.hashCode() : head.hashCode()) + span.line() * 31 + span.column();
  }

  /** For example {@code impl Vec<T>: Clone (a.chalk:3:1)}. */
  @Override
  public String toString() {
    return rule + (head == null ? "" : " " + head) + (span.line() == 0 ? "" : " (" + span + ")");
  }
}
