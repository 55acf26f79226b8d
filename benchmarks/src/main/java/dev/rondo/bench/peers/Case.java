package dev.rondo.bench.peers;

import dev.rondo.bench.model.Chalk;
import dev.rondo.bench.model.Prolog;
import dev.rondo.bench.model.Rust;
import dev.rondo.bench.model.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** A workload, written to files for each solver. */
public record Case(String name, Workload work, Path folder) {
  private static final JsonFactory JSON = new JsonFactory();

  public static Case write(String name, Workload work, boolean prolog, Path folder)
      throws IOException {
    Case files = new Case(name, work, Files.createDirectories(folder));
    Files.writeString(files.file(".chalk"), Chalk.write(work));
    for (Rust.Crate crate : Rust.Crate.values()) {
      Files.writeString(files.crate(crate), Rust.write(work, crate));
    }
    if (prolog) {
      Files.writeString(files.file(".pl"), Prolog.write(work));
    }
    return files;
  }

  /** The time of each repetition in one new JVM. */
  public List<Double> rondoMs(Path root, int repetitions) throws IOException, InterruptedException {
    String rondo = root.resolve("rondo").toString();
    Command run =
        Command.run(
            rondo,
            "solve",
            "--json",
            "--workers=1",
            "--repeat=" + repetitions,
            file(".chalk").toString());
    List<String> answers = new ArrayList<>();
    for (String line : run.out()) {
      answers.add(answerIn(line));
    }
    work.expected().check("Rondo on " + name, answers);
    return run.solveMs();
  }

  /** CPU time after loading. */
  public double prologMs() throws IOException, InterruptedException {
    Command run =
        Command.run(
            "swipl",
            "-O",
            "--stack-limit=4g",
            "--table-space=4g",
            "-g",
            "main",
            "-t",
            "halt",
            file(".pl").toString());
    work.expected().check("Prolog on " + name, run.out());
    return run.solveMs().getFirst();
  }

  Path crate(Rust.Crate crate) {
    return file("_" + crate.name().toLowerCase(Locale.ROOT) + ".rs");
  }

  private Path file(String suffix) {
    return folder.resolve(name + suffix);
  }

  private static String answerIn(String line) {
    List<String> parts = new ArrayList<>();
    try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), line)) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        String pointer = json.streamReadContext().pathAsPointer().toString();
        if (token == JsonToken.VALUE_STRING
            && (pointer.equals("/answer") || pointer.startsWith("/bindings/"))) {
          parts.add(json.getString());
        }
      }
    }
    return String.join("\t", parts);
  }
}
