package dev.rondo.bench;

import java.util.Locale;

/** The parts of the report. */
@SuppressWarnings("ImmutableEnumChecker") // The bodies are static methods.
enum Section {
  PEERS("2g", Peers::run);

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
