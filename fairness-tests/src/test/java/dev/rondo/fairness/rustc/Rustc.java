package dev.rondo.fairness.rustc;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vavr.collection.HashMultimap;
import io.vavr.collection.List;
import io.vavr.collection.Multimap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Type-checks a crate. The next trait solver is used, since an overflow stops the old one dead. */
final class Rustc {
  private static final Pattern ERROR =
      Pattern.compile("(?m)^crate\\.rs:(\\d+):\\d+: error(?:\\[(\\w+)])?");
  private static final String HEADER =
      "#![feature(auto_traits, negative_impls, marker_trait_attr, rustc_attrs, trivial_bounds,"
          + " unboxed_closures, tuple_trait, fn_ptr_trait, unsize, never_type)]"
          + " #![allow(warnings)] #![recursion_limit = \"10\"] ";

  private Rustc() {}

  static boolean isInstalled() throws InterruptedException {
    try {
      return new ProcessBuilder("rustc", "--version").start().waitFor() == 0;
    } catch (IOException absent) {
      return false;
    }
  }

  /** The codes of the errors on each line, counted from 0. */
  static Multimap<Integer, String> errors(List<String> lines, Path directory)
      throws IOException, InterruptedException {
    Files.writeString(directory.resolve("crate.rs"), lines.mkString(HEADER, "\n", "\n"));
    ProcessBuilder command =
        new ProcessBuilder(
            "rustc",
            "--edition=2021",
            "--crate-type=lib",
            "--emit=metadata",
            "--error-format=short",
            "-Znext-solver=globally",
            "crate.rs");
    command.environment().put("RUSTC_BOOTSTRAP", "1");
    Process process = command.directory(directory.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    Multimap<Integer, String> errors = HashMultimap.withSet().empty();
    for (Matcher error = ERROR.matcher(output); error.find(); ) {
      errors = errors.put(Integer.parseInt(error.group(1)) - 1, String.valueOf(error.group(2)));
    }
    if (process.waitFor() != (errors.isEmpty() ? 0 : 1)) {
      throw new IOException("rustc failed:\n" + output);
    }
    return errors;
  }
}
