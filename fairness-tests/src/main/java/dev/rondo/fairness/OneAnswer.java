package dev.rondo.fairness;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.fuzz.Counterexample;
import dev.rondo.fuzz.Difference;
import dev.rondo.fuzz.Fuzzer;
import dev.rondo.fuzz.Subject;
import dev.rondo.fuzz.Trial;
import dev.rondo.program.Host;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.nio.file.Path;

/**
 * Asserts that each goal of a program has one answer, whatever the schedule, the cache, the order
 * of queries and the order of impls. It is immutable.
 *
 * <pre>{@code
 * OneAnswer.of(host, goals).withSchedules(200).check();
 * }</pre>
 */
public final class OneAnswer {
  private final Host host;
  private final List<Term> goals;
  private Limits limits = Limits.DEFAULT;
  private Subject subject = Subject.SOLVER;
  private int schedules = 100;
  private long seed;
  private Path failures = Path.of("target", "rondo-failures");

  private OneAnswer(Host host, List<Term> goals) {
    this.host = host;
    this.goals = goals;
  }

  /** The assertion about the goals of {@code .chalk} text. */
  public static OneAnswer of(String text) {
    return of(ChalkFile.parse(text));
  }

  /** The assertion about the goals of a file. */
  public static OneAnswer of(ChalkFile file) {
    return of(file.program(), file.goals().map(Goal::term));
  }

  /**
   * The assertion about some goals of a host's program.
   *
   * @throws IllegalArgumentException if there is no goal, since that would check nothing
   */
  public static OneAnswer of(Host host, Iterable<Term> goals) {
    List<Term> asked = List.ofAll(goals);
    if (asked.isEmpty()) {
      throw new IllegalArgumentException("there is no goal to check");
    }
    return new OneAnswer(host, asked);
  }

  /** The same under other limits than the defaults. */
  public OneAnswer withLimits(Limits limits) {
    OneAnswer copy = copy();
    copy.limits = limits;
    return copy;
  }

  /**
   * The same with another number of schedules than 100.
   *
   * @throws IllegalArgumentException if it is below 1
   */
  public OneAnswer withSchedules(int schedules) {
    if (schedules < 1) {
      throw new IllegalArgumentException("there must be at least 1 schedule");
    }
    OneAnswer copy = copy();
    copy.schedules = schedules;
    return copy;
  }

  /** The same with the schedules of another seed than 0. */
  public OneAnswer withSeed(long seed) {
    OneAnswer copy = copy();
    copy.seed = seed;
    return copy;
  }

  /** The same for what a host puts in front of the solver, such as a cache of its own. */
  public OneAnswer through(Subject subject) {
    OneAnswer copy = copy();
    copy.subject = subject;
    return copy;
  }

  /** The same, leaving the files of a failure elsewhere than in {@code target/rondo-failures}. */
  public OneAnswer savingTo(Path directory) {
    OneAnswer copy = copy();
    copy.failures = directory;
    return copy;
  }

  /**
   * Tries the schedules.
   *
   * @return the one answer of each goal
   * @throws AssertionError with the shrunk program, the schedule and the commands that repeat it
   */
  public List<Answer> check() {
    return check(Trial.random(seed, schedules));
  }

  /** {@link #check()} with just one schedule, such as {@link Trial#parse} reads from a report. */
  public List<Answer> check(Trial trial) {
    return check(List.of(trial));
  }

  private List<Answer> check(Iterable<Trial> trials) {
    Fuzzer fuzzer = new Fuzzer(host, goals, limits, subject);
    for (Trial trial : trials) {
      Difference difference = fuzzer.run(trial).getOrNull();
      if (difference != null) {
        throw failure(Counterexample.of(fuzzer, difference));
      }
    }
    return fuzzer.expected();
  }

  private AssertionError failure(Counterexample shrunk) {
    return new AssertionError(
        "an answer differs\n" + shrunk.report(failures),
        shrunk.difference().actual().failed().getOrNull());
  }

  private OneAnswer copy() {
    OneAnswer copy = new OneAnswer(host, goals);
    copy.limits = limits;
    copy.subject = subject;
    copy.schedules = schedules;
    copy.seed = seed;
    copy.failures = failures;
    return copy;
  }
}
