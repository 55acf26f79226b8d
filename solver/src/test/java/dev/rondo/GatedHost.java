package dev.rondo;

import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;

/** A host whose impls of {@code Late} wait for a gate, with goals for every way of calling. */
final class GatedHost implements Host {
  /** Under these, {@code u8: Endless} outlasts any test. */
  static final Options UNLIMITED = Options.DEFAULT.withLimits(Limits.DEFAULT.withWork(1 << 30));

  final ChalkFile file =
      ChalkFile.parse(
          """
          trait Show {} trait Late {} trait Endless {} struct L<T> {} struct R<T> {}
          impl Show for u8 {} impl<T> Show for L<T> where T: Show {}
          impl Late for u8 {}
          impl<T> Endless for T where L<T>: Endless, R<T>: Endless {}
          """);

  volatile CompletableFuture<Void> gate = new CompletableFuture<>();

  /** Waits for another thread to make something true; the test's timeout bounds it. */
  static void eventually(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(1);
    }
  }

  Term goal(String text) {
    return file.parseGoal(text);
  }

  /** A goal that holds, by a chain of this many others. */
  Term chain(int links) {
    return goal("L<".repeat(links) + "u8" + ">".repeat(links) + ": Show");
  }

  @Override
  public CompletionStage<TraitDecl> trait(Trait name) {
    return file.program().trait(name);
  }

  @Override
  public CompletionStage<Impls> impls(Trait name) {
    CompletionStage<Impls> impls = file.program().impls(name);
    return name.name().equals("Late") ? gate.thenCompose(_ -> impls) : impls;
  }

  @Override
  public CompletionStage<TypeDecl> type(TypeName name) {
    return file.program().type(name);
  }
}
