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
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** {@code rondo solve}. */
final class SolveCommand extends Subcommand {
  private final Argument<List<String>> files =
      syntax.files("A .chalk program with its goals, or - for standard input.");

  private final Argument<List<String>> givenGoals =
      syntax.repeated(
          "--goal",
          "G",
          String.class,
          "Solve this goal and not those in the file. May be repeated.");

  private final Argument<Boolean> json =
      syntax.flag("--json", "Print a line of JSON for each goal and each error.");

  private final Argument<Integer> mostSolutions =
      syntax.optional(
          "--answers",
          "N",
          Integer.class,
          "Also list up to N solutions of each goal, smallest first.");

  private final SolverOptions solverOptions = new SolverOptions(syntax);

  private final PlanOption plan = new PlanOption(syntax);

  private final Argument<Integer> repeat =
      syntax.optional(
          "--repeat",
          "N",
          Integer.class,
          "Solve N times with a fresh solver, writing each solve_ms to standard error.");

  private final Argument<Boolean> stats =
      syntax.flag(
          "--stats",
          "Write the solver's counters, and the goals and impls that cost most, to standard error.");

  private final Argument<Path> trace =
      syntax.optional(
          "--trace",
          "OUT",
          Path.class,
          "Record the run for 'rondo trace', gzipped if OUT ends in .gz.");

  SolveCommand(Terminal terminal) {
    super(
        terminal,
        "solve",
        "Answer the goals of each file with yes, maybe or no.",
        "",
        "Only the limits can change an answer; the policy, quantum, workers and cache cannot.",
        "The exit status is 0 if every goal got an answer, even no, and 2 otherwise.",
        "",
        "Example:",
        "  rondo solve examples/collections.chalk --goal 'Vec<u32>: Clone'");
    syntax.spec.usageMessage().abbreviateSynopsis(true);
  }

  @Override
  int run() {
    if (trace.isGiven() && files.get().size() > 1) {
      throw syntax.misuse("--trace records one program, so give it one file");
    }
    if (trace.isGiven() && isSameFile(trace.get(), files.get().get(0))) {
      throw syntax.misuse("--trace would replace the program itself");
    }
    if (repeat.orElse(1) < 1) {
      throw syntax.misuse("--repeat must be at least 1");
    }
    if (mostSolutions.orElse(1) < 1) {
      throw syntax.misuse("--answers must be at least 1");
    }
    Options options = plan.steer(solverOptions.options(), solverOptions.workersGiven());
    return new Inputs(terminal, json.get())
        .forEach(files.get(), (name, file) -> new Run(name, file, options).solve());
  }

  /** The work on one file. */
  private final class Run {
    private final String name;
    private final ChalkFile file;
    private final Options options;
    private final Goal[] goals;
    private final List<Term> terms;
    private final io.vavr.collection.List<io.vavr.collection.List<Integer>> placement;
    private final AnswerPrinter printer;
    private final AtomicInteger current = new AtomicInteger();

    /** Null for a goal that timed out. */
    private final @Nullable Answer[] answers;

    private final @Nullable Listing[] listings;
    private final int solutionsToList = mostSolutions.orElse(0);
    private int status = Status.OK;

    Run(String name, ChalkFile file, Options options) {
      this.name = name;
      this.file = file;
      this.options = options;
      this.goals = Inputs.goals(file, givenGoals.get()).toJavaArray(Goal[]::new);
      this.terms = Arrays.stream(goals).map(Goal::term).toList();
      this.placement = plan.positions(goals);
      this.printer = new AnswerPrinter(terminal, json.get(), name, file);
      this.answers = new Answer[goals.length];
      this.listings = new Listing[goals.length];
    }

    int solve() {
      if (goals.length == 0 && !json.get()) {
        terminal.err("note: " + name + " has no goals; add `goal { ... }` or use --goal");
      }
      terminal.progress(() -> name + ": goal " + (current.get() + 1) + " of " + goals.length);
      if (!repeat.isGiven()) {
        solveOnce(true);
        printCosts();
        return status;
      }
      for (int i = 0; i < repeat.get(); i++) {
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
      if (!stats.get()) {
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
      CostPrinter.print(costs, terminal);
    }

    /** A timed repetition prints nothing on the way, so that the clock holds only solving. */
    private void solveOnce(boolean printing) {
      long start = System.nanoTime();
      try (Solver solver = Solver.of(file.program(), options);
          Recording recording = record(solver)) {
        answerAll(solver, answersOf(solver), printing);
        if (recording != null) {
          recording.close(); // Writing the trace is inside the clock.
        }
        if (!printing) {
          terminal.err("solve_ms=" + millis(System.nanoTime() - start));
        }
        if (stats.get()) {
          terminal.err(describe(solver.stats()));
        }
      }
    }

    /** The loop is apart, or the JIT would spend a tenth of a second on all that surrounds it. */
    private void answerAll(Solver solver, Iterator<Answer> batch, boolean printing) {
      for (int i = 0; i < goals.length; i++) {
        current.lazySet(i);
        answers[i] = answer(solver, i, batch);
        if (printing) {
          print(i);
        }
      }
    }

    private @Nullable Recording record(Solver solver) {
      return trace.isGiven()
          ? Recording.start(solver, trace.get()).source(name, file.text())
          : null;
    }

    /** Goals go one by one where they can: to print as they come, and time out each on its own. */
    private Iterator<Answer> answersOf(Solver solver) {
      return (options.workers().count() == 1 && placement.isEmpty()) || options.timeout() != null
          ? solver.solveEach(terms)
          : solver.solveAll(io.vavr.collection.List.ofAll(terms), placement).iterator();
    }

    private @Nullable Answer answer(Solver solver, int index, Iterator<Answer> batch) {
      try {
        Answer answer = batch.next();
        if (solutionsToList > 0) {
          listings[index] = Listing.of(solver.solutions(goals[index].term()), solutionsToList);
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

    private String describe(Stats counters) {
      return name
          + (": goals=" + goals.length + " searches=" + counters.searches())
          + (" rounds=" + counters.rounds() + " polls=" + counters.polls())
          + (" hand_overs=" + counters.handOvers() + " cached_goals=" + counters.cachedGoals());
    }
  }

  private static boolean isSameFile(Path path, String other) {
    try {
      return Files.exists(path) && Files.isSameFile(path, Path.of(other));
    } catch (IOException | InvalidPathException missing) {
      return false;
    }
  }

  /** Loading {@code BigDecimal} or a formatter would disturb the next repetition. */
  private static String millis(long nanos) {
    return nanos / 1_000_000 + "." + Long.toString(1000 + nanos / 1000 % 1000).substring(1);
  }
}
