package dev.rondo.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * A file being written, which never harms one that exists: that is replaced only by {@link
 * #commit}, and until then the bytes go to {@code NAME.partial} beside it. A new file is written in
 * place.
 */
public final class OutputFile {
  private final Path target;
  private final Path written;
  private final OutputStream stream;

  /** False for a device or a pipe, which is neither replaced nor deleted. */
  private final boolean made;

  private OutputFile(Path target, Path written, boolean made) throws IOException {
    this.target = target;
    this.written = written;
    this.made = made;
    this.stream =
        Files.newOutputStream(
            written, made ? StandardOpenOption.CREATE_NEW : StandardOpenOption.WRITE);
  }

  /**
   * Writes a whole text.
   *
   * @throws TraceException if it cannot
   */
  public static void write(Path file, String text) {
    OutputFile output = open(file);
    try {
      output.stream.write(text.getBytes(UTF_8));
      output.commit();
    } catch (IOException failure) {
      output.discard();
      throw TraceException.of(file, "written", failure);
    }
  }

  static OutputFile open(Path file) {
    try {
      if (Files.isDirectory(file)) {
        throw new TraceException(file, 0, "this is a directory, not a file");
      } else if (!Files.isRegularFile(file)) {
        return new OutputFile(file, file, !Files.exists(file));
      }
      Path real = file.toRealPath();
      for (int tries = 0; ; tries++) {
        try {
          String name = real.getFileName() + ".partial" + (tries == 0 ? "" : tries);
          return new OutputFile(real, real.resolveSibling(name), true);
        } catch (FileAlreadyExistsException leftByACrash) {
          // It may be the only record of that crash, so the next name is tried.
        }
      }
    } catch (IOException failure) {
      throw TraceException.of(file, "written", failure);
    }
  }

  OutputStream stream() {
    return stream;
  }

  void commit() throws IOException {
    stream.close();
    if (written != target) {
      if (Files.exists(target)
          && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(written, Files.getPosixFilePermissions(target));
      }
      Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  void discard() {
    try (stream) {
      if (made) {
        Files.deleteIfExists(written);
      }
    } catch (IOException ignored) {
      // What led here is the failure to report.
    }
  }
}
