package dev.rondo.fuzz;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.program.Host;
import dev.rondo.program.Program;
import dev.rondo.runtime.Policies;
import dev.rondo.term.Term;
import dev.rondo.trace.EventText;
import dev.rondo.trace.Problem;
import dev.rondo.trace.Problem.Query;
import dev.rondo.trace.Problem.Version;
import dev.rondo.trace.Recording;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * A trace's problem, made as small as the shrinker can while something about it stays true.
 *
 * @param symptom what stays true, in words
 * @param before the version of the program that it was found in
 * @param after what is left of that, with the answers that it gives
 * @param trial what is left of the schedule
 */
public record Reduction(String symptom, Version before, Version after, Trial trial, Limits limits) {
  /** How many schedules like the recorded one may try to show a mismatch again. */
  private static final int LIKE_TRIALS = 32;

  /** Keeps the first of the chosen queries that overflowed doing so, for the same causes. */
  public static Option<Reduction> ofOverflow(Problem problem, Predicate<Query> chosen) {
    return keeping(
        problem,
        chosen.and(query -> query.answer() != null && query.answer().isOverflow()),
        (recorded, now) -> recorded.causes().equals(now.causes()));
  }

  /** Keeps the answer of the first of the chosen queries that has one. */
  public static Option<Reduction> ofAnswer(Problem problem, Predicate<Query> chosen) {
    return keeping(problem, chosen, Answer::equals);
  }

  /**
   * Finds the first of the chosen queries whose recorded answer is not that of a cold, plain
   * solver. If a schedule like the recorded one shows a difference again, it keeps that. If none
   * does, the fault lay outside this solver, and it keeps the answer that contradicts the trace.
   */
  public static Option<Reduction> ofMismatch(Problem problem, Predicate<Query> chosen) {
    Limits limits = problem.options().limits();
    for (Version version : problem.versions()) {
      List<Query> asked = version.queries().filter(query -> query.answer() != null);
      Fuzzer fuzzer = new Fuzzer(version.host(), asked.map(Query::goal), limits, Subject.SOLVER);
      for (var pair : asked.zip(fuzzer.expected())) {
        Query query = pair._1();
        if (chosen.test(query) && !pair._2().equals(query.answer())) {
          Option<Difference> again =
              trialsLike(problem).iterator().flatMap(fuzzer::run).headOption();
          return Option.some(
              again.isDefined()
                  ? ofDifference(version, again.get(), limits)
                  : ofContradiction(problem, version, query, pair._2()));
        }
      }
    }
    return Option.none();
  }

  /** What is left, as a {@code .chalk} file. */
  public String toChalk() {
    return Problem.toChalk(after, limits);
  }

  /**
   * Solves what is left, into a trace file.
   *
   * @throws dev.rondo.trace.TraceException if that cannot be written
   */
  public void record(Path file) {
    try (Solver solver = Solver.of(after.host(), trial.options(limits));
        Recording recording = Recording.start(solver, file)) {
      solver.solveAll(after.queries().map(Query::goal));
    }
  }

  private static Option<Reduction> keeping(
      Problem problem, Predicate<Query> chosen, BiPredicate<Answer, Answer> alike) {
    for (Version version : problem.versions()) {
      for (Query query : version.queries().filter(chosen)) {
        Answer recorded = query.answer();
        if (recorded != null) {
          String symptom = EventText.of(query.goal()) + " is " + recorded;
          return keeping(problem, version, query, symptom, now -> alike.test(recorded, now));
        }
      }
    }
    return Option.none();
  }

  /** No answer depends on another goal, so the one goal is all that is kept. */
  private static Option<Reduction> keeping(
      Problem problem, Version version, Query query, String symptom, Predicate<Answer> holds) {
    Limits limits = problem.options().limits();
    Shrinker.Symptom persists =
        (program, goals, trial) ->
            !goals.isEmpty()
                && holds.test(solve(hostOf(program, version), goals, trial.options(limits)).head());
    List<Term> goal = List.of(query.goal());
    Trial trial = trialsLike(problem).head();
    return Option.when(
        persists.showsIn(version.program(), goal, trial),
        () -> shrink(symptom, version, goal, trial, limits, persists));
  }

  private static Reduction ofContradiction(
      Problem problem, Version version, Query query, Answer actual) {
    String symptom =
        EventText.of(query.goal()) + " is " + actual + ", where the trace has " + query.answer();
    return keeping(problem, version, query, symptom, actual::equals).get();
  }

  private static Reduction ofDifference(Version version, Difference found, Limits limits) {
    return shrink(
        "an answer depends on the schedule",
        version,
        version.queries().map(Query::goal),
        found.trial(),
        limits,
        (program, goals, trial) ->
            new Fuzzer(hostOf(program, version), goals, limits, Subject.SOLVER)
                .run(trial)
                .isDefined());
  }

  private static Reduction shrink(
      String symptom,
      Version before,
      List<Term> goals,
      Trial trial,
      Limits limits,
      Shrinker.Symptom persists) {
    Shrinker least = new Shrinker(Excerpt.of(before.program(), goals), goals, trial, persists);
    least.shrink();
    List<Answer> answers =
        solve(hostOf(least.program, before), least.goals, least.trial.options(limits));
    List<Query> queries =
        least.goals.zip(answers).zipWithIndex((it, i) -> new Query(i, it._1(), it._2(), 0));
    Version after = new Version(least.program, before.incomplete(), queries);
    return new Reduction(symptom, before, after, least.trial, limits);
  }

  private static Host hostOf(Program program, Version version) {
    return new Version(program, version.incomplete(), List.empty()).host();
  }

  private static List<Answer> solve(Host host, List<Term> goals, Options options) {
    try (Solver solver = Solver.of(host, options)) {
      return solver.solveAll(goals);
    }
  }

  /** The recorded settings, and then those with other seeds and policies, and a late host. */
  private static List<Trial> trialsLike(Problem problem) {
    Options options = problem.options();
    Policies.Named policy = (Policies.Named) options.schedule().policy();
    Trial recorded =
        Trial.parse(policy.name())
            .with(Knob.SEED, (int) policy.seed() & Integer.MAX_VALUE)
            .with(Knob.QUANTUM, options.schedule().quantum())
            .with(Knob.ROUND, options.schedule().roundBound())
            .with(Knob.CACHE, options.cacheCapacity())
            .with(Knob.WORKERS, Math.min(options.workers().count(), 8));
    return List.range(1, LIKE_TRIALS)
        .map(i ->
            new Trial(Trial.POLICIES.get(i % Trial.POLICIES.size()), recorded.settings())
                .with(Knob.SEED, i)
                .with(Knob.LATE, i / 8 % 2)
                .with(Knob.BATCH, i / 16 % 2))
        .prepend(recorded);
  }
}
