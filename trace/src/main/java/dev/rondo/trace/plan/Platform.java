package dev.rondo.trace.plan;

import dev.rondo.trace.TraceException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Machines and the network between them. Processors are numbered from 0, machine by machine.
 *
 * @param bus whether messages between memories take turns on one bus; if not, none waits
 * @param betweenSites what a message also crosses when it leaves its site
 */
public record Platform(List<Machine> machines, boolean bus, Link betweenSites) {
  /** The most processors that a platform may have. */
  public static final int MAX_PROCESSORS = 4096;

  public Platform {
    machines = List.copyOf(machines);
    long processors = machines.stream().mapToLong(Machine::processors).sum();
    checkSize(processors);
  }

  /** One machine of reference processors that share an unlimited memory. */
  public static Platform cores(int count) {
    checkSize(count);
    Machine.Type type = count == 1 ? Machine.Type.SINGLE : Machine.Type.SHARED;
    Machine local =
        new Machine(
            "local",
            type,
            count,
            Machine.REFERENCE,
            0,
            Machine.UNLIMITED,
            type.usualLink(),
            Machine.ETHERNET,
            "local",
            Set.of());
    return new Platform(List.of(local), false, Link.FREE);
  }

  /**
   * Reads a HES file.
   *
   * @throws PlanException with the line and the cause, if it is malformed
   * @throws TraceException if it cannot be read
   */
  public static Platform read(Path file) {
    try {
      return HesFile.parse(file.toString(), HesFile.text(file));
    } catch (IOException failure) {
      throw TraceException.of(file, "read", failure);
    }
  }

  /** The name of each processor: {@code machine}, or {@code machine:index} if it has several. */
  public List<String> processorNames() {
    return machines.stream()
        .flatMap(m ->
            IntStream.range(0, m.processors())
                .mapToObj(i -> m.processors() == 1 ? m.name() : m.name() + ":" + i))
        .toList();
  }

  /** The way from a processor of one machine to another processor of the same or another. */
  Link link(Machine from, Machine to) {
    if (from == to) {
      return from.inner();
    }
    Link direct = from.outer().then(to.outer());
    return from.site().equals(to.site()) ? direct : direct.then(betweenSites);
  }

  Platform only(BitSet chosen) {
    return new Platform(chosen.stream().mapToObj(machines::get).toList(), bus, betweenSites);
  }

  private static void checkSize(long processors) {
    if (processors < 1 || processors > MAX_PROCESSORS) {
      throw new PlanException(
          "a plan needs 1 to " + MAX_PROCESSORS + " processors, not " + processors);
    }
  }
}
