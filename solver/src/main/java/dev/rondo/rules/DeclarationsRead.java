package dev.rondo.rules;

import dev.rondo.program.Impls;
import dev.rondo.program.Lang;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.Map;

/** The host's replies that are remembered, as edits have left them. The maps have no order. */
public record DeclarationsRead(
    Map<Trait, TraitDecl> traits,
    Map<Trait, Impls> impls,
    Map<TypeName, TypeDecl> types,
    List<RuleDecl> rules,
    Map<Lang, Trait> langTraits) {}
