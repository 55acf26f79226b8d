package dev.rondo;

import dev.rondo.runtime.Coordinator.State;
import dev.rondo.runtime.workers.Crew;
import dev.rondo.search.Run;
import dev.rondo.term.Term;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** Answers blocking calls, and brings in the other workers when a call is large enough to pay. */
final class Dispatcher implements AutoCloseable {
  private static final int POLLS_ALONE = 4;
  private static final int LEAST_SHARED_BATCH = 16;

  private final Engine engine;

  /** Null if there is one worker. */
  private final @Nullable Crew crew;

  Dispatcher(Engine engine) {
    this.engine = engine;
    this.crew = engine.options.workers().count() == 1 ? null : new Crew(engine.options.workers());
  }

  Answer solve(Term goal) {
    Question question = engine.ask(goal);
    Answer answer = engine.recall(question);
    return answer != null ? answer : search(question);
  }

  List<Answer> solveAll(List<Term> goals, java.util.List<int[]> placement) {
    if (placement.isEmpty() && (crew == null || goals.size() < LEAST_SHARED_BATCH)) {
      return List.ofAll(solveEach(goals));
    }
    Batch batch = new Batch(engine, goals.toJavaArray(Term[]::new), placement);
    return List.of(batch.solve(crew != null ? crew : new Crew(engine.options.workers())));
  }

  Iterator<Answer> solveEach(Iterable<Term> goals) {
    ReadAhead ahead = new ReadAhead(goals);
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return ahead.hasNext();
      }

      @Override
      public Answer next() {
        return solve(ahead.next());
      }
    };
  }

  long handOvers() {
    return crew == null ? 0 : crew.handOvers();
  }

  @Override
  public void close() {
    if (crew != null) {
      crew.close();
    }
  }

  private Answer search(Question question) {
    if (crew == null) {
      return engine.search(question);
    }
    Run run = engine.start(question);
    return run.drive(POLLS_ALONE) == State.FINISHED
        ? engine.finish(question, run, engine.options.timeout())
        : Batch.finish(engine, crew, question, run, System.nanoTime());
  }
}
