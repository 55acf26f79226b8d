package dev.rondo.trace.plan;

import java.util.Set;

/**
 * One computer, or a cluster of equal processors.
 *
 * @param speed of each processor, where the one that recorded the trace has {@link #REFERENCE}
 * @param load how many other processes compete for its processors
 * @param memory of the whole machine, or of each processor if it is {@link Type#DISTRIB}
 * @param inner the link between two of its processors
 * @param outer its link to the network
 * @param site machines of one site reach each other without the link between sites
 * @param resources names that pins can ask for
 */
public record Machine(
    String name,
    Type type,
    int processors,
    double speed,
    double load,
    long memory,
    Link inner,
    Link outer,
    String site,
    Set<String> resources) {
  /** The speed of the processor that recorded the trace. It is PVM's default. */
  public static final double REFERENCE = 1000;

  /** A memory that never fills. */
  public static final long UNLIMITED = Long.MAX_VALUE;

  static final Link ETHERNET = new Link(50_000, 125e6);

  /** How a machine's processors are joined. */
  public enum Type {
    /** There is one. */
    SINGLE,
    /** They share one memory. */
    SHARED,
    /** Each has its own memory, and they share a fast network. */
    DISTRIB;

    Link usualLink() {
      return this == DISTRIB ? new Link(10_000, 1e9) : new Link(1_000, 10e9);
    }
  }

  public Machine {
    resources = Set.copyOf(resources);
    if (processors < 1 || !(speed > 0 && load >= 0) || memory < 0) {
      throw new IllegalArgumentException(name + " needs a processor with a positive speed");
    }
  }

  /** Reference work done per unit of time by one processor, which it shares with the load. */
  double pace() {
    return speed / REFERENCE * processors / (processors + load);
  }
}
