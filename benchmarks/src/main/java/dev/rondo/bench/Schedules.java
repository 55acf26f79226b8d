package dev.rondo.bench;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.bench.families.Family;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.trace.Event;
import dev.rondo.trace.Recording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the quantum and the policy cost. */
final class Schedules {
  private static final List<Integer> QUANTA = List.of(1, 16, 128, 1024, 8192);

  private Schedules() {}

  static void run(Bench bench) {
    List<Problem> problems = new ArrayList<>();
    for (Family family : bench.among(Family.AUTO, Family.HLIST, Family.ITERATORS)) {
      problems.add(Problem.of(family.toString(), family.generate(1, bench.seed)));
    }
    problems.addAll(
        List.of(Shapes.conjunctions(12), Shapes.cycle(5000, true), Shapes.besideExplosion(true)));
    // Every path is compiled before any is timed.
    problems.forEach(problem -> problem.ms(bench, quantum(16)));

    Table quanta = new Table("Solving time in ms, by quantum", "workload", QUANTA);
    for (Problem problem : problems) {
      // Up and then down, so that a JIT that is still at work favours neither end.
      Map<Integer, Double> best = new TreeMap<>();
      for (int i = 0; i < 2 * QUANTA.size(); i++) {
        int quantum = QUANTA.get(Math.min(i, 2 * QUANTA.size() - 1 - i));
        best.merge(quantum, problem.ms(bench, quantum(quantum)), Math::min);
      }
      quanta.row(problem.name(), best.values());
    }

    Table polls = new Table("Polls, by quantum", "workload", QUANTA);
    for (Problem problem : problems) {
      polls.row(problem.name(), QUANTA.stream().map(it -> polls(problem, quantum(it))).toList());
    }
    yields(problems);
    policies(bench);
  }

  private static void policies(Bench bench) {
    Table policies =
        new Table(
            "A 200-step proof after an exploding sibling, by policy", "policy", "ms", "polls");
    Problem problem = Shapes.besideExplosion(true);
    for (String name : Policies.NAMES) {
      Options options =
          Options.DEFAULT.withSchedule(
              Schedule.DEFAULT.withPolicy(Policies.named(name, bench.seed)));
      policies.row(name, problem.ms(bench, options), polls(problem, options));
    }
  }

  private static long polls(Problem problem, Options options) {
    return problem.with(
        options,
        solver -> {
          problem.check(problem.solve(solver));
          return solver.stats().polls();
        });
  }

  private static void yields(List<Problem> problems) {
    List<String> points =
        List.of(
            "head matched", "nested request", "conjunct step", "progress published", "unification");
    Table table = new Table("Yields, by yield point", "workload", "quantum", points);
    for (Problem problem : problems) {
      for (int quantum : List.of(1, Schedule.DEFAULT.quantum())) {
        Map<String, Integer> counts = new HashMap<>();
        try (Solver solver = Solver.of(problem.program(), quantum(quantum))) {
          Recording recording =
              Recording.start(
                  solver,
                  event -> {
                    if (event instanceof Event.Yield pause) {
                      counts.merge(pause.reason(), 1, Integer::sum);
                    }
                  });
          problem.check(problem.solve(solver, recording));
        }
        table.row(
            problem.name(),
            quantum,
            points.stream().map(it -> counts.getOrDefault(it, 0)).toList());
      }
    }
  }

  private static Options quantum(int quantum) {
    return Options.DEFAULT.withSchedule(Schedule.DEFAULT.withQuantum(quantum));
  }
}
