package dev.rondo.mini;

import dev.rondo.Solver;
import dev.rondo.TypeTooDeepException;
import dev.rondo.check.Stage;
import dev.rondo.check.Violation;
import dev.rondo.mini.Ast.Call;
import dev.rondo.mini.Defs.ImplDef;
import dev.rondo.mini.Defs.Signature;
import dev.rondo.mini.Inference.Site;
import dev.rondo.program.Params;
import dev.rondo.program.Program;
import dev.rondo.program.Span;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Comparator;
import java.util.IdentityHashMap;

/** Checks a whole program: its impls against each other and their traits, and then every body. */
final class Checker {
  static final Comparator<Span> BY_POSITION =
      Comparator.comparingInt(Span::line).thenComparingInt(Span::column);

  /** For each call, how to make the dictionaries that its callee takes. */
  final IdentityHashMap<Call, List<Evidence>> evidence = new IdentityHashMap<>();

  private final Items items;
  private final Program program;
  private final Solver solver;

  Checker(Items items, Program program, Solver solver) {
    this.items = items;
    this.program = program;
    this.solver = solver;
  }

  /** The program's errors, in the order of its text. */
  List<Problem> check() {
    List<ImplDef> impls = List.ofAll(items.impls);
    List<Problem> problems =
        dev.rondo.check.Checker.check(program, solver)
            .filter(violation -> violation.stage() == Stage.OVERLAP)
            .map(Checker::overlap)
            .orElse(() -> impls.flatMap(this::againstItsTrait))
            .orElse(() ->
                impls
                    .flatMap(impl -> impl.methods.all())
                    .appendAll(items.functions.all())
                    .flatMap(this::body));
    return problems.sortBy(BY_POSITION, problem -> problem.span).distinctBy(it -> it.span);
  }

  private static Problem overlap(Violation violation) {
    List<String> notes =
        violation.notes().map(it -> it.text() + (it.span().line() > 0 ? ": " + it.span() : ""));
    return new Problem(violation.span(), notes, violation.message());
  }

  private List<Problem> againstItsTrait(ImplDef impl) {
    Inference inference = new Inference(solver, items, impl.scope);
    Site site = new Site(impl.span, "required by the supertraits of `" + impl.trait.name() + "`");
    inference.withEvidence(
        impl.trait
            .supertraits()
            .map(it -> inference.require(it.name().of(impl.header.arg(0)), site)),
        found -> impl.supertraits = found);
    for (Signature method : impl.methods.all()) {
      Signature declared = impl.trait.methods().find(method.span(), method.name());
      if (declared.inputs().size() != method.inputs().size()) {
        String message = "`%s` takes %d argument(s) in the trait";
        return List.of(
            new Problem(method.span(), message, method.name(), declared.inputs().size()));
      }
      for (var types : typesOf(declared).zip(typesOf(method))) {
        Term expected = Params.substitute(types._1(), impl.trait.params(), impl.header.args());
        expected = inference.normalize(expected, method.span());
        Term found = inference.normalize(types._2(), method.span());
        inference.context.propagate();
        inference.expect(expected, found, method.span());
      }
    }
    return inference.finish();
  }

  private static List<Term> typesOf(Signature function) {
    return function.inputs().append(function.output());
  }

  private List<Problem> body(Signature function) {
    Ast.Block body = function.source().body();
    if (body == null) {
      return function.span().file().equals(Mini.PRELUDE)
          ? List.empty()
          : List.of(new Problem(function.span(), "`%s` needs a body", function.name()));
    }
    try {
      Inference inference = new Inference(solver, items, function.scope());
      new Body(items, inference, function, evidence::put).check(body);
      return inference.finish();
    } catch (StackOverflowError | TypeTooDeepException tooDeep) {
      return List.of(new Problem(function.span(), "`%s` nests too deeply", function.name()));
    }
  }
}
