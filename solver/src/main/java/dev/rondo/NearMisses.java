package dev.rondo;

import dev.rondo.program.ImplDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.util.Comparator;
import java.util.function.Function;

/** Picks, for a goal that no impl matches, the impls whose headers share most with it. */
final class NearMisses {
  private static final int MOST = 5;

  /** Deeper than this, a likeness tells the reader nothing. */
  private static final int DEPTH = 4;

  private final Function<Trait, List<ImplDecl>> impls;

  NearMisses(Function<Trait, List<ImplDecl>> impls) {
    this.impls = impls;
  }

  /** Those that share something or, if the trait has only a few impls and none does, all. */
  List<ImplDecl> of(Term goal) {
    if (goal.kind() != Kind.IMPLEMENTED && !(goal.symbol().owner() instanceof AssocType)) {
      return List.empty();
    }
    List<ImplDecl> all = impls.apply(goal.trait());
    List<ImplDecl> alike = all.filter(impl -> likeness(impl, goal) > 0);
    return (alike.isEmpty() && all.size() <= MOST ? all : alike)
        .sorted(
            Comparator.comparingInt((ImplDecl impl) -> -likeness(impl, goal))
                .thenComparing(ImplDecl::header))
        .take(MOST);
  }

  /** The self type counts double. */
  private static int likeness(ImplDecl impl, Term goal) {
    int likeness = 0;
    for (int i = 0; i < impl.header().arity(); i++) {
      likeness += (i == 0 ? 2 : 1) * sharedNodes(impl.header().arg(i), goal.arg(i), DEPTH);
    }
    return likeness;
  }

  private static int sharedNodes(Term pattern, Term type, int depth) {
    if (depth == 0 || pattern.kind() == Kind.PARAM || pattern.symbol() != type.symbol()) {
      return 0;
    }
    int shared = 1;
    for (int i = 0; i < Math.min(pattern.arity(), type.arity()); i++) {
      shared += sharedNodes(pattern.arg(i), type.arg(i), depth - 1);
    }
    return shared;
  }
}
