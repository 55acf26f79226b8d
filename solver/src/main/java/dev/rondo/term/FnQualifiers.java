package dev.rondo.term;

/**
 * What a function's type says besides its parameters and result.
 *
 * @param unsafe whether it is {@code unsafe}
 * @param externC whether its ABI is {@code "C"} rather than {@code "Rust"}
 * @param variadic whether its parameters end in {@code ...}
 */
public record FnQualifiers(boolean unsafe, boolean externC, boolean variadic) {
  /** A safe Rust function with a fixed number of parameters. */
  public static final FnQualifiers PLAIN = new FnQualifiers(false, false, false);
}
