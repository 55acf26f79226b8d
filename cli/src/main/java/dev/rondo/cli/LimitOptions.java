package dev.rondo.cli;

import dev.rondo.Limits;
import picocli.CommandLine.Option;

/** The options that bound a search, and so can change an answer. */
final class LimitOptions {
  @Option(
      names = "--work-limit",
      paramLabel = "N",
      description = "Answer maybe(work) past N goals in a search (default: ${DEFAULT-VALUE}).")
  int work = Limits.DEFAULT.work();

  @Option(
      names = "--size-limit",
      paramLabel = "N",
      description = "Answer maybe(size) past types N deep (default: ${DEFAULT-VALUE}).")
  int size = Limits.DEFAULT.size();

  @Option(
      names = "--fixpoint-limit",
      paramLabel = "N",
      description = "Answer maybe(fixpoint) past N changes in a cycle (default: ${DEFAULT-VALUE}).")
  int fixpoint = Limits.DEFAULT.fixpoint();

  Limits limits(Subcommand command) {
    try {
      return new Limits(size, work, fixpoint);
    } catch (IllegalArgumentException outOfRange) {
      throw command.misuse(String.valueOf(outOfRange.getMessage()));
    }
  }
}
