package dev.rondo.program;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.rondo.term.Name;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** An immutable program whose declarations are all in memory. */
public final class Program implements Host {
  private final List<Declaration> declarations;
  private final Map<Trait, TraitDecl> traits = new HashMap<>();
  private final Map<TypeName, TypeDecl> types = new HashMap<>();
  private final Map<Trait, List<ImplDecl>> impls = new HashMap<>();
  private final Map<Lang, Trait> langTraits = new EnumMap<>(Lang.class);
  private final List<RuleDecl> rules;

  private Program(List<Declaration> declarations) {
    this.declarations = declarations;
    List<RuleDecl> written = List.empty();
    for (Declaration declaration : declarations.reverse()) {
      switch (declaration) {
        case TraitDecl trait -> {
          declare(traits, trait.name(), trait);
          if (trait.lang() != null) {
            langTraits.put(trait.lang(), trait.name());
          }
        }
        case TypeDecl type -> declare(types, type.name(), type);
        case ImplDecl impl -> impls.put(impl.trait(), implsOf(impl.trait()).prepend(impl));
        case RuleDecl rule -> written = written.prepend(rule);
      }
    }
    rules = written;
  }

  /**
   * The program made of these declarations.
   *
   * @throws IllegalArgumentException if a name is declared twice
   */
  public static Program of(Iterable<? extends Declaration> declarations) {
    return new Program(List.ofAll(declarations));
  }

  /** Starts a program that is declared in code. */
  public static ProgramBuilder builder() {
    return new ProgramBuilder();
  }

  /** Everything that it declares, in the order given. */
  public List<Declaration> declarations() {
    return declarations;
  }

  /** The declaration of a trait of this program. */
  public TraitDecl declarationOf(Trait name) {
    return declared(traits, name);
  }

  /** The declaration of a type of this program. */
  public TypeDecl declarationOf(TypeName name) {
    return declared(types, name);
  }

  /** The impls of a trait, in the order given. */
  public List<ImplDecl> implsOf(Trait name) {
    return impls.getOrDefault(name, List.empty());
  }

  @Override
  public CompletionStage<TraitDecl> trait(Trait name) {
    return completedFuture(declarationOf(name));
  }

  @Override
  public CompletionStage<Impls> impls(Trait name) {
    return completedFuture(new Impls(implsOf(name), true));
  }

  @Override
  public CompletionStage<TypeDecl> type(TypeName name) {
    return completedFuture(declarationOf(name));
  }

  @Override
  public List<RuleDecl> rules() {
    return rules;
  }

  @Override
  public @Nullable Trait langTrait(Lang item) {
    return langTraits.get(item);
  }

  private static <N extends Name, D> void declare(Map<N, D> declared, N name, D declaration) {
    if (declared.put(name, declaration) != null) {
      throw new IllegalArgumentException("`" + name + "` is declared twice");
    }
  }

  private static <N extends Name, D> D declared(Map<N, D> declared, N name) {
    D declaration = declared.get(name);
    if (declaration == null) {
      throw new IllegalArgumentException("`" + name + "` is not declared in this program");
    }
    return declaration;
  }
}
