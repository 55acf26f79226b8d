package dev.rondo.bench.families;

import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A call graph of async functions and combinators: what each yields, and which can be spawned. */
final class Futures extends Generator {
  private record Future(Type type, Type output, boolean sendable) {
    Future given(Type argument) {
      return new Future(type.substitute(Map.of(T, argument)), output, sendable);
    }
  }

  private final Trait sized = work.trait("Sized").lang("sized");
  private final Trait send = work.trait("Send").auto();
  private final Trait sync = work.trait("Sync").auto();
  private final Trait future = work.trait("Future").withItem("Output").lang("future");
  private final Trait spawn = work.trait("Spawn");
  private final Type arc = work.struct("Arc", T);
  private final Type mutex = work.struct("Mutex", T);
  private final Type guard = work.struct("MutexGuard", T);
  private final Type vec = work.struct("Vec", T);
  private final Type result = work.struct(Type.named("Result", A, B), List.of(A, B));
  private final Type timeout = work.struct(Type.named("Timeout", A), List.of(U32, A));
  private final Type join = work.struct(Type.named("Join", A, B), List.of(A, B));
  private final List<Type> states = new ArrayList<>(SCALARS);

  @Override
  void generate(int scale) {
    for (Trait auto : List.of(send, sync)) {
      work.impl(arc.is(auto), T.is(send), T.is(sync));
      work.impl(mutex.is(auto), T.is(send));
      derive(auto, vec);
    }
    work.negativeImpl(guard.is(send));
    Type left = A.is(future).item();
    Type right = B.is(future).item();
    work.impl(timeout.is(future).giving(vec.of(left)), A.is(future), A.is(sized));
    work.impl(
        join.is(future).giving(Type.tuple(left, right)),
        A.is(future),
        B.is(future),
        A.is(sized),
        B.is(sized));
    work.impl(A.is(spawn), A.is(future), A.is(send), left.is(send));
    for (int i = 0; i < 90 * scale; i++) {
      List<Type> fields = Stream.generate(this::local).limit(between(2, 6)).toList();
      states.add(work.struct(Type.named("State" + i), fields));
    }

    List<Future> functions = new ArrayList<>();
    for (int layer = 0; layer < 6; layer++) {
      List<Future> callees = List.copyOf(functions);
      Stream.generate(() -> function(callees)).limit(120L * scale).forEach(functions::add);
    }
    for (Future function : functions) {
      Future task = combined(function, functions).given(pick(states));
      work.ask(Goal.finding(task.type().is(future).giving(X), X, task.output()));
      work.ask(Goal.of(task.type().is(spawn), task.sendable()));
    }
  }

  /** A value that is both Send and Sync. */
  private Type local() {
    Type state = pick(chance(0.5) ? SCALARS : states);
    return pick(List.of(state, vec.of(state), arc.of(state), arc.of(mutex.of(state))));
  }

  private Future function(List<Future> callees) {
    List<Type> held = new ArrayList<>(Stream.generate(this::local).limit(between(1, 4)).toList());
    boolean sendable = !chance(0.02);
    held.add(sendable ? arc.of(mutex) : guard);
    for (int awaits = callees.isEmpty() ? 0 : between(1, 3); awaits > 0; awaits--) {
      Future awaited = combined(pick(callees), callees).given(chance(0.3) ? T : U32);
      held.add(awaited.type());
      sendable &= awaited.sendable();
    }
    Type output = result.of(local(), pick(SCALARS));
    Type coroutine = work.coroutine(T, output, held);
    work.impl(coroutine.is(future).giving(output), T.is(sized));
    return new Future(coroutine, output, sendable);
  }

  private Future combined(Future first, List<Future> others) {
    if (chance(0.6)) {
      return first;
    }
    Future second = combined(pick(others), others);
    return chance(0.5)
        ? new Future(timeout.of(first.type()), vec.of(first.output()), first.sendable())
        : new Future(
            join.of(first.type(), second.type()),
            Type.tuple(first.output(), second.output()),
            first.sendable() && second.sendable());
  }
}
