package dev.rondo.trace.view;

import dev.rondo.Verdict;
import dev.rondo.trace.Event;
import dev.rondo.trace.Value;
import dev.rondo.trace.history.Frame;
import dev.rondo.trace.history.History;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonGenerator;

/** The page of a trace: its proof tree, source, costliest goals, timeline and scrubber. */
public final class TracePage {
  /** The page knows verdicts by this order, and takes -1 for none. */
  private static final List<Verdict> VERDICTS = List.of(Verdict.YES, Verdict.MAYBE, Verdict.NO);

  private final Activity activity = new Activity();
  private final Path trace;
  private final History history;

  /** Most texts recur, so columns hold their positions in one table. */
  private final Map<String, Integer> texts = new LinkedHashMap<>();

  /**
   * Reads a trace.
   *
   * @throws dev.rondo.trace.TraceException if the file is unusable
   */
  public TracePage(Path trace) {
    this.trace = trace;
    this.history = History.read(trace, activity::hear);
  }

  /** Whether the trace ends early, as after a crash. */
  public boolean isCutShort() {
    return history.cutShort();
  }

  /** The page, which needs no other file. */
  public String html() {
    String title =
        history.sources().size() == 1
            ? history.sources().getFirst().file()
            : String.valueOf(trace.getFileName());
    return Page.of("trace", title, history.notice(), this::writeData);
  }

  private void writeData(JsonGenerator json) {
    Event.Header header = history.header();
    json.writeStringProperty("policy", header.policy());
    json.writeNumberProperty("quantum", header.quantum());
    json.writeNumberProperty("rounds", activity.rounds);
    json.writeArrayPropertyStart("lapses");
    for (int step = 0; step <= history.steps(); step++) {
      json.writeNumber(activity.timeAt(step) - activity.timeAt(step - 1));
    }
    json.writeEndArray();
    Columns.start(json, "sources", history.sources())
        .numbers("file", source -> text(source.file()))
        .texts("text", Event.Source::text)
        .end();
    writeTree(json);
    stints(json, "polls", activity.polls).numbers("outcome", poll -> poll.outcome.ordinal()).end();
    stints(json, "waits", activity.waits).end();
    Columns.start(json, "marks", activity.marks)
        .numbers("step", Activity.Mark::step)
        .numbers("kind", mark -> mark.kind().ordinal())
        .numbers("text", mark -> text(mark.text()))
        .end();
    new Columns<>(json, List.copyOf(texts.keySet())).texts("texts", text -> text);
  }

  private void writeTree(JsonGenerator json) {
    List<Frame> queries = history.frames().stream().filter(Frame::isQuery).toList();
    ProofRows tree = new ProofRows(queries);
    Columns.start(json, "tree", tree.rows)
        .numbers("depth", ProofRows.Row::depth)
        .numbers("kind", row -> row.kind().ordinal())
        .numbers("text", row -> text(row.text()))
        .numbers("by", row -> text(row.by()))
        .numbers("result", row -> text(row.result()))
        .numbers("verdict", TracePage::verdict)
        .numbers("opened", ProofRows.Row::opened)
        .numbers("closed", row -> within(row.closed()))
        .numbers("nanos", row -> row.spellsOut() ? ProofRows.body(row.frame()).nanos() : 0)
        .numbers("work", row -> row.spellsOut() ? ProofRows.body(row.frame()).work() : 0)
        .numbers("home", row -> tree.homeOf(row.frame()))
        .numbers("file", row -> text(row.span().file()))
        .numbers("line", row -> row.span().line())
        .end();
    Columns.start(json, "causes", List.copyOf(Blame.rootCauses(queries).entrySet()))
        .numbers("row", cause -> tree.homeOf(cause.getKey()))
        .numbers("reason", cause -> text(cause.getValue()))
        .end();
  }

  private Columns<Activity.Stint> stints(
      JsonGenerator json, String name, List<Activity.Stint> all) {
    return Columns.start(json, name, all)
        .numbers("start", stint -> stint.start)
        .numbers("end", stint -> within(stint.end))
        .numbers("worker", stint -> stint.worker)
        .numbers("run", stint -> stint.job.run())
        .numbers("round", stint -> stint.round)
        .numbers("job", stint -> stint.job.number())
        .numbers("text", stint -> text(stint.job.name()))
        .numbers("reason", stint -> text(stint.reason));
  }

  private static int verdict(ProofRows.Row row) {
    Value value = row.value();
    return value == null ? -1 : VERDICTS.indexOf(value.verdict());
  }

  private int within(int step) {
    return Math.min(step, history.steps());
  }

  private int text(String text) {
    return texts.computeIfAbsent(text, _ -> texts.size());
  }
}
