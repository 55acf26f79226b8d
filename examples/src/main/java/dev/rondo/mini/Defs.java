package dev.rondo.mini;

import dev.rondo.program.Span;
import dev.rondo.program.TraitBuilder;
import dev.rondo.term.AssocType;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;

/** A program's items with their names resolved. Types and bounds are Rondo's terms. */
final class Defs {
  private Defs() {}

  record StructDef(TypeName name, List<Term> params, Namespace<Term> fields) {}

  /** Its parameters begin with {@code Self}. */
  record TraitDef(
      TraitBuilder builder,
      List<Term> params,
      List<TraitDef> supertraits,
      Namespace<AssocType> types,
      Namespace<Signature> methods) {
    Trait name() {
      return builder.name();
    }
  }

  /** A function. A trait's method is generic in the trait's parameters, with the trait as bound. */
  record Signature(Ast.Function source, Scope scope, List<Term> inputs, Term output) {
    String name() {
      return source.name().name();
    }

    Span span() {
      return source.name().span();
    }
  }

  /** An impl, which Rondo hands back as the key of its declaration. */
  static final class ImplDef {
    final Span span;
    final Scope scope;
    final Term header;
    final TraitDef trait;
    final Namespace<Signature> methods = new Namespace<>("method");

    /** How its own dictionaries make those of the trait's supertraits; known once it is checked. */
    List<Evidence> supertraits = List.empty();

    ImplDef(Span span, Scope scope, Term header, TraitDef trait) {
      this.span = span;
      this.scope = scope;
      this.header = header;
      this.trait = trait;
    }
  }
}
