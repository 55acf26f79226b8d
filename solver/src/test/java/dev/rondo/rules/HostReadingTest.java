package dev.rondo.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.rondo.Solver;
import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.NotReady;
import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** How the rules read a host: lazily, once, and without remembering a failure. */
class HostReadingTest {
  private final ChalkFile file =
      ChalkFile.parse(
          """
          trait Show { type Out; } trait Unused {} struct Ink {}
          impl Show for Ink { type Out = u8; } impl<T> Show for [T] where T: Show {}
          """);
  private final List<String> asked = new ArrayList<>();
  private UnaryOperator<CompletionStage<Impls>> onImpls = reply -> reply;

  private final Host host =
      new Host() {
        @Override
        public CompletionStage<TraitDecl> trait(Trait name) {
          asked.add("trait " + name);
          return file.program().trait(name);
        }

        @Override
        public CompletionStage<Impls> impls(Trait name) {
          asked.add("impls " + name);
          return onImpls.apply(file.program().impls(name));
        }

        @Override
        public CompletionStage<TypeDecl> type(TypeName name) {
          asked.add("type " + name);
          return file.program().type(name);
        }
      };
  private final Rules rules = new Rules(host, 1024);

  @Test
  void asksOnceAndOnlyForWhatIsNeeded() {
    assertSame(clauses("[Ink]: Show"), clauses("[u8]: Show"));
    clauses("Normalize(<Ink as Show>::Out -> u8)");
    assertEquals(List.of("trait Show", "impls Show"), asked);
  }

  @Test
  void waitsForAReplyWithoutAskingAgain() {
    CompletableFuture<Void> gate = new CompletableFuture<>();
    onImpls = reply -> gate.thenCompose(_ -> reply);
    assertThrows(NotReady.class, () -> clauses("Ink: Show"));
    assertThrows(NotReady.class, () -> clauses("Ink: Show"));
    gate.complete(null);
    assertEquals(1, clauses("Ink: Show").length);
    assertEquals(List.of("trait Show", "impls Show"), asked);
  }

  @Test
  void forgetsFailures() {
    RuntimeException failure = new IllegalStateException("the index is being rebuilt");
    onImpls =
        reply -> {
          throw failure;
        };
    assertSame(failure, assertThrows(IllegalStateException.class, () -> clauses("Ink: Show")));
    CompletableFuture<Impls> late = new CompletableFuture<>();
    onImpls = reply -> late;
    assertThrows(NotReady.class, () -> clauses("Ink: Show"));
    late.completeExceptionally(failure);
    onImpls = reply -> reply;
    assertEquals(1, clauses("Ink: Show").length);
  }

  @Test
  void anIncompleteListOfImplsNeverSaysNo() {
    onImpls = reply -> reply.thenApply(impls -> new Impls(impls.known(), false));
    try (Solver solver = Solver.of(host)) {
      assertEquals("yes", solver.solve(file.parseGoal("[Ink]: Show")).toString());
      assertEquals("maybe(ambiguous)", solver.solve(file.parseGoal("u8: Show")).toString());
      assertEquals(
          "maybe(ambiguous)",
          solver.solve(file.parseGoal("Normalize(<u8 as Show>::Out -> u8)")).toString());
    }
  }

  private Clause[] clauses(String atom) {
    Term goal = file.parseGoal(atom);
    return rules.clauses(Literal.of(goal), Goals.TRUE);
  }
}
