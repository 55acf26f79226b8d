package dev.rondo.program;

import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * A program as the solver reads it: lazily, and only the parts that a proof needs.
 *
 * <p>The solver remembers each reply. One that is not ready holds up only the branches that need
 * it. If a method throws or its stage fails, the query fails with that cause and a later query asks
 * again. Methods may be called from any thread that runs a query, and must not call the solver.
 */
public interface Host {
  /** The declaration of a trait. */
  CompletionStage<TraitDecl> trait(Trait name);

  /** The impls of a trait, positive and negative. */
  CompletionStage<Impls> impls(Trait name);

  /** The declaration of a type. */
  CompletionStage<TypeDecl> type(TypeName name);

  /** The clauses that are written as they are. */
  default List<RuleDecl> rules() {
    return List.empty();
  }

  /** The trait that has {@code #[lang(item)]}, if any. */
  default @Nullable Trait langTrait(Lang item) {
    return null;
  }
}
