package dev.rondo.fairness;

import static dev.rondo.fairness.Feature.AUTO_TRAITS;
import static dev.rondo.fairness.Feature.COINDUCTION;
import static dev.rondo.fairness.Feature.EXPLOSIONS;
import static dev.rondo.fairness.Feature.GROWTH;
import static dev.rondo.fairness.Feature.HYPOTHESES;
import static dev.rondo.fairness.Feature.LIFETIMES;
import static dev.rondo.fairness.Feature.NEGATION;
import static dev.rondo.fairness.Feature.PROJECTIONS;

import dev.rondo.Answer;
import dev.rondo.Cause;
import dev.rondo.Limits;
import io.vavr.collection.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.statistics.Statistics;

/** The inputs that the solver's properties share, and the proof that they reach every outcome. */
@AddLifecycleHook(TraceOnFailure.class)
abstract class Generated {
  /** Weighted towards what makes the search hard rather than the rules. */
  @Provide
  static Arbitrary<String> programs() {
    return Arbitraries.oneOf(
        Horn.programs().withoutEdgeCases(),
        Programs.with(
            COINDUCTION, GROWTH, EXPLOSIONS, PROJECTIONS, HYPOTHESES, NEGATION, LIFETIMES),
        Programs.any());
  }

  @Provide
  static Arbitrary<String> programsOfTheGroundModel() {
    return Programs.with(
        COINDUCTION, AUTO_TRAITS, GROWTH, EXPLOSIONS, HYPOTHESES, NEGATION, LIFETIMES);
  }

  @Provide
  static Arbitrary<Limits> limits() {
    return Programs.tightLimits();
  }

  /** Fails the property unless some program had this label. */
  static void cover(String label, boolean reached) {
    Statistics.label(label).collect(reached).coverage(it -> it.check(true).count(n -> n > 0));
  }

  static void coverEveryOutcome(List<Answer> answers) {
    for (Cause cause : Cause.values()) {
      cover("maybe(" + cause + ")", answers.exists(it -> it.causes().contains(cause)));
    }
    cover("no", answers.exists(Answer::isNo));
    cover("bindings", answers.exists(it -> it.isYes() && isInformative(it)));
    cover("hints", answers.exists(it -> !it.isYes() && isInformative(it)));
    cover("several residuals", answers.exists(it -> it.residual().size() > 1));
  }

  private static boolean isInformative(Answer answer) {
    return answer.bindings().values().exists(value -> value.arity() > 0);
  }
}
