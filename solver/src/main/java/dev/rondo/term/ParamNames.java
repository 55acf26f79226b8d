package dev.rondo.term;

import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The printed names of the parameters in scope. No two are alike, since source cannot shadow. */
final class ParamNames {
  private static final int LETTERS = 26;

  private record Entry(Term param, String name, @Nullable String hidden) {}

  private final Spelling spelling;
  private final Map<Term, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final ArrayDeque<Entry> scope = new ArrayDeque<>();

  ParamNames(Spelling spelling) {
    this.spelling = spelling;
  }

  String of(Term param) {
    String name = names.get(param);
    return name != null ? name : spelling.ofParam(param);
  }

  /** Brings a parameter into scope and returns it as a parameter list has it. */
  String enter(Term param) {
    String wanted = spelling.ofParam(param);
    String name = wanted;
    for (int suffix = scope.size(); spelling.hidesType(name) || !taken.add(name); suffix++) {
      name = wanted + suffix;
    }
    scope.push(new Entry(param, name, names.put(param, name)));
    return switch (param.sort()) {
      case CONST -> "const " + name;
      case INTEGER -> "int " + name;
      case FLOAT -> "float " + name;
      default -> name;
    };
  }

  /** Takes the last {@code count} parameters out of scope. */
  void leave(int count) {
    for (int i = 0; i < count; i++) {
      Entry entry = scope.pop();
      taken.remove(entry.name);
      names.compute(entry.param, (param, name) -> entry.hidden);
    }
  }

  /**
   * Names the variables of a binder. Binders that lie side by side in {@code around} get the same
   * names in the same order.
   */
  WrittenBound open(Term binder, Term around) {
    if (binder.kind() != Kind.BINDER) {
      return WrittenBound.plain(binder);
    }
    Set<String> free = Substitution.freeParams(around).map(p -> p.symbol().name()).toJavaSet();
    ArrayList<Term> params = new ArrayList<>();
    int[] tried = {scope.size() < LETTERS ? 0 : scope.size()};
    Term body =
        Binders.open(
            binder,
            sort -> {
              String name;
              do {
                name = candidate(tried[0]++, sort);
              } while (taken.contains(name) || free.contains(name));
              Term param = Variables.param(0, sort, name);
              params.add(param);
              return param;
            });
    return new WrittenBound(List.ofAll(params), body, List.empty());
  }

  private static String candidate(int index, Sort sort) {
    if (sort != Sort.LIFETIME) {
      return (sort == Sort.CONST ? "N" : "T") + index;
    }
    return index < LETTERS ? "'" + (char) ('a' + index) : "'a" + index;
  }
}
