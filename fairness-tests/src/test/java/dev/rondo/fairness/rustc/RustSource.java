package dev.rondo.fairness.rustc;

import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Lang;
import dev.rondo.program.Program;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;

/** Writes declarations and goals in Rust, one to a line, where Rust can say the same thing. */
final class RustSource {
  /** The built-in traits for which the standard library has no impls that matter here. */
  private static final Map<Lang, String> LIBRARY =
      HashMap.of(
          Lang.SIZED, "marker::Sized",
          Lang.TUPLE_TRAIT, "marker::Tuple",
          Lang.FN_PTR_TRAIT, "marker::FnPtr",
          Lang.UNSIZE, "marker::Unsize",
          Lang.FN_ONCE, "ops::FnOnce",
          Lang.FN_MUT, "ops::FnMut",
          Lang.FN, "ops::Fn");

  private final Program program;

  /** Whether type parameters say {@code ?Sized}. If not, the program must have no unsized type. */
  private final boolean unsized;

  RustSource(Program program, boolean unsized) {
    this.program = program;
    this.unsized = unsized;
  }

  Option<String> declaration(Declaration declaration) {
    return switch (declaration) {
      case TraitDecl trait ->
          trait.lang() == null
              ? trait(trait)
              : LIBRARY.get(trait.lang()).map(path -> "use core::" + path + ";");
      case TypeDecl.Adt adt -> Option.when(isExpressible(adt), () -> adt(adt));
      case ImplDecl impl -> Option.when(isExpressible(impl), () -> impl(impl));
      default -> Option.none();
    };
  }

  /** A function that needs the goal, and then one that calls it under the goal's hypotheses. */
  Option<List<String>> goal(Term goal, int number) {
    boolean generic = goal.kind() == Kind.FORALL;
    List<Term> params = generic ? goal.args().init() : List.empty();
    Term body = generic ? goal.lastArg() : goal;
    boolean assumes = body.kind() == Kind.IMPLIES;
    List<Term> hypotheses = assumes ? body.arg(0).args().map(RustSource::asWritten) : List.empty();
    List<Term> needed = conjuncts(assumes ? body.arg(1) : body);
    String args = params.filter(it -> it.sort() != Sort.LIFETIME).mkString("::<", ", ", ">");
    return Option.when(
        hypotheses.appendAll(needed).forAll(this::isBound)
            && hypotheses.forAll(RustSource::isAboutParameter),
        () ->
            List.of(
                "fn need%d%s()%s {}".formatted(number, generics(params), where(needed)),
                "fn ask%d%s()%s {".formatted(number, generics(params), where(hypotheses)),
                "need%d%s() }".formatted(number, args)));
  }

  private static Term asWritten(Term hypothesis) {
    return hypothesis.kind() == Kind.FROM_ENV
        ? hypothesis.trait().of(hypothesis.argArray())
        : hypothesis;
  }

  private static boolean isAboutParameter(Term hypothesis) {
    return hypothesis.arg(0).kind() == Kind.PARAM;
  }

  private static List<Term> conjuncts(Term goal) {
    return goal.kind() == Kind.AND ? goal.args().flatMap(RustSource::conjuncts) : List.of(goal);
  }

  private Option<String> trait(TraitDecl trait) {
    boolean auto = trait.is(TraitDecl.Flag.AUTO);
    // Marker traits may have overlapping impls.
    String attributes =
        (trait.assocTypes().isEmpty() && !auto && !trait.is(TraitDecl.Flag.OBJECT_SAFE)
                ? "#[marker] "
                : "")
            + (auto
                ? "auto "
                : trait.is(TraitDecl.Flag.COINDUCTIVE) ? "#[rustc_coinductive] " : "");
    List<String> types =
        trait
            .assocTypes()
            .map(it ->
                "type %s%s: %s;"
                    .formatted(
                        it.name(),
                        generics(it.params().drop(trait.params().size())),
                        it.bounds()
                            .map(bound -> bound.trait().name())
                            .appendAll(unsized ? List.of("?Sized") : List.empty())
                            .mkString(" + ")));
    boolean onlySupertraits = trait.where().forAll(it -> isBound(it) && isAboutParameter(it));
    return Option.when(
        onlySupertraits,
        () ->
            "%strait %s%s%s { %s }"
                .formatted(
                    attributes,
                    trait.name(),
                    generics(trait.params().tail()),
                    where(trait.where()),
                    types.mkString(" ")));
  }

  /** {@code PhantomData} lets a struct hold itself, and a fn pointer uses a parameter unseen. */
  private String adt(TypeDecl.Adt adt) {
    List<String> uses =
        adt.params()
            .removeAll(adt.fields())
            .filter(it -> it.sort().isType())
            .map(it -> "fn(*const " + it + ")");
    List<String> fields =
        adt.fields()
            .map(it ->
                it.kind() == Kind.PARAM ? it.toString() : "core::marker::PhantomData<" + it + ">");
    List<Term> sized = adt.isEnum() ? adt.fields() : adt.fields().dropRight(1);
    String params =
        adt.params()
            .map(it -> sized.contains(it) ? it.toString() : param(it))
            .mkString("<", ", ", ">");
    return "struct " + adt.name() + params + uses.appendAll(fields).mkString("(", ", ", ");");
  }

  private String impl(ImplDecl impl) {
    Term header = impl.header();
    List<String> values =
        impl.values()
            .map(it -> "type %s%s = %s;".formatted(it.name(), generics(it.params()), it.type()));
    return "impl%s %s%s%s for %s%s { %s }"
        .formatted(
            generics(impl.params()),
            impl.negative() ? "!" : "",
            impl.trait(),
            header.args().tail().mkString("<", ", ", ">"),
            header.arg(0),
            where(impl.where()),
            values.mkString(" "));
  }

  private boolean isExpressible(TypeDecl.Adt adt) {
    return adt.where().isEmpty() && adt.fields().forAll(this::isExpressible);
  }

  private boolean isExpressible(ImplDecl impl) {
    boolean blanketAuto =
        program.declarationOf(impl.trait()).is(TraitDecl.Flag.AUTO)
            && isAboutParameter(impl.header());
    return !blanketAuto
        && impl.where().prepend(impl.header()).forAll(this::isBound)
        && impl.values().forAll(value -> isExpressible(value.type()));
  }

  private boolean isBound(Term goal) {
    return (goal.kind() == Kind.IMPLEMENTED || goal.kind() == Kind.ALIAS_EQ) && isExpressible(goal);
  }

  private boolean isExpressible(Term term) {
    boolean declared =
        switch (term.kind()) {
          case NOMINAL -> program.declarationOf(term.typeName()) instanceof TypeDecl.Adt;
          case IMPLEMENTED, ALIAS_EQ, PROJECTION -> {
            Lang lang = program.declarationOf(term.trait()).lang();
            yield lang == null || LIBRARY.containsKey(lang);
          }
          default -> true;
        };
    return declared && term.args().forAll(this::isExpressible);
  }

  private static String where(List<Term> bounds) {
    return bounds.isEmpty() ? "" : bounds.map(RustSource::bound).mkString(" where ", ", ", "");
  }

  private static String bound(Term bound) {
    if (bound.kind() == Kind.IMPLEMENTED) {
      return bound.toString();
    }
    List<String> args = bound.args().init().tail().map(Term::toString);
    String binding = bound.assocType() + " = " + bound.lastArg();
    return bound.arg(0) + ": " + bound.trait() + args.append(binding).mkString("<", ", ", ">");
  }

  private String generics(List<Term> params) {
    return params.map(this::param).mkString("<", ", ", ">");
  }

  private String param(Term param) {
    return switch (param.sort()) {
      case LIFETIME -> param.toString();
      case CONST -> "const " + param + ": usize";
      default -> param + (unsized ? ": ?Sized" : "");
    };
  }
}
