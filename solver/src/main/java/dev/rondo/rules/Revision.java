package dev.rondo.rules;

import dev.rondo.program.Declaration;
import dev.rondo.program.Edit;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Name;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;

/** Carries out one edit on declarations and what is derived from them, and notes what differs. */
final class Revision {
  private final Declarations declarations;
  private final Definitions definitions;
  private final Difference.Builder difference;

  Revision(Declarations declarations, Definitions definitions, Difference.Builder difference) {
    this.declarations = declarations;
    this.definitions = definitions;
    this.difference = difference;
  }

  void apply(Edit edit) {
    edit.reread().forEach(this::reread);
    edit.removed().forEach(declaration -> declare(declaration, false));
    edit.added().forEach(declaration -> declare(declaration, true));
    List<ImplDecl> removed = only(ImplDecl.class, edit.removed());
    List<ImplDecl> added = only(ImplDecl.class, edit.added());
    var removedOf = removed.groupBy(ImplDecl::trait);
    var addedOf = added.groupBy(ImplDecl::trait);
    for (Trait trait : removedOf.keySet().union(addedOf.keySet())) {
      Patch<ImplDecl> patch =
          Patch.of(
              removedOf.getOrElse(trait, List.empty()), addedOf.getOrElse(trait, List.empty()));
      declarations.patchImpls(trait, patch);
      implsChanged(trait, patch);
    }
    Patch<RuleDecl> rules =
        Patch.of(only(RuleDecl.class, edit.removed()), only(RuleDecl.class, edit.added()));
    if (!rules.hidden().isEmpty()) {
      declarations.patchRules(rules);
      definitions.forgetRules(rules.hidden());
      rules.hidden().forEach(difference::addRule);
    }
    definitions.forgetReadersOf(difference.names);
  }

  private void declare(Declaration declaration, boolean present) {
    if (declaration instanceof TraitDecl trait) {
      declarations.traits.override(trait.name(), present ? trait : null);
      difference.names.add(trait.name());
      difference.names.addAll(declarations.setLang(trait.name(), present ? trait.lang() : null));
    } else if (declaration instanceof TypeDecl type) {
      declarations.types.override(type.name(), present ? type : null);
      difference.names.add(type.name());
    }
  }

  private void reread(Name name) {
    if (name instanceof TypeName type) {
      reread(declarations.types, type);
      return;
    }
    Trait trait = name instanceof AssocType assoc ? assoc.trait() : (Trait) name;
    reread(declarations.traits, trait);
    difference.names.addAll(declarations.rereadLangs(trait));
    Impls old = declarations.implsIfRead(trait);
    Impls current = declarations.rereadImpls(trait);
    if (old != null && current != null && old.complete() == current.complete()) {
      implsChanged(trait, Patch.between(old.known(), current.known()));
    } else if (old != null) {
      difference.names.add(Declarations.keyOfImpls(trait));
    }
  }

  private <N extends Name, V> void reread(Replies<N, V> replies, N name) {
    V old = replies.peek(name);
    V current = replies.reread(name);
    if (old != null && !old.equals(current)) {
      difference.names.add(name);
    }
  }

  private void implsChanged(Trait trait, Patch<ImplDecl> patch) {
    TraitDecl declared = declarations.traits.peek(trait);
    // If it is not there, it was never read, or all that read it goes anyway.
    if (declared != null && !difference.names.contains(trait)) {
      definitions.patch(declared, patch);
      patch.hidden().forEach(impl -> difference.addImpl(declared, impl));
    }
  }

  private static <D> List<D> only(Class<D> type, List<Declaration> declarations) {
    return declarations.filter(type::isInstance).map(type::cast);
  }
}
