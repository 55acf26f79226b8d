package dev.rondo.cli;

import dev.rondo.Answer;
import dev.rondo.Cause;
import dev.rondo.program.Span;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Diagnostic;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Printer;
import dev.rondo.term.Spelling;
import org.jspecify.annotations.Nullable;

/** Prints what became of the goals of one file. */
final class AnswerPrinter {
  /** The goal is only a reminder of what the reader wrote. */
  private static final int GOAL_LENGTH = 200;

  private final Terminal terminal;
  private final boolean json;
  private final String name;
  private final ChalkFile file;
  private final Printer goals = new Printer(Spelling.DECLARED, GOAL_LENGTH);

  AnswerPrinter(Terminal terminal, boolean json, String name, ChalkFile file) {
    this.terminal = terminal;
    this.json = json;
    this.name = name;
    this.file = file;
  }

  void answer(int index, Goal goal, Answer answer) {
    answer(index, goal, answer, null);
  }

  void answer(int index, Goal goal, Answer answer, @Nullable Listing listing) {
    if (json) {
      line(
          index,
          fields -> {
            Json.answer(fields, answer);
            if (listing != null) {
              listing.write(fields);
            }
          });
    } else {
      terminal.out(
          heading(goal)
              + "\n  "
              + answer
              + advice(answer)
              + (listing == null ? "" : listing.text()));
    }
  }

  void timedOut(int index, Goal goal) {
    String message = "no answer within the time that --timeout allows";
    if (json) {
      Diagnostic error = file.diagnostic(Diagnostic.Kind.LIMIT, goal.span(), message);
      line(index, fields -> Json.error(fields, error));
    } else {
      terminal.out(heading(goal) + "\n  " + message);
    }
  }

  private void line(int index, Json.Fields rest) {
    terminal.out(
        Json.line(
            name,
            fields -> {
              fields.writeNumberProperty("goal", index);
              rest.write(fields);
            }));
  }

  private String heading(Goal goal) {
    Span span = goal.span();
    String place = span.file().equals(name) ? name + ":" + span.line() : name;
    return place + ": " + goals.term(goal.term());
  }

  private static String advice(Answer answer) {
    return (answer.causes().contains(Cause.SIZE) ? "\n  note: a type outgrew --size-limit" : "")
        + (answer.causes().contains(Cause.WORK) ? "\n  note: the search outgrew --work-limit" : "")
        + (answer.causes().contains(Cause.FIXPOINT)
            ? "\n  note: a cycle outlasted --fixpoint-limit"
            : "");
  }
}
