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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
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
    for (int count : List.of(bench.size(10_000), bench.size(100_000))) {
      table.row(
          "each of " + Table.text(count) + " obligations woken one at a time, µs",
          woken(bench, count) * 1000 / count);
    }
    edited(bench, table);
    table.row("cancelling an explosion at any moment, p99, ms", cancelled(bench));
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
                    unknowns.forEach(it ->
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

  /** Each round has a solver of its own, from which one impl is removed and then restored. */
  private static void edited(Bench bench, Table table) {
    Problem problem = Shapes.impls(10_000);
    ImplDecl impl = (ImplDecl) problem.program().declarations().last();
    List<List<Double>> ms = Stream.<List<Double>>generate(ArrayList::new).limit(5).toList();
    for (int round = 0; round < bench.size(200); round++) {
      try (Solver solver = Solver.of(problem.program())) {
        time(bench, ms.get(0), () -> requireProved(10_000, solver, problem));
        time(bench, ms.get(1), () -> solver.edit(Edit.remove(impl)));
        time(bench, ms.get(2), () -> requireProved(9_999, solver, problem));
        time(bench, ms.get(3), () -> solver.edit(Edit.add(impl)));
        time(bench, ms.get(4), () -> requireProved(10_000, solver, problem));
      }
    }
    List<Double> typical = ms.stream().map(Bench::medianOfLaterHalf).toList();
    table.row("10,000 goals over 10,000 impls, cold, ms", typical.get(0));
    for (int edit : new int[] {1, 3}) {
      String which = edit == 1 ? "a solver's first edit" : "a later edit";
      table.row(which + ", of one impl, ms", typical.get(edit));
      table.row("asking them all again, ms", typical.get(edit + 1));
      table.row("cold over asking again", typical.get(0) / typical.get(edit + 1));
    }
  }

  private static void time(Bench bench, List<Double> samples, Runnable work) {
    long start = bench.nanos();
    work.run();
    samples.add((bench.nanos() - start) / 1e6);
  }

  private static void requireProved(int expected, Solver solver, Problem problem) {
    int count = 0;
    for (Term goal : problem.goals()) {
      count += solver.solve(goal).isYes() ? 1 : 0;
    }
    Bench.require(count == expected, expected + " goals to hold");
  }

  /**
   * From the call of {@code close} until every task has drained. Half of the moments are spread
   * over the whole search, and half over its start, where the most goals are open.
   */
  private static double cancelled(Bench bench) {
    Problem problem = Shapes.explosion();
    Term goal = problem.goals().get(0);
    long whole =
        problem.with(
            Options.DEFAULT,
            solver -> {
              solver.solve(goal);
              return solver.stats().polls();
            });
    Random random = new Random(bench.seed);
    List<Double> ms = new ArrayList<>();
    int kept = bench.size(300);
    while (ms.size() < kept + kept / 3) {
      try (Solver solver = Solver.of(problem.program())) {
        Query query = solver.start(goal);
        long polls = 1 + random.nextLong(ms.size() % 2 == 0 ? whole - 1 : whole / 4);
        Bench.require(query.step(polls) == Query.State.RUNNABLE, "a running query");
        time(bench, ms, query::close);
      }
    }
    return ms.stream().skip(kept / 3).sorted().toList().get(kept * 99 / 100 - 1);
  }
}
