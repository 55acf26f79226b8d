package dev.rondo.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/**
 * Writes events as JSON Lines. Definitions go out at once and events in batches, so a definition
 * that is first needed halfway through an event still comes before it.
 */
final class TraceWriter implements Sink {
  private static final int BATCH_BYTES = 1 << 15;
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .rootValueSeparator((String) null)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private final Path path;
  private final Consumer<? super Event> listener;
  private final OutputFile file;
  private final OutputStream out;
  private final ByteArrayOutputStream batch = new ByteArrayOutputStream();
  private final JsonGenerator definitions;
  private final JsonGenerator events;
  private final Numbering numbers = new Numbering(this::define);
  private boolean unflushed;

  TraceWriter(Path path, Consumer<? super Event> listener) {
    this.path = path;
    this.listener = listener;
    this.file = OutputFile.open(path);
    try {
      OutputStream raw = new BufferedOutputStream(file.stream(), BATCH_BYTES);
      out = path.toString().endsWith(".gz") ? new QuickGzip(raw) : raw;
      definitions = JSON.createGenerator(out);
      events = JSON.createGenerator(batch);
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
      } else if (batch.size() >= BATCH_BYTES || numbers.isFull() || event instanceof Event.Header) {
        endBatch();
      }
    } catch (IOException failure) {
      throw TraceException.of(path, "written", failure);
    } catch (UncheckedIOException failure) {
      throw TraceException.of(path, "written", failure.getCause());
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
    definitions.flush();
    events.flush();
    batch.writeTo(out);
    batch.reset();
    if (numbers.isFull()) {
      numbers.forget();
    }
  }

  private void define(Definition definition) {
    try {
      write(definition, definitions);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private void write(Object line, JsonGenerator generator) throws IOException {
    Forms.LINE.write(line, generator, numbers);
    generator.writeRaw('\n');
  }

  /** A flush makes all so far readable, which is what is left after a crash. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, BATCH_BYTES, true);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
