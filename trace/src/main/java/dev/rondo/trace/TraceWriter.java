package dev.rondo.trace;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/**
 * Writes events as JSON Lines. A batch's definitions go out before its events, so one that is first
 * needed halfway through an event still comes before it.
 */
final class TraceWriter implements Sink {
  private static final int BATCH_BYTES = 1 << 17;

  private final Path path;
  private final Consumer<? super Event> listener;
  private final OutputFile file;
  private final OutputStream out;
  private final JsonBuffer definitions = new JsonBuffer();
  private final JsonBuffer events = new JsonBuffer();
  private final Numbering numbers = new Numbering(this::define);
  private boolean unflushed;

  TraceWriter(Path path, Consumer<? super Event> listener) {
    this.path = path;
    this.listener = listener;
    this.file = OutputFile.open(path);
    try {
      OutputStream raw = new BufferedOutputStream(file.stream(), BATCH_BYTES);
      out = path.toString().endsWith(".gz") ? new QuickGzip(raw) : raw;
    } catch (IOException failure) {
      file.discard();
      throw TraceException.of(path, "written", failure);
    }
  }

  @Override
  public void accept(Event event) {
    listener.accept(event);
    try {
      write(event, events);
      unflushed = true;
      if (event instanceof Event.Close) {
        endBatch();
        out.close();
        file.commit();
      } else if (events.size() >= BATCH_BYTES
          || numbers.isFull()
          || event instanceof Event.Header) {
        endBatch();
      }
    } catch (IOException failure) {
      throw TraceException.of(path, "written", failure);
    }
  }

  @Override
  public void idle() {
    try {
      if (unflushed) {
        unflushed = false;
        endBatch();
        out.flush();
      }
    } catch (IOException failure) {
      throw TraceException.of(path, "written", failure);
    }
  }

  @Override
  public void discard() {
    file.discard();
  }

  private void endBatch() throws IOException {
    definitions.moveTo(out);
    events.moveTo(out);
    if (numbers.isFull()) {
      numbers.forget();
    }
  }

  private void define(Definition definition) {
    write(definition, definitions);
  }

  private void write(Object line, JsonBuffer buffer) {
    Forms.LINE.write(line, buffer, numbers);
    buffer.endLine();
  }

  /** A flush makes all so far readable, which is what is left after a crash. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, BATCH_BYTES, true);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
