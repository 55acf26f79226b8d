package dev.rondo.trace;

import dev.rondo.runtime.Policy;
import dev.rondo.runtime.Ticket;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the recorded choices, so that a replay needs no copy of the policy that made them. */
final class ScriptedPolicy implements Policy {
  private final Script script;
  private final Map<Long, Ticket> tickets = new HashMap<>();

  ScriptedPolicy(Script script) {
    this.script = script;
  }

  @Override
  public void offer(Ticket ticket) {
    tickets.put(ticket.job().id(), ticket);
  }

  /** If the recorded job cannot run, another does, and the comparison of events reports that. */
  @Override
  public @Nullable Ticket take(int taken) {
    Ticket recorded = null;
    if (script.peek() instanceof Event.Poll poll) {
      recorded = tickets.remove(poll.job());
    } else if (taken > 0) {
      return null;
    }
    return recorded != null && recorded.isLive()
        ? recorded
        : tickets.values().stream().filter(Ticket::isLive).findFirst().orElse(null);
  }
}
