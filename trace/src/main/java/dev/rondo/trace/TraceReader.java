package dev.rondo.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rondo.trace.Definition.NameLine;
import dev.rondo.trace.json.JsonErrors;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;

/**
 * Reads a trace's events one at a time, in bounded memory. Its names are its own, so terms from two
 * readers are never equal. Any method throws a {@link TraceException} if the file is unusable.
 */
public final class TraceReader implements AutoCloseable {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Lines.LONGEST).build())
          .build();
  private static final byte[] NAME_LINE = "{\"e\":\"name\"".getBytes(UTF_8);

  private final Path path;
  private final Lines lines;
  private final Glossary glossary = new Glossary();
  private final Event.Header header;
  private boolean closedProperly;
  private boolean ended;

  private TraceReader(Path path) {
    this.path = path;
    this.lines = new Lines(path);
    try {
      this.header = readHeader();
    } catch (TraceException unusable) {
      lines.close();
      throw unusable;
    }
  }

  /** Opens a trace and reads its header. */
  public static TraceReader open(Path file) {
    return new TraceReader(file);
  }

  /**
   * Opens a trace whose terms a solver will be given. Names that are spelt alike are ordered by
   * age, so a first pass makes all names in the order in which the host did.
   */
  static TraceReader openToSolve(Path file) {
    TraceReader reader = new TraceReader(file);
    if (Files.isRegularFile(file)) {
      reader.foreseeNames();
    }
    return reader;
  }

  /** How the recorded solver was set up. */
  public Event.Header header() {
    return header;
  }

  /** The next event after the header, or null at the end. */
  public @Nullable Event next() {
    while (!ended && lines.next()) {
      try {
        Object line = parse(lines);
        if (closedProperly || line instanceof Event.Header) {
          throw new IllegalArgumentException("a second trace seems to start here");
        } else if (line instanceof Event event) {
          if (event instanceof Event.Read read) {
            Replies.check(read);
          }
          closedProperly = event instanceof Event.Close;
          return event;
        }
        glossary.learn((Definition) line);
      } catch (RuntimeException damage) {
        if (closedProperly || !lines.isUnfinished()) {
          throw damaged(damage);
        }
      }
    }
    ended = true;
    return null;
  }

  /** Hands over each of the remaining events. */
  public void forEach(Consumer<? super Event> action) {
    for (Event event = next(); event != null; event = next()) {
      action.accept(event);
    }
  }

  /** The number, from 1, of the line that was read last. */
  public long line() {
    return lines.number;
  }

  /** Whether the end was reached and there was no {@link Event.Close}, as after a crash. */
  public boolean isCutShort() {
    return ended && !closedProperly;
  }

  Glossary glossary() {
    return glossary;
  }

  @Override
  public void close() {
    lines.close();
  }

  private Event.Header readHeader() {
    if (!lines.next()) {
      throw new TraceException(path, 0, "the file is empty");
    }
    int version = versionInHeader();
    if (version < 1) {
      throw new TraceException(path, lines.number, "this is not a Rondo trace: it has no header");
    } else if (version > Event.Header.VERSION) {

      throw new TraceException(
          path,
          lines.number,
          "the trace has version %d, and this Rondo reads up to %d; use a newer one"
              .formatted(version, Event.Header.VERSION));
    }
    try {
      Event.Header read = (Event.Header) parse(lines);
      if (Math.min(read.quantum(), Math.min(read.roundBound(), read.workers())) < 1) {
        throw new IllegalArgumentException("`quantum`, `roundBound` and `workers` start at 1");
      }
      return read;
    } catch (RuntimeException damage) {
      throw damaged(damage);
    }
  }

  /** Assumes as little as it can, since a later version's header may differ. 0 if there is none. */
  private int versionInHeader() {
    try (JsonParser in = parserOf(lines)) {
      boolean isHeader =
          in.nextToken() == JsonToken.START_OBJECT
              && "e".equals(in.nextName())
              && "header".equals(in.nextStringValue());
      while (isHeader && in.nextToken() == JsonToken.PROPERTY_NAME) {
        if (in.currentName().equals("version")) {
          return in.nextIntValue(0);
        }
        in.nextToken();
        in.skipChildren();
      }
      return 0;
    } catch (JacksonException noJson) {
      return 0;
    }
  }

  private void foreseeNames() {
    List<NameLine> found = new ArrayList<>();
    try (Lines ahead = new Lines(path)) {
      while (ahead.next()) {
        int to = Math.min(ahead.end, ahead.start + NAME_LINE.length);
        if (Arrays.equals(ahead.bytes, ahead.start, to, NAME_LINE, 0, NAME_LINE.length)) {
          found.add((NameLine) parse(ahead));
        }
      }
      glossary.foresee(found);
    } catch (RuntimeException damage) {
      // The pass that follows meets it again, and reports it in its place.
    }
  }

  private Object parse(Lines from) {
    try (JsonParser in = parserOf(from)) {
      in.nextToken();
      Object line = Forms.LINE.read(in, glossary);
      if (in.nextToken() != null) {
        throw new IllegalArgumentException("there is more after the end of the object");
      }
      return line;
    }
  }

  private static JsonParser parserOf(Lines from) {
    return JSON.createParser(
        ObjectReadContext.empty(), from.bytes, from.start, from.end - from.start);
  }

  private TraceException damaged(Exception damage) {
    String cause =
        damage instanceof JacksonException json ? JsonErrors.causeOf(json) : damage.getMessage();
    return new TraceException(path, lines.number, "the trace is damaged: " + cause);
  }
}
