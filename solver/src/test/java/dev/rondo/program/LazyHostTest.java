package dev.rondo.program;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.Answer;
import dev.rondo.Solver;
import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class LazyHostTest {
  private final Term t = new Params().type("T");
  private final Map<String, Supplier<CompletionStage<Impls>>> replies = new HashMap<>();
  private final ArrayList<String> asked = new ArrayList<>();

  private final LazyHost<String> host =
      new LazyHost<>() {
        @Override
        protected String name(String symbol) {
          return symbol;
        }

        @Override
        protected List<Term> params(String symbol) {
          return symbol.equals("List") ? List.of(t) : List.empty();
        }

        @Override
        protected CompletionStage<Impls> findImpls(String trait) {
          asked.add(trait);
          return replies.get(trait).get();
        }

        @Override
        protected CompletionStage<TraitDecl> describeTrait(String symbol, TraitBuilder trait) {
          return super.describeTrait(
              symbol, symbol.equals("Seq") ? trait.assoc(assocOf("Seq", "Item")) : trait);
        }
      };

  private final Solver solver = Solver.of(host);
  private final Trait show = host.traitOf("Show");
  private final Trait slow = host.traitOf("Slow");
  private final Term integer = host.typeOf("Int").of();
  private final Term text = host.typeOf("Text").of();

  private static Impls only(ImplBuilder... impls) {
    return Impls.all(List.of(impls).map(ImplBuilder::build));
  }

  private void reply(String trait, ImplBuilder... impls) {
    replies.put(trait, () -> completedFuture(only(impls)));
  }

  @Test
  void answersLeadBackToTheHostsSymbolsAndOnlyWhatIsNeededIsAsked() {
    AssocType item = host.assocOf("Seq", "Item");
    Term listOfT = host.typeOf("List").of(t);
    reply("Seq", ImplDecl.builder(host.traitOf("Seq").of(listOfT)).value(item, t));
    Term projection = item.of(host.typeOf("List").of(text));

    Answer answer = solver.solve(Goals.exists(List.of(t), Goals.equal(projection, t)));

    assertThat(host.symbolOf(answer.bindings().get("T").get().typeName())).isEqualTo("Text");
    assertThat(host.symbolOf(item)).isEqualTo("Item");
    assertThat(asked).containsExactly("Seq");
  }

  @Test
  void aLateReplyIsWaitedFor() {
    replies.put(
        "Show",
        () ->
            CompletableFuture.supplyAsync(
                () -> only(ImplDecl.builder(show.of(integer))),
                CompletableFuture.delayedExecutor(20, TimeUnit.MILLISECONDS)));

    assertThat(solver.solve(show.of(integer))).hasToString("yes");
    assertThat(solver.solve(show.of(text))).hasToString("no");
    assertThat(asked).containsExactly("Show");
  }

  @Test
  void otherBranchesGoOnWhileAReplyNeverComes() {
    Trait quick = host.traitOf("Quick");
    replies.put("Slow", CompletableFuture::new);
    reply("Quick", ImplDecl.builder(quick.of(integer)));
    reply(
        "Show",
        ImplDecl.builder(show.of(t)).where(slow.of(t)),
        ImplDecl.builder(show.of(t)).where(quick.of(t)));

    assertThat(solver.solve(show.of(integer))).hasToString("yes");
    assertThat(solver.solve(Goals.and(slow.of(text), quick.of(text)))).hasToString("no");
    assertThat(asked).contains("Slow");
  }

  @Test
  void anIncompleteListGivesMaybeAndInfersNothing() {
    Impls some = Impls.atLeast(List.of(ImplDecl.builder(show.of(integer)).build()));
    replies.put("Show", () -> completedFuture(some));

    assertThat(solver.solve(show.of(integer))).hasToString("yes");
    assertThat(solver.solve(show.of(text))).hasToString("maybe(ambiguous)");
    assertThat(solver.solve(Goals.not(show.of(text)))).hasToString("maybe(ambiguous)");
    assertThat(solver.solve(Goals.exists(List.of(t), show.of(t))))
        .hasToString("maybe(ambiguous): T = _0");
  }

  @Test
  void aCallbackThatFailsFailsOnlyItsQuery() {
    RuntimeException thrown = new IllegalStateException("the index is being rebuilt");
    IOException checked = new IOException("the disk is gone");
    reply("Show", ImplDecl.builder(show.of(t)).where(slow.of(t)));

    replies.put(
        "Slow",
        () -> {
          throw thrown;
        });
    assertThatThrownBy(() -> solver.solve(show.of(integer))).isSameAs(thrown);
    replies.put("Slow", () -> CompletableFuture.failedFuture(checked));
    assertThatThrownBy(() -> solver.solve(show.of(integer))).cause().isSameAs(checked);
    reply("Slow", ImplDecl.builder(slow.of(integer)));

    assertThat(solver.solve(show.of(integer))).hasToString("yes");
    assertThat(asked).containsExactly("Show", "Slow", "Slow", "Slow");
  }

  @Test
  void aForgottenSymbolGetsANewName() {
    replies.put(
        "Show", () -> completedFuture(only(ImplDecl.builder(show.of(host.typeOf("Int").of())))));
    assertThat(solver.solve(show.of(integer))).hasToString("yes");
    host.forget("Int");
    solver.edit(Edit.reread(show));

    assertThat(solver.solve(show.of(integer))).hasToString("no");
    assertThat(solver.solve(show.of(host.typeOf("Int").of()))).hasToString("yes");
  }

  @Test
  void aNameFromElsewhereIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> solver.solve(new Trait("Show", 0, "Show").of(integer)))
        .withMessage("`Show` is not a name of this host");
  }
}
