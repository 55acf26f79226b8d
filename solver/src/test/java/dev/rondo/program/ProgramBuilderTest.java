package dev.rondo.program;

import static dev.rondo.program.Params.SELF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rondo.Environment;
import dev.rondo.Explanation.Candidate;
import dev.rondo.Solver;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ProgramBuilderTest {
  private final ProgramBuilder program = Program.builder();
  private final Term a = program.param("A");
  private final Term b = program.param("B");
  private final Trait eq = program.trait("Eq").name();
  private final Term integer = program.type("Int").name().of();
  private final Term text = program.type("Text").name().of();
  private final TypeName list = program.type("List", b).name();
  private final TypeName pair = program.type("Pair", a, b).name();

  private String solve(Term goal) {
    return Solver.of(program.build()).solve(goal).toString();
  }

  private String solve(String goal) {
    Program built = program.build();
    return Solver.of(built).solve(ChalkFile.of(built).parseGoal(goal)).toString();
  }

  @Test
  void plainTypeClassesNeedNothingOfRust() {
    Trait ord = program.trait("Ord").extending(eq).name();
    program.impl(eq.of(integer));
    program.impl(eq.of(list.of(b))).where(eq.of(b));

    assertThat(solve(eq.of(list.of(list.of(integer))))).isEqualTo("yes");
    assertThat(solve(eq.of(list.of(text)))).isEqualTo("no");
    assertThat(
            solve(Goals.forall(List.of(a), Goals.assuming(List.of(ord.of(a)), eq.of(list.of(a))))))
        .isEqualTo("yes");
  }

  @Test
  void whereClausesOfTraitsAndTypesAreImpliedAndRequired() {
    program.trait("Hash").where(eq.of(Params.SELF));
    program.type("Set", a).where(eq.of(a));
    program.impl(eq.of(integer));

    assertThat(solve("forall<T> { if (T: Hash) { T: Eq } }")).isEqualTo("yes");
    assertThat(solve("WellFormed(Set<Int>)")).isEqualTo("yes");
    assertThat(solve("WellFormed(Set<Text>)")).isEqualTo("no");
  }

  @Test
  void anAssociatedTypeHasAValueOnlyWhereItsClausesHold() {
    TraitBuilder keyed = program.trait("Keyed");
    AssocType key = keyed.assoc("Key");
    keyed.where(key, eq.of(Params.SELF));
    program.impl(keyed.name().of(a)).value(key, text);
    program.impl(eq.of(integer));

    assertThat(solve("Normalize(<Int as Keyed>::Key -> Text)")).isEqualTo("yes");
    assertThat(solve("Normalize(<Text as Keyed>::Key -> Text)")).isEqualTo("no");
  }

  @Test
  void attributesReachTheRules() {
    program.trait("Sized").lang(Lang.SIZED);
    program.type("Foreign").with(TypeDecl.Flag.UPSTREAM);

    assertThat(solve("u8: Sized")).isEqualTo("yes");
    assertThat(solve("str: Sized")).isEqualTo("no");
    assertThat(solve("IsUpstream(Foreign)")).isEqualTo("yes");
    assertThat(solve("IsUpstream(Int)")).isEqualTo("no");
    assertThat(program.impl(eq.of(integer)).upstream().build().upstream()).isTrue();
  }

  @Test
  void aConstantParameterStandsForAnyLength() {
    Term length = new Params().constant("N");
    program.impl(eq.of(Types.array(integer, length)));

    assertThat(solve("[Int; 3]: Eq")).isEqualTo("yes");
    assertThat(Environment.EMPTY.assuming(eq.of(text)).hypotheses()).hasSize(1);
  }

  @Test
  void evidenceHasTheKeyAndTheArgumentsInTheOrderDeclared() {
    program.impl(eq.of(pair.of(a, b))).params(b, a).key("eqPair");

    Candidate chosen =
        Solver.of(program.build()).explain(eq.of(pair.of(integer, text))).root().chosen();

    assertThat(chosen.impl().orElseThrow().key()).isEqualTo("eqPair");
    assertThat(chosen.arguments()).containsExactly(text, integer);
  }

  @Test
  void associatedTypesHaveBoundsParametersAndWhereClauses() {
    TraitBuilder family = program.trait("Family", b);
    AssocType member = family.assoc("Member", a);
    family.bounds(member, eq.of(member.of(SELF, b, a))).where(member, eq.of(a));
    program.impl(family.name().of(text, b)).value(member, pair.of(a, b), a);
    program.impl(eq.of(integer));

    assertThat(solve("exists<T> { Normalize(<Text as Family<Text>>::Member<Int> -> T) }"))
        .isEqualTo("yes: T = Pair<Int, Text>");
    assertThat(solve("exists<T> { Normalize(<Text as Family<Text>>::Member<Text> -> T) }"))
        .isEqualTo("no");
    assertThat(solve("forall<F> { if (F: Family<Int>) { <F as Family<Int>>::Member<Int>: Eq } }"))
        .isEqualTo("yes");
  }

  @Test
  void aQuantifierInAWhereClauseDoesNotCaptureTheImplsParameters() {
    Term lifetime = program.params().lifetime("'r");
    Term late = program.param("Late");
    Trait show = program.trait("Show").name();
    program.impl(eq.of(Types.ref(lifetime, integer)));
    program
        .impl(show.of(late))
        .where(Goals.forall(List.of(lifetime), eq.of(Types.ref(lifetime, late))));

    assertThat(solve(show.of(integer))).isEqualTo("yes");
    assertThat(solve(show.of(text))).isEqualTo("no");
  }

  @Test
  void autoTraitsSeeFieldsAndVariants() {
    Trait send = program.trait("Send").with(TraitDecl.Flag.AUTO).name();
    program.impl(send.of(text)).negative();
    TypeName box = program.type("Box", b).fields(b).name();
    TypeBuilder tree = program.type("Tree", b);
    tree.variant(b).variant(box.of(tree.name().of(b)));

    assertThat(solve(send.of(tree.name().of(integer)))).isEqualTo("yes");
    assertThat(solve(send.of(tree.name().of(text)))).isEqualTo("no");
  }

  @Test
  void aRuleTakesAnyGoals() {
    program.rule(eq.of(pair.of(b, a)), Goals.not(Goals.equal(a, b)));

    assertThat(solve(eq.of(pair.of(integer, text)))).isEqualTo("yes");
    assertThat(solve(eq.of(pair.of(text, text)))).isEqualTo("no");
  }

  @Test
  void mistakesAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> program.trait("Eq"))
        .withMessage("trait `Eq` is declared twice");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TypeDecl.builder(list, a).fields(b).build())
        .withMessage("in `List`: `B` is not one of its parameters");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TypeDecl.builder(pair, a, a).build())
        .withMessage("in `Pair`: `A` is declared twice");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TraitDecl.builder(eq, a).build())
        .withMessageContaining("another number of parameters");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ImplDecl.builder(eq.of(a)).where(text).build())
        .withMessageStartingWith("in `A: Eq`: `Text` is not a trait bound");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> program.impl(text))
        .withMessage("`Text` is not a trait applied to types");
  }
}
