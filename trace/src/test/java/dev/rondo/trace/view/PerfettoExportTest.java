package dev.rondo.trace.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Options;
import dev.rondo.runtime.workers.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.json.TypeToken;

class PerfettoExportTest {
  @TempDir Path directory;

  /** Checks what the format asks of all events, and returns them. */
  private static List<Map<String, Object>> export(Path trace) {
    Map<String, Object> file = new Json().toType(new PerfettoExport(trace).json(), Json.MAP_TYPE);
    List<Map<String, Object>> events =
        new Json()
            .convert(
                file.get("traceEvents"), new TypeToken<List<Map<String, Object>>>() {}.getType());
    Map<Object, Deque<Long>> enclosingEnds = new HashMap<>();
    Map<Object, Long> begun = new HashMap<>();
    for (Map<String, Object> event : events) {
      assertThat(event).containsKeys("ph", "cat", "name", "pid", "tid", "ts");
      long start = nanos(event, "ts");
      switch ((String) event.get("ph")) {
        case "X" -> {
          Deque<Long> ends =
              enclosingEnds.computeIfAbsent(event.get("tid"), it -> new ArrayDeque<>());
          long end = start + nanos(event, "dur");
          if (event.get("cat").equals("round")) {
            assertThat(ends).allMatch(earlier -> earlier <= start);
            ends.clear();
            ends.push(end);
          }
          assertThat(end).isBetween(start, ends.element());
        }
        case "b" -> assertThat(begun.put(event.get("id"), start)).isNull();
        case "e" -> assertThat(begun.remove(event.get("id"))).isLessThanOrEqualTo(start);
        default -> assertThat(event.get("ph")).isIn("M", "i");
      }
    }
    assertThat(begun).isEmpty();
    return events;
  }

  private static long nanos(Map<String, Object> event, String field) {
    return Math.round(1000 * ((Number) event.get(field)).doubleValue());
  }

  private static void assertHasEveryPoll(Path trace) throws IOException {
    long polls = Files.readAllLines(trace).stream().filter(it -> it.contains("\"poll\"")).count();
    assertThat(export(trace)).filteredOn(it -> it.get("cat").equals("poll")).hasSize((int) polls);
  }

  @Test
  void pollsNestInRoundsBesideQueriesWaitsAndCancellations() throws IOException {
    Path trace = Traces.ofServer(directory);
    assertHasEveryPoll(trace);
    assertThat(export(trace))
        .extracting(event -> event.get("cat"))
        .contains("round", "query", "wait", "cancellation", "cycle");
    assertThat(export(trace))
        .extracting(event -> event.get("args"))
        .contains(Map.of("goal", "Route<User, Json<User>>: Handler", "answer", "yes"));
  }

  @Test
  void slicesStayWellFormedWithWorkersAndAfterACrash() throws IOException {
    String program =
        Files.readString(Path.of("../examples/server.chalk")) + "goal { User: Send }".repeat(40);
    Options uncached = Traces.STEPWISE.withCacheCapacity(0).withWorkers(Workers.of(3));
    Path trace = Traces.record(directory, "a.chalk", program, uncached);
    assertHasEveryPoll(trace);
    assertHasEveryPoll(Traces.cutAt(trace, "\"opened\""));
  }
}
