package dev.rondo.term;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** What terms are made of: a symbol, or another term. The {@link Interner} files terms at them. */
abstract class Part {
  private static final VarHandle USERS;

  static {
    try {
      USERS = MethodHandles.lookup().findVarHandle(Part.class, "users", Users.class);
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError("Part.users is missing", impossible);
    }
  }

  /** Threads race on it, and it wraps round: a wrong stamp costs only locality. */
  private static int clock;

  /** Higher for what was made later, and 0 for what is built in. */
  final int stamp;

  /** The terms whose latest part this is. */
  volatile @Nullable Users users;

  Part(int stamp) {
    this.stamp = stamp;
  }

  static int nextStamp() {
    return ++clock & Integer.MAX_VALUE;
  }

  static int now() {
    return clock;
  }

  final boolean replaceUsers(@Nullable Users expected, Users next) {
    return USERS.compareAndSet(this, expected, next);
  }
}
