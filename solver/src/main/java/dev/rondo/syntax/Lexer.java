package dev.rondo.syntax;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A cursor over tokens. It makes no object for a token, and can be moved to any token's start. */
final class Lexer {
  private static final int MAX_QUOTED = 40;
  private static final boolean[] ASCII_NAME_PART = new boolean[128];
  private static final @Nullable Token[] PUNCTUATION = new Token[128];

  static {
    for (char c = 0; c < ASCII_NAME_PART.length; c++) {
      ASCII_NAME_PART[c] = c == '_' || Character.isLetterOrDigit(c);
    }
    for (Token token : Token.values()) {
      if (token.description.length() == "`x`".length()) {
        PUNCTUATION[token.description.charAt(1)] = token;
      }
    }
  }

  private final String text;
  private final Words words;
  private final Word noWord = new Word("");
  private int end;
  private int previousEnd;

  // What `scanArgs` found: which `<`, counted from `scannedFrom`, open a list that `=` follows.
  private final BitSet beforeEquals = new BitSet();
  private int[] openArgs = new int[16];
  private int scannedFrom;
  private int scannedTo;

  /** The current token. */
  Token token = Token.END;

  /** The offset of the current token. */
  int start;

  /** The current token's word; one with empty text if the token is not a word. */
  Word word = noWord;

  Lexer(String text) {
    this.text = text;
    this.words = new Words(text.length());
  }

  static boolean isNameStart(int c) {
    return c == '_' || Character.isUnicodeIdentifierStart(c);
  }

  static boolean isNamePart(int c) {
    return Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
  }

  Word wordFor(String name) {
    return words.of(name);
  }

  /** Moves to the first token at or after an offset. */
  void seek(int offset) {
    end = offset;
    next();
  }

  void next() {
    previousEnd = end;
    word = noWord;
    start = skipBlanks(end);
    end = start + 1;
    if (start == text.length()) {
      end = start;
      token = Token.END;
      return;
    }
    char c = text.charAt(start);
    Token punctuation = c < 128 ? PUNCTUATION[c] : null;
    if (punctuation != null && punctuation != Token.COLON) {
      token = punctuation;
    } else if (c < 128 && ASCII_NAME_PART[c] && c > '9') {
      readWord(c);
    } else {
      readOther(c);
    }
  }

  private void readWord(char first) {
    String text = this.text;
    long key = Words.extendKey(0, first);
    int at = end;
    char c = 0;
    while (at < text.length() && (c = text.charAt(at)) < 128 && ASCII_NAME_PART[c]) {
      key = Words.extendKey(key, c);
      at++;
    }
    end = at;
    if (c >= 128 || first >= 128) {
      end = start + Character.charCount(text.codePointAt(start));
      while (end < text.length() && isNamePart(text.codePointAt(end))) {
        end += Character.charCount(text.codePointAt(end));
      }
      word = words.unicode(text.substring(start, end));
    } else {
      word = words.ascii(text, start, at, key);
    }
    token = word.token;
  }

  private void readOther(char c) {
    if (c == ':') {
      token = take(":") ? Token.PATH : take("-") ? Token.IMPLIED_BY : Token.COLON;
    } else if (c == '-' && take(">")) {
      token = Token.ARROW;
    } else if (c == '.' && take("..")) {
      token = Token.ELLIPSIS;
    } else if (c >= '0' && c <= '9') {
      while (end < text.length() && isNamePart(text.charAt(end))) {
        end++;
      }
      token = Token.INTEGER;
    } else if (c == '"') {
      while (end < text.length() && isNamePart(text.charAt(end))) {
        end++;
      }
      if (!take("\"")) {
        throw Refusal.syntax(start, "expected a name between quotes, such as `\"C\"`");
      }
      token = Token.STRING;
    } else if (isNameStart(text.codePointAt(start))
        || (c == '\'' && end < text.length() && isNameStart(text.codePointAt(end)))) {
      readWord(c);
    } else {
      throw Refusal.syntax(start, strayCharacter(text.codePointAt(start)));
    }
  }

  private boolean take(String rest) {
    boolean present = text.startsWith(rest, end);
    end += present ? rest.length() : 0;
    return present;
  }

  private static String strayCharacter(int c) {
    if (c == '\'') {
      return "expected the name of a lifetime after `'`";
    }
    if (c == '?') {
      return "unexpected `?`; there is no implicit `Sized` bound to lift, and unknowns are"
          + " declared by `exists<T> { ... }`";
    }
    if (c > ' ' && c < 127) {
      return "unexpected character `" + (char) c + "`";
    }
    String name = Character.getName(c);
    return String.format(Locale.ROOT, "unexpected character U+%04X", c)
        + (name == null ? "" : " (" + name.toLowerCase(Locale.ROOT) + ")");
  }

  private int skipBlanks(int from) {
    int at = from;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (c == ' ' || (c >= '\t' && c <= '\r') || (c >= 128 && isWideBlank(c))) {
        at++;
      } else if (c == '/' && isComment(at)) {
        at = skipComment(at);
      } else {
        break;
      }
    }
    return at;
  }

  /** No-break spaces come with text pasted from the web, byte-order marks with joined files. */
  private static boolean isWideBlank(char c) {
    return Character.isSpaceChar(c) || c == '\uFEFF';
  }

  private boolean isComment(int at) {
    return text.startsWith("//", at) || text.startsWith("/*", at);
  }

  private int skipComment(int from) {
    if (text.startsWith("//", from)) {
      return Source.endOfLine(text, from);
    }
    int at = from;
    int depth = 0;
    do {
      if (at >= text.length()) {
        throw Refusal.syntax(from, "this comment is never closed with `*/`");
      }
      int change = text.startsWith("/*", at) ? 1 : text.startsWith("*/", at) ? -1 : 0;
      depth += change;
      at += change == 0 ? 1 : 2;
    } while (depth > 0);
    return at;
  }

  /**
   * The offset after the item that the current token is in, found by brackets alone: it ends with
   * the first outermost closing brace or semicolon.
   */
  int endOfItem() {
    String text = this.text;
    int depth = 0;
    for (int at = start; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '{' || c == '[' || c == '(') {
        depth++;
      } else if (c == ']' || c == ')') {
        depth--;
      } else if ((c == '}' && --depth <= 0) || (c == ';' && depth <= 0)) {
        return at + 1;
      } else if (c == '/' && isComment(at)) {
        at = skipComment(at) - 1;
      }
    }
    return text.length();
  }

  /** The character that begins the next token, or 0 if there is none. */
  char peek() {
    int at = skipBlanks(end);
    return at < text.length() ? text.charAt(at) : 0;
  }

  /**
   * Whether {@code =} follows the {@code <...>} that comes next. One scan answers for all the lists
   * nested in it too, so looking ahead stays linear.
   */
  boolean equalsFollowsArgs() {
    int open = skipBlanks(end);
    if (open < scannedFrom || open >= scannedTo) {
      scanArgs(open);
    }
    return beforeEquals.get(open - scannedFrom);
  }

  private void scanArgs(int from) {
    beforeEquals.clear();
    int depth = 0;
    int at = from;
    do {
      char c = text.charAt(at++);
      if (c == '<') {
        if (depth == openArgs.length) {
          openArgs = Arrays.copyOf(openArgs, depth * 2);
        }
        openArgs[depth++] = at - 1;
      } else if (c == '>' && text.charAt(at - 2) != '-') {
        beforeEquals.set(openArgs[--depth] - from, text.startsWith("=", skipBlanks(at)));
      } else if (c == '/' && isComment(at - 1)) {
        at = skipComment(at - 1);
      } else if (c == '{' || c == '}') {
        break;
      }
    } while (depth > 0 && depth <= ChalkFile.MAX_NESTING && at < text.length());
    scannedFrom = from;
    scannedTo = at;
  }

  String tokenText() {
    return text.substring(start, end);
  }

  boolean at(Token kind) {
    return token == kind;
  }

  boolean at(String keyword) {
    return word.text.equals(keyword);
  }

  boolean accept(Token kind) {
    boolean present = token == kind;
    if (present) {
      next();
    }
    return present;
  }

  boolean accept(String keyword) {
    boolean present = at(keyword);
    if (present) {
      next();
    }
    return present;
  }

  void expect(Token kind) {
    expect(kind, kind.description);
  }

  void expect(Token kind, String expected) {
    if (!accept(kind)) {
      throw expected(expected);
    }
  }

  /** Checks an item's last token without moving on, since what follows is another item's. */
  void require(Token kind, String expected) {
    if (token != kind) {
      throw expected(expected);
    }
  }

  void expect(String keyword) {
    if (!accept(keyword)) {
      throw expected("`" + keyword + "`");
    }
  }

  Word expectName(String expected) {
    Word name = word;
    expect(Token.NAME, expected);
    return name;
  }

  /** After an element of a list: whether another follows. If none does, {@code close} is taken. */
  boolean continues(Token separator, Token close) {
    if (accept(separator)) {
      return !accept(close);
    }
    if (!accept(close)) {
      throw expected(separator.description + " or " + close.description);
    }
    return false;
  }

  Refusal expected(String what) {
    return expected(what, "");
  }

  Refusal expected(String what, String advice) {
    if (token == Token.END) {
      return Refusal.syntax(
          previousEnd, "expected " + what + ", found " + token.description + advice);
    }
    String found = (token == Token.RESERVED ? "the reserved word " : "") + quote(tokenText());
    return Refusal.syntax(start, "expected " + what + ", found " + found + advice);
  }

  static String quote(String text) {
    boolean cut = text.codePointCount(0, text.length()) > MAX_QUOTED;
    return "`"
        + (cut ? text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED)) + "…" : text)
        + "`";
  }
}
