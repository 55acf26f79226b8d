package dev.rondo.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;

/**
 * Declares a command's arguments to picocli, in the order of its help. Annotations would say the
 * same, but the JVM generates a class for each kind, which takes a third of a short run.
 *
 * <p>An option's names are written as in the help: {@code "-o, --output"}.
 */
final class Syntax {
  final CommandSpec spec;

  /** The owner is what a parse hands back as the chosen command. */
  Syntax(Object owner, String name, String description, String... footer) {
    spec = CommandSpec.wrapWithoutInspection(owner).name(name);
    spec.usageMessage().description(description).footer(footer).sortOptions(false);
    spec.usageMessage().synopsisSubcommandLabel("COMMAND");
  }

  Argument<Boolean> flag(String names, String description) {
    return declare(named(names, description).type(boolean.class).initialValue(false).build());
  }

  /** The description may show the default as <code>${DEFAULT-VALUE}</code>. */
  <T> Argument<T> defaulted(String names, String label, T initial, String description) {
    Class<?> type = initial instanceof Path ? Path.class : initial.getClass();
    return declare(valued(names, label, type, description).initialValue(initial).build());
  }

  <T> Argument<T> optional(String names, String label, Class<T> type, String description) {
    return declare(valued(names, label, type, description).build());
  }

  <T> Argument<T> required(String names, String label, Class<T> type, String description) {
    return declare(valued(names, label, type, description).required(true).build());
  }

  <T> Argument<List<T>> repeated(String names, String label, Class<T> type, String description) {
    return declare(listed(names, label, type, description).build());
  }

  <T> Argument<List<T>> commaSeparated(
      String names, String label, Class<T> type, String description) {
    return declare(listed(names, label, type, description).splitRegex(",").build());
  }

  /** The next parameter, which is required. */
  Argument<Path> path(String label, String description) {
    String index = String.valueOf(spec.positionalParameters().size());
    return declare(parameter(label, description).index(index).arity("1").type(Path.class).build());
  }

  /** All the parameters, of which there is at least one. */
  Argument<List<String>> files(String description) {
    PositionalParamSpec.Builder files = parameter("FILE", description).index("*").arity("1..*");
    return declare(files.type(List.class).auxiliaryTypes(String.class).build());
  }

  void add(Syntax subcommand) {
    spec.addSubcommand(subcommand.spec.name(), subcommand.spec);
  }

  /** The exception to throw for arguments that make no sense. */
  ParameterException misuse(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  private <T> Argument<T> declare(ArgSpec argument) {
    spec.add(argument);
    return new Argument<>(argument);
  }

  private static PositionalParamSpec.Builder parameter(String label, String description) {
    return PositionalParamSpec.builder().paramLabel(label).description(description).required(true);
  }

  private static OptionSpec.Builder named(String names, String description) {
    return OptionSpec.builder(names.split(", ", -1)).description(description);
  }

  private static OptionSpec.Builder valued(
      String names, String label, Class<?> type, String description) {
    return named(names, description).paramLabel(label).type(type);
  }

  private static OptionSpec.Builder listed(
      String names, String label, Class<?> type, String description) {
    return valued(names, label, List.class, description)
        .auxiliaryTypes(type)
        .initialValue(List.of());
  }
}
