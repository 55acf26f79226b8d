package dev.rondo.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A Markdown page of this repository. */
record Page(String text) {
  static Page read(String path) throws IOException {
    return new Page(Files.readString(Path.of("..", path)).replace("\r\n", "\n"));
  }

  /** The contents of its code blocks in one language, in order. */
  List<String> blocks(String language) {
    return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```$")
        .matcher(text)
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
