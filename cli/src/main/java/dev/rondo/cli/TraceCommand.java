package dev.rondo.cli;

import picocli.CommandLine.Command;

/** {@code rondo trace}, which only groups its subcommands. */
@Command(
    name = "trace",
    synopsisSubcommandLabel = "COMMAND",
    description = "Replay, debug and view a run that 'solve --trace' or a host recorded.",
    subcommands = {
      ReplayCommand.class,
      DebugCommand.class,
      DiffCommand.class,
      ShrinkCommand.class,
      ExportCommand.class,
      ViewCommand.class
    })
final class TraceCommand {}
