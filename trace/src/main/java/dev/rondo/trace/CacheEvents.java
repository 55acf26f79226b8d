package dev.rondo.trace;

import dev.rondo.search.CacheImage;
import dev.rondo.term.Term;
import io.vavr.collection.List;

/** Between the entries of a cache's image and their events. */
final class CacheEvents {
  private CacheEvents() {}

  static Event.Cached toEvent(CacheImage.Entry entry) {
    return new Event.Cached(
        new Subgoal(entry.environment(), entry.goal()),
        List.of(entry.variables()),
        entry.inputs(),
        entry.floor(),
        entry.result() == null ? null : Value.of(entry.result()),
        entry.bound(),
        entry.need(),
        List.ofAll(entry.requests()),
        List.ofAll(entry.skipped()),
        List.ofAll(entry.component()),
        entry.known() == null ? null : List.ofAll(entry.known()),
        entry.divided() == null ? null : Value.of(entry.divided()));
  }

  static CacheImage.Entry toEntry(Event.Cached event) {
    return new CacheImage.Entry(
        event.goal().environment,
        event.goal().parts,
        event.variables().toJavaArray(Term[]::new),
        event.inputs(),
        event.floor(),
        event.value() == null ? null : event.value().toResult(),
        event.bound(),
        event.need(),
        array(event.requests()),
        array(event.skipped()),
        array(event.component()),
        event.known() == null ? null : array(event.known()),
        event.divided() == null ? null : event.divided().toResult());
  }

  private static int[] array(List<Integer> numbers) {
    return numbers.toJavaStream().mapToInt(it -> it).toArray();
  }
}
