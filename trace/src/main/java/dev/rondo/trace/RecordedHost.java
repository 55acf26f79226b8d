package dev.rondo.trace;

import dev.rondo.Tap.Topic;
import dev.rondo.program.Host;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.Lang;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A host that says what the recorded one did, and as late. */
final class RecordedHost implements Host {
  private final Runnable readAhead;
  private final Map<Question, CompletableFuture<Event.Read>> replies = new HashMap<>();
  private final Map<Integer, CompletableFuture<Event.Read>> deferred = new HashMap<>();

  private record Question(Topic topic, @Nullable Object subject) {
    static Question of(Event.Read read) {
      return new Question(read.topic(), read.topic() == Topic.LANG ? read.item() : read.name());
    }
  }

  /** Before each reply it runs {@code readAhead}, which teaches it what the trace says next. */
  RecordedHost(Runnable readAhead) {
    this.readAhead = readAhead;
  }

  void learn(Event.Deferred event) {
    Question question = new Question(event.topic(), event.name());
    CompletableFuture<Event.Read> reply = new CompletableFuture<>();
    replies.put(question, reply);
    deferred.put(event.ticket(), reply);
  }

  /** A late reply reaches whoever waits for it within this call. */
  void learn(Event.Read read) {
    CompletableFuture<Event.Read> waiting = deferred.remove(read.ticket());
    if (waiting == null) {
      replies.put(Question.of(read), CompletableFuture.completedFuture(read));
    } else {
      waiting.complete(read);
    }
  }

  /** After an edit, the trace repeats the replies that still hold. */
  void forget() {
    replies.values().removeIf(CompletableFuture::isDone);
  }

  @Override
  public CompletionStage<TraitDecl> trait(Trait name) {
    return reply(Topic.TRAIT, name).thenApply(read -> (TraitDecl) read.declarations().head());
  }

  @Override
  public CompletionStage<Impls> impls(Trait name) {
    return reply(Topic.IMPLS, name)
        .thenApply(
            read -> new Impls(read.declarations().map(ImplDecl.class::cast), !read.incomplete()));
  }

  @Override
  public CompletionStage<TypeDecl> type(TypeName name) {
    return reply(Topic.TYPE, name).thenApply(read -> (TypeDecl) read.declarations().head());
  }

  @Override
  public List<RuleDecl> rules() {
    Event.Read read = immediate(Topic.RULES, null);
    return read == null ? List.empty() : read.declarations().map(RuleDecl.class::cast);
  }

  @Override
  public @Nullable Trait langTrait(Lang item) {
    Event.Read read = immediate(Topic.LANG, item);
    return read == null ? null : (Trait) read.name();
  }

  private CompletionStage<Event.Read> reply(Topic topic, Object name) {
    readAhead.run();
    CompletableFuture<Event.Read> reply = replies.get(new Question(topic, name));
    if (reply == null) {
      throw new IllegalStateException("the trace has no reply about `" + name + "`");
    }
    return reply.thenApply(RecordedHost::orThrow);
  }

  private Event.@Nullable Read immediate(Topic topic, @Nullable Object subject) {
    readAhead.run();
    CompletableFuture<Event.Read> reply = replies.get(new Question(topic, subject));
    return reply == null || !reply.isDone() ? null : orThrow(reply.join());
  }

  private static Event.Read orThrow(Event.Read read) {
    if (read.failure() != null) {
      throw new IllegalStateException(read.failure());
    }
    return read;
  }
}
