package dev.rondo.mini;

import dev.rondo.Explanation.RootCause;
import dev.rondo.Explanation.Step;
import dev.rondo.InferenceContext;
import dev.rondo.Outcome;
import dev.rondo.Outcome.Entry;
import dev.rondo.mini.Inference.Site;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Span;
import dev.rondo.term.Kind;
import dev.rondo.term.Printer;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Spelling;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;

/** The errors of one item, worded from Rondo's outcome and explanations. */
final class Errors {
  private static final int MOST_NOTES = 4;
  private static final int LONGEST_TYPE = 120;

  private final InferenceContext<Site> context;
  private final ArrayList<Problem> certain = new ArrayList<>();

  /** Mismatches with a projection, which are only echoes if its trait bound has failed. */
  private final ArrayList<Problem> doubtful = new ArrayList<>();

  private final ArrayList<Ast.Named<Term>> locals = new ArrayList<>();

  Errors(InferenceContext<Site> context) {
    this.context = context;
  }

  void add(Problem problem) {
    certain.add(problem);
  }

  /** Notes a variable that the user could be asked to annotate. */
  void declared(Ast.Let let, Term type) {
    locals.add(new Ast.Named<>(let.span(), let.name(), type));
  }

  void mismatch(Span span, Term expected, Term found) {
    about(found, expected)
        .add(new Problem(span, "expected %s, found %s", show(expected), show(found)));
  }

  /** What is ambiguous may be so only because of another error, so it is reported last of all. */
  List<Problem> all(Outcome<Site> outcome) {
    outcome.failed().forEach(entry -> about(entry.goal()).add(failure(entry)));
    List<Problem> problems = List.ofAll(certain.isEmpty() ? doubtful : certain);
    if (!problems.isEmpty()) {
      return problems;
    }
    return outcome
        .ambiguous()
        .sortBy(Checker.BY_POSITION, entry -> entry.tag().span())
        .sorted(Comparator.comparing(entry -> entry.goal().kind() != Kind.IMPLEMENTED))
        .take(1)
        .map(this::doubt)
        .orElse(outcome.waitingTasks().take(1).map(label -> (Problem) label));
  }

  /** A term in backquotes, with each unknown as {@code _}. */
  String show(Term term) {
    return quote(context.resolve(term));
  }

  private static String quote(Term term) {
    String text = new Printer(Spelling.DECLARED, LONGEST_TYPE).term(term);
    return "`" + text.replaceAll("\\b_\\d+\\b", "_") + "`";
  }

  private Collection<Problem> about(Term... terms) {
    boolean projects = List.of(terms).exists(it -> context.resolve(it).has(Term.RIGID_PROJECTIONS));
    return projects ? doubtful : certain;
  }

  private Problem failure(Entry<Site> entry) {
    Term goal = entry.goal();
    Site site = entry.tag();
    if (goal.kind() != Kind.IMPLEMENTED) {
      return new Problem(site.span(), List.of(site.reason()), unequal(goal));
    }
    RootCause cause = context.explain(entry.obligation()).rootCauses().head();
    Term missing = cause.step().goal();
    List<String> notes =
        chain(cause)
            .append(site.reason())
            .appendAll(cause.nearMisses().take(MOST_NOTES).map(it -> "help: there is " + impl(it)));
    if (missing.kind() == Kind.IMPLEMENTED && missing.arg(0).kind() == Kind.PARAM) {
      notes = chain(cause).append(site.reason()).append("help: add the bound " + quote(missing));
    }
    String message =
        missing.kind() == Kind.IMPLEMENTED ? quote(missing) + " does not hold" : unequal(missing);
    return new Problem(site.span(), notes, message);
  }

  private static String unequal(Term equation) {
    Term left =
        equation.kind() == Kind.EQUAL
            ? equation.arg(0)
            : equation.assocType().of(equation.args().init().toJavaArray(Term[]::new));
    return quote(left) + " is not " + quote(equation.lastArg());
  }

  private Problem doubt(Entry<Site> entry) {
    RootCause cause = context.explain(entry.obligation()).rootCauses().head();
    Site site = entry.tag();
    if (entry.stalledOn().isEmpty()) {
      List<String> notes = chain(cause).append(site.reason());
      return new Problem(site.span(), notes, "gave up on " + quote(entry.goal()));
    }
    List<String> notes =
        cause
            .step()
            .candidates()
            .flatMap(candidate -> candidate.impl().stream().toList())
            .take(MOST_NOTES)
            .map(it -> "it could be " + impl(it))
            .prepend(site.reason());
    List<String> help =
        List.ofAll(locals)
            .filter(it -> entry.stalledOn().exists(unknown -> holds(it.value(), unknown)))
            .take(1)
            .map(it -> "help: give `%s` a type, on line %d".formatted(it.name(), it.span().line()));
    String message = "a type must be known to decide " + quote(entry.goal());
    return new Problem(site.span(), notes.appendAll(help), message);
  }

  private boolean holds(Term type, Term unknown) {
    Term known = context.resolve(type);
    return Rewriter.ofLeaves(Term.VARIABLES, it -> it == unknown ? Types.UNIT : it).rewrite(known)
        != known;
  }

  /** The goals between the cause and the obligation; of a long chain, the outermost. */
  private static List<String> chain(RootCause cause) {
    return cause
        .requiredBy()
        .map(Step::goal)
        .filter(goal -> goal.kind() == Kind.IMPLEMENTED)
        .takeRight(MOST_NOTES)
        .map(goal -> "required for " + quote(goal));
  }

  private static String impl(ImplDecl impl) {
    return "the impl " + quote(impl.header()) + " at " + impl.span();
  }
}
