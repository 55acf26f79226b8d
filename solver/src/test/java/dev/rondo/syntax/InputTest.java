package dev.rondo.syntax;

import static dev.rondo.syntax.Samples.EVERYTHING;
import static dev.rondo.syntax.Samples.errors;
import static dev.rondo.syntax.Samples.structure;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as people write and save them, and files that are no programs. */
class InputTest {
  @TempDir Path folder;

  private static ChalkFile read(byte[] bytes) {
    return ChalkFile.read("a.chalk", new ByteArrayInputStream(bytes));
  }

  @Test
  void howAFileIsSavedMakesNoDifference() {
    ChalkFile clean = ChalkFile.parse(EVERYTHING);
    for (String text :
        List.of(
            EVERYTHING.replace("\n", "\r\n"),
            EVERYTHING.replace("\n", " // é }\r"),
            "\uFEFF" + EVERYTHING,
            EVERYTHING.replace(" ", "\t"),
            EVERYTHING.replace(" ", "\u00A0"),
            EVERYTHING.strip(),
            EVERYTHING + "// no newline \uFFFD",
            EVERYTHING.replace(" ", "/* } /* ; < */ 注释 */"))) {
      ChalkFile saved = read(text.getBytes(UTF_8));
      assertThat(structure(saved)).isEqualTo(structure(clean));
      assertThat(saved.goals().last().span().line()).isEqualTo(clean.goals().last().span().line());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          trait A: B + C<u8> + 'static {}       | trait A where Self: B, Self: C<u8>, Self: 'static {}
          impl<T: C<U> + B, U: B> B for T {}    | impl<T, U> B for T where T: C<U>, T: B, U: B {}
          struct S<'a: 'b, 'b, const N: usize>; | struct S<'a, 'b, const N> where 'a: 'b {}
          struct S<T: B>(T, u8) where u8: B;    | struct S<T> where T: B, u8: B { a: T, b: u8 }
          trait A { type X<T: B>; }             | trait A { type X<T> where T: B; }
          fn f<T: for<'a> C<&'a u8>>();         | fn f<T>() where forall<'a> T: C<&'a u8>;
          fn f() where for<'a> &'a u8: B;       | fn f() where forall<'a> &'a u8: B;
          fn f() where for<'a> fn(&'a u8): B;   | fn f() where (for<'b> fn(&'b u8)): B;
          #[marker] #[auto] trait A {}          | #[auto] #[marker] trait A {}
          #[repr(packed, C)] struct S;          | #[repr(C)] #[repr(packed)] struct S {}
          """)
  void rustsShorthandsMeanTheirLongForms(String shorthand, String longForm) {
    String traits = "trait B {} trait C<T> {} ";
    assertThat(structure(ChalkFile.parse(traits + shorthand)))
        .isEqualTo(structure(ChalkFile.parse(traits + longForm)));
  }

  @Test
  void namesMayBeInAnyScriptAndEitherEncodingOfAnAccent() {
    ChalkFile file = ChalkFile.parse("struct Café<'é, 𐐀>(&'é 𐐀); trait 可复制 {}");
    assertThat(file.parseGoal("Cafe\u0301<'static, u8>: 可复制"))
        .hasToString("Café<'static, u8>: 可复制");
  }

  @Test
  void whatIsNotTextGetsAPlainMessage() {
    assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("the file is empty");
    assertThatThrownBy(() -> read(new byte[] {127, 'E', 0, -9})).hasMessageContaining("binary");
    assertThatThrownBy(() -> read("struct A;".getBytes(UTF_16))).hasMessageContaining("UTF-16");
    assertThatThrownBy(() -> read("struct A;\n// café\n".getBytes(ISO_8859_1)))
        .hasMessageContainingAll("error[io]", "not UTF-8", "a.chalk:2:7");
    assertThatThrownBy(() -> ChalkFile.read(folder)).hasMessageContaining("a directory");
    assertThatThrownBy(() -> ChalkFile.read(folder.resolve("absent")))
        .hasMessageContaining("no such file");
  }

  @Test
  void aFileOrStreamPastTheSizeLimitIsRefused() throws IOException {
    Path path = folder.resolve("huge.chalk");
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      file.setLength(ChalkFile.MAX_BYTES + 1L);
    }
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return ' ';
          }

          @Override
          public int read(byte[] into, int from, int length) {
            Arrays.fill(into, from, from + length, (byte) ' ');
            return length;
          }
        };
    assertThatThrownBy(() -> ChalkFile.read(path)).hasMessageContaining("limit of 128 MiB");
    assertThatThrownBy(() -> ChalkFile.read("-", endless)).hasMessageContaining("limit of 128 MiB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          V<               | u8    | >             | : T<u8>
          (                | u8    | ,)            | : T<u8>
          &'static         | [u8]  |               | : T<u8>
          fn() ->          | u8    |               | : T<u8>
          <                | (u8)  | ` as T<u8>>::X` | : T<u8>
          dyn T<           | u8    | > + 'static   | : T<u8>
          not {            | 1 = 1 | }             |
          (Reveal,         | 1 = 1 | )             |
          if (Reveal :-    | 1 = 1 | ) { 1 = 1 }   |
          """)
  void nestingWorksUpToItsLimitAndIsRefusedPastIt(
      String open, String core, String close, String rest) {
    String head = "struct V<A>; trait T<A> { type X; } goal { ";
    String closer = close == null ? "" : close;
    String tail = (rest == null ? "" : rest) + " }";
    int deep = ChalkFile.MAX_NESTING - 5;
    ChalkFile file =
        ChalkFile.parse(head + (open + " ").repeat(deep) + core + closer.repeat(deep) + tail);
    Term goal = file.goals().head().term();
    assertThat(goal.height()).isGreaterThan(deep);
    assertThat(file.parseGoal(goal.toString()) == goal).isTrue();
    assertThat(errors(head + (open + " ").repeat(deep + 10)).map(Diagnostic::kind))
        .containsExactly(Diagnostic.Kind.LIMIT);
  }

  @Test
  void tooManyParametersAreRefused() {
    String params = List.rangeClosed(0, ChalkFile.MAX_PARAMS).map(i -> "T" + i).mkString(",");
    assertThat(errors("struct A<" + params + ">;").map(Diagnostic::kind))
        .containsExactly(Diagnostic.Kind.LIMIT);
  }
}
