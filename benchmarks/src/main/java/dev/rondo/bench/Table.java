package dev.rondo.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown table that prints each row as it comes. */
final class Table {
  Table(String title, String... columns) {
    System.out.printf("%n**%s**%n%n", title);
    row((Object[]) columns);
    System.out.println("| --- |" + " ---: |".repeat(columns.length - 1));
  }

  /** Fractions get three significant digits, and NaN a dash. */
  void row(Object... cells) {
    System.out.println(
        Stream.of(cells).map(Table::text).collect(Collectors.joining(" | ", "| ", " |")));
  }

  static String text(Object cell) {
    if (cell instanceof Double value) {
      if (!Double.isFinite(value)) {
        return "-";
      }
      BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
      return Math.abs(value) >= 100 ? text(rounded.longValue()) : rounded.toPlainString();
    }
    return cell instanceof Number ? String.format(Locale.ROOT, "%,d", cell) : cell.toString();
  }
}
