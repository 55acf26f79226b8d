package dev.rondo.bench.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program and its goals. */
public final class Workload {
  /**
   * A declared type. Rust cannot name a closure or coroutine, so there it is a struct of its
   * fields; {@code chalk} is its declaration in Rondo.
   */
  record Struct(Type type, List<Type> fields, @Nullable String chalk) {}

  /** An impl over the variables that it mentions. The head's value is its associated type. */
  record Impl(Bound head, List<Bound> where, Mode mode) {
    List<Type> params() {
      return Bound.variablesOf(Stream.concat(Stream.of(head), where.stream()).toList());
    }
  }

  enum Mode {
    POSITIVE,
    NEGATIVE,
    /** Rondo has a built-in rule for it, so it is written only for the peers. */
    BUILT_IN
  }

  final List<Struct> structs = new ArrayList<>();
  final List<Trait> traits = new ArrayList<>();
  final List<Impl> impls = new ArrayList<>();
  private final List<Goal> goals = new ArrayList<>();

  /** Declares a struct without fields, and returns it applied to its own parameters. */
  public Type struct(String name, Type... params) {
    return struct(Type.named(name, params), List.of());
  }

  public Type struct(Type type, List<Type> fields) {
    structs.add(new Struct(type, fields, null));
    return type;
  }

  /** Declares numbered structs without parameters. */
  public List<Type> atoms(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> struct(prefix + i)).toList();
  }

  /** Declares a closure of one argument that borrows itself. */
  public Type closure(Type input, Type output, List<Type> captures) {
    Type type = Type.named("closure" + structs.size());
    structs.add(new Struct(type, captures, Chalk.closure(type, input, output, captures)));
    return type;
  }

  /** Declares a coroutine that keeps {@code held} across a suspension. */
  public Type coroutine(Type param, Type output, List<Type> held) {
    Type type = Type.named("task" + structs.size(), param);
    List<Type> fields = Stream.concat(Stream.of(param), held.stream()).toList();
    structs.add(new Struct(type, fields, Chalk.coroutine(type, output, held)));
    return type;
  }

  public Trait trait(String name, Type... params) {
    Trait trait = new Trait(name, List.of(params));
    traits.add(trait);
    return trait;
  }

  public void impl(Bound head, Bound... where) {
    impl(head, List.of(where));
  }

  public void impl(Bound head, List<Bound> where) {
    impls.add(new Impl(head, where, Mode.POSITIVE));
  }

  public void negativeImpl(Bound head) {
    impls.add(new Impl(head, List.of(), Mode.NEGATIVE));
  }

  /** States for the peers what one of Rondo's built-in rules gives. */
  public void builtIn(Bound head, List<Bound> where) {
    impls.add(new Impl(head, where, Mode.BUILT_IN));
  }

  public void ask(Goal goal) {
    goals.add(goal);
  }

  public List<Goal> goals() {
    return goals;
  }

  public Expected expected() {
    return new Expected(goals.stream().map(Goal::expected).toList());
  }

  /** The goals, cut wherever the hypotheses change. */
  List<List<Goal>> goalsByEnvironment() {
    List<List<Goal>> runs = new ArrayList<>();
    for (int from = 0, to = 1; from < goals.size(); to++) {
      if (to == goals.size() || !goals.get(to).given().equals(goals.get(from).given())) {
        runs.add(goals.subList(from, to));
        from = to;
      }
    }
    return runs;
  }
}
