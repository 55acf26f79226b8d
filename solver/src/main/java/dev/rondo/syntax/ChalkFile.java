package dev.rondo.syntax;

import dev.rondo.program.Program;
import dev.rondo.program.Span;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * A parsed {@code .chalk} file: a program and its goals. It is immutable.
 *
 * <p>Every method that reads text throws a {@link ChalkException} if the text is refused.
 */
public final class ChalkFile {
  /** The size of the largest file that is read. */
  public static final int MAX_BYTES = 128 << 20;

  /** How deeply types and goals may nest. */
  public static final int MAX_NESTING = 20_000;

  /** How many parameters may be in scope at one place. */
  public static final int MAX_PARAMS = 20_000;

  /** How many errors of one file are reported. */
  public static final int MAX_ERRORS = 1_000;

  private final Source source;
  private final Names names;
  private final Program program;
  private final List<Goal> goals;

  private ChalkFile(Source source, Names names, Program program, List<Goal> goals) {
    this.source = source;
    this.names = names;
    this.program = program;
    this.goals = goals;
  }

  /** Parses text that comes from no file. */
  public static ChalkFile parse(String text) {
    return parse("<text>", text);
  }

  /** Parses text. Spans and errors carry {@code file} as its name. */
  public static ChalkFile parse(String file, String text) {
    return parse(new Source(file, text), of(Program.of(List.empty())));
  }

  /** Reads and parses a UTF-8 file. */
  public static ChalkFile read(Path path) {
    return read(path.toString(), path);
  }

  /** Reads and parses a UTF-8 file. Spans and errors carry {@code file} as its name. */
  public static ChalkFile read(String file, Path path) {
    if (Files.isDirectory(path)) {
      throw Source.refusal(Diagnostic.Kind.IO, file, "this is a directory, not a file");
    }
    try (InputStream in = Files.newInputStream(path)) {
      Source.requireSize(file, Files.size(path));
      return read(file, in);
    } catch (IOException failure) {
      throw unreadable(file, failure);
    }
  }

  /** Reads a stream of UTF-8 to its end and parses it. The stream is left open. */
  public static ChalkFile read(String file, InputStream in) {
    try {
      return parse(Source.read(file, in), of(Program.of(List.empty())));
    } catch (IOException failure) {
      throw unreadable(file, failure);
    }
  }

  /** A program that was built without source, so that text can be parsed against its names. */
  public static ChalkFile of(Program program) {
    return new ChalkFile(new Source("", ""), Names.of(program), program, List.empty());
  }

  /** The text that was parsed last. */
  public String text() {
    return source.text;
  }

  /** What the file declares. */
  public Program program() {
    return program;
  }

  /** Its {@code goal} items, in order. */
  public List<Goal> goals() {
    return goals;
  }

  /** Parses a further goal, written without {@code goal { }}, against this file's names. */
  public Term parseGoal(String text) {
    return parseGoal("<goal>", text).term();
  }

  /** Like {@link #parseGoal(String)}. Its span and errors carry {@code origin} as their file. */
  public Goal parseGoal(String origin, String text) {
    Term goal = fragment(new Source(origin, text), types -> new GoalParser(types).goal());
    return new Goal(goal, new Span(origin, 1, 1));
  }

  /** Parses a type against this file's names. */
  public Term parseType(String text) {
    return fragment(new Source("<type>", text), TypeParser::type);
  }

  /**
   * Parses further items against this file's names. The result has this file's declarations and
   * goals, the same objects, and then the new ones.
   */
  public ChalkFile extend(String file, String text) {
    return parse(new Source(file, text), this);
  }

  /** An error at a place in the text that was parsed last, with its source line. */
  public Diagnostic diagnostic(Diagnostic.Kind kind, Span span, String message) {
    String line = span.file().equals(source.file) ? source.line(span.line()) : "";
    return new Diagnostic(kind, span, line, message);
  }

  private static ChalkFile parse(Source source, ChalkFile base) {
    return Nesting.guard(nesting -> {
      Names names = base.names.copy();
      ItemParser items = new ItemParser(source, names, new TypeParser(source.text, names, nesting));
      items.read();
      Program program = Program.of(base.program.declarations().appendAll(items.declarations));
      return new ChalkFile(source, names, program, base.goals.appendAll(items.goalItems));
    });
  }

  private Term fragment(Source text, Function<TypeParser, Term> read) {
    return Nesting.guard(nesting -> {
      TypeParser types = new TypeParser(text.text, names, nesting);
      Term term = TypeParser.UNKNOWN;
      try {
        types.in.seek(0);
        term = read.apply(types);
        types.in.expect(Token.END);
      } catch (Refusal refusal) {
        types.errors.add(refusal);
      }
      types.errors.throwIfAny(text);
      return term;
    });
  }

  private static ChalkException unreadable(String file, IOException failure) {
    String reason = "the file cannot be read: " + failure.getMessage();
    if (failure instanceof NoSuchFileException) {
      reason = "there is no such file";
    } else if (failure instanceof AccessDeniedException) {
      reason = "the file cannot be read: permission denied";
    }
    return Source.refusal(Diagnostic.Kind.IO, file, reason);
  }
}
