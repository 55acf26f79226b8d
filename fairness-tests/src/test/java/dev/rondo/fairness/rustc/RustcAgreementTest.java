package dev.rondo.fairness.rustc;

import static dev.rondo.fairness.Feature.AUTO_TRAITS;
import static dev.rondo.fairness.Feature.COINDUCTION;
import static dev.rondo.fairness.Feature.CONSTS;
import static dev.rondo.fairness.Feature.DYN;
import static dev.rondo.fairness.Feature.FUNCTIONS;
import static dev.rondo.fairness.Feature.GROWTH;
import static dev.rondo.fairness.Feature.HYPOTHESES;
import static dev.rondo.fairness.Feature.LANG_TRAITS;
import static dev.rondo.fairness.Feature.NUMBERS;
import static dev.rondo.fairness.Feature.PROJECTIONS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.fairness.Feature;
import dev.rondo.fairness.Programs;
import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Program;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.ChalkWriter;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import io.vavr.collection.Multimap;
import io.vavr.collection.Traversable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Generated programs, cut down to the impls that rustc accepts, give rustc's verdicts. Each program
 * is a module of one crate, so a batch takes a few runs of the compiler.
 */
class RustcAgreementTest {
  private static final int PROGRAMS = Integer.getInteger("rustc.programs", 150);
  private static final long SEED = Long.getLong("rustc.seed", 8);
  private static final String OVERFLOW = "E0275";
  private static final Set<String> REFUTED = Set.of("E0277", "E0271");

  private static final Options OPTIONS = Options.DEFAULT.withLimits(new Limits(12, 2_000, 64));

  @TempDir Path directory;

  /** A program as a module, and the line of the crate on which that starts. */
  private record Module(List<Declaration> declarations, List<Term> goals, RustSource source) {
    List<String> lines(int number) {
      List<String> items = declarations.map(it -> source.declaration(it).getOrElse(""));
      List<String> asks = goals.zipWithIndex(source::goal).flatMap(it -> it.get());
      return items.appendAll(asks).prepend("mod m" + number + " {").append("}");
    }
  }

  private record Checked(Module module, List<List<String>> errorsByLine) {
    List<String> ofDeclaration(int position) {
      return errorsByLine.get(1 + position);
    }

    List<String> ofGoal(int position, int line) {
      return errorsByLine.get(1 + module.declarations().size() + 3 * position + line);
    }
  }

  @BeforeEach
  void requireRustc() throws InterruptedException {
    assumeTrue(Rustc.isInstalled(), "rustc is not installed");
  }

  @Test
  void onCyclesProjectionsAndHypotheses() throws Exception {
    agree(false, COINDUCTION, AUTO_TRAITS, GROWTH, PROJECTIONS, HYPOTHESES);
  }

  @Test
  void onBuiltInTypesAndTraits() throws Exception {
    agree(true, GROWTH, LANG_TRAITS, DYN, FUNCTIONS, CONSTS, NUMBERS);
  }

  private void agree(boolean unsized, Feature... features) throws Exception {
    Random random = new Random(SEED);
    ArrayList<String> texts = new ArrayList<>();
    JqwikSession.run(() ->
        Programs.with(features).generator(1).stream(random)
            .limit(PROGRAMS)
            .forEach(it -> texts.add(it.value())));
    List<Checked> checked = check(List.ofAll(texts).flatMap(text -> module(text, unsized)));
    while (checked.exists(it -> !rejected(it).isEmpty())) {
      checked =
          check(
              checked
                  .filter(it -> rejected(it).forAll(ImplDecl.class::isInstance))
                  .map(RustcAgreementTest::accepted));
    }
    ArrayList<Boolean> verdicts = new ArrayList<>();
    ArrayList<String> differences = new ArrayList<>();
    checked.forEach(it -> compare(it, verdicts, differences));
    assertThat(differences).isEmpty();
    System.out.printf(
        "%d goals agree with rustc, and %d of them hold%n",
        verdicts.size(), List.ofAll(verdicts).count(it -> it));
    assertThat(List.ofAll(verdicts).groupBy(it -> it).values().map(Traversable::size))
        .hasSize(2)
        .allMatch(count -> count > PROGRAMS / 10);
  }

  /** The part of a program that Rust can say; none if that leaves out a trait that it needs. */
  private static List<Module> module(String text, boolean unsized) {
    ChalkFile file = ChalkFile.parse(text);
    RustSource source = new RustSource(file.program(), unsized);
    var split = file.program().declarations().partition(it -> source.declaration(it).isDefined());
    if (split._2().exists(it -> it instanceof TraitDecl trait && trait.lang() == null)) {
      return List.empty();
    }
    List<Declaration> unused =
        split._2().reject(it -> it instanceof ImplDecl || it instanceof RuleDecl);
    List<Term> goals = file.goals().map(Goal::term).filter(it -> source.goal(it, 0).isDefined());
    return goals.isEmpty()
        ? List.empty()
        : List.of(new Module(split._1().appendAll(unused), goals, source));
  }

  private List<Checked> check(List<Module> modules) throws IOException, InterruptedException {
    List<List<String>> sources = modules.zipWithIndex(Module::lines);
    Multimap<Integer, String> errors = Rustc.errors(sources.flatMap(it -> it), directory);
    List<Integer> starts = sources.scanLeft(0, (start, lines) -> start + lines.size());
    return modules.zipWithIndex((module, at) ->
        new Checked(
            module,
            List.range(starts.get(at), starts.get(at + 1))
                .map(line -> errors.getOrElse(line, List.empty()).toList())));
  }

  /** An overflow while checking a declaration does not make rustc ignore it. */
  private static List<Declaration> rejected(Checked checked) {
    return checked
        .module()
        .declarations()
        .zipWithIndex()
        .filter(it -> !checked.ofDeclaration(it._2()).forAll(OVERFLOW::equals))
        .map(it -> it._1());
  }

  private static Module accepted(Checked checked) {
    Module module = checked.module();
    return new Module(
        module.declarations().removeAll(rejected(checked)), module.goals(), module.source());
  }

  /** For rustc one coinductive goal makes a cycle a proof, and for Rondo it takes all of them. */
  private static boolean holdsByAMixedCycle(Program program, Term goal) {
    String text = ChalkWriter.write(program, List.of(goal));
    ChalkFile lenient = ChalkFile.parse(text.replaceAll("(?m)^trait ", "#[coinductive] trait "));
    return (text.contains("#[auto]") || text.contains("#[coinductive]"))
        && Solver.of(lenient.program(), OPTIONS).solve(lenient.goals().head().term()).isYes();
  }

  /** A goal that rustc finds ill-formed, overflowing or ambiguous is passed over. */
  private static void compare(
      Checked checked, Collection<Boolean> verdicts, Collection<String> differences) {
    Program program = Program.of(checked.module().declarations());
    Solver solver = Solver.of(program, OPTIONS);
    checked
        .module()
        .goals()
        .forEachWithIndex((goal, at) -> {
          List<String> errors = checked.ofGoal(at, 2);
          if (checked.ofGoal(at, 0).isEmpty()
              && checked.ofGoal(at, 1).isEmpty()
              && errors.forAll(REFUTED::contains)) {
            Answer answer = solver.solve(goal);
            if (errors.isEmpty() ? answer.isYes() : answer.isNo()) {
              verdicts.add(errors.isEmpty());
            } else if (!errors.isEmpty() || !holdsByAMixedCycle(program, goal)) {
              differences.add(
                  "\n%srondo: %s, rustc: %s\n"
                      .formatted(
                          ChalkWriter.write(program, List.of(goal)),
                          answer,
                          errors.mkString("[", ", ", "]")));
            }
          }
        });
  }
}
