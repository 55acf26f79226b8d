package dev.rondo.program;

import dev.rondo.term.AssocType;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Declares a trait, in terms of {@link Params#SELF} and the parameters that it was given. */
public final class TraitBuilder {
  private final Trait name;
  private final List<Term> params;
  private final Map<AssocType, Member> members = new LinkedHashMap<>();
  private List<Term> where = List.empty();
  private Set<TraitDecl.Flag> flags = HashSet.empty();
  private @Nullable Lang lang;
  private Span span = Span.NONE;

  private static final class Member {
    final List<Term> params;
    List<Term> bounds = List.empty();
    List<Term> where = List.empty();

    Member(List<Term> params) {
      this.params = params;
    }
  }

  TraitBuilder(Trait name, List<Term> params) {
    this.name = name;
    this.params = params.prepend(Params.SELF);
  }

  /** The trait's name, with which goals and bounds are made. */
  public Trait name() {
    return name;
  }

  /**
   * Adds supertraits that have no parameters. Write any other as {@link #where} on the self type.
   */
  public TraitBuilder extending(Trait... supertraits) {
    where = where.appendAll(List.of(supertraits).map(trait -> trait.of(Params.SELF)));
    return this;
  }

  /** Adds where-clauses, which whoever assumes the trait may assume too. */
  public TraitBuilder where(Term... clauses) {
    where = where.appendAll(List.of(clauses));
    return this;
  }

  /** Adds where-clauses to one of its associated types. */
  public TraitBuilder where(AssocType assoc, Term... clauses) {
    Member member = member(assoc);
    member.where = member.where.appendAll(List.of(clauses));
    return this;
  }

  /** Adds an associated type with parameters of its own, if any, and returns its new name. */
  public AssocType assoc(String assoc, Term... ownParams) {
    AssocType made = new AssocType(name, assoc, ownParams.length, null);
    assoc(made, ownParams);
    return made;
  }

  /** Adds an associated type that has a name already. */
  public TraitBuilder assoc(AssocType assoc, Term... ownParams) {
    List<Term> all = params.appendAll(List.of(ownParams));
    if (assoc.trait() != name || assoc.arity() != all.size()) {
      throw new IllegalArgumentException(
          "`" + assoc + "` is not a type of `" + name + "` with these parameters");
    }
    members.put(assoc, new Member(all));
    return this;
  }

  /** Adds bounds that every value of an associated type has, as where-clauses on its projection. */
  public TraitBuilder bounds(AssocType assoc, Term... bounds) {
    Member member = member(assoc);
    member.bounds = member.bounds.appendAll(List.of(bounds));
    return this;
  }

  /** Adds attributes. */
  public TraitBuilder with(TraitDecl.Flag... attributes) {
    flags = flags.addAll(List.of(attributes));
    return this;
  }

  /** Makes it one of Rust's built-in traits. Without this, no rule of Rust's applies to it. */
  public TraitBuilder lang(Lang item) {
    lang = item;
    return this;
  }

  /** Says where it was written. */
  public TraitBuilder at(Span written) {
    span = written;
    return this;
  }

  /**
   * The declaration.
   *
   * @throws IllegalArgumentException if a term is out of place or has a stray parameter
   */
  public TraitDecl build() {
    Numbering scope = new Numbering(name, params);
    scope.check(params.size() == name.arity(), name, "has another number of parameters");
    List<TraitDecl.Assoc> assocTypes = List.ofAll(members.keySet()).map(this::build);
    return new TraitDecl(
        name, scope.params, scope.whereClauses(where), assocTypes, flags, lang, span);
  }

  private TraitDecl.Assoc build(AssocType assoc) {
    Member member = member(assoc);
    Numbering scope = new Numbering(assoc, member.params);
    List<Term> bounds = scope.whereClauses(member.bounds);
    return new TraitDecl.Assoc(
        assoc, scope.params, bounds, scope.whereClauses(member.where), false);
  }

  private Member member(AssocType assoc) {
    Member member = members.get(assoc);
    if (member == null) {
      throw new IllegalArgumentException("trait `" + name + "` does not declare `" + assoc + "`");
    }
    return member;
  }
}
