package dev.rondo.program;

import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A host that replies as another does, but for the methods that it overrides. */
public interface ForwardingHost extends Host {
  /** The other host. It is asked for anew at each request. */
  Host delegate();

  @Override
  default CompletionStage<TraitDecl> trait(Trait name) {
    return delegate().trait(name);
  }

  @Override
  default CompletionStage<Impls> impls(Trait name) {
    return delegate().impls(name);
  }

  @Override
  default CompletionStage<TypeDecl> type(TypeName name) {
    return delegate().type(name);
  }

  @Override
  default List<RuleDecl> rules() {
    return delegate().rules();
  }

  @Override
  default @Nullable Trait langTrait(Lang item) {
    return delegate().langTrait(item);
  }
}
