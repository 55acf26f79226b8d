package dev.rondo.mini;

import dev.rondo.mini.Ast.Bound;
import dev.rondo.mini.Ast.Path;
import dev.rondo.mini.Ast.Projection;
import dev.rondo.mini.Ast.TypeExpr;
import dev.rondo.mini.Defs.TraitDef;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;

/** An item's generic parameters and bounds, under which written types become Rondo's terms. */
final class Scope {
  List<Term> params = List.empty();

  /** Its trait bounds and equations, as written. */
  List<Term> bounds = List.empty();

  private final Items items;
  private final Namespace<Term> names = new Namespace<>("type parameter");

  /** The trait bounds through which {@code T::Name} is looked up. */
  private List<Term> visible = List.empty();

  Scope(Items items, List<Path> declared) {
    this.items = items;
    for (Path param : declared) {
      Term term = items.program.param(param.name());
      params = params.append(names.define(param.span(), param.name(), term));
    }
  }

  /** The bounds that a caller passes a dictionary for, in order. */
  List<Term> dictionaries() {
    return bounds.filter(bound -> bound.kind() == Kind.IMPLEMENTED);
  }

  void assume(Term traitBound) {
    bounds = bounds.append(traitBound);
    visible = visible.append(traitBound);
  }

  Scope assume(List<Bound> written) {
    for (Bound bound : written) {
      Term traitBound = traitBound(bound);
      assume(traitBound);
      for (Ast.Named<TypeExpr> equation : bound.trait().equations()) {
        TraitDef trait = items.traitOf(traitBound);
        Term alias = trait.types().find(equation.span(), equation.name()).of(traitBound.argArray());
        bounds = bounds.append(Goals.aliasEq(alias, type(equation.value())));
      }
    }
    return this;
  }

  /** Lowers an impl's header, and gives {@code Self} and {@code Self::Name} their meaning. */
  Term implementing(Bound written) {
    Term header = traitBound(written);
    names.define(written.subject().span(), "Self", header.arg(0));
    visible = visible.append(header);
    return header;
  }

  Term type(TypeExpr written) {
    if (written instanceof Projection projection) {
      return project(projection);
    }
    Path path = (Path) written;
    if (!path.equations().isEmpty()) {
      throw new Problem(path.equations().head().span(), "only a bound can have an equation");
    }
    Namespace<Term> plain = names.has(path.name()) ? names : items.primitives;
    if (plain.has(path.name())) {
      arguments(path, 0);
      return plain.find(path.span(), path.name());
    }
    TypeName struct = items.structs.find(path.span(), path.name()).name();
    return struct.of(arguments(path, struct.arity()).toJavaArray(Term[]::new));
  }

  private Term traitBound(Bound bound) {
    TraitDef trait = items.traits.find(bound.trait().span(), bound.trait().name());
    List<Term> args = arguments(bound.trait(), trait.params().size() - 1);
    return trait.name().of(args.prepend(type(bound.subject())).toJavaArray(Term[]::new));
  }

  private List<Term> arguments(Path path, int count) {
    if (path.args().size() != count) {
      throw new Problem(
          path.span(),
          "`%s` takes %d type argument(s), not %d",
          path.name(),
          count,
          path.args().size());
    }
    return path.args().map(this::type);
  }

  private Term project(Projection projection) {
    Term base = type(projection.base());
    List<Term> owners =
        visible
            .filter(bound -> bound.arg(0) == base)
            .flatMap(this::withSupertraits)
            .filter(bound -> items.traitOf(bound).types().has(projection.name()))
            .distinct();
    if (owners.size() != 1) {
      String count = owners.isEmpty() ? "no" : "more than one";
      throw new Problem(
          projection.span(), "%s bound on `%s` has a type `%s`", count, base, projection.name());
    }
    TraitDef trait = items.traitOf(owners.head());
    return trait.types().find(projection.span(), projection.name()).of(owners.head().argArray());
  }

  private List<Term> withSupertraits(Term bound) {
    List<TraitDef> supertraits = items.traitOf(bound).supertraits();
    return supertraits.flatMap(it -> withSupertraits(it.name().of(bound.arg(0)))).prepend(bound);
  }
}
