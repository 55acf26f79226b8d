package dev.rondo;

import dev.rondo.Tap.Reply;
import dev.rondo.Tap.Topic;
import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.program.Lang;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Name;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A host whose replies a listener hears. It is always in place, since a reply that was asked for
 * before a listener came may arrive after.
 */
final class TappedHost implements Host {
  private final Host host;
  private final Engine engine;
  private final Set<Awaited> awaited = ConcurrentHashMap.newKeySet();
  private final AtomicInteger tickets = new AtomicInteger();

  private record Awaited(Topic topic, Name subject, int ticket) {}

  TappedHost(Host host, Engine engine) {
    this.host = host;
    this.engine = engine;
  }

  /** Tells a new listener which replies have yet to arrive. */
  void tellAwaited(Tap.Listener listener) {
    awaited.stream()
        .sorted(Comparator.comparingInt(Awaited::ticket))
        .forEach(it -> listener.deferred(it.topic, it.subject, it.ticket));
  }

  @Override
  public CompletionStage<TraitDecl> trait(Trait name) {
    try {
      return heard(Topic.TRAIT, name, host.trait(name));
    } catch (RuntimeException thrown) {
      throw failed(Topic.TRAIT, name, thrown);
    }
  }

  @Override
  public CompletionStage<Impls> impls(Trait name) {
    try {
      return heard(Topic.IMPLS, name, host.impls(name));
    } catch (RuntimeException thrown) {
      throw failed(Topic.IMPLS, name, thrown);
    }
  }

  @Override
  public CompletionStage<TypeDecl> type(TypeName name) {
    try {
      return heard(Topic.TYPE, name, host.type(name));
    } catch (RuntimeException thrown) {
      throw failed(Topic.TYPE, name, thrown);
    }
  }

  @Override
  public List<RuleDecl> rules() {
    try {
      List<RuleDecl> rules = host.rules();
      tell(Topic.RULES, null, rules, null);
      return rules;
    } catch (RuntimeException thrown) {
      throw failed(Topic.RULES, null, thrown);
    }
  }

  @Override
  public @Nullable Trait langTrait(Lang item) {
    try {
      Trait trait = host.langTrait(item);
      tell(Topic.LANG, item, trait, null);
      return trait;
    } catch (RuntimeException thrown) {
      throw failed(Topic.LANG, item, thrown);
    }
  }

  private <T> CompletionStage<T> heard(Topic topic, Name subject, CompletionStage<T> stage) {
    if (stage instanceof CompletableFuture<T> future
        && future.getClass() == CompletableFuture.class
        && future.isDone()
        && !future.isCompletedExceptionally()) {
      tell(topic, subject, future.join(), null);
      return stage;
    }
    CompletableFuture<Reply> said = new CompletableFuture<>();
    CompletionStage<T> _ =
        stage.whenComplete(
            (value, failure) -> said.complete(new Reply(topic, subject, value, failure)));
    if (said.isDone()) {
      tell(topic, subject, said.join().value(), said.join().failure());
      return stage;
    }
    return later(topic, subject, said);
  }

  @SuppressWarnings("unchecked") // The reply's value came from a stage of T.
  private <T> CompletionStage<T> later(Topic topic, Name subject, CompletableFuture<Reply> said) {
    CompletableFuture<Object> passed = new CompletableFuture<>();
    Awaited entry = new Awaited(topic, subject, tickets.getAndIncrement());
    awaited.add(entry);
    Tap.Listener listener = engine.listener;
    if (listener != null) {
      listener.deferred(topic, subject, entry.ticket);
    }
    CompletionStage<Void> _ = said.thenAccept(reply -> arrived(reply, entry, passed));
    return (CompletionStage<T>) passed;
  }

  private void arrived(Reply reply, Awaited entry, CompletableFuture<Object> passed) {
    Runnable delivery =
        () -> {
          awaited.remove(entry);
          Throwable failure = reply.failure();
          if (failure == null) {
            passed.complete(reply.value());
          } else {
            passed.completeExceptionally(failure);
          }
        };
    Tap.Listener listener = engine.listener;
    if (listener == null) {
      delivery.run();
    } else {
      listener.arrived(asEdited(reply), entry.ticket, delivery);
    }
  }

  /** What the solver will make of a reply, given the edits that have waited for it. */
  private Reply asEdited(Reply reply) {
    Object value = reply.value();
    if (value instanceof Impls impls && reply.subject() instanceof Trait trait) {
      value = engine.cache.rules.asEdited(trait, impls);
    } else if (value instanceof List<?> rules) {
      value = engine.cache.rules.asEdited(rules.map(RuleDecl.class::cast));
    }
    return new Reply(reply.topic(), reply.subject(), value, reply.failure());
  }

  private RuntimeException failed(Topic topic, @Nullable Object subject, RuntimeException thrown) {
    tell(topic, subject, null, thrown);
    return thrown;
  }

  private void tell(
      Topic topic, @Nullable Object subject, @Nullable Object value, @Nullable Throwable failure) {
    Tap.Listener listener = engine.listener;
    if (listener != null) {
      listener.read(asEdited(new Reply(topic, subject, value, failure)));
    }
  }
}
