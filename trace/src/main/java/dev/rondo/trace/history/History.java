package dev.rondo.trace.history;

import dev.rondo.trace.Event;
import dev.rondo.trace.TraceReader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * The goals of a trace.
 *
 * @param frames the queries and every frame that was opened, in the order of their opening
 * @param forks how many jobs were started by other jobs
 * @param declarations how many the host gave
 * @param cutShort whether the trace ends early, as after a crash
 */
public record History(
    Event.Header header,
    List<Event.Source> sources,
    List<Frame> frames,
    int steps,
    long forks,
    long declarations,
    boolean cutShort) {
  /**
   * Reads a trace, and hands each event with its step to a listener too.
   *
   * @throws dev.rondo.trace.TraceException if the file is unusable
   */
  public static History read(Path file, ObjIntConsumer<Event> listener) {
    try (TraceReader reader = TraceReader.open(file)) {
      FrameLinker linker = new FrameLinker();
      int step = 0;
      for (Event event = reader.next(); event != null; event = reader.next()) {
        linker.hear(event, step);
        listener.accept(event, step++);
      }
      return new History(
          reader.header(),
          linker.sources,
          linker.locatedFrames(),
          step,
          linker.forks,
          linker.declarations,
          reader.isCutShort());
    }
  }

  /** Reads a trace. It throws as {@link #read(Path, ObjIntConsumer)} does. */
  public static History read(Path file) {
    return read(file, (event, step) -> {});
  }

  /** What a page should warn of, or the empty string. */
  public String notice() {
    return cutShort ? "This trace was cut short. It is read up to its last whole event." : "";
  }
}
