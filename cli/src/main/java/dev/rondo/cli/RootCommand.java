package dev.rondo.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** {@code rondo} itself: the tree of subcommands, the help and the version. */
final class RootCommand {
  private static final List<String> NAMES =
      List.of("solve", "explain", "check", "fuzz", "trace", "plan");

  private final Terminal terminal;
  private final Syntax syntax =
      new Syntax(
          this,
          "rondo",
          "Answers trait goals about programs in the .chalk language.",
          "%nRun 'rondo COMMAND --help' for the options of a command.");
  private final Argument<Boolean> version = syntax.flag("-V, --version", "Show the version.");

  /** With no subcommands yet. */
  RootCommand(Terminal terminal) {
    this.terminal = terminal;
    syntax.spec.addOption(
        OptionSpec.builder("-h", "--help")
            .usageHelp(true)
            .scopeType(ScopeType.INHERIT)
            .order(1) // After the others, which have none.
            .description("Show this help.")
            .build());
  }

  /** With the one subcommand that the arguments name, to load less, or else with all. */
  static RootCommand forArguments(Terminal terminal, String... args) {
    RootCommand root = new RootCommand(terminal);
    for (String name : args.length > 0 && NAMES.contains(args[0]) ? List.of(args[0]) : NAMES) {
      root.add(root.subcommand(name));
    }
    return root;
  }

  void add(Syntax subcommand) {
    syntax.add(subcommand);
  }

  /** Returns a {@link Status}. */
  int execute(String... args) {
    CommandLine root = new CommandLine(syntax.spec);
    root.setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    try {
      List<CommandLine> levels = root.parseArgs(args).asCommandLineList();
      for (CommandLine level : levels) {
        if (level.isUsageHelpRequested()) {
          terminal.out(usage(level));
          return Status.OK;
        }
      }
      if (levels.getLast().getCommand() instanceof Subcommand chosen) {
        return chosen.run();
      } else if (levels.size() == 1 && version.get()) {
        terminal.out("rondo " + RootCommand.class.getPackage().getImplementationVersion());
        return Status.OK;
      }
      terminal.err(usage(levels.getLast()));
    } catch (ParameterException misuse) {
      explain(misuse);
    }
    return Status.UNUSABLE;
  }

  private Syntax subcommand(String name) {
    return switch (name) {
      case "solve" -> new SolveCommand(terminal).syntax;
      case "explain" -> new ExplainCommand(terminal).syntax;
      case "check" -> new CheckCommand(terminal).syntax;
      case "fuzz" -> new FuzzCommand(terminal).syntax;
      case "trace" -> traceGroup();
      case "plan" -> new PlanCommand(terminal).syntax;
      default -> throw new IllegalArgumentException(name);
    };
  }

  private Syntax traceGroup() {
    Syntax group =
        new Syntax(
            this, "trace", "Replay, debug and view a run that 'solve --trace' or a host recorded.");
    for (Subcommand member :
        List.of(
            new ReplayCommand(terminal),
            new DebugCommand(terminal),
            new DiffCommand(terminal),
            new ShrinkCommand(terminal),
            new ExportCommand(terminal),
            new ViewCommand(terminal))) {
      group.add(member.syntax);
    }
    return group;
  }

  private static String usage(CommandLine command) {
    return command.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing();
  }

  private void explain(ParameterException misuse) {
    terminal.error(String.valueOf(misuse.getMessage()));
    if (misuse instanceof UnmatchedArgumentException unmatched
        && !unmatched.getSuggestions().isEmpty()) {
      terminal.err("Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?");
    }
    String command = misuse.getCommandLine().getCommandSpec().qualifiedName();
    terminal.err("Run '" + command + " --help' for usage.");
  }
}
