package dev.rondo.bench;

import dev.rondo.bench.families.Family;
import dev.rondo.bench.model.Chalk;
import dev.rondo.bench.model.Workload;
import dev.rondo.syntax.ChalkFile;
import java.nio.charset.StandardCharsets;

/** Parsing and name resolution, warm. */
final class Parsing {
  private Parsing() {}

  static void run(Bench bench) {
    Table table = new Table("Parsing and name resolution, warm", "family", "MB", "ms", "MB/s");
    for (Family family :
        bench.among(Family.SHALLOW, Family.AUTO, Family.ENV, Family.DERIVES, Family.CLOSURES)) {
      Workload work = bench.generate(family);
      String text = Chalk.write(work);
      double megabytes = text.getBytes(StandardCharsets.UTF_8).length / 1e6;
      double ms =
          bench.ms(
              () -> ChalkFile.parse(text),
              file -> Bench.require(file.goals().size() == work.goals().size(), "every goal"));
      table.row(family, megabytes, ms, megabytes / ms * 1000);
    }
  }
}
