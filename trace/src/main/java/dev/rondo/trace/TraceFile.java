package dev.rondo.trace;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** A trace being written. The solver dictates its lines, and a pump's thread writes them out. */
final class TraceFile implements Sink, Pump.Load {
  private static final int BATCH_BYTES = 1 << 17;

  private final Path path;
  private final OutputFile file;
  private final OutputStream out;
  private final Pump pump = new Pump(this);
  private final Shorthand shorthand = new Shorthand(pump);
  private final Dictation dictation = new Dictation(shorthand);
  private final JsonBuffer batch = new JsonBuffer();
  private volatile boolean closed;

  TraceFile(Path path) {
    this.path = path;
    this.file = OutputFile.open(path);
    try {
      out = path.toString().endsWith(".gz") ? new QuickGzip(file.stream()) : file.stream();
    } catch (IOException failure) {
      file.discard();
      throw TraceException.of(path, "written", failure);
    }
    pump.start();
  }

  @Override
  public long take(Event event) {
    dictation.say(event);
    long stalled = shorthand.publish();
    if (event instanceof Event.Close) {
      closed = true;
      pump.wake();
    }
    return stalled;
  }

  @Override
  public Pump pump() {
    return pump;
  }

  @Override
  public Pump.Carried carry() {
    try {
      boolean last = closed; // Read first, so that all before it is seen below.
      Pump.Carried carried = shorthand.spellOut(batch);
      if (last && carried != Pump.Carried.A_BATCH) {
        batch.moveTo(out);
        out.close();
        file.commit();
        return Pump.Carried.ALL;
      } else if (batch.size() >= BATCH_BYTES) {
        batch.moveTo(out);
      }
      return carried;
    } catch (IOException failure) {
      throw TraceException.of(path, "written", failure);
    }
  }

  @Override
  public void idle() {
    try {
      batch.moveTo(out);
      out.flush();
    } catch (IOException failure) {
      throw TraceException.of(path, "written", failure);
    }
  }

  @Override
  public void discard() {
    file.discard();
  }

  /** A flush makes all so far readable, which is what is left after a crash. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, BATCH_BYTES, true);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
