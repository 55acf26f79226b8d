package dev.rondo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The three standard streams. Output is UTF-8 and goes out in whole lines, also when the process is
 * interrupted. On a terminal, a long run shows a line of progress below it.
 */
final class Terminal {
  private static final int TICK_MILLIS = 200;
  private static final int QUIET_TICKS = 5;
  private static final int PROGRESS_WIDTH = 70;
  private static final String ERASE_LINE = "\r\033[K";

  /** Nothing more can be written, so the command should stop. */
  static final class Closed extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean showsProgress;
  private volatile @Nullable Supplier<String> progress;
  private boolean progressShown;
  private boolean failed;
  private boolean finished;
  private int ticks;

  Terminal(InputStream in, OutputStream out, OutputStream err, boolean showsProgress) {
    this.in = in;
    this.out = new BufferedOutputStream(out, 1 << 16);
    this.err = new PrintStream(err, true, UTF_8);
    this.showsProgress = showsProgress;
  }

  /** Java cannot tell whether standard error is a terminal, so the launcher says. */
  static Terminal ofProcess() {
    Terminal terminal =
        new Terminal(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            Boolean.getBoolean("rondo.progress"));
    Thread ticker = new Thread(terminal::keepTicking, "rondo-progress");
    ticker.setDaemon(true);
    ticker.start();
    Runtime.getRuntime().addShutdownHook(new Thread(terminal::finishOnSignal));
    return terminal;
  }

  /** Writes a line, or several, to standard output. */
  synchronized void out(String line) {
    if (failed || finished) {
      throw new Closed();
    }
    eraseProgress();
    try {
      out.write((line + "\n").getBytes(UTF_8));
    } catch (IOException failure) {
      fail(failure);
    }
  }

  /** Writes a line, or several, to standard error. */
  synchronized void err(String line) {
    eraseProgress();
    flush();
    err.print(line + "\n");
  }

  /** Whether a person is typing the input, as the launcher says. */
  boolean isInteractive() {
    return Boolean.getBoolean("rondo.typed");
  }

  /** Shows all output so far, and then this with no end of line. */
  synchronized void prompt(String text) {
    flush();
    err.print(text);
  }

  /** Reports an error that has no place in a file. */
  void error(String message) {
    err("error: " + message);
  }

  /** Sets what to show while the work goes on. It is asked from another thread. */
  void progress(@Nullable Supplier<String> status) {
    progress = status;
  }

  /** Ends the output. Returns whether all of it was written. */
  synchronized boolean finish() {
    eraseProgress();
    flush();
    finished = true;
    return !failed;
  }

  /** A writer stuck on a full pipe holds the lock, and must not keep Ctrl-C from working. */
  private void finishOnSignal() {
    Thread finisher = new Thread(this::finish);
    finisher.start();
    try {
      finisher.join(QUIET_TICKS * TICK_MILLIS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void keepTicking() {
    try {
      while (true) {
        Thread.sleep(TICK_MILLIS);
        tick();
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  /** Lets a reader see the lines so far, and redraws the progress. */
  synchronized void tick() {
    flush();
    Supplier<String> status = progress;
    if (++ticks >= QUIET_TICKS && showsProgress && status != null && !finished) {
      String text = status.get() + ", " + ticks * TICK_MILLIS / 1000 + " s";
      err.print(ERASE_LINE + text.substring(Math.max(0, text.length() - PROGRESS_WIDTH)));
      progressShown = true;
    }
  }

  private void eraseProgress() {
    if (progressShown) {
      err.print(ERASE_LINE);
      progressShown = false;
    }
  }

  private void flush() {
    try {
      if (!failed) {
        out.flush();
      }
    } catch (IOException failure) {
      fail(failure);
    }
  }

  /** A reader that has had enough, such as {@code head}, is not worth a message. */
  private void fail(IOException failure) {
    failed = true;
    if (!"Broken pipe".equals(failure.getMessage())) {
      err.print("error: cannot write the output: " + failure.getMessage() + "\n");
    }
  }
}
