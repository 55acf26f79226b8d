package dev.rondo.fairness.tasks;

import dev.rondo.fairness.tasks.TaskGraph.Action;
import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Coordinator.State;
import dev.rondo.runtime.Job;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Promise;
import dev.rondo.runtime.Scope;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import dev.rondo.runtime.Waker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;

/** Runs a {@link TaskGraph} under a {@link Scenario} on this thread, and checks each step. */
public final class Simulation {
  private final Map<Guarantee, String> violations = new EnumMap<>(Guarantee.class);
  private final RoundMonitor monitor;
  private final Coordinator coordinator;
  private final Map<Integer, Promise<Unit>> signals = new HashMap<>();
  private final Map<Integer, Waker> wakers = new HashMap<>();
  private final Map<String, Integer> cleanUps = new HashMap<>();

  /**
   * How a run went.
   *
   * @param state where it stood after its last event and poll, before what was left was cancelled
   * @param completed whether the first task had by then ended with a value
   * @param polls how many polls it had had by then
   * @param report who then waited on what, if it was stuck
   * @param violations the first breach of each guarantee that was breached
   */
  public record Outcome(
      State state,
      boolean completed,
      long polls,
      String report,
      Map<Guarantee, String> violations) {}

  private Simulation(Scenario scenario, IntToLongFunction waitingBound) {
    monitor =
        new RoundMonitor(scenario.schedule().roundBound(), waitingBound, violations::putIfAbsent);
    coordinator = new Coordinator(scenario.schedule(), monitor);
  }

  /** Runs for at most {@code mostPolls}, against {@link Policies#waitingBound}. */
  public static Outcome run(TaskGraph graph, Scenario scenario, int mostPolls) {
    return run(graph, scenario, mostPolls, Policies::waitingBound);
  }

  static Outcome run(
      TaskGraph graph, Scenario scenario, int mostPolls, IntToLongFunction waitingBound) {
    return new Simulation(scenario, waitingBound).play(graph, scenario.events(), mostPolls);
  }

  private Outcome play(TaskGraph graph, List<Scenario.Event> events, int mostPolls) {
    Job<Unit> root = coordinator.spawn("task 0", task(graph, "task 0"));
    for (Scenario.Event event :
        events.stream().sorted(Comparator.comparingInt(Scenario.Event::afterPolls)).toList()) {
      coordinator.drive(Math.min(event.afterPolls(), mostPolls) - coordinator.polls());
      if (event.cancels()) {
        monitor.jobs.get(event.target() % monitor.jobs.size()).cancel();
      } else {
        waker(event.target()).wake();
      }
    }
    State state = coordinator.drive(mostPolls - coordinator.polls());
    String report = state == State.STUCK ? String.valueOf(coordinator.deadlock().getMessage()) : "";
    Outcome outcome = new Outcome(state, root.isDone(), coordinator.polls(), report, violations);
    root.cancel();
    // Each job needs a few polls to drain, and a fair policy may spend many on others for each.
    coordinator.drive(Policies.waitingBound(monitor.jobs.size()) * 4 * monitor.jobs.size());
    requireDrained(monitor.jobs, "the run");
    return outcome;
  }

  private Task<Unit> task(TaskGraph graph, String name) {
    Task<Unit> task = Task.unit();
    for (int i = 0; i < graph.actions().size(); i++) {
      Action action = graph.actions().get(i);
      String place = name + "." + i;
      task = task.thenCompose(_ -> perform(action, place));
    }
    return task.ensuring(() -> cleanUps.merge(name, 1, Integer::sum));
  }

  private Task<Unit> perform(Action action, String place) {
    return switch (action) {
      case TaskGraph.Fork fork -> {
        List<Job<?>> children = new ArrayList<>();
        yield coordinator
            .scoped(scope -> fork(fork, place, scope, children))
            .ensuring(() -> requireDrained(children, "the scope of " + place));
      }
      case TaskGraph.Signal(int signal) -> {
        signal(signal).complete(Unit.UNIT);
        yield Task.unit();
      }
      case TaskGraph.AwaitSignal(int signal) -> signal(signal);
      case TaskGraph.AwaitWaker(int waker) -> waker(waker).woken();
      case TaskGraph.Yield() -> Task.yieldNow();
      case TaskGraph.Spin() -> Task.yieldNow().thenCompose(_ -> perform(action, place));
      case TaskGraph.Fail() -> throw new IllegalStateException(place + " fails");
    };
  }

  private Task<Unit> fork(TaskGraph.Fork fork, String place, Scope scope, List<Job<?>> children) {
    Promise<Unit> first = new Promise<>("the first child of " + place);
    for (TaskGraph child : fork.children()) {
      String name = place + "." + children.size();
      children.add(scope.fork(name, child.priority(), task(child, name).map(first::complete)));
    }
    return fork.joins() ? scope.join() : first;
  }

  private void requireDrained(List<Job<?>> jobs, String owner) {
    for (Job<?> job : jobs) {
      int count = cleanUps.getOrDefault(job.label().toString(), 0);
      if (count != 1 || !job.isSettled()) {
        violations.putIfAbsent(
            Guarantee.DRAINING, job + " had drained " + count + " times when " + owner + " ended");
      }
    }
  }

  private Promise<Unit> signal(int number) {
    return signals.computeIfAbsent(number, it -> new Promise<>("signal " + it));
  }

  private Waker waker(int number) {
    return wakers.computeIfAbsent(
        number % TaskGraphs.CHANNELS, it -> coordinator.newWaker("waker " + it));
  }
}
