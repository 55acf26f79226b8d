package dev.rondo.rules;

import dev.rondo.infer.NotReady;
import dev.rondo.program.Host;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.Lang;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Kind;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The only reader of the host. It asks for each thing once, when a rule first needs it, and throws
 * {@link NotReady} until the reply is there. Edits override the replies.
 */
final class Declarations {
  private final Host host;
  final Replies<Trait, TraitDecl> traits;
  private final Replies<Trait, Impls> impls;
  final Replies<TypeName, TypeDecl> types;
  private final Map<Lang, Optional<Trait>> langTraits = new ConcurrentHashMap<>();
  private volatile @Nullable List<RuleDecl> rules;

  /** Edits that wait for the next read of their lists. */
  private final Map<Trait, Patch<ImplDecl>> implPatches = new ConcurrentHashMap<>();

  private Patch<RuleDecl> rulePatch = Patch.of(List.empty(), List.empty());
  private volatile @Nullable Set<Object> watched;

  Declarations(Host host) {
    this.host = host;
    traits = new Replies<>(host::trait);
    impls = new Replies<>(host::impls);
    types = new Replies<>(host::type);
  }

  TraitDecl trait(Trait name) {
    return get(traits, name, name);
  }

  TraitDecl.Assoc assoc(AssocType name) {
    return trait(name.trait()).assoc(name);
  }

  Impls impls(Trait name) {
    boolean patched = implPatches.containsKey(name);
    Impls reply = get(impls, name, keyOfImpls(name));
    return patched ? Objects.requireNonNullElse(applyPatch(name), reply) : reply;
  }

  TypeDecl type(TypeName name) {
    return get(types, name, name);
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

  synchronized List<RuleDecl> rules() {
    List<RuleDecl> read = rules;
    if (read == null) {
      read = rulePatch.applyTo(host.rules());
      rules = read;
    }
    return read;
  }

  @Nullable Trait langTrait(Lang item) {
    Set<Object> keys = watched;
    Optional<Trait> known = langTraits.get(item);
    if (keys != null) {
      check(keys, item, known != null);
    }
    return (known != null ? known : readLang(item)).orElse(null);
  }

  /** The goal that {@code type} has a {@code lang} trait without parameters, if there is one. */
  List<Term> ifDeclared(Lang item, Term type) {
    Trait trait = langTrait(item);
    return trait == null || trait.arity() != 1 ? List.empty() : List.of(trait.of(type));
  }

  /**
   * While an edit is traced, a read of what it changed throws, and the host is asked nothing.
   *
   * @param keys names of traits and types, {@link Lang} items and {@link #keyOfImpls}; null to stop
   */
  void watch(@Nullable Set<Object> keys) {
    watched = keys;
  }

  static Object keyOfImpls(Trait name) {
    return name.implemented();
  }

  @Nullable Impls implsIfRead(Trait name) {
    Impls reply = impls.peek(name);
    return reply == null || !implPatches.containsKey(name) ? reply : applyPatch(name);
  }

  synchronized @Nullable Impls rereadImpls(Trait name) {
    implPatches.remove(name);
    return impls.reread(name);
  }

  synchronized void patchImpls(Trait name, Patch<ImplDecl> patch) {
    if (implPatches.merge(name, patch, Patch::then).isLarge()) {
      applyPatch(name);
    }
  }

  synchronized void patchRules(Patch<RuleDecl> patch) {
    List<RuleDecl> read = rules;
    if (read != null) {
      rules = patch.applyTo(read);
    } else {
      rulePatch = rulePatch.then(patch);
    }
  }

  /** Makes an edited trait that of this item alone, and returns the items whose traits changed. */
  synchronized Set<Lang> setLang(Trait name, @Nullable Lang item) {
    Set<Lang> changed = EnumSet.noneOf(Lang.class);
    for (Lang each : Lang.values()) {
      if (each == item || Optional.of(name).equals(langTraits.get(each))) {
        langTraits.put(each, each == item ? Optional.of(name) : Optional.empty());
        changed.add(each);
      }
    }
    return changed;
  }

  /** Returns the items whose traits changed, now that the host speaks for this one again. */
  synchronized Set<Lang> rereadLangs(Trait name) {
    Set<Lang> changed = EnumSet.noneOf(Lang.class);
    for (Lang item : Set.copyOf(langTraits.keySet())) {
      Optional<Trait> old = Objects.requireNonNull(langTraits.get(item));
      boolean has = name.equals(host.langTrait(item));
      if (has != old.equals(Optional.of(name))) {
        langTraits.put(item, has ? Optional.of(name) : askLang(item));
        changed.add(item);
      }
    }
    return changed;
  }

  int replies() {
    return traits.asked() + impls.asked() + types.asked();
  }

  /** Declarations of the same program that remember only what the host cannot say again. */
  synchronized Declarations withoutReplies() {
    Declarations light = new Declarations(host);
    light.traits.inherit(traits);
    light.impls.inherit(impls);
    light.types.inherit(types);
    light.implPatches.putAll(implPatches);
    light.langTraits.putAll(langTraits);
    light.rules = rules;
    light.rulePatch = rulePatch;
    return light;
  }

  Impls asEdited(Trait name, Impls reply) {
    Patch<ImplDecl> patch = implPatches.get(name);
    return patch == null ? reply : new Impls(patch.applyTo(reply.known()), reply.complete());
  }

  synchronized List<RuleDecl> asEdited(List<RuleDecl> reply) {
    return rulePatch.applyTo(reply);
  }

  DeclarationsRead read() {
    implPatches.keySet().forEach(this::applyPatch);
    Map<Lang, Trait> langs = new EnumMap<>(Lang.class);
    langTraits.forEach((item, trait) -> trait.ifPresent(it -> langs.put(item, it)));
    List<RuleDecl> written = Objects.requireNonNullElse(rules, List.empty());
    return new DeclarationsRead(traits.arrived(), impls.arrived(), types.arrived(), written, langs);
  }

  private synchronized @Nullable Impls applyPatch(Trait name) {
    Impls reply = impls.peek(name);
    Patch<ImplDecl> patch = implPatches.get(name);
    if (reply != null && patch != null) {
      reply = new Impls(patch.applyTo(reply.known()), reply.complete());
      impls.override(name, reply);
      implPatches.remove(name);
    }
    return reply;
  }

  private synchronized Optional<Trait> readLang(Lang item) {
    return langTraits.computeIfAbsent(item, this::askLang);
  }

  private Optional<Trait> askLang(Lang item) {
    return Optional.ofNullable(host.langTrait(item)).filter(trait -> !traits.isOverridden(trait));
  }

  private <N extends Name, V> V get(Replies<N, V> replies, N name, Object key) {
    Set<Object> keys = watched;
    if (keys != null) {
      check(keys, key, replies.peek(name) != null);
    }
    return replies.get(name);
  }

  private static void check(Set<Object> watched, Object key, boolean remembered) {
    if (watched.contains(key)) {
      throw new Watched();
    } else if (!remembered) {
      throw new NotReady(CompletableFuture.completedStage(key));
    }
  }

  private static final class Watched extends RuntimeException {
    private static final long serialVersionUID = 1;

    Watched() {
      super(null, null, false, false);
    }
  }
}
