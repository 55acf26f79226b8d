package dev.rondo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rondo.infer.Bindings;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Compares the list with the solver's verdict on every small type, for random programs. */
class SolutionsPropertyTest {
  private static final int MOST_LISTED = 25;
  private static final Options OPTIONS = Options.DEFAULT.withLimits(new Limits(8, 8_000, 64));
  private static final Options PATIENT = Options.DEFAULT.withLimits(Limits.DEFAULT.withSize(8));
  private static final String ITEMS =
      """
      struct A {} struct B {} struct V<T> {} struct W<T> {}
      trait P {} trait Q {} #[coinductive] trait R {}
      """;

  @Property(tries = 120, seed = "11")
  void listsWhatHoldsSmallestFirst(@ForAll long seed) {
    boolean growing = seed % 3 == 0;
    String rules = randomRules(new Random(seed), growing);
    ChalkFile file = ChalkFile.parse(ITEMS + rules);
    Solver solver = Solver.of(file.program(), growing ? OPTIONS : PATIENT);
    Solutions solutions = solver.solutions(file.parseGoal("exists<T> { T: P }"));
    List<Term> listed = solutions.take(MOST_LISTED).map(it -> it.bindings().head()._2());
    if (!growing) { // A subgoal that grows for ever is set aside, and then fairness comes first.
      assertEquals(listed.sortBy(Term::size), listed, rules);
    }
    assertEquals(listed.distinct(), listed, rules);
    for (String written : typesUpTo(4)) {
      Term type = file.parseType(written);
      Answer verdict = solver.solve(file.parseGoal(written + ": P"));
      if (listed.exists(it -> Bindings.generalizes(new Term[] {it}, new Term[] {type}))) {
        assertFalse(verdict.isNo(), written + " is listed for " + rules);
      } else if (verdict.isYes()) {
        assertFalse(solutions.isComplete(), written + " is missing for " + rules);
        boolean cutOff = listed.size() == MOST_LISTED && listed.last().size() <= type.size();
        assertTrue(
            cutOff || growing || rules.contains(": R if"), written + " is skipped for " + rules);
      }
    }
  }

  @Property(tries = 60, seed = "12")
  void noScheduleOrCacheChangesTheList(@ForAll long seed) {
    ChalkFile file = ChalkFile.parse(ITEMS + randomRules(new Random(seed), true));
    Term goal = file.parseGoal("exists<T, U> { T: P, U: Q }");
    Schedule shuffled = Schedule.DEFAULT.withPolicy(Policies.named("random", seed)).withQuantum(1);
    Solver warm = Solver.of(file.program(), OPTIONS.withSchedule(shuffled));
    warm.solve(file.parseGoal("exists<T> { T: Q }"));
    Solutions expected = Solver.of(file.program(), OPTIONS).solutions(goal);
    Solutions actual = warm.solutions(goal);
    assertEquals(expected.take(MOST_LISTED), actual.take(MOST_LISTED));
    assertEquals(expected.isComplete(), actual.isComplete());
  }

  private static List<String> typesUpTo(int size) {
    List<String> leaves = List.of("A", "B");
    return size == 1
        ? leaves
        : typesUpTo(size - 1)
            .flatMap(t -> List.of("V<" + t + ">", "W<" + t + ">"))
            .prependAll(leaves);
  }

  private static String randomRules(Random random, boolean growing) {
    return List.fill(
            4 + random.nextInt(7),
            () -> {
              List<String> body =
                  List.fill(random.nextInt(3), () -> randomBound(random, "XXXXY", growing));
              String head = randomBound(random, body.isEmpty() ? "AABB" : "XXXA", true);
              return "forall<X, Y> { "
                  + head
                  + (body.isEmpty() ? "" : body.mkString(" if ", ", ", ""))
                  + " }";
            })
        .mkString("\n");
  }

  private static String randomBound(Random random, String leaves, boolean nested) {
    String type = String.valueOf(leaves.charAt(random.nextInt(leaves.length())));
    while (nested && random.nextInt(3) == 0) {
      type = (random.nextBoolean() ? "V<" : "W<") + type + ">";
    }
    return type + ": " + "PPPQQQR".charAt(random.nextInt(7));
  }
}
