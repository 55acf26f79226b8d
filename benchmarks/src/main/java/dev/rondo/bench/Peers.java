package dev.rondo.bench;

import dev.rondo.bench.families.Family;
import dev.rondo.bench.model.Workload;
import dev.rondo.bench.peers.Case;
import dev.rondo.bench.peers.Command;
import dev.rondo.bench.peers.Rustc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Rondo against rustc's two solvers and SWI-Prolog, where those are installed. */
final class Peers {

  private final Bench bench;
  private final boolean rustc = Command.isInstalled("rustc");
  private final boolean prolog = Command.isInstalled("swipl");
  private final Map<Family, Chart.Bar> ratios = new LinkedHashMap<>();

  private Peers(Bench bench) {
    this.bench = bench;
  }

  static void run(Bench bench) throws Exception {
    Peers peers = new Peers(bench);
    Table table =
        new Table(
            "Solving time in ms. A ratio is the faster rustc solver's time over Rondo's",
            "family",
            "goals",
            "rustc",
            "rustc-next",
            "Prolog",
            "Rondo",
            "ratio",
            "Rondo, cold",
            "ratio, cold");
    for (Family family : bench.families) {
      peers.measure(family, table);
    }
    if (peers.rustc) {
      peers.summarise();
    }
  }

  private void measure(Family family, Table table) throws Exception {
    Workload work = bench.generate(family);
    Case files = Case.write(family.toString(), work, family.isSynthetic(), bench.scratch());
    double[] peer = rustc ? rustc(files) : new double[] {Double.NaN, Double.NaN};
    double swipl = prolog && family.isSynthetic() ? files.prologMs() : Double.NaN;
    List<Double> rondo = files.rondoMs(bench.root(), bench.brief ? 2 : 10);
    double warm = Bench.medianOfLaterHalf(rondo);
    double cold = rondo.getFirst();
    double best = Math.min(peer[0], peer[1]);
    table.row(
        family, work.goals().size(), peer[0], peer[1], swipl, warm, best / warm, cold, best / cold);
    if (best > 0) {
      ratios.put(family, new Chart.Bar(best / warm, best / cold));
    }
  }

  /** The times of the two solvers. The faster, which decides the ratio, is a median of three. */
  private double[] rustc(Case files) throws IOException {
    List<Rustc> solvers = List.of(new Rustc(files, false), new Rustc(files, true));
    double[] ms = new double[2];
    for (int i = 0; i < 2; i++) {
      solvers.get(i).checkBindings();
      ms[i] = solvers.get(i).solvingMs();
    }
    if (!bench.brief) {
      int faster = ms[0] < ms[1] ? 0 : 1;
      Rustc again = solvers.get(faster);
      ms[faster] = Bench.median(List.of(ms[faster], again.solvingMs(), again.solvingMs()));
    }
    // Noise can make the control the slower.
    return Arrays.stream(ms).map(it -> it > 0 ? it : Double.NaN).toArray();
  }

  private void summarise() throws IOException {
    Table table =
        new Table(
            "Ratios", "families", "worst", "geometric mean", "worst, cold", "geometric mean, cold");
    for (boolean synthetic : List.of(true, false)) {
      List<Chart.Bar> bars =
          ratios.entrySet().stream()
              .filter(it -> it.getKey().isSynthetic() == synthetic)
              .map(Map.Entry::getValue)
              .toList();
      List<Object> cells = new ArrayList<>(List.of(synthetic ? "synthetic" : "library-shaped"));
      for (ToDoubleFunction<Chart.Bar> ratio :
          List.<ToDoubleFunction<Chart.Bar>>of(Chart.Bar::warm, Chart.Bar::cold)) {
        cells.add(bars.stream().mapToDouble(ratio).min().orElse(Double.NaN));
        cells.add(
            Math.exp(bars.stream().mapToDouble(ratio).map(Math::log).average().orElse(Double.NaN)));
      }
      table.row(cells.toArray());
    }
    // Only a whole run replaces the published chart.
    boolean whole = !bench.brief && ratios.size() == Family.values().length;
    Path chart =
        (whole ? bench.root().resolve("docs") : bench.scratch()).resolve("performance.svg");
    Files.writeString(chart, Chart.draw(ratios));
    System.err.println("\nWrote " + chart);
  }
}
