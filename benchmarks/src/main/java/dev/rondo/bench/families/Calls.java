package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import dev.rondo.bench.model.Workload;
import java.util.List;

/** The call traits, and closures of one argument that have them. */
final class Calls {
  private final Workload work;
  private final Trait once;
  private final Trait mutable;

  Calls(Workload work) {
    this.work = work;
    once = work.trait("FnOnce", Generator.A).withItem("Output").lang("fn_once");
    mutable = work.trait("FnMut", Generator.A).extending(once, Generator.A).lang("fn_mut");
  }

  Type closure(Type input, Type output, List<Type> captures) {
    Type closure = work.closure(input, output, captures);
    work.builtIn(returns(closure, input, output), List.of());
    work.builtIn(takes(closure, input), List.of());
    return closure;
  }

  /** With {@link #returns}, Rust's {@code callee: FnMut(input) -> output}. */
  Bound takes(Type callee, Type input) {
    return callee.is(mutable, Type.tuple(input));
  }

  Bound returns(Type callee, Type input, Type output) {
    return callee.is(once, Type.tuple(input)).giving(output);
  }
}
