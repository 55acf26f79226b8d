package dev.rondo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the command on the outside cases in {@code ../shared}, beside the project. */
class SharedCasesTest {
  private static final Path SHARED = Path.of("..", "..", "shared");

  @ParameterizedTest
  @CsvSource({
    "conformance, solve",
    "conformance, check",
    "conformance, answers",
    "conformance, schedules",
    "reports, solve",
    "reports, schedules"
  })
  void everyCasePasses(String folder, String mode) throws IOException, InterruptedException {
    Path runner = SHARED.resolve("run-cases");
    assumeTrue(Files.exists(runner), "skipped: there is no ../shared beside the project");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String rondo = "'" + java.replace("'", "'\\''") + "' " + Main.class.getName();
    String cases = SHARED.resolve(folder).toString();
    ProcessBuilder builder =
        new ProcessBuilder("python3", runner.toString(), cases, "--mode", mode, "--rondo", rondo);
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    Process process = builder.redirectErrorStream(true).start();
    String report = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).withFailMessage("%s", report).isZero();
  }
}
