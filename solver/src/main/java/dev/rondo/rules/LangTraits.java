package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Origin;
import dev.rondo.program.Lang;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Which built-in rule a {@code #[lang]} trait has. A trait that is declared with another number of
 * parameters than Rust's has none.
 */
final class LangTraits {
  private LangTraits() {}

  /** The built-in rule that proves the trait, if any. */
  static Definition.@Nullable ShapeRule implemented(
      Declarations declarations, TraitDecl trait, int sizeLimit) {
    Lang lang = langOf(trait);
    if (lang == null) {
      return null;
    }
    Origin origin = origin(lang, trait);
    Clause[] holds = Clauses.when(origin);
    return switch (lang) {
      case SIZED -> new SizedTypes(declarations, trait.name(), origin);
      case COPY, CLONE -> new CopyTypes(declarations, trait.name(), origin);
      case FN_ONCE, FN_MUT, FN, ASYNC_FN_ONCE, ASYNC_FN_MUT, ASYNC_FN ->
          new Callables(declarations, lang, origin)::implemented;
      case COROUTINE -> new Coroutines(declarations, origin)::implemented;
      case UNSIZE -> new Unsizing(declarations, trait.name(), origin, sizeLimit);
      case TUPLE_TRAIT -> goal -> goal.first().kind() == Kind.TUPLE ? holds : Clause.NONE;
      case FN_PTR_TRAIT ->
          goal -> goal.first().underBinder().kind() == Kind.FN_POINTER ? holds : Clause.NONE;
      case DISCRIMINANT_KIND, POINTEE_TRAIT -> goal -> holds;
      case DROP, FUTURE, UNPIN, COERCE_UNSIZED, DISPATCH_FROM_DYN -> null;
    };
  }

  /** The built-in rule that gives one of the trait's associated types a value, if any. */
  static Definition.@Nullable ShapeRule normalize(
      Declarations declarations, TraitDecl trait, TraitDecl.Assoc assoc) {
    Lang lang = langOf(trait);
    if (lang == null) {
      return null;
    }
    Origin origin = origin(lang, trait);
    int position = trait.assocTypes().indexOf(assoc);
    if (lang == Lang.ASYNC_FN_ONCE ? assoc.asyncOutput() : lang == Lang.FN_ONCE && position == 0) {
      return new Callables(declarations, lang, origin)::output;
    } else if (lang == Lang.COROUTINE && position == 0) {
      return new Coroutines(declarations, origin)::yielded;
    } else if (lang == Lang.COROUTINE && position == 1) {
      return new Coroutines(declarations, origin)::returned;
    } else if (lang == Lang.DISCRIMINANT_KIND && position == 0) {
      return new Discriminants(declarations, origin);
    } else if (lang == Lang.POINTEE_TRAIT && position == 0) {
      return new PointerMetadata(declarations, assoc.name(), origin);
    }
    return null;
  }

  private static @Nullable Lang langOf(TraitDecl trait) {
    Lang lang = trait.lang();
    if (lang == null) {
      return null;
    }
    int typeParams =
        switch (lang) {
          case FN_ONCE, FN_MUT, FN, ASYNC_FN_ONCE, ASYNC_FN_MUT, ASYNC_FN, COROUTINE, UNSIZE -> 2;
          default -> 1;
        };
    boolean asInRust = trait.name().arity() == typeParams && trait.params().last().sort().isType();
    return asInRust ? lang : null;
  }

  private static Origin origin(Lang lang, TraitDecl trait) {
    return new Origin("built-in " + lang.word(), trait);
  }
}
