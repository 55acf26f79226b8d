package dev.rondo.trace.plan;

import dev.rondo.program.Span;
import dev.rondo.trace.TraceException;
import dev.rondo.trace.json.JsonErrors;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/** A forecast as one JSON object, of which a real run reads back the placement. */
public final class PlanFile {
  private static final int VERSION = 1;
  private static final JsonFactory JSON = new JsonFactory();

  private PlanFile() {}

  /** The object, on one line. */
  public static String json(Forecast forecast) {
    Plan plan = forecast.plan();
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
      json.writeStartObject();
      json.writeNumberProperty("rondo_plan", VERSION);
      json.writeStringProperty("algorithm", forecast.algorithm().toString());
      millis(json, "makespan_ms", plan.makespan());
      millis(json, "lower_bound_ms", plan.lowerBound());
      millis(json, "work_ms", plan.graph().work());
      json.writeNumberProperty("speedup", plan.speedup());
      json.writeNumberProperty("utilisation", plan.utilisation());
      json.writeNumberProperty("tasks", plan.graph().size());
      writeCurve(json, forecast.curve());
      writeCriticalPath(json, forecast.criticalPath());
      writeProcessors(json, plan);
      json.writeEndObject();
    }
    return text.toString();
  }

  private static void writeCurve(JsonGenerator json, List<Planner.Point> curve) {
    json.writeArrayPropertyStart("curve");
    for (Planner.Point point : curve) {
      json.writeStartObject();
      json.writeNumberProperty("cores", point.cores());
      millis(json, "makespan_ms", point.makespan());
      json.writeNumberProperty("speedup", point.speedup());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeCriticalPath(JsonGenerator json, List<TaskGraph.Task> path) {
    json.writeArrayPropertyStart("critical_path");
    for (TaskGraph.Task task : path) {
      json.writeStartObject();
      json.writeStringProperty("goal", task.head().text());
      millis(json, "cost_ms", task.cost());
      Span span = task.head().span();
      if (span.line() > 0) {
        json.writeStringProperty("file", span.file());
        json.writeNumberProperty("line", span.line());
        json.writeNumberProperty("column", span.column());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeProcessors(JsonGenerator json, Plan plan) {
    List<String> names = plan.platform().processorNames();
    double[] utilisations = plan.utilisations();
    List<List<String>> queries = Placement.of(plan).queries();
    json.writeArrayPropertyStart("processors");
    for (int processor = 0; processor < names.size(); processor++) {
      json.writeStartObject();
      json.writeStringProperty("name", names.get(processor));
      json.writeNumberProperty("utilisation", utilisations[processor]);
      json.writeArrayPropertyStart("goals");
      for (String query : queries.get(processor)) {
        json.writeString(query);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** Rounded to the nanosecond, which keeps a lower bound at or below its time. */
  private static void millis(JsonGenerator json, String name, double nanos) {
    json.writeNumberProperty(name, Math.rint(nanos) / 1e6);
  }

  /**
   * Reads the placement of a saved plan.
   *
   * @throws PlanException with the line and the cause, if the file is no plan
   * @throws TraceException if it cannot be read
   */
  public static Placement read(Path file) {
    try (InputStream in = Files.newInputStream(file);
        JsonParser json = JSON.createParser(ObjectReadContext.empty(), in)) {
      try {
        return readPlan(json);
      } catch (StreamReadException | StreamConstraintsException malformed) {
        throw new PlanException(
            "%s:%d: cannot read this plan: %s"
                .formatted(file, json.currentLocation().getLineNr(), cause(malformed)));
      }
    } catch (JacksonIOException failure) {
      throw TraceException.of(file, "read", Objects.requireNonNull(failure.getCause()));
    } catch (IOException failure) {
      throw TraceException.of(file, "read", failure);
    }
  }

  private static String cause(JacksonException malformed) {
    return malformed instanceof UnexpectedEndOfInputException
        ? "it is cut short"
        : JsonErrors.causeOf(malformed);
  }

  private static Placement readPlan(JsonParser json) {
    expect(json, json.nextToken() == JsonToken.START_OBJECT, "it is not a JSON object");
    boolean versioned = false;
    List<List<String>> queries = new ArrayList<>();
    for (String field; (field = json.nextName()) != null; json.skipChildren()) {
      JsonToken value = json.nextToken();
      if (field.equals("rondo_plan")) {
        expect(json, json.getValueAsInt() == VERSION, "its version is not " + VERSION);
        versioned = true;
      } else if (field.equals("processors")) {
        expect(json, value == JsonToken.START_ARRAY, "`processors` is not a list");
        while (json.nextToken() != JsonToken.END_ARRAY) {
          queries.add(readProcessor(json));
        }
      }
    }
    expect(json, versioned, "it has no `rondo_plan`; save one with `rondo plan -o FILE.json`");
    expect(json, !queries.isEmpty(), "it has no processors");
    return new Placement(queries);
  }

  private static List<String> readProcessor(JsonParser json) {
    expect(json, json.hasToken(JsonToken.START_OBJECT), "a processor is not an object");
    List<String> queries = new ArrayList<>();
    for (String field; (field = json.nextName()) != null; json.skipChildren()) {
      JsonToken value = json.nextToken();
      if (field.equals("goals")) {
        expect(json, value == JsonToken.START_ARRAY, "`goals` is not a list");
        while (json.nextToken() != JsonToken.END_ARRAY) {
          expect(json, json.hasToken(JsonToken.VALUE_STRING), "a goal is not a string");
          queries.add(json.getString());
        }
      }
    }
    return queries;
  }

  private static void expect(JsonParser json, boolean holds, String otherwise) {
    if (!holds) {
      throw new StreamReadException(json, otherwise);
    }
  }
}
