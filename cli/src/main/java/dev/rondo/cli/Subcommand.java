package dev.rondo.cli;

/** A subcommand, whose fields declare its arguments to its {@link #syntax}. */
abstract class Subcommand {
  final Terminal terminal;
  final Syntax syntax;

  Subcommand(Terminal terminal, String name, String description, String... footer) {
    this.terminal = terminal;
    this.syntax = new Syntax(this, name, description, footer);
  }

  /** Does the work, once the arguments are parsed, and returns a {@link Status}. */
  abstract int run();

  /** For example {@code 1 goal} or {@code 2 goals}. */
  static String count(long number, String thing) {
    return number + " " + thing + (number == 1 ? "" : "s");
  }
}
