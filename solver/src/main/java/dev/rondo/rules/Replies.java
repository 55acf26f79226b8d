package dev.rondo.rules;

import dev.rondo.infer.NotReady;
import dev.rondo.term.Name;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The host's replies to one kind of question. A failure is forgotten, so it is asked again. */
final class Replies<N extends Name, V> {
  private final Function<N, CompletionStage<V>> question;

  /** For each name its reply or, until that has come, a future that then completes. */
  private final NameTable<N, Object> replies = new NameTable<>();

  /** The names whose replies come from edits, so that the host cannot give them again. */
  private final Set<N> overridden = ConcurrentHashMap.newKeySet();

  private int asked;

  Replies(Function<N, CompletionStage<V>> question) {
    this.question = question;
  }

  /** Asks if nobody has, and throws {@link NotReady} until the reply is there. */
  V get(N name) {
    Object known = replies.get(name);
    return valueOf(known != null ? known : ask(name));
  }

  @SuppressWarnings("unchecked") // The table holds only these two types.
  private V valueOf(Object known) {
    if (!(known instanceof CompletableFuture<?> reply)) {
      return (V) known;
    }
    if (!reply.isDone()) {
      throw new NotReady(reply.minimalCompletionStage());
    }
    try {
      return (V) reply.join();
    } catch (CompletionException failed) {
      throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
    }
  }

  /** The reply, if it has come. */
  @Nullable V peek(N name) {
    Object known = replies.get(name);
    return known == null || known instanceof CompletableFuture ? null : valueOf(known);
  }

  /** All that have come. */
  Map<N, V> arrived() {
    Map<N, V> arrived = new HashMap<>();
    replies.names().forEach(name -> arrived.compute(name, (it, none) -> peek(it)));
    return arrived;
  }

  /** Puts a value in the place of the host's reply; null if the name is declared no more. */
  void override(N name, @Nullable V value) {
    overridden.add(name);
    replies.put(
        name,
        value != null
            ? value
            : CompletableFuture.failedFuture(
                new IllegalArgumentException("`" + name + "` was removed from the program")));
  }

  boolean isOverridden(N name) {
    return overridden.contains(name);
  }

  /** Forgets a reply and, if it had come, asks again. Returns the new one if it comes at once. */
  @Nullable V reread(N name) {
    boolean needed = peek(name) != null;
    overridden.remove(name);
    replies.put(name, null);
    if (needed) {
      var _ = ask(name);
    }
    return peek(name);
  }

  /** About how many names the host has been asked about. */
  int asked() {
    return asked;
  }

  /** Takes over what only edits have said. */
  void inherit(Replies<N, V> earlier) {
    earlier.overridden.forEach(name -> override(name, earlier.peek(name)));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The caller tells a future from a reply.
  private Object ask(N name) {
    CompletableFuture<V> reply = new CompletableFuture<>();
    Object earlier = replies.exchange(name, null, reply);
    if (earlier != null) {
      return earlier;
    }
    asked++;
    try {
      var _ =
          question
              .apply(name)
              .whenComplete((value, failure) -> settle(name, reply, value, failure));
    } catch (RuntimeException | Error thrown) {
      settle(name, reply, null, thrown);
    }
    return reply;
  }

  private void settle(
      N name, CompletableFuture<V> reply, @Nullable V value, @Nullable Throwable failure) {
    replies.exchange(name, reply, value);
    if (value != null) {
      reply.complete(value);
      return;
    }
    reply.completeExceptionally(
        failure != null ? failure : new NullPointerException("no reply about `" + name + "`"));
  }
}
