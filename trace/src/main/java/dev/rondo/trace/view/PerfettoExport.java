package dev.rondo.trace.view;

import dev.rondo.trace.history.Frame;
import dev.rondo.trace.history.History;
import dev.rondo.trace.view.Activity.Stint;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * A trace in Chrome's Trace Event Format, which Perfetto opens. Each worker is a thread, with polls
 * inside rounds. Queries and waits overlap freely, so they are asynchronous slices.
 */
public final class PerfettoExport {
  private final Activity activity = new Activity();
  private final History history;

  /**
   * Reads a trace.
   *
   * @throws dev.rondo.trace.TraceException if the file is unusable
   */
  public PerfettoExport(Path trace) {
    this.history = History.read(trace, activity::hear);
  }

  /** Whether the trace ends early, as after a crash. */
  public boolean isCutShort() {
    return history.cutShort();
  }

  /** The timeline, as one JSON object. */
  public String json() {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(ObjectWriteContext.empty(), text)) {
      json.writeStartObject();
      json.writeStringProperty("displayTimeUnit", "ns");
      json.writeArrayPropertyStart("traceEvents");
      new Events(json).writeAll();
      json.writeEndArray();
      json.writeEndObject();
    }
    return text.toString();
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private final class Events {
    private final JsonGenerator json;
    private int asyncSlices;

    Events(JsonGenerator json) {
      this.json = json;
    }

    void writeAll() {
      start("M", "__metadata", "process_name", 0, 0);
      finish("name", "Rondo");
      Map<Integer, List<Stint>> byWorker =
          activity.polls.stream()
              .collect(Collectors.groupingBy(it -> it.worker, TreeMap::new, Collectors.toList()));
      for (Map.Entry<Integer, List<Stint>> worker : byWorker.entrySet()) {
        start("M", "__metadata", "thread_name", worker.getKey(), 0);
        finish("name", "worker " + worker.getKey());
        writeRounds(worker.getValue());
      }
      for (Activity.Mark mark : activity.marks) {
        start("i", word(mark.kind()), word(mark.kind()), mark.worker(), mark.step());
        json.writeStringProperty("s", "t");
        finish("what", mark.text());
      }
      for (Stint wait : activity.waits) {
        async("wait", wait.start, wait.end, "task", wait.job.name(), "for", wait.reason);
      }
      for (Frame frame : history.frames()) {
        if (frame.isQuery()) {
          async(
              "query",
              frame.opened(),
              frame.closed(),
              "goal",
              frame.text(),
              "answer",
              frame.result());
        }
      }
    }

    /** A round that the worker left for another run and came back to is several slices. */
    private void writeRounds(List<Stint> polls) {
      int end;
      for (int first = 0; first < polls.size(); first = end) {
        Stint head = polls.get(first);
        end = first + 1;
        while (end < polls.size()
            && polls.get(end).job.run() == head.job.run()
            && polls.get(end).round == head.round) {
          end++;
        }
        complete("round", "round " + head.round, head, polls.get(end - 1));
        finish("run", String.valueOf(head.job.run()));
        for (Stint poll : polls.subList(first, end)) {
          complete("poll", poll.job.name(), poll, poll);
          finish(
              "job",
              String.valueOf(poll.job.number()),
              "outcome",
              word(poll.outcome),
              "reason",
              poll.reason);
        }
      }
    }

    private void complete(String category, String name, Stint first, Stint last) {
      start("X", category, name, first.worker, first.start);
      micros("dur", activity.timeAt(last.end) - activity.timeAt(first.start));
    }

    /** Perfetto makes a track of each name, so all of a kind share theirs. */
    private void async(String kind, int from, int to, String... args) {
      asyncSlices++;
      start("b", kind, kind, 0, from);
      json.writeNumberProperty("id", asyncSlices);
      finish(args);
      start("e", kind, kind, 0, to);
      json.writeNumberProperty("id", asyncSlices);
      finish();
    }

    private void start(String phase, String category, String name, int worker, int step) {
      json.writeStartObject();
      json.writeStringProperty("ph", phase);
      json.writeStringProperty("cat", category);
      json.writeStringProperty("name", name);
      json.writeNumberProperty("pid", 1);
      // Thread 0 is the idle thread to Perfetto.
      json.writeNumberProperty("tid", worker + 1L);
      micros("ts", activity.timeAt(step));
    }

    /** Ends an event with its arguments, given as names and values. Empty ones are left out. */
    private void finish(String... args) {
      json.writeObjectPropertyStart("args");
      for (int i = 0; i < args.length; i += 2) {
        if (!args[i + 1].isEmpty()) {
          json.writeStringProperty(args[i], args[i + 1]);
        }
      }
      json.writeEndObject();
      json.writeEndObject();
    }

    private void micros(String name, long nanos) {
      json.writeNumberProperty(name, BigDecimal.valueOf(nanos, 3));
    }
  }
}
