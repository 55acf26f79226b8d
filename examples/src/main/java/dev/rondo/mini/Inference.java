package dev.rondo.mini;

import dev.rondo.Environment;
import dev.rondo.InferenceContext;
import dev.rondo.Obligation;
import dev.rondo.Outcome;
import dev.rondo.Solver;
import dev.rondo.program.Span;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.function.Consumer;

/** An inference context under one item's bounds, and the errors and evidence that come of it. */
final class Inference {
  final InferenceContext<Site> context;
  final Errors errors;
  private final Items items;
  private final Scope scope;
  private final Environment environment;
  private final ArrayList<Runnable> evidenceToBuild = new ArrayList<>();

  /** The tag of an obligation: where it arose, and why. */
  record Site(Span span, String reason) {}

  Inference(Solver solver, Items items, Scope scope) {
    this.context = solver.newContext();
    this.errors = new Errors(context);
    this.items = items;
    this.scope = scope;
    this.environment = Environment.EMPTY.assuming(scope.bounds);
  }

  Term normalize(Term type, Span span) {
    return context.normalize(environment, type, new Site(span, "required by this type"));
  }

  void expect(Term expected, Term found, Span span) {
    if (!context.unify(environment, expected, found, new Site(span, "required here"))) {
      errors.mismatch(span, expected, found);
    }
  }

  Obligation<Site> require(Term bound, Site site) {
    return context.require(environment, bound, site);
  }

  /** Hands over the evidence for some trait bounds, if the item turns out to have no errors. */
  void withEvidence(List<Obligation<Site>> bounds, Consumer<List<Evidence>> use) {
    evidenceToBuild.add(
        () -> use.accept(bounds.map(it -> Evidence.of(context.explain(it).root(), scope, items))));
  }

  /** Runs the context to its end, and returns the item's errors. */
  List<Problem> finish() {
    try (context) {
      Outcome<Site> outcome = context.finish();
      List<Problem> problems = errors.all(outcome);
      if (problems.isEmpty()) {
        evidenceToBuild.forEach(Runnable::run);
      }
      return problems;
    }
  }
}
