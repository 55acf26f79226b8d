package dev.rondo.mini;

import dev.rondo.Explanation.Candidate;
import dev.rondo.Explanation.Step;
import dev.rondo.mini.Defs.ImplDef;
import dev.rondo.mini.Defs.TraitDef;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.util.Objects;
import java.util.Optional;

/** A proof of a trait bound, as a way to make its dictionary from those that a body was given. */
interface Evidence {
  /** An impl, with a dictionary for each trait bound among its where-clauses. */
  record Dictionary(ImplDef impl, List<Dictionary> given) {}

  Dictionary build(List<Dictionary> given);

  /** Reads Rondo's proof of a bound that holds in {@code scope}. */
  static Evidence of(Step proof, Scope scope, Items items) {
    Candidate chosen = proof.chosen();
    if (chosen.impl().isPresent()) {
      ImplDef impl = (ImplDef) Objects.requireNonNull(chosen.impl().get().key());
      List<Evidence> parts =
          chosen
              .premises()
              .filter(premise -> premise.goal().kind() == Kind.IMPLEMENTED)
              .map(premise -> of(premise, scope, items));
      return given -> new Dictionary(impl, parts.map(part -> part.build(given)));
    }
    Term hypothesis = chosen.hypothesis().orElseThrow();
    int position = scope.dictionaries().indexOf(hypothesis);
    return upcast(given -> given.get(position), items.traitOf(hypothesis), proof.goal().trait())
        .orElseThrow();
  }

  /** The way from a trait's dictionary to that of {@code wanted}, through its supertraits. */
  private static Optional<Evidence> upcast(Evidence own, TraitDef trait, Trait wanted) {
    Optional<Evidence> found = trait.name() == wanted ? Optional.of(own) : Optional.empty();
    for (int i = 0; found.isEmpty() && i < trait.supertraits().size(); i++) {
      int position = i;
      Evidence above =
          given -> {
            Dictionary below = own.build(given);
            return below.impl.supertraits.get(position).build(below.given);
          };
      found = upcast(above, trait.supertraits().get(i), wanted);
    }
    return found;
  }
}
