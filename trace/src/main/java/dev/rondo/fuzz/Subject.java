package dev.rondo.fuzz;

import dev.rondo.Answer;
import dev.rondo.Solver;
import dev.rondo.term.Term;
import java.util.function.Function;

/** What is fuzzed: how a solver is asked, with whatever a host puts in front of it. */
@FunctionalInterface
public interface Subject {
  /** The solver with nothing in front. */
  Subject SOLVER = solver -> solver::solve;

  /** A fresh way to get answers from a fresh solver. Several threads may call it at once. */
  Function<Term, Answer> around(Solver solver);
}
