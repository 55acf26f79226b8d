package dev.rondo.trace;

import dev.rondo.Tap;
import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.Lang;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Name;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** A host's replies as events. */
final class Replies {
  private Replies() {}

  static Event.Read toEvent(Tap.Reply reply, @Nullable Integer ticket) {
    Object value = reply.value();
    Object named = reply.topic() == Tap.Topic.LANG ? value : reply.subject();
    return new Event.Read(
        reply.topic(),
        named instanceof Name name ? name : null,
        reply.subject() instanceof Lang item ? item : null,
        declarationsIn(value),
        value instanceof Impls impls && !impls.complete(),
        failureOf(reply),
        ticket);
  }

  /**
   * Checks that a reply is about what was asked.
   *
   * @throws IllegalArgumentException if it is not
   */
  static void check(Event.Read read) {
    Name name = read.name();
    List<Declaration> all = read.declarations();
    boolean fits =
        switch (read.topic()) {
          case TRAIT -> all.size() == 1 && all.head() instanceof TraitDecl it && it.name() == name;
          case TYPE -> all.size() == 1 && all.head() instanceof TypeDecl it && it.name() == name;
          case IMPLS -> all.forAll(each -> each instanceof ImplDecl it && isOf(it, name));
          case RULES -> all.forAll(RuleDecl.class::isInstance);
          case LANG -> read.item() != null && (name == null || name instanceof Trait);
        };
    if (!fits && read.failure() == null) {
      throw new IllegalArgumentException("the reply is not about what was asked");
    }
  }

  private static boolean isOf(ImplDecl impl, @Nullable Name trait) {
    return impl.header().symbol().owner() == trait;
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
