package dev.rondo.bench;

import dev.rondo.bench.families.Family;
import java.util.Locale;
import java.util.Map;

/** The picture of the comparison with rustc. */
final class Chart {
  /** How many times faster than rustc Rondo is. */
  record Bar(double warm, double cold) {}

  private static final int LEFT = 90;
  private static final int TOP = 62;
  private static final int WIDTH = 570;
  private static final int ROW = 26;

  private final StringBuilder svg = new StringBuilder();

  private Chart() {}

  static String draw(Map<Family, Bar> bars) {
    Chart chart = new Chart();
    int bottom = TOP + ROW * bars.size();
    double most =
        bars.values().stream().mapToDouble(it -> Math.max(it.warm(), it.cold())).max().orElse(1);
    double unit = WIDTH / Math.max(most, 1);
    chart.add(
        """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 %1$d" width="720" height="%1$d" \
        font-family="sans-serif" font-size="12" fill="#1f2328">
        <rect width="100%%" height="100%%" fill="#fff"/>
        <text x="12" y="22" font-size="15" font-weight="bold">\
        Solving speed, as a multiple of the faster rustc solver</text>
        <rect x="%2$d" y="36" width="12" height="10" fill="#0b62b3"/><text x="108" y="45">warm</text>
        <rect x="160" y="36" width="12" height="10" fill="#e0a030"/>\
        <text x="178" y="45">first repetition in a new JVM</text>\
        """,
        bottom + 26, LEFT);
    int y = TOP;
    for (Map.Entry<Family, Bar> entry : bars.entrySet()) {
      chart.add(
          "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>",
          LEFT - 8, y + 14, entry.getKey());
      chart.bar(y, entry.getValue().warm(), unit, "#0b62b3");
      chart.bar(y + 11, entry.getValue().cold(), unit, "#e0a030");
      y += ROW;
    }
    chart.add(
        """
        <path d="M%1$.1f %2$dV%3$d" stroke="#1f2328" stroke-opacity=".5" stroke-dasharray="3 3"/>
        <text x="%1$.1f" y="%4$d" text-anchor="middle">rustc</text>
        </svg>\
        """,
        LEFT + unit, TOP - 4, bottom, bottom + 14);
    return chart.svg.toString();
  }

  private void bar(int y, double ratio, double unit, String colour) {
    add(
        "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"10\" fill=\"%s\"/>",
        LEFT, y, ratio * unit, colour);
    add(
        "<text x=\"%.1f\" y=\"%d\" font-size=\"10\">%.1f</text>",
        LEFT + 4 + Math.max(1, ratio) * unit, y + 9, ratio);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
