package dev.rondo.trace;

import dev.rondo.Tap;
import dev.rondo.program.Declaration;
import dev.rondo.program.Impls;
import dev.rondo.program.Lang;
import dev.rondo.term.Name;
import io.vavr.collection.List;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** A host's replies as events. */
final class Replies {
  private Replies() {}

  static Event.Read toEvent(Tap.Reply reply, boolean late) {
    Object value = reply.value();
    Object named = reply.topic() == Tap.Topic.LANG ? value : reply.subject();
    return new Event.Read(
        reply.topic(),
        named instanceof Name name ? name : null,
        reply.subject() instanceof Lang item ? item : null,
        declarationsIn(value),
        value instanceof Impls impls && !impls.complete(),
        failureOf(reply),
        late);
  }

  private static List<Declaration> declarationsIn(@Nullable Object value) {
    if (value instanceof Impls impls) {
      return List.narrow(impls.known());
    } else if (value instanceof List<?> rules) {
      return rules.map(Declaration.class::cast);
    }
    return value instanceof Declaration one ? List.of(one) : List.empty();
  }

  private static @Nullable String failureOf(Tap.Reply reply) {
    Throwable failure = reply.failure();
    if (failure == null) {
      return reply.value() == null && reply.topic() != Tap.Topic.LANG ? "a null reply" : null;
    }
    boolean wrapped = failure instanceof CompletionException && failure.getCause() != null;
    return String.valueOf(wrapped ? failure.getCause() : failure);
  }
}
