package dev.rondo.program;

import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes generic parameters by name. One name gives one term, and different names never clash, so
 * the same parameters serve any number of declarations and goals. It is safe to share between
 * threads.
 */
public final class Params {
  /** The self type, in a trait's declaration. */
  public static final Term SELF = Variables.param(0, Sort.TYPE, "Self");

  private final Map<String, Term> named = new HashMap<>(Map.of("Self", SELF));

  /** Makes a source of parameters that has only {@link #SELF} so far. */
  public Params() {}

  /** The type parameter of this name. */
  public Term type(String name) {
    return of(name, Sort.TYPE);
  }

  /** The lifetime parameter of this name, which is written with its {@code '}. */
  public Term lifetime(String name) {
    return of(name, Sort.LIFETIME);
  }

  /** The constant parameter of this name. */
  public Term constant(String name) {
    return of(name, Sort.CONST);
  }

  /**
   * A term with parameters replaced by values, all at once: a callee's signature at a call, say.
   *
   * @throws IllegalArgumentException if there is not one value for each parameter
   */
  public static Term substitute(Term term, List<Term> params, List<Term> values) {
    if (params.size() != values.size()) {
      throw new IllegalArgumentException(params.size() + " parameters need as many values");
    }
    @Nullable Term[] byNumber = new Term[term.paramLimit()];
    params
        .zip(values)
        .filter(pair -> pair._1().number() < byNumber.length)
        .forEach(pair -> byNumber[pair._1().number()] = pair._2());
    return Substitution.apply(term, byNumber);
  }

  private synchronized Term of(String name, Sort sort) {
    String key = sort == Sort.TYPE ? name : sort + " " + name;
    Term param = named.get(key);
    if (param == null) {
      param = Variables.param(named.size(), sort, name);
      named.put(key, param);
    }
    return param;
  }
}
