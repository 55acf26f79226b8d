package dev.rondo.infer;

/**
 * Places for keys with serial numbers, in an open-addressed table whose size is a power of two.
 * What was made together tends to be used together, so a run of numbers shares a line of the
 * processor's cache, and only the runs are scattered.
 */
public final class Neighbours {
  private static final int RUN = 8;

  /** From a place that is taken to the next to try: past its run, and odd, so that all are met. */
  public static final int STEP = RUN + 1;

  private Neighbours() {}

  /** The first place to try, of which the table takes the low bits. */
  public static int placeOf(int serial) {
    int run = (int) ((serial / RUN * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
    return run * RUN + (serial & (RUN - 1));
  }
}
