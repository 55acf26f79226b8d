package dev.rondo.program;

import java.util.ConcurrentModificationException;

/** Ends a search that began before an {@link Edit} and needs the program after it. Ask again. */
public final class ProgramEditedException extends ConcurrentModificationException {
  private static final long serialVersionUID = 1;

  /** Makes the exception. */
  public ProgramEditedException() {
    super("the program was edited after this query began; ask again");
  }
}
