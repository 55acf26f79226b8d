package dev.rondo.runtime.workers;

/** What a {@link Strategy} sees of a worker. The figures may be a few polls old. */
public interface Peer {
  /** Its place among the workers, from 0. */
  int index();

  /** How deep in the tree the work that it has, or last had, begins. */
  int depth();

  /** How much unfinished work it holds. */
  int wealth();
}
