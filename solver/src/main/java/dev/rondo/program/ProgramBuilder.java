package dev.rondo.program;

import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Declares a whole {@link Program} in code. Each method starts a declaration, which can be added to
 * until {@link #build}, so declarations may refer to each other in any order. No two traits, and no
 * two types, may have one name.
 *
 * <pre>{@code
 * ProgramBuilder program = Program.builder();
 * Term t = program.param("T");
 * Trait show = program.trait("Show").name();
 * TypeName list = program.type("List", t).name();
 * program.impl(show.of(list.of(t))).where(show.of(t));
 * }</pre>
 */
public final class ProgramBuilder {
  private final Params params = new Params();
  private final ArrayList<Supplier<Declaration>> declarations = new ArrayList<>();
  private final Set<String> named = new HashSet<>();

  ProgramBuilder() {}

  /** The type parameter of this name, for any number of declarations and goals. */
  public Term param(String name) {
    return params.type(name);
  }

  /** Where {@link #param} comes from, which has lifetimes and constants too. */
  public Params params() {
    return params;
  }

  /** Starts a trait, with its parameters besides {@link Params#SELF}. */
  public TraitBuilder trait(String name, Term... params) {
    claim("trait `" + name + "`");
    TraitBuilder trait = TraitDecl.builder(new Trait(name, params.length, null), params);
    declarations.add(trait::build);
    return trait;
  }

  /** Starts a struct or an enum, which is invariant in its parameters. */
  public TypeBuilder type(String name, Term... params) {
    claim("type `" + name + "`");
    TypeBuilder type = TypeDecl.builder(TypeName.nominal(name, params.length, null), params);
    declarations.add(type::build);
    return type;
  }

  /** Starts an impl whose header is a goal such as {@code show.of(list.of(t))}. */
  public ImplBuilder impl(Term header) {
    ImplBuilder impl = ImplDecl.builder(header);
    declarations.add(impl::build);
    return impl;
  }

  /**
   * Adds the rule that an atom holds if some goals do, for all values of their parameters.
   *
   * @throws IllegalArgumentException if a term is out of place
   */
  public ProgramBuilder rule(Term head, Term... conditions) {
    List<Term> body = List.of(conditions);
    Numbering scope =
        new Numbering(head, Substitution.freeParams(body.prepend(head).toJavaArray(Term[]::new)));
    scope.check(head.kind().isAtom(), head, "is not an atom");
    return add(new RuleDecl(scope.params, scope.term(head), scope.goals(body), Span.NONE));
  }

  /** Adds a declaration that is made already, such as a closure or an opaque type. */
  public ProgramBuilder add(Declaration declaration) {
    declarations.add(() -> declaration);
    return this;
  }

  /**
   * The program as it is declared now.
   *
   * @throws IllegalArgumentException if a term is out of place or has a stray parameter
   */
  public Program build() {
    return Program.of(List.ofAll(declarations).map(Supplier::get));
  }

  private void claim(String item) {
    if (!named.add(item)) {
      throw new IllegalArgumentException(item + " is declared twice");
    }
  }
}
