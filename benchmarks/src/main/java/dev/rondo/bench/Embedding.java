package dev.rondo.bench;

import dev.rondo.Answer;
import dev.rondo.Environment;
import dev.rondo.InferenceContext;
import dev.rondo.Options;
import dev.rondo.Query;
import dev.rondo.Solver;
import dev.rondo.bench.families.Family;
import dev.rondo.program.Edit;
import dev.rondo.program.ImplDecl;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What a long-lived host meets. */
final class Embedding {
  private Embedding() {}

  static void run(Bench bench) {
    Table table = new Table("In a host", "measure", "figure");
    table.row("a cached answer, ns", cached(bench, Shapes.goals(1000)));
    table.row(
        "a cached answer with a binding, ns",
        cached(bench, Problem.of("arith", Family.ARITH.generate(1, bench.seed))));
    for (int count : List.of(bench.size(100_000), bench.size(10_000))) {
      table.row(Table.text(count) + " obligations woken one at a time, ms", woken(bench, count));
    }
    edited(bench, table);
    for (int polls : List.of(10, 1000)) {
      table.row(
          "cancelling an explosion after " + Table.text(polls) + " polls, p99, ms",
          cancelled(bench, polls));
    }
  }

  /** A section of its own, for the sake of its small heap. */
  static void endure(Bench bench) {
    int count = bench.size(10_000_000);
    Problem problem = Shapes.goals(500);
    Term sample = problem.goals().get(0);
    Trait trait = sample.trait();
    TypeName pair = sample.arg(0).typeName();
    Term[] atoms = problem.goals().stream().map(goal -> goal.arg(0).arg(1)).toArray(Term[]::new);
    try (Solver solver = Solver.of(problem.program())) {
      long start = bench.nanos();
      for (int i = 0; i < count; i++) {
        Term type = pair.of(pair.of(atoms[i / 250_000], atoms[i / 500 % 500]), atoms[i % 500]);
        Bench.require(solver.solve(trait.of(type)).isYes(), "yes");
      }
      double seconds = (bench.nanos() - start) / 1e9;
      new Table(
              "One solver in a heap of 512 MB",
              "distinct queries",
              "seconds",
              "MB in use at the end")
          .row(count, seconds, Bench.heapBytes() / 1e6);
    }
  }

  private static double cached(Bench bench, Problem problem) {
    Term[] goals = problem.goals().toArray(Term[]::new);
    try (Solver solver = Solver.of(problem.program())) {
      problem.check(problem.solve(solver));
      Answer[] answers = new Answer[goals.length];
      double ms =
          bench.ms(
              () -> {
                Arrays.setAll(answers, i -> solver.solve(goals[i]));
                return Arrays.asList(answers);
              },
              problem::check);
      return ms * 1e6 / goals.length;
    }
  }

  /** Each obligation sleeps on a variable of its own, which is then bound to a type of its own. */
  private static double woken(Bench bench, int count) {
    Problem problem = Shapes.impls(count);
    return bench.ms(
        () ->
            problem.with(
                Options.DEFAULT,
                solver -> {
                  try (InferenceContext<String> body = solver.newContext()) {
                    Term sample = problem.goals().get(0);
                    List<Term> unknowns = Stream.generate(body::newVariable).limit(count).toList();
                    unknowns.forEach(
                        it ->
                            body.require(
                                Environment.EMPTY,
                                sample.trait().of(sample.arg(0).typeName().of(it)),
                                ""));
                    body.propagate();
                    for (int i = 0; i < count; i++) {
                      body.unify(
                          Environment.EMPTY,
                          unknowns.get(i),
                          problem.goals().get(i).arg(0).arg(0),
                          "");
                      body.propagate();
                    }
                    return body.finish().proved().size();
                  }
                }),
        proved -> Bench.require(proved == count, "every obligation proved"));
  }

  /** One impl is removed and restored by turns, and the edit is inside the clock. */
  private static void edited(Bench bench, Table table) {
    Problem problem = Shapes.impls(10_000);
    ImplDecl impl = (ImplDecl) problem.program().declarations().last();
    double cold = problem.ms(bench, Options.DEFAULT);
    try (Solver solver = Solver.of(problem.program())) {
      problem.check(problem.solve(solver));
      double twice =
          bench.ms(
              () -> {
                solver.edit(Edit.remove(impl));
                int without = proved(solver, problem);
                solver.edit(Edit.add(impl));
                return List.of(without, proved(solver, problem));
              },
              counts ->
                  Bench.require(counts.equals(List.of(9_999, 10_000)), "one answer to change"));
      table.row("10,000 goals over 10,000 impls, cold, ms", cold);
      table.row("the same after one impl changes, ms", twice / 2);
      table.row("cold over edited", cold / (twice / 2));
    }
  }

  private static int proved(Solver solver, Problem problem) {
    int count = 0;
    for (Term goal : problem.goals()) {
      count += solver.solve(goal).isYes() ? 1 : 0;
    }
    return count;
  }

  /** From the call of {@code close} until every task has drained. */
  private static double cancelled(Bench bench, int polls) {
    Problem problem = Shapes.explosion();
    int kept = bench.size(500);
    double[] ms = new double[2 * kept];
    try (Solver solver = Solver.of(problem.program())) {
      for (int i = 0; i < ms.length; i++) {
        Query query = solver.start(problem.goals().get(0));
        Bench.require(query.step(polls) == Query.State.RUNNABLE, "a running query");
        long start = bench.nanos();
        query.close();
        ms[i] = (bench.nanos() - start) / 1e6;
      }
    }
    return Arrays.stream(ms).skip(kept).sorted().toArray()[kept * 99 / 100 - 1];
  }
}
