package dev.rondo.bench;

import java.util.Locale;

/** The parts of the report. */
@SuppressWarnings("ImmutableEnumChecker") // The bodies are static methods.
enum Section {
  PEERS("2g", Peers::run),
  STARTUP("256m", Startup::run),
  PARSING("2g", Parsing::run),
  RUNTIME("256m", Interleaving::run),
  LIMITS("2g", Extremes::run),
  EXPLOSION("256m", Extremes::explode),
  SCALING("2g", Scaling::run),
  MEMORY("2g", Memory::run),
  SCHEDULES("2g", Schedules::run),
  INTERFACES("2g", Interfaces::run),
  EMBEDDING("2g", Embedding::run),
  ENDURANCE("512m", Embedding::endure),
  WORKERS("2g", Parallel::run),
  RECORDING("2g", Traces::record),
  REPLAY("512m", Traces::replay),
  PLANS("2g", Plans::run);

  private interface Body {
    void run(Bench bench) throws Exception;
  }

  final String heap;
  private final Body body;

  Section(String heap, Body body) {
    this.heap = heap;
    this.body = body;
  }

  void run(Bench bench) throws Exception {
    body.run(bench);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
