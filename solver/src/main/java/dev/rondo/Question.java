package dev.rondo;

import dev.rondo.infer.Canonical;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Renumbering;
import dev.rondo.infer.Residuals;
import dev.rondo.infer.Table;
import dev.rondo.search.Goal;
import dev.rondo.search.Result;
import dev.rondo.search.SearchSpace;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A host's goal as a canonical one, with its leading quantifiers and hypotheses taken off, and the
 * way from that goal's result back to an {@link Answer} in the host's own names.
 */
final class Question {
  private static final Answer YES =
      new Answer(Verdict.YES, LinkedHashMap.empty(), List.empty(), List.empty());
  private static final Answer NO =
      new Answer(Verdict.NO, LinkedHashMap.empty(), List.empty(), List.empty());

  final SearchSpace space;
  final Goal goal;
  private final Term asked;

  /** Set if it was asked while the solver was being recorded. */
  Tap.@Nullable Hearer hearer;

  /** Null for a ground atom, which is canonical as it stands, and for a recently answered goal. */
  private @Nullable Opened opened;

  private @Nullable RecentAnswers recent;
  private RecentAnswers.@Nullable Entry remembered;

  Question(SearchSpace space, Term asked) {
    this(space, asked, null);
  }

  /** With a cache, it uses and adds to that one's recent answers. */
  Question(SearchSpace space, Term asked, @Nullable Cache cache) {
    this.space = space;
    this.asked = asked;
    if (asked.kind().isAtom() && !asked.has(Term.PARAMS | Term.VARIABLES)) {
      goal = space.groundGoal(Goals.TRUE, Literal.of(asked));
      return;
    }
    recent = cache == null ? null : cache.recentAnswersIn(space);
    RecentAnswers.Entry known = recent == null ? null : recent.find(asked);
    if (known != null) {
      goal = known.goal();
      remembered = known;
    } else {
      opened = new Opened(space, asked);
      goal = opened.goal;
    }
  }

  /** The answer that the result of {@link #goal} stands for. Call it once. */
  Answer answer(Result result) {
    if (remembered != null && remembered.result().equals(result)) {
      return remembered.answer();
    }
    Answer answer;
    if (result == Result.NO
        || (result == Result.YES && (opened == null ? remembered == null : opened.unknowns == 0))) {
      answer = result == Result.NO ? NO : YES;
    } else {
      answer = (opened != null ? opened : new Opened(space, asked)).answer(result);
    }
    if (recent != null) {
      recent.add(asked, goal, result, answer);
    }
    return answer;
  }

  /** The parameters of the leading {@code forall}s, which universes 1, 2 and so on stand for. */
  List<Term> universals() {
    return leadingParams(Kind.FORALL);
  }

  /** The names of the leading {@code exists} variables that {@link #goal}'s variables stand for. */
  List<String> namesOfVariables() {
    if (opened == null || opened.form == null) {
      return List.empty();
    }
    List<Term> params = leadingParams(Kind.EXISTS);
    return List.of(opened.form.originals()).map(it -> params.get(it.number()).symbol().name());
  }

  private List<Term> leadingParams(Kind quantifier) {
    List<Term> params = List.empty();
    for (Term body = asked; Opened.isLeading(body); body = body.lastArg()) {
      params = body.kind() == quantifier ? params.appendAll(body.args().init()) : params;
    }
    return params;
  }

  /** The causes in a result's set of bits. */
  static List<Cause> causesOf(int bits) {
    return bits == 0
        ? List.empty()
        : List.of(Cause.values()).filter(cause -> (bits >> cause.ordinal() & 1) != 0);
  }

  private static final class Opened {
    final Goal goal;
    int unknowns;
    private final Table table;
    private final Term asked;
    private @Nullable Canonical form;

    Opened(SearchSpace space, Term asked) {
      if (asked.has(Term.VARIABLES) || asked.sort() != Sort.GOAL) {
        throw new IllegalArgumentException("`" + asked + "` is not a closed goal");
      }
      this.table = space.newTable();
      this.asked = asked;
      this.goal = canonicalize(space);
    }

    private Goal canonicalize(SearchSpace space) {
      @Nullable Term[] slots = Table.newSlots(asked.paramLimit());
      Term environment = Goals.TRUE;
      Term body = asked;
      boolean tooTall = asked.height() > table.maxDepth();
      for (; isLeading(body); body = body.lastArg()) {
        if (body.kind() != Kind.IMPLIES) {
          table.open(body, table.universe(), slots);
          unknowns += body.kind() == Kind.EXISTS ? body.arity() - 1 : 0;
        } else if (!tooTall) {
          environment = space.environments().extend(table, environment, body.arg(0), slots);
        }
      }
      if (tooTall) {
        return space.oversizedGoal();
      }
      Literal parts = Literal.of(body.symbol(), table.instantiateArgs(body, slots));
      if (table.variables() > unknowns) {
        throw new IllegalArgumentException(
            "no quantifier binds " + Substitution.freeParams(asked).mkString("`", "`, `", "`"));
      }
      if (unknowns == 0) {
        return space.groundGoal(environment, parts);
      }
      form = Canonical.of(table, environment, parts, false);
      return space.goal(form);
    }

    Answer answer(Result result) {
      if (form == null) {
        Canonical.applyGround(table, result.residual());
      } else if (!form.apply(table, result.bindings(), result.residual())) {
        return NO;
      }
      // Variables and placeholders were made in the order of their parameters.
      ArrayList<Term> universals = new ArrayList<>();
      Rewriter naming =
          Rewriter.ofLeaves(Term.PLACEHOLDERS, it -> universals.get(it.universe() - 1));
      Renumbering renumbering = Renumbering.ofAnswer(table);
      Map<String, Term> bindings = LinkedHashMap.empty();
      int number = 0;
      for (Term body = asked; isLeading(body); body = body.lastArg()) {
        for (int i = 0; body.kind() != Kind.IMPLIES && i < body.arity() - 1; i++) {
          Term param = body.arg(i);
          if (body.kind() == Kind.FORALL) {
            universals.add(param);
          } else {
            Term unknown = Variables.inference(number++, param.sort(), universals.size());
            String name = param.symbol().name();
            Term value = naming.rewrite(renumbering.rewrite(unknown));
            bindings =
                bindings.isEmpty() ? LinkedHashMap.of(name, value) : bindings.put(name, value);
          }
        }
      }
      Term[] constraints = Residuals.of(table, renumbering, universals.size());
      List<Term> residual =
          constraints.length == 0
              ? List.empty()
              : List.of(constraints).map(naming::rewrite).sorted();
      Verdict verdict = result.isYes() ? Verdict.YES : Verdict.MAYBE;
      return new Answer(verdict, bindings, residual, causesOf(result.causes()));
    }

    private static boolean isLeading(Term goal) {
      return goal.kind() == Kind.FORALL
          || goal.kind() == Kind.EXISTS
          || goal.kind() == Kind.IMPLIES;
    }
  }
}
