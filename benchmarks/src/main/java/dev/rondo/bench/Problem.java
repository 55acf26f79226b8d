package dev.rondo.bench;

import dev.rondo.Answer;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.bench.model.Chalk;
import dev.rondo.bench.model.Expected;
import dev.rondo.bench.model.Workload;
import dev.rondo.program.Program;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Term;
import dev.rondo.trace.Recording;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** A parsed program with its goals and their answers. */
record Problem(String name, Program program, List<Term> goals, Expected expected) {
  static Problem of(String name, Workload work) {
    return parse(name, Chalk.write(work), work.expected());
  }

  /** A program whose goals all have one answer. */
  static Problem of(String name, String text, String answer) {
    int goals = (int) text.lines().filter(line -> line.startsWith("goal ")).count();
    return parse(name, text, new Expected(Collections.nCopies(goals, answer)));
  }

  private static Problem parse(String name, String text, Expected expected) {
    ChalkFile file = ChalkFile.parse(name, text);
    return new Problem(
        name, file.program(), file.goals().map(it -> it.term()).toJavaList(), expected);
  }

  /** The same program with only its first goals. */
  Problem first(int count) {
    return new Problem(
        name, program, goals.subList(0, count), new Expected(expected.answers().subList(0, count)));
  }

  List<Answer> solve(Solver solver) {
    return goals.stream().map(solver::solve).toList();
  }

  /** Answers every goal, and then ends a recording. */
  List<Answer> solve(Solver solver, Recording recording) {
    try (recording) {
      return solve(solver);
    }
  }

  String label() {
    return name + ", " + Table.text(goals.size()) + " goals";
  }

  /** The time for a fresh solver to answer every goal. */
  double ms(Bench bench, Options options) {
    return ms(bench, options, this::solve);
  }

  /** The time for a fresh solver to answer every goal in some way. */
  double ms(Bench bench, Options options, Function<Solver, List<Answer>> way) {
    return bench.ms(() -> with(options, way), this::check);
  }

  <T> T with(Options options, Function<Solver, T> use) {
    try (Solver solver = Solver.of(program, options)) {
      return use.apply(solver);
    }
  }

  void check(List<Answer> answers) {
    expected.check("Rondo on " + name, answers.stream().map(Problem::text).toList());
  }

  private static String text(Answer answer) {
    return answer.isYes()
        ? answer.bindings().values().map(Term::toString).prepend("yes").mkString("\t")
        : answer.toString();
  }
}
