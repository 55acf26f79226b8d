package dev.rondo.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Limits;
import dev.rondo.Query;
import dev.rondo.Solver;
import dev.rondo.fuzz.Trial;
import dev.rondo.program.ForwardingHost;
import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.trace.Event;
import dev.rondo.trace.Recording;
import dev.rondo.trace.Replay;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever a host does with a solver, the trace of it replays. */
class TracesTest extends Generated {
  @Property(tries = 300, seed = "1")
  void everySessionReplays(
      @ForAll("programs") String program, @ForAll("limits") Limits limits, @ForAll long seed)
      throws IOException {
    Path file = Files.createTempFile("rondo", ".jsonl");
    ArrayList<Event> heard = new ArrayList<>();
    try {
      Session session = new Session(ChalkFile.parse(program), limits, seed);
      session.act(session.random.nextInt(20));
      try (Recording recording = Recording.start(session.solver, file, heard::add)) {
        session.act(40);
      }
      session.solver.close();
      assertThat(Replay.of(file).divergence()).isNull();
      assertThat(Replay.under(file, UnaryOperator.identity()).divergence()).isNull();
    } finally {
      Files.delete(file);
    }
    List<Event> events = List.ofAll(heard);
    for (Class<?> kind : Event.OfRun.class.getPermittedSubclasses()) {
      if (kind != Event.Abort.class) {
        cover(kind.getSimpleName(), events.exists(kind::isInstance));
      }
    }
    cover("an edit", events.exists(Event.Edit.class::isInstance));
    cover("a late reply", events.exists(it -> it instanceof Event.Read read && read.late()));
    cover("a failure", events.exists(Event.Failed.class::isInstance));
    List<Event.Cached> warm =
        events.filter(Event.Cached.class::isInstance).map(Event.Cached.class::cast);
    cover("a warm cycle", warm.exists(it -> !it.component().isEmpty()));
    cover("warm skipped work", warm.exists(it -> !it.skipped().isEmpty()));
  }

  /** A host that replies when it likes, and interleaves queries, batches, edits and failures. */
  private static final class Session implements ForwardingHost {
    final Random random;
    final Solver solver;
    private final Editor editor;
    private final List<Term> goals;
    private final ArrayList<Query> open = new ArrayList<>();
    private final ArrayList<CompletableFuture<Void>> gates = new ArrayList<>();
    private boolean prompt;

    Session(ChalkFile file, Limits limits, long seed) {
      random = new Random(seed);
      editor = new Editor(file.program(), random, random.nextBoolean());
      goals = file.goals().map(Goal::term).appendAll(editor.headsAsGoals());
      solver = Solver.of(this, Trial.random(seed, 1).iterator().next().options(limits));
    }

    void act(int times) {
      for (int i = 0; i < times; i++) {
        int choice = random.nextInt(40);
        Term goal = goals.get(random.nextInt(goals.size()));
        if (choice < 8 || open.isEmpty()) {
          open.add(solver.start(goal));
        } else if (choice < 26) {
          open.get(random.nextInt(open.size())).step(1 + random.nextInt(30));
        } else if (choice < 28) {
          open.remove(random.nextInt(open.size())).close();
        } else if (choice < 33 && !gates.isEmpty()) {
          gates.remove(random.nextInt(gates.size())).complete(null);
        } else if (choice == 33 && !gates.isEmpty()) {
          gates.remove(0).completeExceptionally(new IllegalStateException("the host is down"));
        } else if (choice == 34) {
          solver.edit(editor.next());
        } else {
          block(choice == 35 ? () -> solver.explain(goal) : () -> solver.solveAll(goals));
        }
      }
    }

    /** A blocking call would wait for ever for a gate that only this thread opens. */
    private void block(Runnable call) {
      gates.forEach(gate -> gate.complete(null));
      gates.clear();
      prompt = true;
      call.run();
      prompt = false;
    }

    private <T> CompletionStage<T> sometime(CompletionStage<T> reply) {
      if (prompt || random.nextInt(3) > 0) {
        return reply;
      }
      CompletableFuture<Void> gate = new CompletableFuture<>();
      gates.add(gate);
      return gate.thenCompose(_ -> reply);
    }

    @Override
    public CompletionStage<TraitDecl> trait(Trait name) {
      return sometime(delegate().trait(name));
    }

    @Override
    public CompletionStage<Impls> impls(Trait name) {
      return sometime(delegate().impls(name));
    }

    @Override
    public CompletionStage<TypeDecl> type(TypeName name) {
      return sometime(delegate().type(name));
    }

    @Override
    public Host delegate() {
      return editor.host();
    }
  }
}
