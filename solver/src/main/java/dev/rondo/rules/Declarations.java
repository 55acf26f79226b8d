package dev.rondo.rules;

import dev.rondo.infer.NotReady;
import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.program.Lang;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The only reader of the host. It asks for each thing once, when a rule first needs it, and throws
 * {@link NotReady} until the reply is there. A failure is forgotten, so a later query asks again.
 */
final class Declarations {
  private final Host host;
  private final Replies<Trait, TraitDecl> traits;
  private final Replies<Trait, Impls> impls;
  private final Replies<TypeName, TypeDecl> types;
  private final Map<Lang, Optional<Trait>> langTraits = new ConcurrentHashMap<>();

  Declarations(Host host) {
    this.host = host;
    traits = new Replies<>(host::trait);
    impls = new Replies<>(host::impls);
    types = new Replies<>(host::type);
  }

  TraitDecl trait(Trait name) {
    return traits.get(name);
  }

  TraitDecl.Assoc assoc(AssocType name) {
    return trait(name.trait()).assoc(name);
  }

  Impls impls(Trait name) {
    return impls.get(name);
  }

  TypeDecl type(TypeName name) {
    return types.get(name);
  }

  /** The declaration of a struct, enum, fn item, closure, coroutine or extern type, else null. */
  @Nullable TypeDecl nominal(Term type) {
    return type.kind() == Kind.NOMINAL ? type(type.typeName()) : null;
  }

  TypeDecl.Opaque opaque(TypeName name) {
    if (type(name) instanceof TypeDecl.Opaque opaque) {
      return opaque;
    }
    throw new IllegalArgumentException("`" + name + "` is not declared as an opaque type");
  }

  List<RuleDecl> rules() {
    return host.rules();
  }

  @Nullable Trait langTrait(Lang item) {
    return langTraits
        .computeIfAbsent(item, unused -> Optional.ofNullable(host.langTrait(item)))
        .orElse(null);
  }

  /** The goal that {@code type} has a {@code lang} trait without parameters, if there is one. */
  List<Term> ifDeclared(Lang item, Term type) {
    Trait trait = langTrait(item);
    return trait == null || trait.arity() != 1 ? List.empty() : List.of(trait.of(type));
  }

  private static final class Replies<N, V> {
    private final Function<N, CompletionStage<V>> question;
    private final Map<N, CompletableFuture<V>> replies = new ConcurrentHashMap<>();

    Replies(Function<N, CompletionStage<V>> question) {
      this.question = question;
    }

    V get(N name) {
      CompletableFuture<V> reply = replies.get(name);
      if (reply == null) {
        reply = ask(name);
      }
      if (!reply.isDone()) {
        throw new NotReady(reply.minimalCompletionStage());
      }
      try {
        return reply.join();
      } catch (CompletionException failed) {
        throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
      }
    }

    private CompletableFuture<V> ask(N name) {
      CompletableFuture<V> reply = new CompletableFuture<>();
      CompletableFuture<V> earlier = replies.putIfAbsent(name, reply);
      if (earlier != null) {
        return earlier;
      }
      CompletableFuture.completedStage(name)
          .thenCompose(question)
          .thenApply(value -> Objects.requireNonNull(value, () -> "no reply about `" + name + "`"))
          .whenComplete(
              (value, failure) -> {
                if (failure == null) {
                  reply.complete(value);
                } else {
                  replies.remove(name, reply);
                  reply.completeExceptionally(failure);
                }
              });
      return reply;
    }
  }
}
