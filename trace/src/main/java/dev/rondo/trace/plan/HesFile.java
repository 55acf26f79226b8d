package dev.rondo.trace.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Heterogeneous Environment Specification: a PVM host file with more keywords. */
final class HesFile {
  private static final int MAX_BYTES = 4 << 20;
  private static final List<String> KEYWORDS =
      List.of(
          "ct",
          "np",
          "sp",
          "load",
          "memory",
          "latency",
          "bandwidth",
          "inner_latency",
          "inner_bandwidth",
          "site",
          "resources");
  private static final List<String> NETWORK_KEYWORDS = List.of("network", "latency", "bandwidth");

  /** These say how PVM starts its daemon, which is nothing to a plan. */
  private static final Set<String> PVM = Set.of("lo", "so", "dx", "ep", "bx", "wd", "ip", "id");

  /** A word, and its value if {@code =} follows. A value is never the next pair's keyword. */
  private static final Pattern ITEM =
      Pattern.compile("\\G\\s*+([^\\s=]++)(?:\\s*+(=)(\\S++|\\s++[^\\s=]++(?!\\s*+=))?)?");

  private final Map<String, Machine> machines = new LinkedHashMap<>();
  private Map<String, String> defaults = Map.of();
  private int processors;
  private boolean networkGiven;
  private boolean bus;
  private Link betweenSites = Link.FREE;

  private HesFile() {}

  static String text(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new PlanException(file + ": a machine file may have at most 4 MiB");
      }
      return new String(bytes, UTF_8);
    }
  }

  static Platform parse(String file, String text) {
    HesFile hes = new HesFile();
    List<String> lines = text.replaceFirst("^\uFEFF", "").lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        hes.line(lines.get(i).replaceFirst("(?s)#.*", "").replaceAll("\\h", " ").strip());
      } catch (PlanException e) {
        throw new PlanException(file + ":" + (i + 1) + ": " + e.getMessage());
      }
    }
    if (hes.machines.isEmpty()) {
      throw new PlanException(file + ": no machine is listed");
    }
    return new Platform(List.copyOf(hes.machines.values()), hes.bus, hes.betweenSites);
  }

  private void line(String line) {
    if (line.isEmpty()) {
      return;
    }
    if (line.indexOf('\uFFFD') >= 0 || line.indexOf('\0') >= 0) {
      throw new PlanException("this is not UTF-8 text");
    }
    Matcher first = ITEM.matcher(line);
    boolean found = first.find();
    if (found && first.group(2) == null) {
      named(first.group(1), pairs(line.substring(first.end()), KEYWORDS));
    } else if (found && first.group(1).equalsIgnoreCase("network")) {
      network(new HesValues(pairs(line, NETWORK_KEYWORDS)));
    } else {
      throw new PlanException("a line must start with a machine's name, `*` or `network=`");
    }
  }

  private static Map<String, String> pairs(String text, List<String> keywords) {
    Map<String, String> pairs = new HashMap<>();
    Matcher item = ITEM.matcher(text);
    int end = 0;
    while (item.find()) {
      end = item.end();
      String key = item.group(1).toLowerCase(Locale.ROOT);
      if (item.group(2) == null) {
        throw new PlanException("expected keyword=value, found `" + item.group(1) + "`");
      } else if (!keywords.contains(key) && !PVM.contains(key)) {
        throw new PlanException(
            "unknown keyword `" + item.group(1) + "`; expected " + String.join(", ", keywords));
      } else if (item.group(3) == null) {
        throw new PlanException("`" + key + "` has no value");
      } else if (pairs.put(key, item.group(3).strip()) != null && !PVM.contains(key)) {
        throw new PlanException("`" + key + "` is given twice");
      }
    }
    if (end < text.length()) {
      throw new PlanException("`=` has no keyword before it");
    }
    return pairs;
  }

  private void network(HesValues values) {
    if (networkGiven) {
      throw new PlanException("the network is described twice");
    }
    networkGiven = true;
    bus = values.choice("network", List.of("FULL", "BUS"), "FULL").equals("BUS");
    betweenSites = values.link("latency", "bandwidth", Link.FREE);
  }

  private void named(String word, Map<String, String> given) {
    if (word.equals("*")) {
      // Built only so that a bad default is reported on its own line.
      machine(word, new HesValues(given));
      defaults = given;
      return;
    }
    // PVM marks a host that it does not start at once with `&`, and another machine's with `$`.
    String name = word.replaceFirst("^[&$](?=.)", "");
    Map<String, String> all = new HashMap<>(defaults);
    all.putAll(given);
    Machine machine = machine(name, new HesValues(all));
    if (machines.put(name.toLowerCase(Locale.ROOT), machine) != null) {
      throw new PlanException("machine `" + name + "` is listed twice");
    }
    processors += machine.processors();
    if (processors > Platform.MAX_PROCESSORS) {
      throw new PlanException("more than " + Platform.MAX_PROCESSORS + " processors in all");
    }
  }

  private static Machine machine(String name, HesValues values) {
    int count = values.count("np", Platform.MAX_PROCESSORS);
    List<String> types = List.of("SINGLE", "SHARED", "DISTRIB");
    Machine.Type type =
        Machine.Type.valueOf(values.choice("ct", types, count == 1 ? "SINGLE" : "SHARED"));
    if (type == Machine.Type.SINGLE && count > 1) {
      throw new PlanException("ct=SINGLE has one processor, but np=" + count);
    }
    return new Machine(
        name,
        type,
        count,
        values.number("sp", 0.001, Machine.REFERENCE),
        values.number("load", 0, 0),
        values.bytes("memory", Machine.UNLIMITED),
        values.link("inner_latency", "inner_bandwidth", type.usualLink()),
        values.link("latency", "bandwidth", Machine.ETHERNET),
        values.word("site", name),
        values.words("resources"));
  }
}
