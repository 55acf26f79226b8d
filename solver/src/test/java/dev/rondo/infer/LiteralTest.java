package dev.rondo.infer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However many arguments a literal has, its three parts must say what its term says. */
class LiteralTest {
  private static final Term UNKNOWN = Variables.inference(0, Sort.TYPE, 0);

  private static Term[] types(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> Types.array(Types.UNIT, Types.constant(i)))
        .toArray(Term[]::new);
  }

  private static Term[] with(Term[] args, int position, Term other) {
    Term[] changed = args.clone();
    changed[position] = other;
    return changed;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 200})
  void itKeepsItsArgumentsAndItsSize(int arity) {
    Term term = Goals.TRUE.withArgs(types(arity));
    Literal literal = Literal.of(term);
    assertThat(literal.args()).containsExactly(types(arity));
    assertThat(literal.term()).isSameAs(term);
    assertThat(literal.size()).isEqualTo(term.size());
    assertThat(Literal.of(term.symbol(), types(arity)).hasArgsOf(literal)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void eachArgumentCounts(int arity) {
    Term term = new Trait("Wide", arity - 1, null).of(types(arity));
    Literal plain = Literal.of(term);
    assertThat(plain.has(Term.VARIABLES)).isFalse();
    for (int i = 0; i < arity; i++) {
      Term other = term.withArgs(with(types(arity), i, UNKNOWN));
      Literal open = Literal.of(other);
      assertThat(open.hasArgsOf(plain)).isFalse();
      assertThat(open.hasInput(Term.VARIABLES)).isTrue();
      assertThat(Integer.signum(open.compareTo(plain)))
          .isEqualTo(Integer.signum(other.compareTo(term)));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void anEquationsValueIsNoInput(int inputs) {
    Term alias =
        inputs == 0
            ? TypeName.opaque("Hidden", 0, null).of()
            : new AssocType(new Trait("Wide", inputs - 1, null), "Out", 0, null).of(types(inputs));
    Literal equation = Literal.aliasEq(alias, UNKNOWN);
    assertThat(equation.term()).isSameAs(Goals.aliasEq(alias, UNKNOWN));
    assertThat(equation.has(Term.VARIABLES)).isTrue();
    assertThat(equation.hasInput(Term.VARIABLES)).isFalse();
    assertThat(Canonical.of(new Table(1, 0, 8), Goals.TRUE, equation, false).inputVariables())
        .isZero();
    for (int i = 0; i < inputs; i++) {
      Literal open = Literal.aliasEq(alias.withArgs(with(types(inputs), i, UNKNOWN)), Types.UNIT);
      assertThat(open.hasInput(Term.VARIABLES)).isTrue();
      assertThat(Canonical.of(new Table(1, 0, 8), Goals.TRUE, open, false).inputVariables())
          .isOne();
    }
  }

  @Test
  void anArgumentIsNeverTakenForPaddingOrForSeveral() {
    Term a = Goals.REVEAL;
    assertThat(
            Literal.of(Goals.and(a, Goals.TRUE))
                .hasArgsOf(Literal.of(Goals.and(a, Goals.TRUE, Goals.TRUE))))
        .isFalse();
    assertThat(
            Literal.of(Goals.and(a, Goals.and(a, a), a))
                .hasArgsOf(Literal.of(Goals.and(a, a, a, a))))
        .isFalse();
  }

  @Test
  void hugeGoalsStillDifferInSize() {
    Term huge = Types.UNIT;
    while (huge.size() < Term.SATURATED) {
      huge = Types.tuple(huge, huge);
    }
    Table table = new Table(0, 0, 1024);
    assertThat(table.sizeOf(Literal.equal(huge, Types.UNIT)))
        .isLessThan(table.sizeOf(Literal.equal(huge, Types.slice(Types.UNIT))));
  }
}
