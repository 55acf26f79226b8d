package dev.rondo.fairness;

import dev.rondo.Limits;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A million pairs of a program and a schedule, with a new seed each time. It runs only by name. */
class Soak extends Generated {
  private static final int PROGRAMS = 100_000;
  private static final int SCHEDULES = 10;

  @Property(tries = PROGRAMS)
  void everyScheduleGivesTheReferencesAnswers(
      @ForAll("programs") String program, @ForAll("limits") Limits limits, @ForAll long seed) {
    ReferenceTest.agree(program, limits, seed, SCHEDULES);
  }
}
