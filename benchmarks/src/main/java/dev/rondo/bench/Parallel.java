package dev.rondo.bench;

import dev.rondo.Options;
import dev.rondo.bench.families.Family;
import dev.rondo.runtime.workers.Strategies;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Two workers against one. */
final class Parallel {
  private Parallel() {}

  static void run(Bench bench) {
    bench.cpu = false; // One thread's CPU time would leave out the other worker.
    Table batches =
        new Table(
            "A batch under the default strategy",
            "family",
            "one worker, ms",
            "two workers, ms",
            "speed-up");
    for (Family family : bench.families) {
      Problem problem = bench.problem(family);
      ms(bench, problem, Workers.ONE); // The compiler needs the other core until this is warm.
      ms(bench, problem, Workers.of(2));
      double one = ms(bench, problem, Workers.ONE);
      double two = ms(bench, problem, Workers.of(2));
      batches.row(family, one, two, one / two);
    }

    int depth = bench.brief ? 10 : 16;
    List<Problem> problems =
        new ArrayList<>(
            bench.among(Family.ARITH, Family.TOWERS).stream().map(bench::problem).toList());
    problems.addAll(
        List.of(Shapes.conjunctions(depth), Shapes.alternatives(depth), Shapes.needle(depth)));
    problems.forEach(problem -> ms(bench, problem, Workers.of(2)));
    Map<String, Double> alone = new LinkedHashMap<>();
    problems.forEach(problem -> alone.put(problem.name(), ms(bench, problem, Workers.ONE)));
    Table table = new Table("Speed-up of two workers, by strategy", "strategy", alone.keySet());
    table.row("(one worker, ms)", alone.values());
    for (String name : Strategies.names()) {
      Workers workers = Workers.of(2).withStrategy(Strategies.named(name));
      table.row(
          name,
          problems.stream()
              .map(it -> alone.getOrDefault(it.name(), Double.NaN) / ms(bench, it, workers))
              .toList());
    }
  }

  static double ms(Bench bench, Problem problem, Workers workers) {
    io.vavr.collection.List<Term> goals = io.vavr.collection.List.ofAll(problem.goals());
    return problem.ms(
        bench, Options.DEFAULT.withWorkers(workers), solver -> solver.solveAll(goals).asJava());
  }
}
