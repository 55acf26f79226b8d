package dev.rondo.infer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rondo.term.Binders;
import dev.rondo.term.FnQualifiers;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ClauseIndexTest {
  private static final Trait FROM = new Trait("From", 1, null);
  private static final Term ALIAS = TypeName.opaque("Hidden", 0, null).of();
  private static final Term LIFETIME = Variables.param(9, Sort.LIFETIME, "'a");
  private static final Term U8 = Types.scalar("u8");
  private static final List<Sort> SORTS = List.of(Sort.TYPE, Sort.INTEGER, Sort.FLOAT);

  @Test
  void findsEveryHeadThatUnifiesInTheOrderGiven() {
    Random random = new Random(1);
    List<Term> params = SORTS.zipWithIndex((sort, i) -> Variables.param(i, sort, "P" + i));
    List<Term> variables = SORTS.zipWithIndex((sort, i) -> Variables.inference(i, sort, 0));
    int unified = 0;
    for (int round = 0; round < 100; round++) {
      List<Term> heads = List.fill(40, () -> atom(random, params)).distinct();
      ClauseIndex<Term> index = indexOf(heads);
      for (Term goal : List.fill(40, () -> atom(random, variables))) {
        List<Term> expected = heads.filter(head -> unifies(head, goal));
        List<Term> found = List.of(index.candidates(Literal.of(goal)));
        assertEquals(expected, found.retainAll(expected), goal::toString);
        unified += expected.size();
      }
    }
    assertTrue(unified > 1000, "too few heads unify for the test to mean anything");
  }

  @Test
  void tellsHeadsApartDeepInALaterArgument() {
    List<Term> heads =
        List.tabulate(4000, n -> FROM.of(U8, Types.slice(Types.array(U8, Types.constant(n)))));
    ClauseIndex<Term> index = indexOf(heads);
    for (Term head : heads) {
      assertArrayEquals(new Term[] {head}, index.candidates(Literal.of(head)));
    }
    assertEquals(0, index.candidates(Literal.equal(U8, Types.slice(U8))).length);
  }

  private static ClauseIndex<Term> indexOf(List<Term> heads) {
    return new ClauseIndex<>(heads.toJavaArray(Term[]::new), Literal::of);
  }

  private static boolean unifies(Term head, Term goal) {
    Table table = new Table(SORTS.size(), 0, 1024);
    Term[] slots = new Term[SORTS.size()];
    return Unifier.match(table, head.arg(0), goal.arg(0), slots)
        && Unifier.match(table, head.arg(1), goal.arg(1), slots);
  }

  private static Term atom(Random random, List<Term> unknowns) {
    return FROM.of(type(random, unknowns, 3), type(random, unknowns, 2));
  }

  private static Term type(Random random, List<Term> unknowns, int depth) {
    int shape = random.nextInt(depth == 0 ? 4 : 10);
    Term part = shape < 4 ? U8 : type(random, unknowns, depth - 1);
    return switch (shape) {
      case 0 -> U8;
      case 1 -> Types.scalar("f32");
      case 2 -> unknowns.get(random.nextInt(unknowns.size()));
      case 3 -> random.nextBoolean() ? ALIAS : Types.UNIT;
      case 4 -> Types.tuple(part, type(random, unknowns, depth - 1));
      case 5 -> Types.array(part, Types.constant(random.nextInt(2)));
      case 6 -> Types.ref(random.nextBoolean() ? Types.STATIC : Types.ERASED, part);
      case 7 -> function(List.fill(random.nextInt(2), Types.ref(Types.STATIC, part)));
      case 8 -> Binders.bind(List.of(LIFETIME), function(List.of(Types.ref(LIFETIME, part))));
      default -> Types.slice(part);
    };
  }

  private static Term function(List<Term> inputs) {
    return Types.fnPointer(FnQualifiers.PLAIN, inputs, Types.UNIT);
  }
}
