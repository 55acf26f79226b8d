package dev.rondo.program;

import java.util.Locale;

/** The traits that Rust gives rules or checks of their own. Each is named as in {@code #[lang]}. */
public enum Lang {
  SIZED,
  COPY,
  CLONE,
  DROP,
  FN_ONCE,
  FN_MUT,
  FN,
  ASYNC_FN_ONCE,
  ASYNC_FN_MUT,
  ASYNC_FN,
  FUTURE,
  COROUTINE,
  UNPIN,
  UNSIZE,
  COERCE_UNSIZED,
  DISPATCH_FROM_DYN,
  TUPLE_TRAIT,
  FN_PTR_TRAIT,
  DISCRIMINANT_KIND,
  POINTEE_TRAIT;

  /** The word inside {@code #[lang(..)]}. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
