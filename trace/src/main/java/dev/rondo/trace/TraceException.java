package dev.rondo.trace;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file cannot be read or written. The message names the file, any line, and the cause. */
public final class TraceException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Says what is wrong at a line of a file, or with all of it if {@code line} is 0. */
  public TraceException(Path file, long line, String cause) {
    super(file + (line == 0 ? "" : ":" + line) + ": " + cause);
  }

  /** Says that a file cannot be {@code read} or {@code written}, and why. */
  public static TraceException of(Path file, String verb, IOException failure) {
    String cause = failure.getMessage();
    switch (failure) {
      case NoSuchFileException _ -> cause = "there is no such file or directory";
      case AccessDeniedException _ -> cause = "permission denied";
      case FileSystemException system when system.getReason() != null -> cause = system.getReason();
      default -> {}
    }
    TraceException made = new TraceException(file, 0, "cannot be " + verb + ": " + cause);
    made.initCause(failure);
    return made;
  }
}
