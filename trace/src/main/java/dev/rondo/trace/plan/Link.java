package dev.rondo.trace.plan;

/**
 * A way for answers to travel.
 *
 * @param latency the time that an empty message takes
 * @param bandwidth bytes per second
 */
public record Link(double latency, double bandwidth) {
  /** Takes no time. */
  static final Link FREE = new Link(0, Double.POSITIVE_INFINITY);

  public Link {
    if (!(latency >= 0 && bandwidth > 0)) {
      throw new IllegalArgumentException("a link needs a latency >= 0 and a bandwidth > 0");
    }
  }

  /** This link and then another: latencies add up, and the narrower sets the pace. */
  Link then(Link next) {
    return new Link(latency + next.latency, Math.min(bandwidth, next.bandwidth));
  }

  double time(long bytes) {
    return latency + bytes * 1e9 / bandwidth;
  }
}
