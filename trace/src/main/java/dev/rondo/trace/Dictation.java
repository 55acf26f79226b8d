package dev.rondo.trace;

import dev.rondo.Answer;
import dev.rondo.Verdict;
import io.vavr.collection.List;
import java.util.function.ToIntFunction;

/**
 * Says events in {@link Shorthand}. {@link Forms} gives any event its line, but by reflection,
 * which takes longer than the search did. So the lines that every goal has are put together here.
 */
final class Dictation {
  private static final Phrase REQUEST = start("request", "run");
  private static final Phrase CONCLUDE = start("conclude", "run");
  private static final Phrase FINISH = start("finish", "run");
  private static final Phrase START = start("start", "run");
  private static final Phrase FORK = start("fork", "run");
  private static final Phrase ROUND = start("round", "run");
  private static final Phrase POLL = start("poll", "run");
  private static final Phrase WAIT = start("wait", "run");
  private static final Phrase CANCEL = start("cancel", "run");
  private static final Phrase END = start("end", "run");
  private static final Phrase ASK = start("ask", "query");
  private static final Phrase ANSWERED = start("answered", "query");

  private static final Phrase AT = field("at");
  private static final Phrase CANDIDATE = field("candidate");
  private static final Phrase GOAL = field("goal");
  private static final Phrase JOB = field("job");
  private static final Phrase NANOS = field("nanos");
  private static final Phrase PARENT = field("parent");
  private static final Phrase QUERY = field("query");
  private static final Phrase RANK = field("rank");
  private static final Phrase REQUESTER = field("requester");
  private static final Phrase ROUND_NUMBER = field("round");
  private static final Phrase RUNNABLE = field("runnable");
  private static final Phrase WORK = field("work");
  private static final Phrase WORKER = field("worker");

  private static final Phrase[] MET = Phrase.ofEach(Event.Met.values(), ",'how':'%s'");
  private static final Phrase[] ENDING = Phrase.ofEach(Event.Ending.values(), ",'how':'%s'");
  private static final Phrase[] VALUE = Phrase.ofEach(Verdict.values(), ",'value':{'verdict':'%s'");
  private static final Phrase[] ANSWER =
      Phrase.ofEach(Verdict.values(), ",'answer':{'verdict':'%s'}");
  private static final Phrase CACHED = Phrase.of(",'cached':true");
  private static final Phrase BINDINGS = Phrase.of(",'bindings':[#");
  private static final Phrase GOALS = Phrase.of(",'goals':[#");
  private static final Phrase END_OF_OBJECT = Phrase.of("}");
  private static final Phrase ON = Phrase.of(",'on':");
  private static final Phrase TASK = Phrase.of(",'task':");

  private static final int[] NO_NUMBERS = {};

  private final Shorthand out;
  private final Numbering numbers;
  private final JsonBuffer text = new JsonBuffer();

  Dictation(Shorthand out) {
    this.out = out;
    this.numbers = new Numbering(out);
  }

  /** Whatever a line refers to is numbered before it starts, since that may take other lines. */
  void say(Event event) {
    numbers.forgetIfFull();
    if (sayInPhrases(event)) {
      out.add(Phrase.END_OF_LINE);
    } else {
      Forms.LINE.write(event, text, numbers);
      text.endLine();
      out.addText(text);
    }
  }

  /** False for a rarer event, of which nothing is said. */
  private boolean sayInPhrases(Event event) {
    switch (event) {
      case Event.Request it -> {
        int goal = numbers.of(it.goal());
        int requester = it.requester() == null ? Ids.NONE : numbers.of(it.requester());
        int candidate = it.candidate() == null ? Ids.NONE : numbers.of(it.candidate());
        out.add(REQUEST, it.run()).add(GOAL, goal);
        out.addIfAny(REQUESTER, requester).addIfAny(CANDIDATE, candidate);
        out.add(MET[it.how().ordinal()]);
      }
      case Event.Conclude it when it.value().isProvedOrRefuted() -> {
        int goal = numbers.of(it.goal());
        int candidate = numbers.of(it.candidate());
        int[] bindings = numbersOf(it.value().bindings(), numbers::of);
        out.add(CONCLUDE, it.run()).add(GOAL, goal).add(CANDIDATE, candidate);
        addValue(it.value().verdict(), bindings);
      }
      case Event.Finish it when it.value().isProvedOrRefuted() -> {
        int goal = numbers.of(it.goal());
        int[] bindings = numbersOf(it.value().bindings(), numbers::of);
        out.add(FINISH, it.run()).add(GOAL, goal);
        addValue(it.value().verdict(), bindings);
        out.add(NANOS, it.nanos()).add(WORK, it.work());
      }
      case Event.Round it ->
          out.add(ROUND, it.run()).add(ROUND_NUMBER, it.round()).add(RUNNABLE, it.runnable());
      case Event.Poll it ->
          out.add(POLL, it.run()).add(JOB, it.job()).add(WORKER, it.worker()).add(AT, it.at());
      case Event.End it ->
          out.add(END, it.run())
              .add(JOB, it.job())
              .add(ENDING[it.how().ordinal()])
              .add(AT, it.at());
      case Event.Fork it -> {
        int goal = it.goal() == null ? Ids.NONE : numbers.of(it.goal());
        int candidate = it.candidate() == null ? Ids.NONE : numbers.of(it.candidate());
        out.add(FORK, it.run())
            .add(JOB, it.job())
            .add(PARENT, it.parent())
            .add(TASK)
            .addText(quoted(it.task()));
        out.addIfAny(GOAL, goal).addIfAny(CANDIDATE, candidate).add(RANK, it.rank());
      }
      case Event.Wait it -> {
        int[] goals = numbersOf(it.goals(), numbers::of);
        out.add(WAIT, it.run()).add(JOB, it.job()).add(ON).addText(quoted(it.on()));
        out.addList(GOALS, goals).add(AT, it.at());
      }
      case Event.Cancel it -> out.add(CANCEL, it.run()).add(JOB, it.job());
      case Event.Ask it -> {
        int goal = numbers.of(it.goal());
        out.add(ASK, it.query()).add(GOAL, goal).add(WORKER, it.worker()).add(AT, it.at());
      }
      case Event.Start it -> out.add(START, it.run()).add(QUERY, it.query());
      case Event.Answered it when isPlain(it.answer()) -> {
        out.add(ANSWERED, it.query()).add(ANSWER[it.answer().verdict().ordinal()]);
        (it.cached() ? out.add(CACHED) : out).add(AT, it.at());
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void addValue(Verdict verdict, int[] bindings) {
    out.add(VALUE[verdict.ordinal()]).addList(BINDINGS, bindings).add(END_OF_OBJECT);
  }

  private JsonBuffer quoted(String words) {
    Forms.TEXT.write(words, text, numbers);
    text.dropComma();
    return text;
  }

  private static <T> int[] numbersOf(List<T> things, ToIntFunction<T> numbering) {
    if (things.isEmpty()) {
      return NO_NUMBERS;
    }
    int[] all = new int[things.length()];
    List<T> rest = things;
    for (int i = 0; i < all.length; i++, rest = rest.tail()) {
      all[i] = numbering.applyAsInt(rest.head());
    }
    return all;
  }

  private static boolean isPlain(Answer answer) {
    return answer.causes().isEmpty() && answer.bindings().isEmpty() && answer.residual().isEmpty();
  }

  private static Phrase start(String event, String firstField) {
    return Phrase.of("{'e':'" + event + "','" + firstField + "':#");
  }

  private static Phrase field(String name) {
    return Phrase.of(",'" + name + "':#");
  }
}
