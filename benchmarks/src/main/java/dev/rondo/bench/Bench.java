package dev.rondo.bench;

import dev.rondo.bench.families.Family;
import dev.rondo.bench.model.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** The settings of a run, and its clock. */
final class Bench {
  @Option(names = "--short", description = "A tenth of the size, and few repetitions.")
  boolean brief;

  @Option(names = "--cpu", description = "On a busy machine: time the thread's CPU where possible.")
  boolean cpu;

  @Option(names = "--seed", paramLabel = "N", description = "Seed of the workloads (default 1).")
  long seed = 1;

  @Option(
      names = "--family",
      paramLabel = "NAME",
      split = ",",
      description = "Only these workloads: ${COMPLETION-CANDIDATES}.")
  List<Family> families = List.of(Family.values());

  /** The checkout that is measured. */
  Path root() {
    return Path.of(System.getProperty("rondo.root", "."));
  }

  /** Where a section may leave files. */
  Path scratch() throws IOException {
    return Files.createDirectories(root().resolve("benchmarks/target/scratch"));
  }

  /** A size, or a tenth of it in a short run. */
  int size(int full) {
    return brief ? full / 10 : full;
  }

  Workload generate(Family family) {
    return family.generate(size(Family.LARGE), seed);
  }

  static double median(List<Double> samples) {
    double[] sorted = samples.stream().mapToDouble(it -> it).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  /** The earlier half of a series only warms the JVM. */
  static double medianOfLaterHalf(List<Double> samples) {
    return median(samples.subList(samples.size() / 2, samples.size()));
  }
}
