package dev.rondo;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.program.Declaration;
import dev.rondo.program.Edit;
import dev.rondo.program.Host;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.Program;
import dev.rondo.program.ProgramEditedException;
import dev.rondo.program.Span;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What an edit forgets, and what it keeps. */
class EditTest {
  private final ChalkFile file =
      ChalkFile.parse(
          """
          struct A {} struct B {} struct C {} struct Vec<T> {} struct Holder { field: A }
          trait Show {} trait Other {} trait Ord where Self: Show {} trait Grows {}
          #[auto] trait Send {} #[coinductive] trait Co {} #[lang(sized)] trait Sized {}
          trait Iter { type Item: Other; }
          impl Show for A {} impl<T> Show for Vec<T> where T: Show {} impl Other for A {}
          impl Iter for A { type Item = A; }
          impl Co for A where B: Co {} impl Co for B where A: Co, A: Show {} impl Co for C {}
          impl Ord for C where B: Other, B: Show {}
          impl<T> Grows for T where Vec<T>: Grows, [T]: Grows {}
          """);
  private final Program program = file.program();
  private final Trait show = file.parseGoal("A: Show").trait();
  private final ArrayList<Object> asked = new ArrayList<>();
  private Function<Trait, CompletionStage<Impls>> impls = program::impls;
  private final Host host =
      new Host() {
        @Override
        public CompletionStage<TraitDecl> trait(Trait name) {
          asked.add(name);
          return program.trait(name);
        }

        @Override
        public CompletionStage<Impls> impls(Trait name) {
          return impls.apply(name);
        }

        @Override
        public CompletionStage<TypeDecl> type(TypeName name) {
          asked.add(name);
          return name.key() == null ? program.type(name) : completedFuture(struct(name));
        }
      };
  private Solver solver = Solver.of(host, Options.DEFAULT.withLimits(Limits.DEFAULT.withWork(50)));

  @Test
  void anImplDropsOnlyWhatItsHeadMayMatchAndWhatRequestedThat() {
    check(
        Edit.add(item("impl Show for Vec<B> {}")),
        "Vec<Vec<B>>: Show => no => yes",
        "not { Vec<B>: Show } => yes => no",
        "Vec<C>: Show => no => kept",
        "Vec<A>: Show => yes => kept",
        "Vec<B>: Other => no => kept",
        "C: Ord => no => kept");
  }

  @Test
  void aCycleGoesWhole() {
    check(
        Edit.remove(program.implsOf(show).head()),
        "A: Co => yes => no",
        "C: Co => yes => kept",
        "A: Other => yes => kept");
    assertThat(ask("B: Co")).isEqualTo("no");
  }

  @Test
  void aNegativeImplTurnsOffTheStructuralRuleOfItsConstructor() {
    check(
        Edit.add(item("impl !Send for Vec<A> {}")),
        "Vec<B>: Send => yes => no",
        "Holder: Send => yes => kept");
  }

  @Test
  void anImplGivesAProjectionItsValue() {
    check(
        Edit.add(item("impl Iter for B { type Item = A; }")),
        "<B as Iter>::Item: Show => no => yes",
        "if (B: Iter) { Vec<C>: Other } => no => no",
        "Normalize(<A as Iter>::Item -> A) => yes => kept",
        "forall<T> { if (T: Iter) { C: Other } } => no => kept");
    check(
        Edit.add(item("impl Iter for C { type Item = C; }")),
        "if (C: Iter) { C: Other } => no => yes");
  }

  @Test
  void aBlanketImplEndsTheRigidityOfProjections() {
    check(
        Edit.add(item("impl<T> Iter for T { type Item = B; }")),
        "forall<T> { if (<T as Iter>::Item: Ord) { B: Ord } } => no => yes",
        "forall<T> { if (B: Ord) { <T as Iter>::Item: Ord } } => no => yes",
        "Vec<A>: Show => yes => kept");
  }

  @Test
  void aTraitDropsTheEnvironmentsThatWereElaboratedThroughIt() {
    TraitDecl ord = program.declarationOf(file.parseGoal("A: Ord").trait());
    check(
        Edit.add(
            new TraitDecl(
                ord.name(),
                ord.params(),
                List.empty(),
                List.empty(),
                ord.flags(),
                null,
                ord.span())),
        "forall<T> { if (T: Ord) { T: Show } } => yes => no",
        "forall<T> { if (T: Show) { Vec<T>: Show } } => yes => kept");
  }

  @Test
  void aTypeDropsOnlyTheGoalsThatReadItsDeclaration() {
    solver.edit(Edit.add(item("impl !Send for A {}")));
    check(
        Edit.add(struct(file.parseType("Holder").typeName())),
        "Holder: Send => no => yes",
        "B: Send => yes => kept",
        "Holder: Show => no => kept");
  }

  @Test
  void rulesComeAndGo() {
    Declaration rule = item("forall<T> { [T]: Show if T: Other }");
    check(Edit.add(rule), "[A]: Show => no => yes", "A: Show => yes => kept");
    check(Edit.remove(rule), "[A]: Show => yes => no", "A: Show => yes => kept");
    check(Edit.add(item("forall { FromEnv(B: Ord) }")), "B: Show => no => yes");
  }

  @Test
  void anOverflowOutlivesAnEditThatNoGoalRead() {
    String overflow = ask("A: Grows");
    check(Edit.add(item("impl Show for B {}")), "A: Grows => " + overflow + " => kept");
    check(Edit.add(item("impl<T> Grows for T {}")), "A: Grows => " + overflow + " => yes");
  }

  @Test
  void aRemovedNameFailsClearlyUntilItIsAddedAgain() {
    assertThat(ask("A: Show")).isEqualTo("yes");
    solver.edit(Edit.remove(program.declarationOf(show)));
    assertThatThrownBy(() -> ask("A: Show")).hasMessage("`Show` was removed from the program");
    solver.edit(Edit.add(program.declarationOf(show)));
    assertThat(ask("A: Show")).isEqualTo("yes");
  }

  @Test
  void manyEditsOfOneTraitAllHold() {
    for (int i = 0; i < 150; i++) {
      String goal = "[A; " + i + "]: Show";
      check(Edit.add(item("impl Show for [A; " + i + "] {}")), goal + " => no => yes");
    }
    assertThat(ask("[A; 0]: Show, [A; 70]: Show, A: Show")).isEqualTo("yes");
  }

  @Test
  void rereadingComparesTheHostsReplies() {
    ask("B: Show, A: Show");
    ask("A: Other");
    List<ImplDecl> more = program.implsOf(show).append((ImplDecl) item("impl Show for B {}"));
    impls = _ -> completedFuture(new Impls(more, true));
    check(Edit.reread(show), "B: Show => no => yes", "A: Show => yes => kept");
    assertThat(ask("C: Show")).isEqualTo("no");
    impls = _ -> completedFuture(new Impls(more, false));
    solver.edit(Edit.reread(show));
    assertThat(ask("C: Show")).startsWith("maybe");
  }

  @Test
  void aLateReplyToARereadingHoldsUpNoEdit() {
    ask("A: Show");
    CompletableFuture<Impls> late = new CompletableFuture<>();
    impls = _ -> late;
    solver.edit(Edit.reread(show).and(Edit.add(item("impl Show for B {}"))));
    late.complete(new Impls(List.empty(), true));
    assertThat(List.of("A: Show", "B: Show").map(this::ask)).containsExactly("no", "yes");
  }

  @Test
  void anEditAsksTheHostNothing() {
    ask("A: Show");
    var _ = solver.solutions(file.parseGoal("B: Send"));
    asked.clear();
    solver.edit(Edit.add(struct(file.parseType("C").typeName()), item("impl Other for C {}")));
    assertThat(asked).isEmpty();
  }

  @Test
  void aQueryThatWaitsThroughAnEditFailsAndLeavesNothingBehind() {
    CompletableFuture<Void> reached = new CompletableFuture<>();
    CompletableFuture<Impls> late = new CompletableFuture<>();
    impls =
        _ -> {
          reached.complete(null);
          return late;
        };
    CompletableFuture<String> running = CompletableFuture.supplyAsync(() -> ask("Vec<B>: Show"));
    reached.join();
    solver.edit(Edit.add(item("impl Show for B {}")));
    late.complete(new Impls(program.implsOf(show), true));
    assertThatThrownBy(running::join).hasCauseInstanceOf(ProgramEditedException.class);
    assertThat(ask("Vec<B>: Show")).isEqualTo("yes");
  }

  @Test
  void laterExplanationsAndSolutionsSeeTheEdit() {
    Term open = file.parseGoal("exists<T> { T: Other }");
    Solutions earlier = solver.solutions(open);
    assertThat(solver.explain(file.parseGoal("B: Other")).rootCauses()).isNotEmpty();
    solver.edit(Edit.add(item("impl Other for B {}")));
    assertThat(solver.explain(file.parseGoal("B: Other")).rootCauses()).isEmpty();
    assertThat(solver.solutions(open).take(5)).hasSize(2);
    assertThatThrownBy(earlier::hasNext).isInstanceOf(ProgramEditedException.class);
  }

  @Test
  void aQuantifiedGoalKeepsItsVeryAnswerUntilAnEditAffectsIt() {
    Term open = file.parseGoal("exists<T> { T: Other }");
    Answer before = solver.solve(open);
    assertThat(solver.solve(file.parseGoal("B: Show")).isNo()).isTrue();

    solver.edit(Edit.add(item("impl Show for B {}")));
    assertThat(solver.solve(open)).hasToString("yes: T = A").isSameAs(before);

    solver.edit(Edit.add(item("impl Other for B {}")));
    assertThat(solver.solve(open)).hasToString("maybe(ambiguous): T = _0");
  }

  @Test
  void replacingAnImplIsOneEdit() {
    Declaration old = item("impl Other for B {}");
    solver.edit(Edit.add(old));
    assertThat(solver.solve(file.parseGoal("B: Other")).isYes()).isTrue();

    solver.edit(Edit.replace(old, item("impl Other for C {}")));

    assertThat(solver.solve(file.parseGoal("B: Other")).isNo()).isTrue();
    assertThat(solver.solve(file.parseGoal("C: Other")).isYes()).isTrue();
  }

  @Test
  void largeGoalsFillTheCacheSooner() {
    solver = Solver.of(host, Options.DEFAULT.withCacheCapacity(10_000));
    for (int i = 0; i < 3_000; i++) {
      Term type = Types.array(Types.UNIT, Types.constant(i));
      for (int depth = 0; depth < 20; depth++) {
        type = Types.slice(type);
      }
      solver.solve(show.of(type));
      assertThat(solver.stats().cachedGoals()).isLessThan(1_500);
    }
  }

  @Test
  void repliesAreBoundedAndEditsOutliveThem() {
    solver = Solver.of(host, Options.DEFAULT.withCacheCapacity(1_000));
    solver.edit(Edit.add(item("impl Show for B {}")));
    assertThat(ask("B: Show")).isEqualTo("yes");
    Trait send = file.parseGoal("A: Send").trait();
    for (int i = 0; i < 70_000; i++) {
      solver.solve(send.of(TypeName.nominal("T" + i, 0, i).of()));
    }
    asked.clear();
    assertThat(ask("B: Show")).isEqualTo("yes");
    assertThat(asked).containsExactly(show);
  }

  /** Each line is {@code goal => before => after}; {@code kept} is the same without a search. */
  private void check(Edit edit, String... lines) {
    List<List<String>> cases = List.of(lines).map(line -> List.of(line.split(" => ", -1)));
    cases.forEach(it -> assertThat(ask(it.head())).as(it.head()).isEqualTo(it.get(1)));
    solver.edit(edit);
    for (List<String> each : cases) {
      long searches = solver.stats().searches();
      String answer = ask(each.head());
      boolean kept = solver.stats().searches() == searches && answer.equals(each.get(1));
      assertThat(kept ? "kept" : answer).as(each.head()).isEqualTo(each.get(2));
    }
  }

  private String ask(String goal) {
    return solver.solve(file.parseGoal(goal)).toString();
  }

  private Declaration item(String text) {
    return file.extend("edit", text).program().declarations().last();
  }

  private static TypeDecl struct(TypeName name) {
    List<Term> none = List.empty();
    return new TypeDecl.Adt(
        name, none, none, false, List.of(none), HashSet.empty(), null, Span.NONE);
  }
}
