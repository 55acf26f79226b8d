package dev.rondo.bench;

import dev.rondo.Answer;
import dev.rondo.Environment;
import dev.rondo.InferenceContext;
import dev.rondo.Obligation;
import dev.rondo.Options;
import dev.rondo.Query;
import dev.rondo.Solver;
import dev.rondo.Verdict;
import dev.rondo.bench.families.Family;
import dev.rondo.check.Checker;
import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.program.Lang;
import dev.rondo.program.Program;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/** Each way to ask, against the blocking call. */
final class Interfaces {
  private final Bench bench;
  private final List<Problem> problems = new ArrayList<>();
  private final Deque<Double> plain = new ArrayDeque<>();
  private final Table table;

  private Interfaces(Bench bench) {
    this.bench = bench;
    for (Family family : bench.among(Family.SHALLOW, Family.ITERATORS)) {
      Problem large = bench.lesserProblem(family);
      problems.addAll(List.of(large.first(10), large));
    }
    problems.forEach(problem -> problem.ms(bench, Options.DEFAULT));

    table =
        new Table(
            "Time through each interface, as a multiple of blocking calls",
            "interface",
            problems.stream().map(Problem::label).toList());
  }

  static void run(Bench bench) {
    Interfaces all = new Interfaces(bench);
    all.each("stepped, a poll at a time", Interfaces::stepped);
    all.each("future", (solver, goal) -> solver.solveAsync(goal).join());
    all.each(
        "`Mono`", (solver, goal) -> solver.reactive().solve(goal).blockOptional().orElseThrow());
    all.batch(
        "`Flux`",
        (solver, goals) ->
            solver
                .reactive()
                .solveAll(Flux.fromIterable(goals))
                .collectList()
                .blockOptional()
                .orElseThrow());
    all.row("inference context", it -> all.verdicts(it, solver -> obligations(solver, it.goals())));
    all.row(
        "host that replies from another thread",
        it ->
            bench.ms(
                () -> {
                  try (Solver solver = Solver.of(new LateHost(it.program()))) {
                    return it.solve(solver);
                  }
                },
                it::check));
    all.each("explain", (solver, goal) -> solver.explain(goal).answer());
    all.row(
        "every solution",
        it ->
            all.verdicts(
                it, solver -> it.goals().stream().map(goal -> listed(solver, goal)).toList()));
    all.row(
        "check of the whole program",
        it ->
            bench.ms(
                () -> Checker.check(it.program()),
                faults -> Bench.require(faults.isEmpty(), "no violations")));
    all.table.row("(blocking calls, ms)", all.plain);
  }

  private void each(String name, BiFunction<Solver, Term, Answer> ask) {
    batch(name, (solver, goals) -> goals.stream().map(goal -> ask.apply(solver, goal)).toList());
  }

  private void batch(String name, BiFunction<Solver, List<Term>, List<Answer>> ask) {
    row(name, it -> it.ms(bench, Options.DEFAULT, solver -> ask.apply(solver, it.goals())));
  }

  private double verdicts(Problem problem, Function<Solver, List<Verdict>> ask) {
    List<Verdict> expected =
        problem.with(Options.DEFAULT, problem::solve).stream().map(Answer::verdict).toList();
    return bench.ms(
        () -> problem.with(Options.DEFAULT, ask),
        given -> Bench.require(given.equals(expected), "the same verdicts"));
  }

  /**
   * The large inputs go first, so that the small ones run on compiled code. Each time has a
   * baseline of its own, taken with the JIT in the same state.
   */
  private void row(String name, ToDoubleFunction<Problem> ms) {
    Deque<Double> cells = new ArrayDeque<>();
    plain.clear();
    for (int i = problems.size() - 1; i >= 0; i--) {
      double time = ms.applyAsDouble(problems.get(i));
      plain.addFirst(problems.get(i).ms(bench, Options.DEFAULT));
      cells.addFirst(time / plain.getFirst());
    }
    table.row(name, cells);
  }

  private static Answer stepped(Solver solver, Term goal) {
    try (Query query = solver.start(goal)) {
      while (!query.isDone()) {
        query.step(1);
      }
      return query.answer();
    }
  }

  /** Bodies of 32 obligations. */
  private static List<Verdict> obligations(Solver solver, List<Term> goals) {
    List<Verdict> verdicts = new ArrayList<>();
    for (int from = 0; from < goals.size(); from += 32) {
      try (InferenceContext<String> body = solver.newContext()) {
        List<Obligation<String>> required =
            goals.subList(from, Math.min(from + 32, goals.size())).stream()
                .map(goal -> body.require(Environment.EMPTY, goal, ""))
                .toList();
        body.finish();
        required.forEach(it -> verdicts.add(it.verdict()));
      }
    }
    return verdicts;
  }

  private static Verdict listed(Solver solver, Term goal) {
    int count = solver.solutions(goal).take(2).size();
    return List.of(Verdict.NO, Verdict.YES, Verdict.MAYBE).get(count);
  }

  private record LateHost(Program program) implements Host {
    @Override
    public CompletionStage<TraitDecl> trait(Trait name) {
      return program.trait(name).thenApplyAsync(it -> it, ForkJoinPool.commonPool());
    }

    @Override
    public CompletionStage<Impls> impls(Trait name) {
      return program.impls(name).thenApplyAsync(it -> it, ForkJoinPool.commonPool());
    }

    @Override
    public CompletionStage<TypeDecl> type(TypeName name) {
      return program.type(name).thenApplyAsync(it -> it, ForkJoinPool.commonPool());
    }

    @Override
    public @Nullable Trait langTrait(Lang item) {
      return program.langTrait(item);
    }
  }
}
