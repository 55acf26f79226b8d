package dev.rondo.trace;

import dev.rondo.Solver;
import dev.rondo.runtime.Coordinator;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Identifies the code that decides which polls happen, by the checksums of its classes. Unlike a
 * revision number, nobody has to remember to change it.
 */
final class EngineBuild {
  static final String UNKNOWN = "unknown";

  private static final List<String> OF_SOLVER =
      List.of("dev/rondo/search/", "dev/rondo/infer/", "dev/rondo/rules/", "dev/rondo/term/");

  static final String ID = identify();

  private EngineBuild() {}

  private static String identify() {
    try {
      long sum =
          sum(Solver.class, OF_SOLVER) + sum(Coordinator.class, List.of("dev/rondo/runtime/"));
      return sum == 0 ? UNKNOWN : Long.toHexString(sum);
    } catch (IOException | URISyntaxException | RuntimeException unreadable) {
      return UNKNOWN;
    }
  }

  private static long sum(Class<?> neighbour, List<String> packages)
      throws IOException, URISyntaxException {
    CodeSource source = neighbour.getProtectionDomain().getCodeSource();
    Path place = Path.of(source.getLocation().toURI());
    if (!Files.isDirectory(place)) {
      try (ZipFile jar = new ZipFile(place.toFile())) {
        return jar.stream()
            .filter(entry -> packages.stream().anyMatch(entry.getName()::startsWith))
            .mapToLong(ZipEntry::getCrc)
            .sum();
      }
    }
    long sum = 0;
    for (String name : packages) {
      try (Stream<Path> files = Files.walk(place.resolve(name))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          CRC32 checksum = new CRC32();
          checksum.update(Files.readAllBytes(file));
          sum += checksum.getValue();
        }
      }
    }
    return sum;
  }
}
