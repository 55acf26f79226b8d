package dev.rondo.runtime.workers;

/** Work at one node of a region's and-or tree that another worker could do. */
public interface Piece {
  /** How a piece relates to the others at its node. */
  enum Kind {
    /** All are needed. */
    AND,
    /** One may be enough. */
    OR
  }

  /** Whether it is and-work or or-work. */
  Kind kind();

  /** Numbers the nodes from left to right, deepest first. */
  int node();

  /** How far it is from the root. */
  int depth();

  /** Whether it lies in an alternative that another could make needless. */
  boolean isSpeculative();

  /** A static guess at its cost, at least 1. */
  int weight();
}
