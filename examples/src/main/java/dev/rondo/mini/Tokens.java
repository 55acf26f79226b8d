package dev.rondo.mini;

import dev.rondo.program.Span;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a file, and a parser's place among them. */
final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile("//.*|[\\p{L}_][\\p{L}\\d_]*|\\d+|\"[^\"]*\"|->|::|[=!]=|&&|\\|\\||\\S");
  private static final Set<String> KEYWORDS =
      Set.of("else false fn for if impl let struct trait true type where while".split(" ", -1));

  private final ArrayList<Token> tokens = new ArrayList<>();
  private int position;

  /** The end of the file has no text. */
  private record Token(Span span, String text) {}

  Tokens(String file, String text) {
    Span end = new Span(file, 1, 1);
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      for (Matcher found = TOKEN.matcher(line); found.find() && !found.group().startsWith("//"); ) {
        Span span = new Span(file, number, line.codePointCount(0, found.start()) + 1);
        tokens.add(new Token(span, found.group()));
        end = new Span(file, number, line.codePointCount(0, found.end()) + 1);
      }
    }
    tokens.add(new Token(end, ""));
  }

  Span span() {
    return tokens.get(position).span;
  }

  String peek() {
    return tokens.get(position).text;
  }

  String next() {
    return tokens.get(position++).text;
  }

  boolean at(String text) {
    return peek().equals(text);
  }

  boolean accept(String text) {
    boolean found = at(text);
    position += found ? 1 : 0;
    return found;
  }

  void expect(String text) {
    if (!accept(text)) {
      throw expected("`" + text + "`");
    }
  }

  String name(String what) {
    if (!peek().matches("[\\p{L}_].*") || KEYWORDS.contains(peek())) {
      throw expected(what);
    }
    return next();
  }

  /** Items with commas between them, up to and including {@code close}. */
  <T> List<T> until(String close, Supplier<T> item) {
    ArrayList<T> items = new ArrayList<>();
    while (!accept(close)) {
      items.add(item.get());
      if (!accept(",") && !at(close)) {
        throw expected("`,` or `" + close + "`");
      }
    }
    return List.ofAll(items);
  }

  /** One or more items with {@code separator} between them. */
  <T> List<T> separated(String separator, Supplier<T> item) {
    List<T> items = List.of(item.get());
    while (accept(separator)) {
      items = items.prepend(item.get());
    }
    return items.reverse();
  }

  Problem expected(String what) {
    String found = at("") ? "the end of the file" : "`" + peek() + "`";
    return new Problem(span(), "expected %s, found %s", what, found);
  }
}
