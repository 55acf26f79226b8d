package dev.rondo.bench;

import dev.rondo.bench.families.Family;
import dev.rondo.bench.peers.Case;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code benchmarks/run}. */
@Command(
    name = "benchmarks/run",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = "Measure Rondo, and print Markdown tables.")
public final class Main implements Callable<Integer> {
  /** The launcher's limits on inlining, and a heap whose pages are there, as a warm host's are. */
  private static final List<String> TUNING =
      List.of(
          "-XX:MaxRecursiveInlineLevel=0",
          "-XX:FreqInlineSize=120",
          "-XX:InlineSmallCode=1300",
          "-XX:+AlwaysPreTouch");

  /** JMH uses Unsafe, and would copy the warning of each JVM that it starts into its table. */
  private static final String QUIET = "--sun-misc-unsafe-memory-access=allow";

  @Parameters(paramLabel = "SECTION", description = "All by default: ${COMPLETION-CANDIDATES}.")
  List<Section> sections = List.of(Section.values());

  @Mixin Bench bench = new Bench();

  @Option(names = "--write", paramLabel = "DIR", description = "Only write the workloads.")
  @Nullable Path folder;

  @Option(names = "--here", hidden = true)
  @Nullable Section here;

  private final List<String> args;

  private Main(String[] args) {
    this.args = List.of(args);
  }

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Main(args))
            .setExecutionExceptionHandler((failure, command, parsed) -> {
              System.err.println("error: " + failure);
              return 1;
            })
            .execute(args));
  }

  @Override
  public Integer call() throws Exception {
    if (folder != null) {
      for (Family family : bench.families) {
        Case.write(family.toString(), bench.generate(family), family.isSynthetic(), folder);
      }
      return 0;
    }
    if (here != null) {
      here.run(bench);
      return 0;
    }
    System.out.printf(
        "Java %s on %s (%s), %d cores, load %.1f at the start.%n",
        Runtime.version(),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors(),
        ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    int status = 0;
    for (Section section : sections) {
      status |= fork(section);
    }
    return status;
  }

  /** A JVM of its own gives a section its heap, and spares it the others' compiled code. */
  private int fork(Section section) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-XX:+UseParallelGC", "-Xms" + section.heap, "-Xmx" + section.heap));
    command.addAll(TUNING);
    command.add(QUIET);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.add("--here=" + section);
    command.addAll(args);
    long start = System.nanoTime();
    int status = new ProcessBuilder(command).inheritIO().start().waitFor();
    System.err.printf("%n(%s took %.0f s)%n", section, (System.nanoTime() - start) / 1e9);
    return status;
  }
}
