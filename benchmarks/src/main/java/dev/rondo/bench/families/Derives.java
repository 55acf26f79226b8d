package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The code that derives write for a graph of generic records. {@code Serialize} and {@code
 * Deserialize} bound the parameter and ask for each field; {@code Archive} bounds every field.
 */
final class Derives extends Generator {
  private final Trait serialize = work.trait("Serialize");
  private final Trait deserialize = work.trait("Deserialize", F);
  private final Trait archive = work.trait("Archive").withItem("Archived");
  private final Type input = work.struct("Input");
  private final Type handle = work.struct("Handle");
  private final Type archived = work.struct("Archived", T);
  private final List<Type> containers =
      List.of(
          work.struct("Vec", A),
          work.struct("Option", A),
          work.struct("Box", A),
          work.struct("HashMap", A, B),
          Type.tuple(A, B));
  private final List<Type> records = new ArrayList<>();

  /** The types that are, or whose fields reach, a handle. */
  private final Set<String> unarchivable = new HashSet<>(Set.of(handle.name()));

  @Override
  void generate(int scale) {
    for (Type type : Stream.concat(SCALARS.stream(), containers.stream()).toList()) {
      derive(serialize, type);
      derive(deserialize, type, F);
      Type stored = type.of(type.args().stream().map(it -> it.is(archive).item()).toList());
      work.impl(type.is(archive).giving(stored), all(type.args(), archive));
    }
    for (int i = 0; i < 350 * scale; i++) {
      record(work.struct("Record" + i, T));
    }
    for (Type record : records) {
      Type type = record.of(pick(SCALARS));
      Bound bound = type.is(archive).giving(X);
      work.ask(archives(type) ? Goal.finding(bound, X, archived.of(type)) : Goal.of(bound, false));
    }
  }

  private void record(Type record) {
    List<Type> fields = Stream.generate(() -> field(2)).limit(between(3, 12)).distinct().toList();
    derive(serialize, record);
    derive(deserialize, record, F);
    work.impl(record.is(archive).giving(archived.of(record)), all(fields, archive));
    for (Function<Type, Bound> derived :
        List.<Function<Type, Bound>>of(it -> it.is(serialize), it -> it.is(deserialize, input))) {
      for (Type field : fields) {
        boolean holds = field.parts().noneMatch(handle::equals);
        work.ask(Goal.of(derived.apply(field), holds).under(List.of(derived.apply(T))));
      }
    }
    if (!fields.stream().allMatch(this::archives)) {
      unarchivable.add(record.name());
    }
    records.add(record);
  }

  private boolean archives(Type type) {
    return type.parts().noneMatch(part -> unarchivable.contains(part.name()));
  }

  private Type field(int depth) {
    if (depth > 0 && chance(0.5)) {
      Type container = pick(containers);
      return container.of(container.args().stream().map(it -> field(depth - 1)).toList());
    }
    if (!records.isEmpty() && chance(0.2)) {
      return pick(records).of(chance(0.5) ? T : pick(SCALARS));
    }
    if (chance(0.003)) {
      return handle;
    }
    return chance(0.2) ? T : pick(SCALARS);
  }
}
