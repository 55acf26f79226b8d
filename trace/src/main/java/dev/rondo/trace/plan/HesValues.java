package dev.rondo.trace.plan;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values on one line of a machine file, read as numbers with units or as words. */
final class HesValues {
  private static final Pattern QUANTITY =
      Pattern.compile("((?:\\d+\\.?\\d*+|\\.\\d+)(?:e[+-]?\\d+)?)(.*)");
  private static final int LONGEST = 64;
  private static final double LARGEST = 1e18;
  private static final Map<String, Double> PLAIN = Map.of("", 1.0);
  private static final Map<String, Double> TIMES =
      Map.of("ns", 1.0, "us", 1e3, "µs", 1e3, "μs", 1e3, "ms", 1e6, "s", 1e9);
  private static final Map<String, Double> SIZES =
      Map.of(
          "b", 1.0, "kb", 1e3, "mb", 1e6, "gb", 1e9, "tb", 1e12, "kib", 0x1p10, "mib", 0x1p20,
          "gib", 0x1p30, "tib", 0x1p40);
  private static final Map<String, Double> RATES =
      Map.of(
          "b/s", 1.0, "kb/s", 1e3, "mb/s", 1e6, "gb/s", 1e9, "kbit/s", 125.0, "mbit/s", 125e3,
          "gbit/s", 125e6);

  private final Map<String, String> values;

  HesValues(Map<String, String> values) {
    this.values = values;
  }

  String word(String key, String absent) {
    return values.getOrDefault(key, absent).toLowerCase(Locale.ROOT);
  }

  Set<String> words(String key) {
    return Arrays.stream(word(key, "").split(",")).filter(w -> !w.isEmpty()).collect(toSet());
  }

  String choice(String key, List<String> choices, String absent) {
    String value = word(key, absent).toUpperCase(Locale.ROOT);
    if (!choices.contains(value)) {
      throw bad(key, "one of " + String.join(", ", choices));
    }
    return value;
  }

  int count(String key, int most) {
    String expected = "a whole number from 1 to " + most;
    double count = quantity(key, PLAIN, 1, 1, expected);
    if (count > most || count != Math.rint(count)) {
      throw bad(key, expected);
    }
    return (int) count;
  }

  double number(String key, double least, double absent) {
    return quantity(key, PLAIN, least, absent, least > 0 ? "a positive number" : "a number >= 0");
  }

  long bytes(String key, long absent) {
    return (long) quantity(key, SIZES, 0, (double) absent, "a size such as 512MB or 8GiB");
  }

  Link link(String latency, String bandwidth, Link absent) {
    return new Link(
        quantity(latency, TIMES, 0, absent.latency(), "a time such as 50us or 2ms"),
        quantity(bandwidth, RATES, 1, absent.bandwidth(), "a rate such as 100MB/s or 1Gbit/s"));
  }

  private double quantity(
      String key, Map<String, Double> units, double least, double absent, String expected) {
    if (!values.containsKey(key)) {
      return absent;
    }
    String text = word(key, "");
    Matcher parts = QUANTITY.matcher(text);
    Double unit = text.length() <= LONGEST && parts.matches() ? units.get(parts.group(2)) : null;
    double value = unit == null ? Double.NaN : Double.parseDouble(parts.group(1)) * unit;
    if (!(value >= least && value <= LARGEST)) {
      throw bad(key, expected);
    }
    return value;
  }

  private PlanException bad(String key, String expected) {
    return new PlanException(key + " must be " + expected + ", not `" + values.get(key) + "`");
  }
}
