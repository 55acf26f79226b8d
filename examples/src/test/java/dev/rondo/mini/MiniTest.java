package dev.rondo.mini;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.rondo.trace.Replay;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MiniTest {
  @TempDir Path directory;

  /** What the command prints on both streams. */
  private static String mini(int status, String... args) {
    StringWriter text = new StringWriter();
    PrintWriter both = new PrintWriter(text);
    assertThat(Mini.run(both, both, args)).as(text::toString).isEqualTo(status);
    return text.toString().replace("\r\n", "\n");
  }

  private String run(int status, String program) throws IOException {
    return mini(status, Files.writeString(directory.resolve("a.mini"), program).toString());
  }

  @Test
  void theSamplesRun() {
    assertThat(mini(0, "mini/sorting.mini")).isEqualTo("[(1, true), (2, false), (2, true)]\n");
    assertThat(mini(0, "mini/iterators.mini")).isEqualTo("[1, 2, 3, 4]\n10\n1234\n");
    assertThat(mini(0, "--check", "mini/iterators.mini")).isEmpty();
  }

  @Test
  void theMistakesAreReportedAsTheReadmeShows() throws IOException {
    String errors = mini(1, "mini/mistakes.mini").replace("> mini/", "> examples/mini/");

    assertThat(errors.split("\n\n", 0)).hasSize(4);
    assertThat(Files.readString(Path.of("README.md"))).contains(errors.stripTrailing());
  }

  @Test
  void dictionariesArePassedInTheOrderOfTheBoundsAndBuiltAtAnyDepth() throws IOException {
    String program =
        """
        struct Two<A, B> { a: A, b: B }
        impl<A, B> Show for Two<A, B> where B: Show, A: Eq, A: Show {
          fn show(self) -> String { self.a.show() + self.b.show() + (self.a == self.a).show() }
        }
        fn nest<T: Show>(depth: i64, item: T) -> String {
          let outer = vec();
          push(outer, item);
          if depth == 0 { item.show() } else { nest(depth - 1, outer) }
        }
        fn main() { print(nest(2, Two { a: 7, b: "x" })); print(Two { a: 1, b: 2 }.show()); }
        """;

    assertThat(run(0, program)).isEqualTo("[[7xtrue]]\n12true\n");
  }

  @Test
  void aBoundOnAProjectionServesTheTypeThatItEquals() throws IOException {
    String program =
        """
        trait Source { type Item; fn take(self) -> Self::Item; }
        trait Fresh: Source {}
        impl Source for bool { type Item = i64; fn take(self) -> i64 { 4 } }
        impl Fresh for bool {}
        fn same_as<S: Source<Item = U>, U>(source: S, other: U) -> bool where S::Item: Ord {
          other == source.take()
        }
        fn first<S: Fresh>(source: S) -> S::Item { source.take() }
        fn main() { print(same_as(true, first(false)).show()); }
        """;

    assertThat(run(0, program)).isEqualTo("true\n");
  }

  @Test
  void aFieldWaitsForALaterStatementToTellItsOwner() throws IOException {
    String program =
        """
        struct Point { x: i64 }
        fn main() {
          let points = vec();
          while len(points) < 2 {
            if 0 < len(points) { print(get(points, 0).x.show()); }
            push(points, Point { x: 5 });
          }
        }
        """;

    assertThat(run(0, program)).isEqualTo("5\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      commentCharacter = '%',
      textBlock =
          """
          fn main() { let x = ; }                      # 21 # expected an expression, found `;`
          fn main() {                                  # 12 # expected an expression, found the end
          fn main() { print(y.show()); }               # 19 # cannot find the variable `y`
          fn main() { print(); }                       # 13 # `print` takes 1 argument(s), not 0
          fn f(x: Vec) {}                              # 9  # `Vec` takes 1 type argument(s), not 0
          fn f<T>(x: T::Item) {}                       # 15 # no bound on `T` has a type `Item`
          struct Vec {}                                # 8  # the type `Vec` is defined twice
          fn f();                                      # 4  # `f` needs a body
          fn main() { 1.x; }                           # 15 # `i64` has no field `x`
          fn main() { get(vec(), 0).x; }               # 27 # a type must be known to find the field
          fn main() { let b: bool = true + 1; }        # 32 # `bool: Add<i64>` does not hold
          fn main() { let v = vec(); push(v, v); }     # 36 # expected `_`, found `Vec<_>`
          fn main() { 1 && true; }                     # 13 # expected `bool`, found `i64`
          fn main() { get(vec(), 0); }                 # 13 # index 0 is outside a vector of 0
          fn main() { main(); }                        # 4  # the program's stack overflowed
          impl Sub for bool {}                         # 1  # the `Sub` method `sub` is missing
          impl Sub for bool { fn sub(self) -> bool { self } }         # 24 # `sub` takes 2 argument(s)
          impl Show for () { fn show(self) -> i64 { 1 } }             # 23 # expected `String`, found `i64`
          impl Ord for () { fn less(self, o: ()) -> bool { true } }   # 1  # `(): Eq` does not hold
          impl Show for i64 { fn show(self) -> String { "" } }        # 1  # conflicting implementations
          fn f<T: Add<T, Output = bool>>(x: T) {} fn main() { f(1); } # 53 # `<i64 as Add<i64>>::Output` is not `bool`
          trait G {} impl<T> G for T where Vec<T>: G {} fn f<T: G>(x: T) {} fn main() { f(1); } # 79 # gave up on `i64: G`
          """)
  void oneMistakeGivesOneErrorAtItsPlace(String program, int column, String message)
      throws IOException {
    assertThat(run(1, program))
        .startsWith("error: " + message)
        .contains("a.mini:1:" + column + "\n")
        .containsOnlyOnce("error:");
  }

  @Test
  void oddFilesAreReadOrRefusedPlainly() throws IOException {
    assertThat(run(0, "\uFEFF\r\nfn main() {\r\n\tlet été = \"é//\"; print(été); // é\r\n}"))
        .isEqualTo("é//\n");
    assertThat(run(1, "")).startsWith("error: cannot find the function `main`");
    assertThat(run(1, "fn main() " + "{".repeat(100_000))).startsWith("error: this is nested too");
    assertThat(mini(2, directory.resolve("none").toString())).endsWith("no such file\n");
  }

  @ParameterizedTest
  @CsvSource({"iterators, 0", "mistakes, 1"})
  void aTraceReplaysWithoutTheChecker(String sample, int status) {
    Path trace = directory.resolve("trace.jsonl.gz");
    mini(status, "--trace", trace.toString(), "mini/" + sample + ".mini");
    Replay replay = Replay.of(trace);

    assertThat(replay.divergence()).isNull();
    assertThat(replay.answers()).isGreaterThan(20);
    assertThat(replay.events()).isGreaterThan(replay.answers());
  }

  @Test
  void itUsesOnlyWhatTheSolverExports() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.rondo.infer", "dev.rondo.rules", "dev.rondo.search")
        .check(new ClassFileImporter().importPackages("dev.rondo.mini"));
  }
}
