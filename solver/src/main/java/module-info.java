/** The trait solver that a type checker embeds. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"}) // Reactor has no module.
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
