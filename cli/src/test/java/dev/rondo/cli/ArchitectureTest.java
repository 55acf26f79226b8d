package dev.rondo.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arrows between packages. It lives here because this module sees all the others. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.rondo");

  @ParameterizedTest
  @CsvSource({
    "runtime, runtime",
    "term,    term",
    "infer,   term",
    "program, term",
    "rules,   term program infer",
    "search,  term infer runtime",
    "syntax,  term program",
    "root,    term program infer rules search runtime",
    "check,   root term program infer"
  })
  void aPackageUsesOnlyWhatLiesAlongItsArrows(String name, String allowed) {
    String[] packages =
        Arrays.stream((name + " " + allowed).split(" ", 0))
            .map(it -> it.equals("root") ? "dev.rondo" : "dev.rondo." + it + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage(packages[0])
        .should()
        .dependOnClassesThat(resideInAPackage("dev.rondo..").and(not(resideInAnyPackage(packages))))
        .check(CLASSES);
  }

  @Test
  void theCommandUsesOnlyWhatTheSolverExports() {
    noClasses()
        .that()
        .resideInAPackage("dev.rondo.cli")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.rondo.infer", "dev.rondo.rules", "dev.rondo.search")
        .check(CLASSES);
  }

  /** JCTools' other queues use Unsafe, at which the JVM writes a warning to standard error. */
  @Test
  void onlyTheAtomicQueuesAreUsed() {
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAPackage("org.jctools..")
                .and(not(resideInAPackage("org.jctools.queues.atomic"))))
        .check(CLASSES);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(CLASSES);
  }
}
