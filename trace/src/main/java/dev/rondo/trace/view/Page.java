package dev.rondo.trace.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * Packs a page's markup, styles, scripts and data into one file. The data is gzipped JSON in
 * Base64, so nothing from a program is ever read as markup, and the page's policy forbids all but
 * its own script and style.
 */
final class Page {
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .* from \"\\./(.+)\";$");
  private static final Pattern SLOT = Pattern.compile("\\{\\{([a-z-]+)}}");

  /** Writes fields of the page's data. */
  interface Data {
    void write(JsonGenerator json);
  }

  private Page() {}

  /**
   * The page whose resources are {@code name.html}, {@code name.css} and {@code name.js}.
   *
   * @param notice a warning to show above it, or the empty string
   */
  static String of(String name, String title, String notice, Data data) {
    String style = resource("page.css") + resource(name + ".css");
    String script = bundle(name + ".js", new HashSet<>());
    Map<String, String> parts =
        Map.of(
            "body", resource(name + ".html"),
            "style", style,
            "style-hash", hash(style),
            "script", script,
            "script-hash", hash(script),
            "data", pack(title, notice, data));
    Matcher slots = SLOT.matcher(resource("page.html"));
    return slots.replaceAll(slot -> Matcher.quoteReplacement(parts.get(slot.group(1))));
  }

  /** A module after those that it imports, each once. They then share one scope. */
  private static String bundle(String module, Set<String> included) {
    if (!included.add(module)) {
      return "";
    }
    StringBuilder script = new StringBuilder();
    Matcher imports = IMPORT.matcher(resource(module));
    while (imports.find()) {
      script.append(bundle(imports.group(1), included));
    }
    return script.append(imports.replaceAll("")).toString();
  }

  private static String pack(String title, String notice, Data data) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (JsonGenerator json =
        new JsonFactory()
            .createGenerator(ObjectWriteContext.empty(), new GZIPOutputStream(packed))) {
      json.writeStartObject();
      json.writeStringProperty("title", title);
      json.writeStringProperty("notice", notice);
      data.write(json);
      json.writeEndObject();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return Base64.getEncoder().encodeToString(packed.toByteArray());
  }

  /** A browser hashes the text after it has turned CRLF into LF, so a checkout's must go. */
  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private static String hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "sha256-" + Base64.getEncoder().encodeToString(digest);
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException("every Java has SHA-256", impossible);
    }
  }
}
