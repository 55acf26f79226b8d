package dev.rondo.check;

import dev.rondo.Solver;
import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Program;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Comparator;

/** Finds everything that is wrong with a program's items. */
public final class Checker {
  private static final Comparator<Violation> BY_STAGE_AND_POSITION =
      Comparator.comparing(Violation::stage)
          .thenComparing(violation -> violation.span().file())
          .thenComparingInt(violation -> violation.span().line())
          .thenComparingInt(violation -> violation.span().column());

  private Checker() {}

  /** The violations of a program, by stage and then by position; none if it is accepted. */
  public static List<Violation> check(Program program) {
    return check(program, Solver.of(program));
  }

  /**
   * Like {@link #check(Program)}, with the options and the cache of a solver.
   *
   * @param solver a solver for the same program
   */
  public static List<Violation> check(Program program, Solver solver) {
    ArrayList<Violation> found = new ArrayList<>();
    for (Declaration item : program.declarations()) {
      if (item instanceof TraitDecl trait) {
        found.addAll(Overlaps.among(program.implsOf(trait.name()), trait, solver));
      } else if (item instanceof ImplDecl impl && isOrphan(impl, program, solver)) {
        found.add(new Violation.Orphan(impl));
      }
      found.addAll(WellFormedness.of(item, program, solver));
    }
    found.sort(BY_STAGE_AND_POSITION);
    return List.ofAll(found);
  }

  private static boolean isOrphan(ImplDecl impl, Program program, Solver solver) {
    if (impl.upstream() || !program.declarationOf(impl.trait()).is(TraitDecl.Flag.UPSTREAM)) {
      return false;
    }
    Term allowed = impl.trait().localImplAllowed().apply(impl.header().argArray());
    return solver.solve(Goals.forall(impl.params(), allowed)).isNo();
  }
}
