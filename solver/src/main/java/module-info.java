/** The trait solver that a type checker embeds. */
// Reactor has no module, and the trace module is built later.
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic", "module"})
module dev.rondo {
  requires transitive dev.rondo.runtime;
  requires transitive io.vavr;
  requires transitive org.reactivestreams;
  requires transitive reactor.core;

  exports dev.rondo;
  exports dev.rondo.check;
  exports dev.rondo.program;
  exports dev.rondo.syntax;
  exports dev.rondo.term;
  exports dev.rondo.infer to
      dev.rondo.trace;
  exports dev.rondo.search to
      dev.rondo.trace;
}
