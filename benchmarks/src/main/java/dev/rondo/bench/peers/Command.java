package dev.rondo.bench.peers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** What a program printed, and how long it ran. */
public record Command(List<String> out, List<String> err, double ms) {
  private static final int TIMEOUT_SECONDS = 120;

  public static boolean isInstalled(String program) {
    try {
      System.out.println("\nAgainst " + run(program, "--version").out().getFirst() + ".");
      return true;
    } catch (IOException | InterruptedException | IllegalStateException absent) {
      System.err.println("Skipping " + program + ", which is not installed.");
      return false;
    }
  }

  /** Runs a program, which must succeed. */
  public static Command run(String... command) throws IOException, InterruptedException {
    Path out = Files.createTempFile("rondo-bench", ".out");
    Path err = Files.createTempFile("rondo-bench", ".err");
    try {
      long start = System.nanoTime();
      int status =
          start(
                  new ProcessBuilder(command)
                      .redirectOutput(out.toFile())
                      .redirectError(err.toFile()))
              .waitFor();
      double ms = (System.nanoTime() - start) / 1e6;
      if (status != 0) {
        throw new IllegalStateException(
            String.join(" ", command) + " ended with " + status + ": " + Files.readString(err));
      }
      return new Command(Files.readAllLines(out), Files.readAllLines(err), ms);
    } finally {
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** Starts a process that is ended if it runs too long. */
  static Process start(ProcessBuilder builder) throws IOException {
    Process process = builder.start();
    CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS).execute(process::destroy);
    return process;
  }

  /** The {@code solve_ms} lines of standard error. */
  public List<Double> solveMs() {
    return err.stream()
        .filter(line -> line.startsWith("solve_ms="))
        .map(line -> Double.valueOf(line.substring("solve_ms=".length())))
        .toList();
  }
}
