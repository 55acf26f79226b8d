package dev.rondo.mini;

import dev.rondo.mini.Ast.Function;
import dev.rondo.mini.Ast.ImplItem;
import dev.rondo.mini.Ast.Item;
import dev.rondo.mini.Ast.Named;
import dev.rondo.mini.Ast.Path;
import dev.rondo.mini.Ast.Struct;
import dev.rondo.mini.Ast.TraitItem;
import dev.rondo.mini.Defs.ImplDef;
import dev.rondo.mini.Defs.Signature;
import dev.rondo.mini.Defs.StructDef;
import dev.rondo.mini.Defs.TraitDef;
import dev.rondo.program.ImplBuilder;
import dev.rondo.program.Program;
import dev.rondo.program.ProgramBuilder;
import dev.rondo.program.Span;
import dev.rondo.program.TraitBuilder;
import dev.rondo.term.AssocType;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.util.ArrayList;

/** Resolves a program's items, and declares its types, traits and impls to Rondo. */
final class Items {
  static final Term INT = Types.scalar("i64");
  static final Term BOOL = Types.scalar("bool");

  final ProgramBuilder program = Program.builder();
  final Term string = program.type("String").name().of();
  final Namespace<Term> primitives = new Namespace<>("type");
  final Namespace<StructDef> structs = new Namespace<>("type");
  final Namespace<TraitDef> traits = new Namespace<>("trait");
  final Namespace<Signature> functions = new Namespace<>("function");
  final Namespace<Signature> methods = new Namespace<>("method");
  final ArrayList<ImplDef> impls = new ArrayList<>();

  /** Names come first, so that items may refer to each other. Only a supertrait must be earlier. */
  Items(List<Item> items) {
    for (Term type : List.of(INT, BOOL, string, Types.UNIT)) {
      primitives.define(Span.NONE, type.toString(), type);
    }
    for (Item item : items) {
      if (item instanceof Struct struct) {
        name(struct);
      } else if (item instanceof TraitItem trait) {
        name(trait);
      }
    }
    for (Item item : items) {
      if (item instanceof Struct struct) {
        define(struct);
      } else if (item instanceof TraitItem trait) {
        define(trait);
      } else if (item instanceof Function function) {
        define(function);
      }
    }
    items.filter(ImplItem.class::isInstance).forEach(impl -> define((ImplItem) impl));
  }

  TraitDef traitOf(Term bound) {
    return traits.find(Span.NONE, bound.trait().name());
  }

  private void name(Struct struct) {
    Path name = struct.name();
    primitives.checkUnused(name.span(), name.name());
    structs.checkUnused(name.span(), name.name());
    List<Term> params = new Scope(this, struct.params()).params;
    TypeName type = program.type(name.name(), array(params)).at(name.span()).name();
    Namespace<Term> fields = new Namespace<>("`" + name.name() + "` field");
    structs.define(name.span(), name.name(), new StructDef(type, params, fields));
  }

  private void name(TraitItem item) {
    Path name = item.name();
    traits.checkUnused(name.span(), name.name());
    List<Term> params = scopeOf(item).params;
    TraitBuilder builder = program.trait(name.name(), array(params.tail())).at(name.span());
    List<TraitDef> supertraits = item.supertraits().map(this::supertrait);
    supertraits.forEach(supertrait -> builder.extending(supertrait.name()));
    Namespace<AssocType> types = new Namespace<>("`" + name.name() + "` type");
    item.types().forEach(it -> types.define(it.span(), it.name(), builder.assoc(it.name())));
    Namespace<Signature> own = new Namespace<>("`" + name.name() + "` method");
    traits.define(name.span(), name.name(), new TraitDef(builder, params, supertraits, types, own));
  }

  private TraitDef supertrait(Path name) {
    if (!traits.has(name.name()) || traits.find(name.span(), name.name()).params().size() > 1) {
      throw new Problem(name.span(), "a supertrait must be an earlier trait without parameters");
    }
    return traits.find(name.span(), name.name());
  }

  private Scope scopeOf(TraitItem item) {
    return new Scope(this, item.params().prepend(Path.of(item.name().span(), "Self")));
  }

  private void define(Struct struct) {
    Scope scope = new Scope(this, struct.params());
    Namespace<Term> fields = structs.find(Span.NONE, struct.name().name()).fields();
    struct.fields().forEach(it -> fields.define(it.span(), it.name(), scope.type(it.value())));
  }

  private void define(TraitItem item) {
    TraitDef trait = traits.find(Span.NONE, item.name().name());
    Scope scope = scopeOf(item);
    scope.assume(trait.name().of(array(scope.params)));
    for (Function method : item.methods()) {
      if (method.body() != null) {
        throw new Problem(method.name().span(), "a trait's method cannot have a body");
      }
      Signature signature = signature(method, scope, methods);
      trait.methods().define(signature.span(), signature.name(), signature);
    }
  }

  private void define(Function function) {
    Ast.Generics generics = function.generics();
    signature(function, new Scope(this, generics.params()).assume(generics.bounds()), functions);
  }

  private void define(ImplItem item) {
    Scope scope = new Scope(this, item.generics().params()).assume(item.generics().bounds());
    Term header = scope.implementing(item.header());
    for (Term unused : scope.params.removeAll(Substitution.freeParams(header))) {
      throw new Problem(item.span(), "`%s` does not appear in the impl's trait or type", unused);
    }
    ImplDef impl = new ImplDef(item.span(), scope, header, traitOf(header));
    impls.add(impl);
    ImplBuilder builder = program.impl(header).where(array(scope.bounds)).key(impl).at(item.span());

    impl.trait.types().checkAllGiven(item.span(), item.types());
    for (Named<Ast.TypeExpr> type : item.types()) {
      builder.value(impl.trait.types().find(type.span(), type.name()), scope.type(type.value()));
    }
    List<Signature> given = item.methods().map(method -> signature(method, scope, impl.methods));
    impl.trait
        .methods()
        .checkAllGiven(item.span(), given.map(it -> new Named<>(it.span(), it.name(), it)));
  }

  private static Signature signature(Function function, Scope scope, Namespace<Signature> into) {
    List<Term> inputs = function.inputs().map(input -> scope.type(input.value()));
    Signature signature = new Signature(function, scope, inputs, scope.type(function.output()));
    return into.define(signature.span(), signature.name(), signature);
  }

  private static Term[] array(List<Term> terms) {
    return terms.toJavaArray(Term[]::new);
  }
}
