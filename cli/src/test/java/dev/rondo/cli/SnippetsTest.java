package dev.rondo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles and runs the Java in the documentation. */
class SnippetsTest {
  @TempDir Path directory;

  @Test
  void theReadmeBeginsWithAWholeProgram() throws Exception {
    assertThat(run(Page.read("README.md").blocks("java").get(0)))
        .isEqualToNormalizingNewlines("yes\n");
  }

  /**
   * A page's first Java block is imports, and the rest are statements that print its text blocks.
   */
  @ParameterizedTest
  @ValueSource(strings = {"docs/embedding.md", "docs/explanations.md"})
  void aGuidePrintsWhatItSays(String path) throws Exception {
    Page page = Page.read(path);
    List<String> code = page.blocks("java");
    String program =
        "%spublic class Guide { public static void main(String[] args) {%n%s}}"
            .formatted(code.get(0), String.join("", code.subList(1, code.size())));

    assertThat(run(program)).isEqualToNormalizingNewlines(String.join("", page.blocks("text")));
  }

  private String run(String program) throws Exception {
    Path source = Files.writeString(directory.resolve("Snippet.java"), program);
    Path output = directory.resolve("output");
    Path errors = directory.resolve("errors");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), source.toString())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ends").isTrue();
      assertThat(process.exitValue()).as(Files.readString(errors)).isZero();
      return Files.readString(output);
    } finally {
      process.destroyForcibly();
    }
  }
}
