package dev.rondo.term;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case files some terms at one part: a few in a chain, or more in a crowd. */
class InternerTest {
  private static List<Term> arraysOf(Term element, int count) {
    return IntStream.range(0, count)
        .mapToObj(n -> Types.array(element, Types.constant(n)))
        .toList();
  }

  private static Term newType() {
    return TypeName.nominal("Fresh", 0, null).of();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 5, 1000})
  void equalTermsAreOneObjectAndOthersAreNot(int count) {
    Term element = newType();
    List<Term> terms = arraysOf(element, count);
    assertThat(arraysOf(element, count)).isEqualTo(terms).doesNotHaveDuplicates();
    assertThat(arraysOf(newType(), count)).doesNotContainAnyElementsOf(terms);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 126, 127, 128, 300})
  void aTermKeepsEachOfItsArguments(int arity) {
    Term[] args = IntStream.range(0, arity).mapToObj(i -> newType()).toArray(Term[]::new);
    Term tuple = Types.tuple(args);
    assertThat(tuple.argArray()).containsExactly(args);
    assertThat(IntStream.range(0, tuple.arity()).mapToObj(tuple::arg)).containsExactly(args);
    assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> tuple.arg(arity));
    assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> tuple.arg(-1));
    for (int i = 0; i < arity; i++) {
      Term[] others = args.clone();
      others[i] = Types.UNIT;
      Term other = Types.tuple(others);
      assertThat(tuple.isMadeOf(tuple.symbol(), 0, other.first, other.between, other.last))
          .isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 40})
  void threadsThatRaceGetTheSameTerms(int count) throws Exception {
    ExecutorService other = Executors.newSingleThreadExecutor();
    try {
      for (int round = 0; round < 20; round++) {
        List<Term> elements = IntStream.range(0, 500).mapToObj(i -> newType()).toList();
        CyclicBarrier start = new CyclicBarrier(2);
        Callable<List<List<Term>>> make =
            () -> {
              start.await();
              return elements.stream().map(it -> arraysOf(it, count)).toList();
            };
        Future<List<List<Term>>> theirs = other.submit(make);
        assertThat(make.call().equals(theirs.get())).isTrue();
      }
    } finally {
      other.shutdown();
    }
  }

  @Test
  void additionsElsewhereFreeWhatAPartKeptForItsDeadUsers() {
    Term deserted = newType();
    Term thinned = newType();
    assertThat(arraysOf(deserted, 100)).hasSize(100);
    Term kept = arraysOf(thinned, 100).get(0);
    Users before = thinned.users;
    System.gc();

    for (int rounds = 0; rounds < 100 && deserted.users != null; rounds++) {
      assertThat(arraysOf(newType(), 20_000)).isNotEmpty();
    }

    assertThat(deserted.users).isNull();
    assertThat(thinned.users).isNotSameAs(before);
    assertThat(arraysOf(thinned, 1)).containsExactly(kept);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 100})
  void aPartDoesNotKeepItsUsersAlive(int count) {
    Term element = newType();
    Term kept = arraysOf(element, count).get(0);
    WeakReference<Term> dropped = new WeakReference<>(arraysOf(element, count).get(1));
    System.gc();
    assertThat(dropped.get()).isNull();
    assertThat(arraysOf(element, 3 * count)).doesNotHaveDuplicates().startsWith(kept);
  }

  @Test
  void termsThatDieAndComeBackDoNotCrowdTheirPart() {
    Term element = newType();
    Term kept = Types.slice(element);
    for (int round = 0; round < 5; round++) {
      assertThat(arraysOf(element, 1)).hasSize(1);
      System.gc();
    }
    assertThat(element.users).isInstanceOf(Users.Link.class);
    assertThat(Types.slice(element)).isSameAs(kept);
  }
}
