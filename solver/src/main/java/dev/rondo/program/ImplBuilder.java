package dev.rondo.program;

import dev.rondo.term.AssocType;
import dev.rondo.term.Kind;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** Declares an impl, which a language with type classes calls an instance. */
public final class ImplBuilder {
  private final Term header;
  private @Nullable List<Term> params;
  private List<Term> where = List.empty();
  private List<ImplDecl.Value> values = List.empty();
  private boolean negative;
  private boolean upstream;
  private @Nullable Object key;
  private Span span = Span.NONE;

  ImplBuilder(Term header) {
    if (header.kind() != Kind.IMPLEMENTED) {
      throw new IllegalArgumentException("`" + header + "` is not a trait applied to types");
    }
    this.header = header;
  }

  /**
   * Fixes its parameters, in the order in which evidence gives their values. By default they are
   * those of its header and then of its where-clauses, by first appearance.
   */
  public ImplBuilder params(Term... declared) {
    params = List.of(declared);
    return this;
  }

  /** Adds where-clauses. A proof has their proofs in this order. */
  public ImplBuilder where(Term... clauses) {
    where = where.appendAll(List.of(clauses));
    return this;
  }

  /** Gives an associated type its value, which may speak of that type's own parameters. */
  public ImplBuilder value(AssocType assoc, Term type, Term... ownParams) {
    values = values.append(new ImplDecl.Value(assoc, List.of(ownParams), type));
    return this;
  }

  /** Makes it a promise that the trait is <i>not</i> implemented. */
  public ImplBuilder negative() {
    negative = true;
    return this;
  }

  /** Says that it belongs to another crate. */
  public ImplBuilder upstream() {
    upstream = true;
    return this;
  }

  /** Attaches the host's own symbol, which evidence hands back as {@link ImplDecl#key}. */
  public ImplBuilder key(Object symbol) {
    key = symbol;
    return this;
  }

  /** Says where it was written. */
  public ImplBuilder at(Span written) {
    span = written;
    return this;
  }

  /**
   * The declaration.
   *
   * @throws IllegalArgumentException if a term is out of place or has a stray parameter
   */
  public ImplDecl build() {
    List<Term> own =
        params != null
            ? params
            : Substitution.freeParams(where.prepend(header).toJavaArray(Term[]::new));
    Numbering scope = new Numbering(header, own);
    return new ImplDecl(
        scope.params,
        scope.term(header),
        scope.whereClauses(where),
        values.map(value -> build(value, own)),
        negative,
        upstream,
        key,
        span);
  }

  private ImplDecl.Value build(ImplDecl.Value value, List<Term> own) {
    AssocType assoc = value.name();
    Numbering scope = new Numbering(header, own.appendAll(value.params()));
    scope.check(
        assoc.trait() == header.trait() && assoc.arity() == header.arity() + value.params().size(),
        assoc,
        "is not a type of its trait with these parameters");
    return new ImplDecl.Value(assoc, scope.params.drop(own.size()), scope.type(value.type()));
  }
}
