package dev.rondo.check;

import dev.rondo.Answer;
import dev.rondo.Solver;
import dev.rondo.program.ImplDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import io.vavr.collection.List;

/** The goals that compare two impls of one trait. */
final class ImplPair {
  private final Solver solver;
  private final ImplDecl earlierImpl;
  private final ImplDecl laterImpl;
  private final Side earlier;
  private final Side later;

  /** An impl with its parameters numbered apart from the other's. */
  private record Side(List<Term> params, Term header, List<Term> where) {
    static Side of(ImplDecl impl, int firstNumber) {
      Term[] params = Quantifiers.moved(impl.params(), firstNumber);
      return new Side(
          List.of(params),
          Substitution.instantiate(impl.header(), params),
          Substitution.instantiate(impl.where(), params));
    }

    int freeNumber() {
      int free = header.paramLimit();
      for (Term term : where.prependAll(params)) {
        free = Math.max(free, term.paramLimit());
      }
      return free;
    }
  }

  ImplPair(ImplDecl earlier, ImplDecl later, Solver solver) {
    this.solver = solver;
    this.earlierImpl = earlier;
    this.laterImpl = later;
    this.earlier = new Side(earlier.params(), earlier.header(), earlier.where());
    this.later = Side.of(later, this.earlier.freeNumber());
  }

  /** Whether no types can meet both, whatever impls other crates add. */
  boolean areDisjoint() {
    Term bothApply = Goals.exists(bothParams(), Goals.and(sameHeader().appendAll(bothWhere())));
    return solver.solve(Goals.compatible(bothApply, freeNumber())).isNo();
  }

  /** Whether the earlier impl applies wherever the later one does. */
  boolean earlierCoversLater() {
    return covers(earlier, later);
  }

  boolean laterCoversEarlier() {
    return covers(later, earlier);
  }

  /** The violation, with the most telling instance that the solver can give. */
  Violation.Overlap overlap() {
    int free = freeNumber();
    List<Term> unknowns =
        earlier
            .header
            .args()
            .zipWithIndex((arg, i) ->
                Quantifiers.fresh(free + i, arg.sort().isType() ? Sort.TYPE : arg.sort()));
    List<Term> params = unknowns.appendAll(bothParams());
    List<Term> matching =
        unknowns.zipWith(earlier.header.args(), Goals::equal).appendAll(sameHeader());
    Answer today = solver.solve(Goals.exists(params, Goals.and(matching.appendAll(bothWhere()))));
    Answer instance =
        today.isNo() || today.isOverflow()
            ? solver.solve(Goals.exists(params, Goals.and(matching)))
            : today;
    List<Term> shared =
        unknowns.zipWith(
            earlier.header.args(),
            (unknown, written) -> instance.bindings().getOrElse(unknown.symbol().name(), written));
    Term atom = earlier.header.withArgs(shared.toJavaArray(Term[]::new));
    return new Violation.Overlap(laterImpl, earlierImpl, atom, today);
  }

  private boolean covers(Side general, Side specific) {
    Term applies = Goals.exists(general.params, Goals.and(sameHeader().appendAll(general.where)));
    Term goal = specific.where.isEmpty() ? applies : Goals.implies(specific.where, applies);
    return solver.solve(Goals.forall(specific.params, goal)).isYes();
  }

  private List<Term> sameHeader() {
    return earlier.header.args().zipWith(later.header.args(), Goals::equal);
  }

  private List<Term> bothParams() {
    return earlier.params.appendAll(later.params);
  }

  private List<Term> bothWhere() {
    return earlier.where.appendAll(later.where);
  }

  private int freeNumber() {
    return Math.max(earlier.freeNumber(), later.freeNumber());
  }
}
