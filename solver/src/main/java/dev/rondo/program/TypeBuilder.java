package dev.rondo.program;

import dev.rondo.term.Term;
import dev.rondo.term.TypeName;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;

/**
 * Declares a struct or an enum. Only auto traits, Rust's built-in traits and well-formedness look
 * inside a type, so for plain type classes its name is enough.
 */
public final class TypeBuilder {
  private final TypeName name;
  private final List<Term> params;
  private List<Term> where = List.empty();
  private List<Term> fields = List.empty();
  private List<List<Term>> variants = List.empty();
  private Set<TypeDecl.Flag> flags = HashSet.empty();
  private Span span = Span.NONE;

  TypeBuilder(TypeName name, List<Term> params) {
    this.name = name;
    this.params = params;
  }

  /** The type's name, with which types are made. */
  public TypeName name() {
    return name;
  }

  /** Adds where-clauses. */
  public TypeBuilder where(Term... clauses) {
    where = where.appendAll(List.of(clauses));
    return this;
  }

  /** Adds fields of these types to a struct. */
  public TypeBuilder fields(Term... types) {
    fields = fields.appendAll(List.of(types));
    return this;
  }

  /** Makes it an enum, and adds a variant with fields of these types. */
  public TypeBuilder variant(Term... types) {
    variants = variants.append(List.of(types));
    return this;
  }

  /** Adds attributes. */
  public TypeBuilder with(TypeDecl.Flag... attributes) {
    flags = flags.addAll(List.of(attributes));
    return this;
  }

  /** Says where it was written. */
  public TypeBuilder at(Span written) {
    span = written;
    return this;
  }

  /**
   * The declaration.
   *
   * @throws IllegalArgumentException if a term is out of place or has a stray parameter
   */
  public TypeDecl build() {
    Numbering scope = new Numbering(name, params);
    boolean isEnum = !variants.isEmpty();
    scope.check(params.size() == name.arity(), name, "has another number of parameters");
    scope.check(!isEnum || fields.isEmpty(), name, "has both fields and variants");
    List<List<Term>> parts = (isEnum ? variants : List.of(fields)).map(it -> it.map(scope::type));
    return new TypeDecl.Adt(
        name, scope.params, scope.whereClauses(where), isEnum, parts, flags, null, span);
  }
}
