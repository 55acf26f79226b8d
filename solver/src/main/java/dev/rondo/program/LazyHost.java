package dev.rondo.program;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.rondo.term.AssocType;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Variance;
import io.vavr.collection.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Host} that is asked about its own symbols. It keeps the one {@link Name} of each symbol,
 * so the host needs no table of its own, and it leaves three methods to write.
 *
 * <p>Those methods may be called from any thread that runs a query, and should not block: what is
 * not known yet is a stage that completes later.
 *
 * @param <S> the host's symbols, which are compared with {@code equals}
 */
public abstract class LazyHost<S> implements Host {
  private final Map<S, Trait> traits = new ConcurrentHashMap<>();
  private final Map<S, TypeName> types = new ConcurrentHashMap<>();
  private final Map<List<Object>, AssocType> assocTypes = new ConcurrentHashMap<>();

  /** Makes a host that has named nothing yet. */
  protected LazyHost() {}

  /**
   * How a symbol is printed. Answers are sorted by it, so no two traits or types should share it.
   */
  protected abstract String name(S symbol);

  /**
   * The parameters that a trait, type or associated type declares itself, from a {@link Params}.
   * {@code Self} is not one of them.
   */
  protected abstract List<Term> params(S symbol);

  /** The impls of a trait, each made with {@link ImplDecl#builder}. */
  protected abstract CompletionStage<Impls> findImpls(S trait);

  /** Adds a trait's supertraits, associated types and attributes. By default it has none. */
  protected CompletionStage<TraitDecl> describeTrait(S symbol, TraitBuilder trait) {
    return completedFuture(trait.build());
  }

  /** Adds a type's fields and where-clauses. By default it has none. */
  protected CompletionStage<TypeDecl> describeType(S symbol, TypeBuilder type) {
    return completedFuture(type.build());
  }

  /** The variance of each of a type's parameters. By default there are none: all are invariant. */
  protected List<Variance> variances(S type) {
    return List.empty();
  }

  /** The trait that a symbol stands for. */
  public final Trait traitOf(S symbol) {
    return named(traits, symbol, () -> new Trait(name(symbol), params(symbol).size(), symbol));
  }

  /** The type constructor that a symbol stands for. */
  public final TypeName typeOf(S symbol) {
    return named(
        types,
        symbol,
        () ->
            TypeName.nominal(
                name(symbol),
                params(symbol).size(),
                symbol,
                variances(symbol).toJavaArray(Variance[]::new)));
  }

  /** The associated type that a symbol of a trait stands for. */
  public final AssocType assocOf(S trait, S symbol) {
    return named(
        assocTypes,
        List.of(trait, symbol),
        () -> new AssocType(traitOf(trait), name(symbol), params(symbol).size(), symbol));
  }

  /**
   * The symbol behind a name, such as the {@link Term#typeName} of a type in an answer.
   *
   * @throws IllegalArgumentException if this host did not make the name
   */
  @SuppressWarnings("unchecked") // the key is returned only if it is the symbol of this name
  public final S symbolOf(Name name) {
    Object key = name.key();
    if (key == null || name != known(name, key)) {
      throw new IllegalArgumentException("`" + name + "` is not a name of this host");
    }
    return (S) key;
  }

  /**
   * Drops a symbol's name, when it is deleted or its parameters change. If it is used again it gets
   * a new one, so have the solver reread what spoke of the old.
   */
  public final void forget(S symbol) {
    traits.remove(symbol);
    types.remove(symbol);
    assocTypes.keySet().removeIf(traitAndType -> traitAndType.contains(symbol));
  }

  @Override
  public final CompletionStage<TraitDecl> trait(Trait name) {
    S symbol = symbolOf(name);
    return describeTrait(symbol, new TraitBuilder(name, params(symbol)));
  }

  @Override
  public final CompletionStage<Impls> impls(Trait name) {
    return findImpls(symbolOf(name));
  }

  @Override
  public final CompletionStage<TypeDecl> type(TypeName name) {
    S symbol = symbolOf(name);
    return describeType(symbol, new TypeBuilder(name, params(symbol)));
  }

  private @Nullable Name known(Name name, Object key) {
    if (name instanceof AssocType assoc) {
      return assocTypes.get(List.of(symbolOf(assoc.trait()), key));
    }
    return name instanceof Trait ? traits.get(key) : types.get(key);
  }

  /** The host's methods run outside the map's locks, so they may name other symbols. */
  private static <K, N> N named(Map<K, N> names, K key, Supplier<N> make) {
    N name = names.get(key);
    if (name != null) {
      return name;
    }
    N made = make.get();
    return names.computeIfAbsent(key, _ -> made);
  }
}
