package dev.rondo.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.fairness.reference.Reference;
import dev.rondo.runtime.Explorers;
import dev.rondo.runtime.Schedule;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every order of polls gives the reference's answers, on programs small enough to try them all. */
class ExhaustiveTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "p :- p. p :- q. q.          | p",
        "c :- c, q. q :- r. r.       | c",
        "p :- q, r. q :- p.          | p. q",
        "p(a) :- q. p(b) :- q. q.    | p(X)",
      })
  void everyOrderOfPolls(String clauses, String asked) {
    ChalkFile file = ChalkFile.parse(Horn.program(clauses, asked));
    List<Term> goals = file.goals().map(Goal::term);
    List<Answer> expected = goals.map(new Reference(file.program(), Limits.DEFAULT)::solve);
    ArrayList<List<Answer>> found = new ArrayList<>();
    boolean triedAll =
        Explorers.exhaustively(
            20_000,
            policy -> {
              Options options = Options.DEFAULT.withSchedule(new Schedule(policy, 1, 1));
              found.add(goals.map(Solver.of(file.program(), options)::solve));
            });
    assertThat(triedAll).isTrue();
    assertThat(found.size()).isGreaterThan(1);
    assertThat(found.stream().distinct()).containsExactly(expected);
  }
}
