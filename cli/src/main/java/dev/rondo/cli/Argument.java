package dev.rondo.cli;

import java.util.Objects;
import picocli.CommandLine.Model.ArgSpec;

/** An option or parameter of a command, which has its value once the command line is parsed. */
final class Argument<T> {
  private final ArgSpec spec;

  Argument(ArgSpec spec) {
    this.spec = spec;
  }

  /** The value of one that is required, has a default or {@link #isGiven is given}. */
  T get() {
    return Objects.requireNonNull(spec.getValue());
  }

  T orElse(T otherwise) {
    return isGiven() ? get() : otherwise;
  }

  boolean isGiven() {
    return !spec.originalStringValues().isEmpty();
  }
}
