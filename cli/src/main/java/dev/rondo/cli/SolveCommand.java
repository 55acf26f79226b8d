package dev.rondo.cli;

import dev.rondo.Answer;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.Stats;
import dev.rondo.runtime.DeadlineException;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Term;
import dev.rondo.trace.Costs;
import dev.rondo.trace.Recording;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rondo solve}. */
@Command(
    name = "solve",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Answer the goals of each file with yes, maybe or no.",
    footer = {
      "",
      "Only the limits can change an answer; the policy, quantum, workers and cache cannot.",
      "The exit status is 0 if every goal got an answer, even no, and 2 otherwise.",
      "",
      "Example:",
      "  rondo solve examples/collections.chalk --goal 'Vec<u32>: Clone'"
    })
final class SolveCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A .chalk program with its goals, or - for standard input.")
  List<String> files = new ArrayList<>();

  @Option(
      names = "--goal",
      paramLabel = "G",
      description = "Solve this goal and not those in the file. May be repeated.")
  List<String> givenGoals = new ArrayList<>();

  @Option(names = "--json", description = "Print a line of JSON for each goal and each error.")
  boolean json;

  @Option(
      names = "--answers",
      paramLabel = "N",
      description = "Also list up to N solutions of each goal, smallest first.")
  @Nullable Integer mostSolutions;

  @Mixin SolverOptions solverOptions = new SolverOptions();

  @Mixin PlanOption plan = new PlanOption();

  @Option(
      names = "--repeat",
      paramLabel = "N",
      description = "Solve N times with a fresh solver, writing each solve_ms to standard error.")
  @Nullable Integer repeat;

  @Option(
      names = "--stats",
      description =
          "Write the solver's counters, and the goals and impls that cost most, to standard error.")
  boolean stats;

  @Option(
      names = "--trace",
      paramLabel = "OUT",
      description = "Record the run for 'rondo trace', gzipped if OUT ends in .gz.")
  @Nullable Path trace;

  @Override
  public Integer call() {
    if (trace != null && files.size() > 1) {
      throw misuse("--trace records one program, so give it one file");
    }
    if (trace != null && isSameFile(trace, files.get(0))) {
      throw misuse("--trace would replace the program itself");
    }
    if (repeat != null && repeat < 1) {
      throw misuse("--repeat must be at least 1");
    }
    if (mostSolutions != null && mostSolutions < 1) {
      throw misuse("--answers must be at least 1");
    }
    Options options = plan.steer(solverOptions.options(this), this);
    return new Inputs(terminal(), json)
        .forEach(files, (name, file) -> new Run(name, file, options).solve());
  }

  /** The work on one file. */
  private final class Run {
    private final String name;
    private final ChalkFile file;
    private final Options options;
    private final Goal[] goals;
    private final io.vavr.collection.List<Term> terms;
    private final io.vavr.collection.List<io.vavr.collection.List<Integer>> placement;
    private final AnswerPrinter printer;
    private final AtomicInteger current = new AtomicInteger();

    /** Null for a goal that timed out. */
    private final @Nullable Answer[] answers;

    private final @Nullable Listing[] listings;
    private int status = Status.OK;

    Run(String name, ChalkFile file, Options options) {
      this.name = name;
      this.file = file;
      this.options = options;
      this.goals = Inputs.goals(file, givenGoals).toJavaArray(Goal[]::new);
      this.terms = io.vavr.collection.List.of(goals).map(Goal::term);
      this.placement = plan.positions(goals);
      this.printer = new AnswerPrinter(terminal(), json, name, file);
      this.answers = new Answer[goals.length];
      this.listings = new Listing[goals.length];
    }

    int solve() {
      if (goals.length == 0 && !json) {
        terminal().err("note: " + name + " has no goals; add `goal { ... }` or use --goal");
      }
      terminal().progress(() -> name + ": goal " + (current.get() + 1) + " of " + goals.length);
      if (repeat == null) {
        solveOnce(true);
        printCosts();
        return status;
      }
      for (int i = 0; i < repeat; i++) {
        solveOnce(false);
      }
      for (int i = 0; i < goals.length; i++) {
        print(i);
      }
      printCosts();
      return status;
    }

    /**
     * Measuring frames slows them and makes workers take turns, so it has a pass of its own. That
     * also keeps the loading of classes out of the figures.
     */
    private void printCosts() {
      if (!stats) {
        return;
      }
      Costs costs = new Costs(CostPrinter.ROWS);
      try (Solver solver = Solver.of(file.program(), options.withWorkers(Workers.ONE));
          var _ = Recording.start(solver, costs)) {
        for (Goal goal : goals) {
          try {
            solver.solve(goal.term());
          } catch (DeadlineException late) {
            // It was reported in the first pass, and what it cost until then still counts.
          }
        }
      }
      CostPrinter.print(costs, terminal());
    }

    /** A timed repetition prints nothing on the way, so that the clock holds only solving. */
    private void solveOnce(boolean printing) {
      long start = System.nanoTime();
      try (Solver solver = Solver.of(file.program(), options);
          Recording recording = record(solver)) {
        Iterator<Answer> batch = answersOf(solver);
        for (int i = 0; i < goals.length; i++) {
          current.lazySet(i);
          answers[i] = answer(solver, i, batch);
          if (printing) {
            print(i);
          }
        }
        if (recording != null) {
          recording.close(); // Writing the trace is inside the clock.
        }
        if (!printing) {
          terminal().err("solve_ms=" + millis(System.nanoTime() - start));
        }
        if (stats) {
          terminal().err(describe(solver.stats()));
        }
      }
    }

    private @Nullable Recording record(Solver solver) {
      return trace == null ? null : Recording.start(solver, trace).source(name, file.text());
    }

    /** Goals go one by one where they can: to print as they come, and time out each on its own. */
    private Iterator<Answer> answersOf(Solver solver) {
      return (options.workers().count() == 1 && placement.isEmpty()) || options.timeout() != null
          ? solver.solveEach(terms)
          : solver.solveAll(terms, placement).iterator();
    }

    private @Nullable Answer answer(Solver solver, int index, Iterator<Answer> batch) {
      try {
        Answer answer = batch.next();
        if (mostSolutions != null) {
          listings[index] = Listing.of(solver.solutions(goals[index].term()), mostSolutions);
        }
        return answer;
      } catch (DeadlineException late) {
        status = Status.UNUSABLE;
        return null;
      }
    }

    private void print(int index) {
      Answer answer = answers[index];
      if (answer == null) {
        printer.timedOut(index, goals[index]);
      } else {
        printer.answer(index, goals[index], answer, listings[index]);
      }
    }

    private String describe(Stats stats) {
      return name
          + (": goals=" + goals.length + " searches=" + stats.searches())
          + (" rounds=" + stats.rounds() + " polls=" + stats.polls())
          + (" hand_overs=" + stats.handOvers() + " cached_goals=" + stats.cachedGoals());
    }
  }

  private static boolean isSameFile(Path path, String other) {
    try {
      return Files.exists(path) && Files.isSameFile(path, Path.of(other));
    } catch (IOException | InvalidPathException missing) {
      return false;
    }
  }

  private static String millis(long nanos) {
    return BigDecimal.valueOf(nanos / 1000, 3).toPlainString();
  }
}
