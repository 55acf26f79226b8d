/**
 * The {@code rondo} command: options and printing, no logic. Each subcommand is one {@link
 * dev.rondo.cli.Subcommand}, listed in {@link dev.rondo.cli.Main}.
 */
@NullMarked
package dev.rondo.cli;

import org.jspecify.annotations.NullMarked;
