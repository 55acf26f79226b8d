package dev.rondo.fuzz;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Solver;
import dev.rondo.fuzz.Trial.Knob;
import dev.rondo.program.Host;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** Compares the whole answers of some goals, in any trial, with those of a cold, plain solver. */
public final class Fuzzer {
  /** Terms are walked recursively. Only the pages that a deep term touches are ever used. */
  private static final long STACK_BYTES = 1L << 28;

  private static final Executor NEW_THREAD =
      task -> new Thread(null, task, "rondo-fuzz", STACK_BYTES).start();

  final Host host;
  final Vector<Term> goals;
  final Limits limits;
  final Subject subject;
  private final Vector<Answer> expected;

  /** Solves each goal once, for the answers that every trial must give. */
  public Fuzzer(Host host, Iterable<Term> goals, Limits limits, Subject subject) {
    this.host = host;
    this.goals = Vector.ofAll(goals);
    this.limits = limits;
    this.subject = subject;
    try (Solver cold = Solver.of(host, Trial.PLAIN.with(Knob.CACHE, 0).options(limits))) {
      this.expected = this.goals.map(goal -> subject.around(cold).apply(goal));
    }
  }

  /** The answers that every trial must give, in the order of the goals. */
  public List<Answer> expected() {
    return expected.toList();
  }

  /** Runs one trial, and returns the first difference that it shows. */
  public Option<Difference> run(Trial trial) {
    try (Solver solver = Solver.of(new VariedHost(host, trial), trial.options(limits))) {
      Function<Term, Answer> answers = subject.around(solver);
      List<CompletableFuture<Option<Difference>>> others =
          List.range(1, trial.get(Knob.THREADS))
              .map(
                  thread ->
                      CompletableFuture.supplyAsync(() -> ask(answers, trial, thread), NEW_THREAD));
      Option<Difference> own = ask(answers, trial, 0);
      return others.map(CompletableFuture::join).foldLeft(own, Option::orElse);
    }
  }

  private Option<Difference> ask(Function<Term, Answer> answers, Trial trial, int thread) {
    for (int pass = 0; pass < trial.get(Knob.PASSES); pass++) {
      for (int at :
          trial.shuffledBy(Knob.REORDER, List.range(0, goals.size()), thread * 64 + pass)) {
        Try<Answer> actual = Try.ofSupplier(() -> answers.apply(goals.get(at)));
        if (!actual.contains(expected.get(at))) {
          return Option.some(new Difference(goals.get(at), expected.get(at), actual, trial));
        }
      }
    }
    return Option.none();
  }
}
