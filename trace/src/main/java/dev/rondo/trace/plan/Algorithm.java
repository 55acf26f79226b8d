package dev.rondo.trace.plan;

import java.util.Locale;

/** The static schedulers. */
public enum Algorithm {
  /** Hu's level scheduler, which chooses as if communication were free. */
  LEVEL,
  /** Sih and Lee's dynamic levels, which weigh communication and unequal speeds. */
  DYNAMIC_LEVEL,
  /** Sih and Lee's declustering, which starts on one processor and splits while that pays. */
  DECLUSTER,
  /** The heaviest tasks first, keeping those that communicate together. */
  WEIGHTED;

  Timetable schedule(CostModel costs, Constraints constraints) {
    return switch (this) {
      case LEVEL -> Level.schedule(costs, constraints);
      case DYNAMIC_LEVEL -> DynamicLevel.schedule(costs, constraints);
      case DECLUSTER -> Decluster.schedule(costs, constraints);
      case WEIGHTED -> Weighted.schedule(costs, constraints);
    };
  }

  /** The name on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
