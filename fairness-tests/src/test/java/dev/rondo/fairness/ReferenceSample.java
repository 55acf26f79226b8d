package dev.rondo.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.fairness.reference.Reference;
import dev.rondo.fuzz.Fuzzer;
import dev.rondo.fuzz.Knob;
import dev.rondo.fuzz.Subject;
import dev.rondo.fuzz.Trial;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/**
 * {@link ReferenceTest} in a form that is quick enough to run on every mutant: nothing is shrunk,
 * and one process makes each case once. It runs only by name.
 */
class ReferenceSample {
  private static final int PROGRAMS = 50;
  private static final int SCHEDULES = 2;
  private static final Map<Integer, Iterable<Case>> CASES = new ConcurrentHashMap<>();

  private record Case(ChalkFile file, Limits limits, List<Answer> answers, long seed) {
    void check() {
      Fuzzer fuzzer =
          new Fuzzer(file.program(), file.goals().map(Goal::term), limits, Subject.SOLVER);
      assertThat(fuzzer.expected()).isEqualTo(answers);
      for (Trial trial : Trial.random(seed, SCHEDULES)) {
        assertThat(fuzzer.run(trial.with(Knob.THREADS, 1).with(Knob.LATE, 0))).isEmpty();
      }
    }
  }

  @RepeatedTest(8)
  void everyAnswerIsTheReferences(RepetitionInfo part) {
    CASES.computeIfAbsent(part.getCurrentRepetition(), ReferenceSample::cases).forEach(Case::check);
  }

  private static Iterable<Case> cases(int seed) {
    Random random = new Random(seed);
    ArrayList<Case> cases = new ArrayList<>();
    JqwikSession.run(() -> {
      var programs = Generated.programs().generator(PROGRAMS);
      var tight = Generated.limits().generator(PROGRAMS);
      while (cases.size() < PROGRAMS) {
        ChalkFile file = ChalkFile.parse(programs.next(random).value());
        Limits limits = tight.next(random).value();
        Reference reference = new Reference(file.program(), limits);
        List<Answer> answers = file.goals().map(goal -> reference.solve(goal.term()));
        cases.add(new Case(file, limits, answers, random.nextLong()));
      }
    });
    return cases;
  }
}
