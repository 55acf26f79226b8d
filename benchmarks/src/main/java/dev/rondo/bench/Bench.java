package dev.rondo.bench;

import dev.rondo.bench.families.Family;
import dev.rondo.bench.model.Workload;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The settings of a run, and its clock. */
final class Bench {
  private static final int REPETITIONS = 6;
  private static final int ENOUGH_MS = 250;
  private static final int MOST_MS = 2000;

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

  /** A family's workload, parsed. */
  Problem problem(Family family) {
    return Problem.of(family.toString(), generate(family));
  }

  /**
   * A family's workload at three tenths of the size, for work that costs many times the solving.
   */
  Problem lesserProblem(Family family) {
    return Problem.of(family.toString(), family.generate(brief ? 1 : 3, seed));
  }

  /** Those of some families that were not ruled out on the command line. */
  List<Family> among(Family... wanted) {
    return Stream.of(wanted).filter(families::contains).toList();
  }

  long nanos() {
    return cpu ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() : System.nanoTime();
  }

  /** Repeats some work to warm it, checks its result, and gives its typical time. */
  <T> double ms(Supplier<T> work, Consumer<T> check) {
    return ms(work, check, () -> {});
  }

  /** The same, with something to do after each repetition, off the clock. */
  <T> double ms(Supplier<T> work, Consumer<T> check, Runnable tidy) {
    List<Double> samples = new ArrayList<>();
    double total = 0;
    do {
      long start = nanos();
      T result = work.get();
      double ms = (nanos() - start) / 1e6;
      if (samples.isEmpty()) {
        check.accept(result);
      }
      tidy.run();
      samples.add(ms);
      total += ms;
    } while (total < size(ENOUGH_MS) || samples.size() < (total < size(MOST_MS) ? REPETITIONS : 2));
    return medianOfLaterHalf(samples);
  }

  /** The bytes that are reachable now. */
  static long heapBytes() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }

  static void require(boolean holds, String claim) {
    if (!holds) {
      throw new IllegalStateException("expected " + claim);
    }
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
