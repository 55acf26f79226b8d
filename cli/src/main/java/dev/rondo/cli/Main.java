package dev.rondo.cli;

import dev.rondo.trace.TraceException;
import dev.rondo.trace.plan.PlanException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point, and the list of subcommands. */
@Command(
    name = "rondo",
    synopsisSubcommandLabel = "COMMAND",
    description = "Answers trait goals about programs in the .chalk language.",
    footer = "%nRun 'rondo COMMAND --help' for the options of a command.")
public final class Main implements Callable<Integer> {
  /** Terms are walked recursively. Only the pages that a deep term touches are ever used. */
  private static final long STACK_BYTES = 1L << 30;

  final Terminal terminal;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      order = Integer.MAX_VALUE,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      description = "Show the version.")
  boolean version;

  Main(Terminal terminal) {
    this.terminal = terminal;
  }

  private static Map<String, Class<?>> subcommands() {
    Map<String, Class<?>> commands = new LinkedHashMap<>();
    commands.put("solve", SolveCommand.class);
    commands.put("explain", ExplainCommand.class);
    commands.put("check", CheckCommand.class);
    commands.put("fuzz", FuzzCommand.class);
    commands.put("trace", TraceCommand.class);
    commands.put("plan", PlanCommand.class);
    return commands;
  }

  /** Runs the command and exits with its status. */
  public static void main(String[] args) {
    Terminal terminal = Terminal.ofProcess();
    new Thread(null, () -> System.exit(run(terminal, args)), "rondo", STACK_BYTES).start();
  }

  /** Runs the command on this thread and returns its exit status. */
  static int run(Terminal terminal, String... args) {
    int status;
    try {
      status = execute(terminal, args);
    } catch (OutOfMemoryError full) {
      terminal.error("out of memory; allow more with RONDO_JAVA_OPTS=-Xmx8g, or lower the limits");
      status = Status.UNUSABLE;
    } catch (TraceException | PlanException unusable) {
      terminal.error(String.valueOf(unusable.getMessage()));
      status = Status.UNUSABLE;
    } catch (Terminal.Closed closed) {
      status = Status.UNUSABLE;
    } catch (Exception | Error bug) {
      StringWriter trace = new StringWriter();
      bug.printStackTrace(new PrintWriter(trace));
      terminal.error("this is a bug in Rondo: " + trace.toString().stripTrailing());
      status = Status.BUG;
    }
    return terminal.finish() ? status : Status.UNUSABLE;
  }

  private static int execute(Terminal terminal, String[] args) throws Exception {
    CommandLine root = new CommandLine(new Main(terminal));
    // Reading a command's annotations is much of a short run, so only the one in use is read.
    Map<String, Class<?>> commands = subcommands();
    boolean named = args.length > 0 && commands.containsKey(args[0]);
    for (Map.Entry<String, Class<?>> command : commands.entrySet()) {
      if (!named || command.getKey().equals(args[0])) {
        root.addSubcommand(command.getKey(), command.getValue());
      }
    }
    root.setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    try {
      CommandLine chosen = root;
      for (CommandLine level : root.parseArgs(args).asCommandLineList()) {
        if (level.isUsageHelpRequested()) {
          terminal.out(usage(level));
          return Status.OK;
        }
        chosen = level;
      }
      if (chosen.getCommand() instanceof Callable<?> command
          && (chosen != root || root.<Main>getCommand().version)) {
        return (Integer) command.call();
      }
      terminal.err(usage(chosen));
    } catch (ParameterException misuse) {
      explain(terminal, misuse);
    }
    return Status.UNUSABLE;
  }

  private static String usage(CommandLine command) {
    return command.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing();
  }

  private static void explain(Terminal terminal, ParameterException misuse) {
    terminal.error(String.valueOf(misuse.getMessage()));
    if (misuse instanceof UnmatchedArgumentException unmatched
        && !unmatched.getSuggestions().isEmpty()) {
      terminal.err("Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?");
    }
    String command = misuse.getCommandLine().getCommandSpec().qualifiedName();
    terminal.err("Run '" + command + " --help' for usage.");
  }

  /** Only {@code --version} runs without a subcommand. */
  @Override
  public Integer call() {
    terminal.out("rondo " + Main.class.getPackage().getImplementationVersion());
    return Status.OK;
  }
}
