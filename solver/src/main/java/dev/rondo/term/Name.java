package dev.rondo.term;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The identity of something that a program declares. Two names are the same only if they are the
 * same object, so make each once and keep it.
 */
public abstract sealed class Name permits Trait, AssocType, TypeName {
  private static final AtomicLong MADE = new AtomicLong();

  private final long age = MADE.getAndIncrement();
  private final String name;
  private final int arity;
  private final @Nullable Object key;

  Name(String name, int arity, @Nullable Object key) {
    if (arity < 0) {
      throw new IllegalArgumentException("`" + name + "` cannot have " + arity + " parameters");
    }
    this.name = name;
    this.arity = arity;
    this.key = key;
  }

  /** How this name is printed. Answers are sorted by it, so it should be unique in a program. */
  public final String name() {
    return name;
  }

  /** How many arguments its terms have, counting a trait's self type. */
  public final int arity() {
    return arity;
  }

  /** The host's own symbol for this declaration, if it gave one. */
  public final @Nullable Object key() {
    return key;
  }

  /** Lower for names that were made earlier, which sort first among those that are spelt alike. */
  public final long age() {
    return age;
  }

  @Override
  public final String toString() {
    return name;
  }
}
