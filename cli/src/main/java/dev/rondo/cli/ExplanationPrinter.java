package dev.rondo.cli;

import dev.rondo.Explanation;
import dev.rondo.Explanation.Candidate;
import dev.rondo.Explanation.Reason;
import dev.rondo.Explanation.RootCause;
import dev.rondo.Explanation.Step;
import dev.rondo.Verdict;
import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Span;
import dev.rondo.term.Printer;
import dev.rondo.term.Spelling;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/** Prints an explanation: its root causes first, then its tree. */
final class ExplanationPrinter {
  static final int MAX_DEPTH = 10_000;
  private static final int TERM_LENGTH = 160;
  private static final int MOST_LISTED = 10;

  private final Terminal terminal;
  private final int depth;
  private final Printer terms = new Printer(Spelling.DECLARED, TERM_LENGTH);
  private final Set<Step> shown = new HashSet<>();

  ExplanationPrinter(Terminal terminal, int depth) {
    this.terminal = terminal;
    this.depth = depth;
  }

  void print(Explanation explanation) {
    List<RootCause> causes = explanation.rootCauses();
    causes.take(MOST_LISTED).forEach(this::rootCause);
    if (causes.size() > MOST_LISTED) {
      terminal.out("\n  and " + (causes.size() - MOST_LISTED) + " more root causes");
    }
    if (causes.isEmpty() || causes.exists(cause -> !cause.requiredBy().isEmpty())) {
      terminal.out("");
      step(explanation.root(), "  ", "  ", depth);
    }
    terminal.out("");
  }

  private void rootCause(RootCause cause) {
    Step step = cause.step();
    terminal.out("\n  " + headline(cause.reason(), "`" + terms.term(step.goal()) + "`", step));
    if (cause.reason() == Reason.COMPETING_CANDIDATES) {
      list(step.candidates(), candidate -> "could be " + describe(candidate));
    }
    list(cause.requiredBy(), by -> "required by `" + terms.term(by.goal()) + "`");
    list(cause.nearMisses(), impl -> "near miss: " + describe(impl) + place(impl.span()));
    if (!cause.unknowns().isEmpty()) {
      terminal.out("    help: annotate " + cause.unknowns().mkString("`", "`, `", "`"));
    }
  }

  private static String headline(Reason reason, String goal, Step step) {
    return switch (reason) {
      case NO_CANDIDATE -> "no impl, hypothesis or rule matches " + goal;
      case CONFLICT -> "the parts of " + goal + " disagree about an unknown";
      case CYCLE -> goal + " could be proved only by assuming it";
      case NEGATED_GOAL_HOLDS -> goal + " fails, because the goal inside it holds";
      case COMPETING_CANDIDATES -> "several candidates match " + goal;
      case TOO_LITTLE_KNOWN -> "too little is known to decide " + goal;
      case LIMIT -> "the " + step.causes().last() + " limit was reached at " + goal;
    };
  }

  /** Both ends of a long list: a chain's cause and its root. */
  private <T> void list(List<T> items, Function<T, String> line) {
    int hidden = items.size() - MOST_LISTED;
    items.take(hidden > 0 ? MOST_LISTED / 2 : MOST_LISTED).forEach(it -> item(line.apply(it)));
    if (hidden > 0) {
      item("... " + hidden + " more ...");
      items.takeRight(MOST_LISTED / 2).forEach(it -> item(line.apply(it)));
    }
  }

  private void item(String text) {
    terminal.out("    " + text);
  }

  private void step(Step step, String first, String rest, int levels) {
    List<Candidate> candidates = step.candidates();
    String line = first + terms.term(step.goal());
    line += step.verdict() == Verdict.YES ? "" : "  [" + step.verdict() + "]";
    boolean hasPremises = candidates.exists(candidate -> !candidate.premises().isEmpty());
    if (hasPremises && (shown.contains(step) || levels == 1)) {
      terminal.out(line + (shown.contains(step) ? "  (see above)" : "  (deeper than --depth)"));
    } else if (candidates.size() == 1) {
      shown.add(step);
      terminal.out(line + "  by " + describe(candidates.head()));
      premises(candidates.head(), rest, levels);
    } else {
      shown.add(step);
      terminal.out(line);
      branches(
          candidates.take(MOST_LISTED),
          rest,
          (candidate, head, tail) -> {
            terminal.out(head + describe(candidate));
            premises(candidate, tail, levels);
          });
    }
  }

  private void premises(Candidate candidate, String indent, int levels) {
    branches(candidate.premises(), indent, (it, head, tail) -> step(it, head, tail, levels - 1));
  }

  private interface Branch<T> {
    void print(T item, String firstPrefix, String restPrefix);
  }

  private static <T> void branches(List<T> items, String indent, Branch<T> branch) {
    for (List<T> left = items; !left.isEmpty(); left = left.tail()) {
      boolean last = left.tail().isEmpty();
      branch.print(left.head(), indent + (last ? "└─ " : "├─ "), indent + (last ? "   " : "│  "));
    }
  }

  private String describe(Candidate candidate) {
    Object source = candidate.source();
    if (source instanceof ImplDecl impl) {
      List<String> values =
          impl.params()
              .zipWith(candidate.arguments(), (param, value) -> param + " = " + terms.term(value));
      return describe(impl)
          + (values.isEmpty() ? "" : values.mkString(" with ", ", ", ""))
          + place(impl.span());
    }
    if (source instanceof Term hypothesis) {
      return candidate.rule() + " (" + terms.term(hypothesis) + ")";
    }
    return candidate.rule() + (source instanceof Declaration it ? place(it.span()) : "");
  }

  private String describe(ImplDecl impl) {
    return (impl.negative() ? "negative impl `" : "impl `") + terms.term(impl.header()) + "`";
  }

  private static String place(Span span) {
    return span.line() == 0 ? "" : " at " + span;
  }
}
