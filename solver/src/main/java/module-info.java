/** The trait solver that a type checker embeds. */
module dev.rondo {
  requires transitive dev.rondo.runtime;
  requires transitive io.vavr;
  requires transitive reactor.core;

  exports dev.rondo;
  exports dev.rondo.check;
  exports dev.rondo.program;
  exports dev.rondo.syntax;
  exports dev.rondo.term;
}
