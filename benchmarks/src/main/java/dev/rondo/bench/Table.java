package dev.rondo.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown table that prints each row as it comes. */
final class Table {
  Table(String title, Object... columns) {
    System.out.printf("%n**%s**%n%n", title);
    row(columns);
    System.out.println("| --- |" + " ---: |".repeat((int) spread(columns).count() - 1));
  }

  /** A collection fills several cells. Fractions get three significant digits, and NaN a dash. */
  void row(Object... cells) {
    System.out.println(
        spread(cells).map(Table::text).collect(Collectors.joining(" | ", "| ", " |")));
  }

  private static Stream<Object> spread(Object[] cells) {
    return Stream.of(cells)
        .flatMap(it -> it instanceof Collection<?> many ? many.stream() : Stream.of(it));
  }

  static String text(Object cell) {
    if (cell instanceof Double value) {
      if (!Double.isFinite(value)) {
        return "-";
      }
      BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
      return Math.abs(value) >= 100 ? text(rounded.longValue()) : rounded.toPlainString();
    }
    return cell instanceof Number whole
        ? String.format(Locale.ROOT, "%,d", whole.longValue())
        : cell.toString();
  }
}
