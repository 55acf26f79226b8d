package dev.rondo.check;

import dev.rondo.Answer;
import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Span;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import io.vavr.collection.List;

/** Something that is wrong with an item. Its terms speak of that item's parameters. */
public sealed interface Violation {
  /** The check that found it. */
  Stage stage();

  /** The item that is at fault. */
  Declaration item();

  /** What is wrong, in one line. */
  String message();

  /** What else the reader needs in order to repair it. */
  List<Note> notes();

  /** Where the item was written. */
  default Span span() {
    return item().span();
  }

  /**
   * A remark on a violation.
   *
   * @param span the other item that it is about, or {@link Span#NONE}
   */
  record Note(String text, Span span) {
    Note(String text) {
      this(text, Span.NONE);
    }
  }

  /** An impl of another crate's trait that no type of this crate justifies. */
  record Orphan(ImplDecl item) implements Violation {
    @Override
    public Stage stage() {
      return Stage.ORPHAN;
    }

    @Override
    public String message() {
      return "the impl `%s` breaks the orphan rules".formatted(item.header());
    }

    @Override
    public List<Note> notes() {
      return List.of(
          new Note(
              "`%s` is an upstream trait, so one of the impl's types must be local, with no type parameter in the types before it"
                  .formatted(item.trait())));
    }
  }

  /**
   * Two impls that can apply to the same types, neither of which is the more specific.
   *
   * @param item the later of the two
   * @param earlier the other
   * @param shared a trait atom that both headers match; its variables stand for any type
   * @param today whether both apply to it in the program as it stands. If this is {@code no}, it
   *     takes an impl that another crate is free to add
   */
  record Overlap(ImplDecl item, ImplDecl earlier, Term shared, Answer today) implements Violation {
    @Override
    public Stage stage() {
      return Stage.OVERLAP;
    }

    @Override
    public String message() {
      String trait =
          item.trait() + (shared.arity() == 1 ? "" : shared.args().tail().mkString("<", ", ", ">"));
      String what =
          item.negative() == earlier.negative()
              ? "conflicting implementations"
              : "both a positive and a negative implementation";
      return "%s of trait `%s` for type `%s`".formatted(what, trait, shared.arg(0));
    }

    @Override
    public List<Note> notes() {
      Note first = new Note("first implementation here", earlier.span());
      if (today.isNo()) {
        return List.of(first, new Note("another crate may add an impl that makes both apply"));
      }
      return List.of(first).appendAll(limitReached(today));
    }
  }

  /**
   * A bound that an item needs and that its where-clauses do not prove.
   *
   * @param missing the bound
   * @param answer what the solver says of it: {@code no} or {@code maybe}
   * @param notes why it is needed, starting from the bound
   */
  record Unmet(Declaration item, Term missing, Answer answer, List<Note> notes)
      implements Violation {
    @Override
    public Stage stage() {
      return Stage.WELL_FORMEDNESS;
    }

    @Override
    public String message() {
      Term body = missing.kind() == Kind.FORALL ? missing.lastArg() : missing;
      String what = body.kind() == Kind.IMPLEMENTED ? "trait bound" : "requirement";
      return "the %s `%s` %s"
          .formatted(
              what, asWritten(missing), answer.isNo() ? "is not satisfied" : "cannot be proved");
    }

    @Override
    public List<Note> notes() {
      return notes.appendAll(limitReached(answer));
    }
  }

  /** An impl of a {@code lang} trait in a shape that the language does not allow. */
  record Forbidden(ImplDecl item, String reason) implements Violation {
    @Override
    public Stage stage() {
      return Stage.WELL_FORMEDNESS;
    }

    @Override
    public String message() {
      return "the trait `%s` cannot be implemented for `%s`: %s"
          .formatted(item.trait(), item.header().arg(0), reason);
    }

    @Override
    public List<Note> notes() {
      return List.empty();
    }
  }

  /** An alias equation has no source syntax of its own, so it is shown as an equality. */
  private static Term asWritten(Term goal) {
    if (goal.kind() == Kind.FORALL) {
      return Goals.forall(goal.args().init(), asWritten(goal.lastArg()));
    }
    return goal.kind() == Kind.ALIAS_EQ
        ? Goals.equal(InputTypes.projectionOf(goal), goal.lastArg())
        : goal;
  }

  private static List<Note> limitReached(Answer answer) {
    return answer.isOverflow()
        ? List.of(new Note("the search reached a limit: " + answer.causes().mkString(", ")))
        : List.empty();
  }
}
