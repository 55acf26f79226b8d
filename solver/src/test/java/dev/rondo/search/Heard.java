package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.Solver;
import dev.rondo.Tap;
import dev.rondo.infer.Clause;
import dev.rondo.runtime.Job;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Piece;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** What a solver did for its latest query, as lines such as {@code opened A: P}. */
final class Heard implements Tap.Listener, Tap.Hearer, Monitor.Watcher {
  final List<String> lines = new ArrayList<>();
  private final Example example;
  private final Solver solver;
  private int polls;

  Heard(Example example, Schedule schedule) {
    this(example, example.solver(schedule));
  }

  Heard(Example example, Solver solver) {
    this.example = example;
    this.solver = solver;
    solver.tap().attach(this);
  }

  Heard ask(String goal, String expected) {
    lines.clear();
    assertThat(solver.solve(example.goal(goal))).hasToString(expected);
    return this;
  }

  /** The rest of each line that starts with this word. */
  List<String> all(String word) {
    return lines.stream()
        .filter(line -> line.startsWith(word + " "))
        .map(line -> line.substring(word.length() + 1))
        .toList();
  }

  @Override
  public void requested(Goal goal, Goal requester, Met how) {
    lines.add(how.name().toLowerCase(Locale.ROOT) + " " + goal);
    lines.add("asker " + requester);
  }

  @Override
  public void finished(Goal goal, Result result) {
    lines.add("finished " + goal + " => " + result);
  }

  @Override
  public void asking(Clause clause) {
    lines.add("asking by " + clause.origin().rule());
  }

  @Override
  public void concluded(Goal goal, Clause clause, Result result) {
    lines.add("concluded " + goal + " => " + result);
  }

  @Override
  public void cancelled(Job<?> job) {
    lines.add("cancelled " + job);
  }

  @Override
  public void abandoned(Goal goal) {
    lines.add("abandoned " + goal);
  }

  @Override
  public void dominated(Goal goal, Clause cancelled, Clause winner, Result certificate) {
    lines.add("dominated " + goal + " => " + certificate);
  }

  @Override
  public void componentFormed(List<Goal> members) {
    lines.add("component " + members.stream().map(Goal::toString).sorted().toList());
  }

  @Override
  public void stepped(Goal member, Result value) {
    lines.add("stepped " + member + " => " + value);
  }

  @Override
  public void walked(Goal goal, int budget, boolean fits) {
    lines.add("walked " + goal + (fits ? " within " : " past ") + budget);
  }

  @Override
  public void polled(Job<?> job) {
    if (++polls > Example.MOST_POLLS) {
      throw new AssertionError("the search does not end");
    }
    lines.add("polled a job");
  }

  @Override
  public void forked(Job<?> job, Job<?> parent) {
    lines.add("forked " + job + " as " + job.priority());
  }

  @Override
  public void yielded(Job<?> job, String reason) {
    lines.add("yielded " + reason);
  }

  @Override
  public void askedToStop() {
    lines.add("stop asked");
  }

  @Override
  public void lent(List<Piece> pieces, Run loan) {
    pieces.forEach(piece -> lines.add("lent " + piece.kind()));
  }

  @Override
  public <T> T turn(Supplier<T> step) {
    return step.get();
  }

  @Override
  public Tap.Hearer asked(Term goal) {
    return this;
  }

  @Override
  public Watcher started(Run run) {
    lines.add("searched " + run.goal());
    return this;
  }

  @Override
  public void arrived(Tap.Reply reply, int ticket, Runnable delivery) {
    delivery.run();
  }

  @Override
  public void edited() {}

  @Override
  public void cacheIs(CacheImage image, boolean reread) {}

  @Override
  public void read(Tap.Reply reply) {}

  @Override
  public void deferred(Tap.Topic topic, Name subject, int ticket) {}

  @Override
  public void closed() {}

  @Override
  public void answered(Answer answer, boolean cached) {}

  @Override
  public void failed(Throwable failure) {}
}
