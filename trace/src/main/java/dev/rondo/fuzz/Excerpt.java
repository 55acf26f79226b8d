package dev.rondo.fuzz;

import dev.rondo.program.Declaration;
import dev.rondo.program.Host;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Lang;
import dev.rondo.program.Program;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletionStage;

/** Copies the part of a host's program that some goals can reach. */
final class Excerpt {
  private final Host host;
  private final Set<Object> seen = new HashSet<>();
  private final Queue<Term> unread = new ArrayDeque<>();
  private final ArrayList<Declaration> declarations = new ArrayList<>();

  private Excerpt(Host host) {
    this.host = host;
  }

  /** It has the rules, the built-in traits, and what they and the goals mention, with its impls. */
  static Program of(Host host, Iterable<Term> goals) {
    Excerpt excerpt = new Excerpt(host);
    goals.forEach(excerpt.unread::add);
    host.rules().forEach(excerpt::add);
    for (Lang item : Lang.values()) {
      Trait trait = host.langTrait(item);
      if (trait != null) {
        excerpt.read(trait);
      }
    }
    while (!excerpt.unread.isEmpty()) {
      excerpt.read(excerpt.unread.remove());
    }
    return Program.of(List.ofAll(excerpt.declarations).sortBy(Excerpt::isClause));
  }

  /** Whether nothing names it, so that a program is whole without it. */
  static boolean isClause(Declaration declaration) {
    return declaration instanceof ImplDecl || declaration instanceof RuleDecl;
  }

  private void read(Term term) {
    if (!seen.add(term)) {
      return;
    }
    term.args().forEach(unread::add);
    Object owner = term.symbol().owner();
    if (owner instanceof TypeName type && seen.add(type)) {
      add(reply(host.type(type)));
    } else if (owner instanceof Trait || owner instanceof AssocType) {
      read(term.trait());
    }
  }

  private void read(Trait trait) {
    if (seen.add(trait)) {
      add(reply(host.trait(trait)));
      reply(host.impls(trait)).known().forEach(this::add);
    }
  }

  private void add(Declaration declaration) {
    declarations.add(declaration);
    termsOf(declaration).forEach(unread::add);
  }

  private static <T> T reply(CompletionStage<T> stage) {
    return stage.toCompletableFuture().join();
  }

  private static List<Term> termsOf(Declaration declaration) {
    return switch (declaration) {
      case ImplDecl impl ->
          impl.where().prepend(impl.header()).appendAll(impl.values().map(ImplDecl.Value::type));
      case RuleDecl rule -> rule.conditions().prepend(rule.head());
      case TraitDecl trait ->
          trait
              .assocTypes()
              .flatMap(it -> it.bounds().appendAll(it.where()))
              .appendAll(trait.where());
      case TypeDecl type -> partsOf(type).appendAll(type.where());
    };
  }

  private static List<Term> partsOf(TypeDecl type) {
    return switch (type) {
      case TypeDecl.Adt adt -> adt.fields();
      case TypeDecl.Fn fn -> fn.inputs().append(fn.output());
      case TypeDecl.Closure closure ->
          closure.inputs().append(closure.output()).appendAll(closure.captures());
      case TypeDecl.Coroutine it ->
          List.of(it.resume(), it.yields(), it.output())
              .appendAll(it.upvars())
              .appendAll(it.witnesses());
      case TypeDecl.Opaque opaque -> opaque.bounds().append(opaque.hidden());
      case TypeDecl.Extern _ -> List.empty();
    };
  }
}
