/** Trace files, replay, the debugger, the viewer, the planner and the fuzzer. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"}) // Reactor has no module.
module dev.rondo.trace {
  requires transitive dev.rondo;
  requires tools.jackson.core;
  requires org.jctools.core;

  exports dev.rondo.fuzz;
  exports dev.rondo.trace;
  exports dev.rondo.trace.debug;
  exports dev.rondo.trace.history;
  exports dev.rondo.trace.plan;
  exports dev.rondo.trace.view;
}
