package dev.rondo.search;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Renumbering;
import dev.rondo.infer.Table;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A candidate that an {@link Inquiry} runs with its subgoals' final answers. */
public final class Trial {
  private final Conjunction conjunction;
  private final Inquiry inquiry;
  private final Allowance allowance;
  private @Nullable Result result;

  interface Allowance {
    int of(Conjunct conjunct);
  }

  /** A subgoal of a trial, as it was last asked. */
  public final class Premise {
    private final Conjunct conjunct;

    private Premise(Conjunct conjunct) {
      this.conjunct = conjunct;
    }

    public Goal goal() {
      return conjunction.goalOf(conjunct);
    }

    public Result result() {
      return Objects.requireNonNull(conjunct.result);
    }

    public int budget() {
      return allowance.of(conjunct);
    }

    /** Whether its placeholders were renumbered, so that they are not its requester's. */
    public boolean hasOwnPlaceholders() {
      return conjunct.underForall;
    }

    /** The subgoal with all that the finished trial knows of its variables. */
    public Goal instance() {
      return conjunction.goalOf(conjunct.ground ? conjunct : conjunct.retry());
    }

    /** Whether it is the instance of this condition of the clause. */
    public boolean comesFrom(Term condition) {
      return condition.symbol() == conjunct.symbol()
          && conjunction
              .table
              .instantiate(Literal.of(condition), conjunction.slots)
              .hasArgsOf(conjunct);
    }

    /** For each of its variables, one of the requester's whose value holds it; -1 if none does. */
    public int[] sources() {
      Table table = conjunction.table;
      Map<Term, Integer> holders = new HashMap<>();
      for (Term variable : conjunction.goal.variables) {
        Rewriter.visiting(Term.VARIABLES, held -> holders.putIfAbsent(held, variable.number()))
            .rewrite(table.resolve(variable));
      }
      return conjunct.originals().stream()
          .mapToInt(original -> holders.getOrDefault(table.shallow(original), -1))
          .toArray();
    }
  }

  Trial(Conjunction conjunction, Inquiry inquiry, Allowance allowance) {
    this.conjunction = conjunction;
    this.inquiry = inquiry;
    this.allowance = allowance;
  }

  public Clause clause() {
    return conjunction.clause;
  }

  /** Runs it, the first time. Every goal of a wave is asked, so that all its failures show. */
  public Result result() {
    if (result == null) {
      for (Conjunct wave = conjunction.startWave(); wave != null; wave = conjunction.startWave()) {
        for (Conjunct each = wave; each != null; each = each.nextInWave) {
          each.result = inquiry.answer(conjunction.goalOf(each), allowance.of(each));
        }
        conjunction.mergeWave();
      }
      result = conjunction.result();
    }
    return result;
  }

  /** A fresh list of the subgoals that it asked, without the tries that a retry superseded. */
  public List<Premise> premises() {
    result();
    List<Premise> premises = new ArrayList<>();
    for (Conjunct each = conjunction.first; each != null; each = each.next) {
      if (each.result != null && (each.state != Conjunct.FINISHED || each.result.isYes())) {
        premises.add(new Premise(each));
      }
    }
    return premises;
  }

  /** What it gave the clause's parameters. Open variables are numbered after the goal's. */
  public Term[] valuesOf(Term[] params) {
    result();
    Table table = conjunction.table;
    Renumbering renumbering = Renumbering.ofAnswer(table);
    renumbering.rewriteAll(conjunction.goal.variables);
    Term[] values = new Term[params.length];
    for (int i = 0; i < params.length; i++) {
      boolean used = params[i].number() < conjunction.slots.length;
      values[i] =
          renumbering.rewrite(
              used
                  ? table.instantiate(params[i], conjunction.slots)
                  : table.newVariable(params[i].sort(), 0));
    }
    return values;
  }
}
