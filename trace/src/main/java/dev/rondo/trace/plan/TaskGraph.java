package dev.rondo.trace.plan;

import dev.rondo.program.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Tasks and the answers that they need of each other. Inputs are numbered before their users. */
public final class TaskGraph {
  /**
   * A goal that a task solves.
   *
   * @param trait the name of the trait that it asks about, or the empty string
   * @param span where the goal, or else its trait, was written
   * @param query whether the host asked it, and not another goal
   */
  public record Goal(String text, String trait, Span span, boolean query) {}

  /**
   * Work that runs on one processor without a break.
   *
   * @param goals what it solves; the first one names the task
   * @param cost its time on a processor of the reference speed
   * @param answerBytes what every edge that leaves it carries
   * @param memory what it leaves in the cache of the memory where it ran
   */
  public record Task(List<Goal> goals, double cost, long answerBytes, long memory) {
    public Task {
      goals = List.copyOf(goals);
      if (goals.isEmpty() || !Double.isFinite(cost) || cost < 0 || answerBytes < 0 || memory < 0) {
        throw new IllegalArgumentException("a task needs a goal, and no negative cost or size");
      }
    }

    /** The goal that names the task. */
    public Goal head() {
      return goals.getFirst();
    }
  }

  /** Collects tasks, each after its inputs, so that no cycle can be written down. */
  public static final class Builder {
    private final List<Task> tasks = new ArrayList<>();
    private final List<int[]> inputs = new ArrayList<>();

    /** Adds a task that needs the answers of earlier ones, and returns its number. */
    public int add(Task task, int... needs) {
      int[] distinct = Arrays.stream(needs).sorted().distinct().toArray();
      for (int input : distinct) {
        if (input < 0 || input >= tasks.size()) {
          throw new IllegalArgumentException("task " + input + " has not been added");
        }
      }
      tasks.add(task);
      inputs.add(distinct);
      return tasks.size() - 1;
    }

    public TaskGraph build() {
      return new TaskGraph(List.copyOf(tasks), inputs.toArray(int[][]::new), 0);
    }
  }

  private final List<Task> tasks;
  private final int[][] inputs;
  private final int[][] users;
  private final double[] levels;
  private final double work;
  private final double span;

  /** The share by which each further busy core of a shared memory slows every task there. */
  final double contention;

  private TaskGraph(List<Task> tasks, int[][] inputs, double contention) {
    this.contention = contention;
    this.tasks = tasks;
    this.inputs = inputs;
    int[] count = new int[size()];
    Arrays.stream(inputs).flatMapToInt(Arrays::stream).forEach(input -> count[input]++);
    users = Arrays.stream(count).mapToObj(int[]::new).toArray(int[][]::new);
    levels = new double[size()];
    for (int task = size() - 1; task >= 0; task--) {
      levels[task] += cost(task);
      for (int input : inputs[task]) {
        users[input][--count[input]] = task;
        levels[input] = Math.max(levels[input], levels[task]);
      }
    }
    work = tasks.stream().mapToDouble(Task::cost).sum();
    span = Arrays.stream(levels).max().orElse(0);
  }

  public int size() {
    return tasks.size();
  }

  public Task task(int task) {
    return tasks.get(task);
  }

  /** The sum of all costs: the time on one processor of the reference speed. */
  public double work() {
    return work;
  }

  /** The same tasks, with all costs in proportion and adding up to {@code total}. */
  TaskGraph scaledTo(double total) {
    double factor = work == 0 ? 0 : total / work;
    List<Task> scaled =
        tasks.stream()
            .map(t -> new Task(t.goals, t.cost * factor, t.answerBytes, t.memory))
            .toList();
    return new TaskGraph(scaled, inputs, contention);
  }

  TaskGraph withContention(double share) {
    return new TaskGraph(tasks, inputs, share);
  }

  /** How many of these cores the tasks can keep busy, on average. */
  double busy(int cores) {
    return work == 0 ? 1 : Math.min(cores, work / span);
  }

  /** The cost of the critical path, which no number of reference processors can beat. */
  public double span() {
    return span;
  }

  /** The costliest chain of tasks, in the order in which they must run. */
  List<Task> criticalPath() {
    List<Task> path = new ArrayList<>();
    int[] choices = IntStream.range(0, size()).toArray();
    while (choices.length > 0) {
      int highest = Arrays.stream(choices).boxed().min(this::byLevel).orElseThrow();
      path.add(task(highest));
      choices = users[highest];
    }
    return path;
  }

  double cost(int task) {
    return tasks.get(task).cost();
  }

  int[] inputs(int task) {
    return inputs[task];
  }

  int[] users(int task) {
    return users[task];
  }

  /** Tasks plus edges: what one pass over the graph visits. */
  long extent() {
    return size() + Arrays.stream(inputs).mapToLong(each -> each.length).sum();
  }

  /** The cost of the longest chain that starts with this task. */
  double level(int task) {
    return levels[task];
  }

  /** Highest level first. Ties go by number, so inputs always sort before their users. */
  int byLevel(int a, int b) {
    int order = Double.compare(levels[b], levels[a]);
    return order != 0 ? order : Integer.compare(a, b);
  }

  int[] inLevelOrder() {
    return IntStream.range(0, size()).boxed().sorted(this::byLevel).mapToInt(t -> t).toArray();
  }
}
