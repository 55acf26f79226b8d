package dev.rondo.bench;

import dev.rondo.bench.peers.Command;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The whole process on a small file. */
final class Startup {
  private Startup() {}

  static void run(Bench bench) throws Exception {
    String rondo = bench.root().resolve("rondo").toString();
    String file = bench.root().resolve("examples/collections.chalk").toString();
    Table table =
        new Table(
            "Whole process on examples/collections.chalk, wall ms", "command", "median", "fastest");
    for (String command : List.of("solve", "check", "explain")) {
      List<Double> samples = new ArrayList<>();
      for (int i = 0; i <= bench.size(10); i++) {
        samples.add(Command.run(rondo, command, file).ms());
      }
      samples.remove(0); // It may have built the jar.
      table.row("`./rondo " + command + "`", Bench.median(samples), Collections.min(samples));
    }
  }
}
