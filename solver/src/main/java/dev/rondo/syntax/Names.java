package dev.rondo.syntax;

import dev.rondo.program.Declaration;
import dev.rondo.program.Program;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;

/** The items that text can name, with the parameters that their arguments must match. */
final class Names {
  record TypeEntry(TypeName name, List<Term> params) {}

  /** Its parameters leave out {@code Self}. */
  record TraitEntry(
      Trait name, List<Term> params, boolean auto, Map<String, AssocEntry> assocTypes) {}

  /** Its parameters leave out the trait's. */
  record AssocEntry(AssocType name, List<Term> params) {}

  final Map<String, TypeEntry> types = new HashMap<>();
  final Map<String, TraitEntry> traits = new HashMap<>();

  static Names of(Program program) {
    Names names = new Names();
    for (Declaration declaration : program.declarations()) {
      if (declaration instanceof TypeDecl type) {
        names.types.put(type.name().name(), new TypeEntry(type.name(), type.params()));
      } else if (declaration instanceof TraitDecl trait) {
        Map<String, AssocEntry> assocTypes = new HashMap<>();
        for (TraitDecl.Assoc assoc : trait.assocTypes()) {
          List<Term> own = assoc.params().drop(trait.name().arity());
          assocTypes.put(assoc.name().name(), new AssocEntry(assoc.name(), own));
        }
        boolean auto = trait.is(TraitDecl.Flag.AUTO);
        names.traits.put(
            trait.name().name(),
            new TraitEntry(trait.name(), trait.params().tail(), auto, assocTypes));
      }
    }
    return names;
  }

  Names copy() {
    Names copy = new Names();
    copy.types.putAll(types);
    copy.traits.putAll(traits);
    return copy;
  }
}
