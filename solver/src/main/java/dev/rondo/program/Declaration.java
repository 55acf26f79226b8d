package dev.rondo.program;

/** An item of a program. */
public sealed interface Declaration permits TraitDecl, ImplDecl, TypeDecl, RuleDecl {
  /** Where it was written. */
  Span span();
}
