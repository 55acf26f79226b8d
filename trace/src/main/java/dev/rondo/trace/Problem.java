package dev.rondo.trace;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.program.ForwardingHost;
import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.program.Program;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.syntax.ChalkWriter;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * What a trace asked, apart from how it was solved.
 *
 * @param options the recorded limits and schedule; the default policy in place of a custom one
 * @param versions one, and one more for each edit
 * @param cutShort whether the trace ends early, as after a crash
 */
public record Problem(Options options, List<Version> versions, boolean cutShort) {
  /**
   * A goal that the host asked.
   *
   * @param answer null if it failed, or was not answered before the next edit
   * @param line the trace's line with the answer, or else with the goal
   */
  public record Query(int number, Term goal, @Nullable Answer answer, long line) {}

  /**
   * The program between two edits, and what was asked of it. What the run never read is declared
   * empty. That cannot change an answer, since the run would have been the same with it so.
   *
   * @param incomplete the traits whose impls the host said might not be all
   */
  public record Version(Program program, Set<Trait> incomplete, List<Query> queries) {
    /** The program, with the lists of impls that were incomplete. */
    public Host host() {
      return new IncompleteHost(program, incomplete);
    }
  }

  /**
   * Reads it from a trace.
   *
   * @throws TraceException if the file is unusable
   */
  public static Problem read(Path file) {
    try (TraceReader reader = TraceReader.openToSolve(file)) {
      VersionBuilder builder = new VersionBuilder(reader);
      List<Version> versions = List.empty();
      for (Event event = reader.next(); event != null; event = reader.next()) {
        if (event instanceof Event.Edit) {
          versions = versions.prepend(builder.build());
          builder = builder.next();
        } else {
          builder.add(event);
        }
      }
      versions = versions.prepend(builder.build()).reverse();
      return new Problem(optionsOf(reader.header()), versions, reader.isCutShort());
    }
  }

  /** The last version of which anything was asked. */
  public Version latest() {
    return versions.findLast(version -> !version.queries.isEmpty()).getOrElse(versions.last());
  }

  /**
   * The {@link #latest} version as a {@code .chalk} file, with the recorded answers as comments.
   */
  public String toChalk() {
    return toChalk(latest(), options.limits());
  }

  /** A version as a {@code .chalk} file, with its answers and any unusual limits as comments. */
  public static String toChalk(Version version, Limits limits) {
    StringBuilder text = new StringBuilder();
    if (!limits.equals(Limits.DEFAULT)) {
      text.append(
          "// Solve with --size-limit %d --work-limit %d --fixpoint-limit %d\n"
              .formatted(limits.size(), limits.work(), limits.fixpoint()));
    }
    for (Trait trait : version.incomplete) {
      text.append(comment("The host may have had more impls of " + trait + ", so no was maybe."));
    }
    List<Query> queries = version.queries.distinctBy(Query::goal);
    List<String> lines =
        List.of(ChalkWriter.write(version.program, queries.map(Query::goal)).split("\n", 0));
    lines.dropRight(queries.size()).forEach(line -> text.append(line).append('\n'));
    lines
        .takeRight(queries.size())
        .zipWith(
            queries,
            (goal, query) -> goal + (query.answer == null ? "\n" : " " + comment(query.answer)))
        .forEach(text::append);
    return text.toString();
  }

  private static String comment(Object text) {
    return "// " + text.toString().replaceAll("\\p{Cntrl}", " ") + "\n";
  }

  private static Options optionsOf(Event.Header header) {
    String policy = Policies.NAMES.contains(header.policy()) ? header.policy() : "fair";
    return Options.DEFAULT
        .withLimits(header.limits())
        .withSchedule(
            new Schedule(
                Policies.named(policy, header.seed()), header.quantum(), header.roundBound()))
        .withWorkers(Workers.of(Math.min(header.workers(), Workers.MOST)))
        .withCacheCapacity(Math.max(0, header.cacheCapacity()));
  }

  private record IncompleteHost(Program delegate, Set<Trait> incomplete) implements ForwardingHost {
    @Override
    public CompletionStage<Impls> impls(Trait name) {
      return CompletableFuture.completedFuture(
          new Impls(delegate.implsOf(name), !incomplete.contains(name)));
    }
  }
}
