/** Tasks, scopes and the round-based coordinator. */
module dev.rondo.runtime {
  requires transitive org.jspecify;
  requires org.jctools.core;
  requires jdk.unsupported; // JCTools needs it, but declares it optional.

  exports dev.rondo.runtime;
  exports dev.rondo.runtime.workers;
}
