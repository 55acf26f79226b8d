package dev.rondo.trace;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** The lines of a file that may be gzipped, whatever its name, and may end anywhere. */
final class Lines implements AutoCloseable {
  static final int LONGEST = 1 << 28;
  private static final int CHUNK = 1 << 16;

  /** The present line is {@code bytes} from {@code start} to {@code end}. */
  byte[] bytes = new byte[CHUNK];

  int start;
  int end = -1;

  /** Its number, from 1. */
  long number;

  private final Path path;
  private final InputStream in;
  private int filled;
  private boolean exhausted;

  Lines(Path path) {
    this.path = path;
    if (Files.isDirectory(path)) {
      throw new TraceException(path, 0, "this is a directory, not a file");
    }
    try {
      in = unzipped(new BufferedInputStream(Files.newInputStream(path)));
    } catch (IOException failure) {
      throw TraceException.of(path, "read", failure);
    }
  }

  /** Moves to the next line that is not blank; false if there is none. */
  boolean next() {
    while (advance()) {
      for (int i = start; i < end; i++) {
        if (!Character.isWhitespace(bytes[i])) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the file ends before the present line does. */
  boolean isUnfinished() {
    return end == filled;
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException failure) {
      throw TraceException.of(path, "read", failure);
    }
  }

  private boolean advance() {
    start = Math.min(end + 1, filled);
    for (end = start; end < filled || fill(); end++) {
      if (bytes[end] == '\n') {
        break;
      }
    }
    boolean found = start < filled;
    number += found ? 1 : 0;
    return found;
  }

  private boolean fill() {
    if (start > 0) {
      System.arraycopy(bytes, start, bytes, 0, filled - start);
      filled -= start;
      end -= start;
      start = 0;
    } else if (filled == LONGEST) {
      throw new TraceException(path, number + 1, "the line is longer than 256 MB");
    } else if (filled == bytes.length) {
      bytes = Arrays.copyOf(bytes, filled * 2);
    }
    try {
      int count = exhausted ? -1 : in.read(bytes, filled, bytes.length - filled);
      exhausted = count < 0;
      filled += Math.max(0, count);
    } catch (EOFException cutShort) {
      exhausted = true;
    } catch (ZipException damaged) {
      throw new TraceException(path, number + 1, "damaged gzip data: " + damaged.getMessage());
    } catch (IOException failure) {
      throw TraceException.of(path, "read", failure);
    }
    return !exhausted;
  }

  private static InputStream unzipped(BufferedInputStream raw) throws IOException {
    try {
      raw.mark(2);
      int magic = raw.read() | raw.read() << 8;
      raw.reset();
      return magic == GZIPInputStream.GZIP_MAGIC ? new GZIPInputStream(raw, CHUNK) : raw;
    } catch (EOFException cutShort) {
      raw.close();
      return InputStream.nullInputStream();
    } catch (IOException failure) {
      raw.close();
      throw failure;
    }
  }
}
