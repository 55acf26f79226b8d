package dev.rondo.syntax;

import dev.rondo.term.FnQualifiers;
import dev.rondo.term.Name;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * What the first pass learns of an item.
 *
 * @param start the offset of its first keyword
 * @param rest the offset after its keywords and name, where the second pass takes over
 * @param name what it declares, if anything
 * @param qualifiers those of a fn
 * @param isStatic whether it is a {@code static} coroutine
 */
record Item(
    Form form,
    Attributes attributes,
    int start,
    int rest,
    @Nullable Name name,
    FnQualifiers qualifiers,
    boolean isStatic) {

  /** The forms of item, with the attributes that each may have. */
  enum Form {
    STRUCT("a struct", Attributes.OF_ADT),
    ENUM("an enum", Attributes.OF_ADT),
    TRAIT("a trait", Attributes.OF_TRAIT),
    IMPL("an impl", List.of("upstream")),
    FN("a fn", List.of("variance")),
    CLOSURE("a closure", List.empty()),
    COROUTINE("a coroutine", List.empty()),
    OPAQUE("an opaque type", List.empty()),
    EXTERN("an extern type", List.empty()),
    RULE("a rule", List.empty()),
    GOAL("a goal", List.empty());

    final String description;

    @SuppressWarnings("ImmutableEnumChecker") // Vavr's lists are immutable.
    final List<String> attributes;

    Form(String description, List<String> attributes) {
      this.description = description;
      this.attributes = attributes;
    }
  }
}
