package dev.rondo.cli;

import dev.rondo.check.Violation;
import dev.rondo.check.Violation.Note;
import dev.rondo.program.Span;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Diagnostic;
import io.vavr.collection.List;
import tools.jackson.core.JsonGenerator;

/** Prints what the checks made of one file. */
final class ViolationPrinter {
  private final Terminal terminal;
  private final boolean json;
  private final String name;
  private final ChalkFile file;

  ViolationPrinter(Terminal terminal, boolean json, String name, ChalkFile file) {
    this.terminal = terminal;
    this.json = json;
    this.name = name;
    this.file = file;
  }

  void print(List<Violation> violations) {
    if (violations.isEmpty()) {
      terminal.out(
          json
              ? Json.line(name, fields -> fields.writeStringProperty("check", "ok"))
              : name + ": ok");
    } else if (json) {
      violations.forEach(each -> terminal.out(Json.line(name, fields -> write(fields, each))));
    } else {
      violations.forEach(each -> terminal.err(text(each)));
      terminal.err(name + ": " + Subcommand.count(violations.size(), "error"));
    }
  }

  private void write(JsonGenerator fields, Violation violation) {
    Json.error(fields, at(violation.span(), violation));
    fields.writeArrayPropertyStart("notes");
    for (Note note : violation.notes()) {
      fields.writeStartObject();
      if (!note.span().equals(Span.NONE)) {
        fields.writeNumberProperty("line", note.span().line());
        fields.writeNumberProperty("column", note.span().column());
      }
      fields.writeStringProperty("message", note.text());
      fields.writeEndObject();
    }
    fields.writeEndArray();
  }

  private String text(Violation violation) {
    StringBuilder text = new StringBuilder().append(at(violation.span(), violation)).append('\n');
    for (Note note : violation.notes()) {
      text.append("note: ").append(note.text()).append('\n');
      if (!note.span().equals(Span.NONE)) {
        text.append(at(note.span(), violation).excerpt()).append('\n');
      }
    }
    return text.toString();
  }

  private Diagnostic at(Span span, Violation violation) {
    Diagnostic.Kind kind =
        switch (violation.stage()) {
          case ORPHAN -> Diagnostic.Kind.ORPHAN;
          case OVERLAP -> Diagnostic.Kind.OVERLAP;
          case WELL_FORMEDNESS -> Diagnostic.Kind.WF;
        };
    return file.diagnostic(kind, span, violation.message());
  }
}
