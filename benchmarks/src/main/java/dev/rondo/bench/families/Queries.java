package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A typed SQL builder: columns must come from the joined tables, and rows must fit the columns. */
final class Queries extends Generator {
  private static final int WIDEST = 12;

  private record Column(Type type, int kind) {}

  private record Table(Type type, List<Column> columns) {}

  private final Trait expression = work.trait("Expression").withItem("SqlType");
  private final Trait counts = work.trait("AppearsInFrom", T).withItem("Count");
  private final Trait plus = work.trait("Plus", B).withItem("Output");
  private final Trait appears = work.trait("AppearsOn", F);
  private final Trait fragment = work.trait("QueryFragment", U);
  private final Trait reads = work.trait("FromSqlRow", T, U);
  private final Trait backend = work.trait("Backend");
  private final Trait query = work.trait("Query").withItem("SqlType");
  private final Trait loads = work.trait("LoadQuery", U, T);
  private final Type never = work.struct("Never");
  private final Type once = work.struct("Once");
  private final Type join = work.struct("Join", A, B);
  private final Type equal = work.struct("Eq", A, B);
  private final Type and = work.struct("And", A, B);
  private final Type bind = work.struct("Bind", T);
  private final Type select = work.struct("Select", F, A, B);
  private final List<Type> sqlTypes = work.atoms("Sql", SCALARS.size());
  private final List<Type> backends = work.atoms("Db", 3);
  private final List<Type> tableTypes = work.atoms("Table", 24);

  @Override
  void generate(int scale) {
    expressions();
    Type truth = sqlTypes.get(SCALARS.indexOf(BOOL));
    work.impl(never.is(plus, B).giving(B));
    work.impl(once.is(plus, never).giving(once));
    Bound sum = A.is(counts, T).item().is(plus, B.is(counts, T).item());
    work.impl(join.is(counts, T).giving(sum.item()), A.is(counts, T), B.is(counts, T), sum);
    work.impl(
        select.is(query).giving(A.is(expression).item()),
        A.is(expression),
        A.is(appears, F),
        B.is(expression).giving(truth),
        B.is(appears, F));
    work.impl(
        A.is(loads, U, T),
        U.is(backend),
        A.is(query),
        A.is(fragment, U),
        T.is(reads, A.is(query).item(), U));
    List<Table> tables = tableTypes.stream().map(this::table).toList();
    ask(140 * scale, 0.15, () -> draw(tables));
  }

  private void expressions() {
    Bound truth = A.is(expression).giving(sqlTypes.get(SCALARS.indexOf(BOOL)));
    backends.forEach(it -> derive(backend, it));
    for (int kind = 0; kind < SCALARS.size(); kind++) {
      work.impl(SCALARS.get(kind).is(reads, sqlTypes.get(kind), U), U.is(backend));
    }
    work.impl(bind.is(expression).giving(T));
    work.impl(bind.is(appears, F));
    work.impl(bind.is(fragment, U), U.is(backend));
    for (Type operator : List.of(equal, and)) {
      work.impl(
          new Bound(expression, List.of(operator), truth.value()),
          operator == and ? truth : A.is(expression),
          B.is(expression).giving(A.is(expression).item()));
      derive(appears, operator, F);
    }
    List.of(equal, and, join, select).forEach(it -> derive(fragment, it, U));
    for (int width = 1; width <= WIDEST; width++) {
      List<Type> parts = Type.vars("T", width);
      List<Type> kinds = Type.vars("S", width);
      Type tuple = Type.tuple().of(parts);
      Type sqlType = tuple.of(parts.stream().map(it -> it.is(expression).item()).toList());
      work.impl(tuple.is(expression).giving(sqlType), all(parts, expression));
      derive(appears, tuple, F);
      derive(fragment, tuple, U);
      work.impl(
          tuple.is(reads, tuple.of(kinds), U),
          IntStream.range(0, width)
              .mapToObj(i -> parts.get(i).is(reads, kinds.get(i), U))
              .toList());
    }
  }

  private Table table(Type table) {
    tableTypes.forEach(it -> work.impl(table.is(counts, it).giving(it == table ? once : never)));
    work.impl(table.is(fragment, U), U.is(backend));
    List<Column> columns = new ArrayList<>();
    for (Type column : work.atoms(table.name() + "Column", between(WIDEST, 20))) {
      int kind = random.nextInt(sqlTypes.size());
      work.impl(column.is(expression).giving(sqlTypes.get(kind)));
      work.impl(column.is(appears, F), F.is(counts, table).giving(once));
      work.impl(column.is(fragment, U), U.is(backend), table.is(fragment, U));
      columns.add(new Column(column, kind));
    }
    return new Table(table, columns);
  }

  private Goal draw(List<Table> tables) {
    List<Table> joined = sample(tables, between(1, 4));
    List<Column> visible = joined.stream().flatMap(it -> it.columns().stream()).toList();
    List<Column> chosen = new ArrayList<>(sample(visible, between(2, WIDEST)));
    if (chance(0.2)) {
      chosen.set(random.nextInt(chosen.size()), pick(pick(tables).columns()));
    }
    Type statement =
        select.of(
            joined.stream().map(Table::type).reduce((a, b) -> join.of(a, b)).orElseThrow(),
            Type.tuple().of(chosen.stream().map(Column::type).toList()),
            sample(visible, between(1, 4)).stream()
                .map(it -> equal.of(it.type(), bind.of(sqlTypes.get(it.kind()))))
                .reduce((a, b) -> and.of(a, b))
                .orElseThrow());
    Type row = Type.tuple().of(chosen.stream().map(it -> SCALARS.get(it.kind())).toList());
    return Goal.of(statement.is(loads, pick(backends), row), visible.containsAll(chosen));
  }
}
