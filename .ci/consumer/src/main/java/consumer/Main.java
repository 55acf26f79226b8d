package consumer;

import dev.rondo.Environment;
import dev.rondo.InferenceContext;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.program.Program;
import dev.rondo.program.ProgramBuilder;
import dev.rondo.runtime.Schedule;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import reactor.core.publisher.Flux;

/** Calls the solver in each way, so that every library that it depends on is loaded. */
public final class Main {
  public static void main(String[] args) {
    ProgramBuilder program = Program.builder();
    Term t = program.param("T");
    Trait show = program.trait("Show").name();
    TypeName list = program.type("List", t).name();
    Term text = program.type("Text").name().of();
    program.impl(show.of(text));
    program.impl(show.of(list.of(t))).where(show.of(t));
    Term deep = text;
    for (int i = 0; i < 100; i++) {
      deep = list.of(deep);
    }

    Options shortPolls = Options.DEFAULT.withSchedule(Schedule.DEFAULT.withQuantum(1));
    try (Solver solver = Solver.of(program.build(), shortPolls);
        InferenceContext<String> context = solver.newContext()) {
      context.require(Environment.EMPTY, show.of(context.newVariable()), "stalled");
      System.out.println(
          String.join(
              " ",
              solver.solve(show.of(text)).toString(),
              solver.solveAsync(show.of(deep)).join().toString(),
              solver.reactive().solveAll(Flux.just(show.of(deep))).blockLast().toString(),
              context.finish().ambiguous().single().tag()));
    }
  }
}
