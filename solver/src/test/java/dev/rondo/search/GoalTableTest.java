package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.infer.Literal;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Goals about one type share a slot: a few in a chain, or more in a crowd. */
class GoalTableTest {
  /** Names that are spelt alike have one hash, so half of the goals collide. */
  private final List<Trait> traits =
      IntStream.range(0, 600).mapToObj(i -> new Trait("T" + i / 2, 0, null)).toList();

  private final Term type = TypeName.nominal("A", 0, null).of();
  private final GoalTable table = new GoalTable(0);

  private List<Goal> intern(int count) {
    return traits.stream().limit(count).map(trait -> goal(Goals.TRUE, trait, type)).toList();
  }

  private Goal goal(Term environment, Trait trait, Term... args) {
    return table.intern(environment, Literal.of(trait.implemented(), args));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 4, 5, 600})
  void aGoalIsMadeOnce(int count) {
    List<Goal> goals = intern(count);
    assertThat(intern(count)).isEqualTo(goals).doesNotHaveDuplicates();
    assertThat(goals.stream().map(table::counterpart)).isEqualTo(goals);
    assertThat(table.all()).containsExactlyInAnyOrderElementsOf(goals);
    assertThat(table.size()).isEqualTo(count);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 10, 300})
  void removingGoalsInAnyOrderLeavesTheRest(int count) {
    List<Goal> left = new ArrayList<>(intern(count));
    Collections.shuffle(left, new Random(1));
    while (!left.isEmpty()) {
      Goal gone = left.remove(0);
      table.remove(gone);
      assertThat(table.holds(gone)).isFalse();
      assertThat(left.stream().allMatch(table::holds)).isTrue();
      assertThat(table.all()).hasSameSizeAs(left).hasSize(table.estimatedSize());
    }
    assertThat(table.size()).isEqualTo(count);
    assertThat(intern(count).stream().allMatch(table::holds)).isTrue();
  }

  @Test
  void everyPartTellsGoalsApart() {
    Trait pair = new Trait("Pair", 1, null);
    Term unit = Types.UNIT;
    assertThat(
            List.of(
                goal(Goals.TRUE, pair, type, unit),
                goal(Goals.TRUE, pair, unit, type),
                goal(Goals.TRUE, pair, type, type),
                goal(Goals.and(Goals.REVEAL, Goals.COMPATIBLE), pair, type, type),
                table.intern(Goals.TRUE, Literal.of(Goals.and(type, type))),
                table.intern(Goals.TRUE, Literal.of(Goals.and(type, type, type)))))
        .doesNotHaveDuplicates();
  }

  @Test
  void recentGoalsAreThoseSinceTheLastTaking() {
    List<Goal> first = intern(2);
    assertThat(table.recent()).isEmpty();
    assertThat(table.takeRecent(true)).containsExactlyInAnyOrderElementsOf(first);
    List<Goal> later = intern(5).subList(2, 5);
    assertThat(table.recent()).isEqualTo(later);
    assertThat(table.takeRecent(false)).isEqualTo(later);
    assertThat(table.takeRecent(false)).isEmpty();
  }

  /** That is what keeps them together in memory. The order wraps round once at most. */
  @Test
  void goalsLieInTheOrderInWhichTheirTermsWereMade() {
    List<Term> types = Stream.iterate(type, Types::slice).limit(2000).toList();
    List<Term> shuffled = new ArrayList<>(types);
    Collections.shuffle(shuffled, new Random(1));
    shuffled.forEach(each -> goal(Goals.TRUE, traits.get(0), each));
    List<Goal> all = table.all();
    assertThat(
            IntStream.range(1, all.size()).filter(i -> all.get(i).size() < all.get(i - 1).size()))
        .hasSizeLessThan(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 40})
  void aPageFindsAGoalWithoutAdding(int count) {
    GoalPage page = new GoalPage();
    List<Goal> goals = traits.stream().limit(count).map(it -> unfiled(it, type)).toList();
    goals.forEach(goal -> page.add(7, goal, added -> {}));
    assertThat(goals.stream().map(it -> page.find(7, it.environment, it))).isEqualTo(goals);
  }

  @Test
  void differentGoalsSeldomShareAHash() {
    Trait pair = new Trait("Pair", 1, null);
    var scalars = Types.allScalars();
    assertThat(
            scalars
                .crossProduct()
                .map(it -> unfiled(pair, it._1(), it._2()).hashCode())
                .toJavaList())
        .doesNotHaveDuplicates();
  }

  private static Goal unfiled(Trait trait, Term... args) {
    return new Goal(Goals.TRUE, Literal.of(trait.implemented(), args), new Term[0], 0);
  }

  @Test
  void newTermsWeighOnceEach() {
    Term tall = Types.slice(Types.slice(Types.slice(type)));
    goal(Goals.TRUE, traits.get(0), tall);
    Goal second = goal(Goals.TRUE, traits.get(1), Types.slice(tall));
    assertThat(table.weight()).isEqualTo(2 + 4);
    table.remove(second);
    assertThat(table.weight()).isEqualTo(1 + 2);
  }
}
