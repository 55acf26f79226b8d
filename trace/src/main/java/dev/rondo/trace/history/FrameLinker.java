package dev.rondo.trace.history;

import dev.rondo.Answer;
import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Span;
import dev.rondo.program.TraitDecl;
import dev.rondo.syntax.ChalkException;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.trace.Event;
import dev.rondo.trace.Subgoal;
import dev.rondo.trace.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes frames of events, and links each request to the frame that met it. */
final class FrameLinker {
  private record InRun(int run, Subgoal goal) {}

  /** A trait, and the constructor of a self type. */
  private record Constructor(Symbol predicate, Symbol self) {
    static Constructor of(Term atom) {
      return new Constructor(atom.symbol(), atom.arg(0).symbol());
    }
  }

  final List<Event.Source> sources = new ArrayList<>();
  long forks;
  long declarations;
  private final List<Frame> frames = new ArrayList<>();
  private final Map<InRun, Frame> open = new HashMap<>();
  private final Map<Integer, Frame> queries = new HashMap<>();
  private final Map<Integer, Frame> queryOfRun = new HashMap<>();
  private final Map<Trait, Span> traits = new HashMap<>();
  private final Map<Constructor, Span> negativeImpls = new HashMap<>();

  /** The frame behind the cache's entry for a query, or for a goal under its hypotheses. */
  private final Map<Term, Frame> finished = new HashMap<>();

  void hear(Event event, int step) {
    switch (event) {
      case Event.OfRun it -> hearOfRun(it, step);
      case Event.Ask it -> {
        Frame query = new Frame(it.goal(), true, step);
        frames.add(query);
        queries.put(it.query(), query);
      }
      case Event.Answered it -> answered(it, step);
      case Event.Failed it when queries.containsKey(it.query()) ->
          close(queries.remove(it.query()), step, null, "failed: " + it.cause());
      case Event.Cached it when it.value() != null ->
          finished.computeIfAbsent(it.goal().withHypotheses(), _ -> warm(it.goal(), it.value()));
      case Event.Edit _ -> {
        finished.clear();
        negativeImpls.clear(); // Those that remain are read again.
      }
      case Event.Source it -> sources.add(it);
      case Event.Read it -> {
        declarations += it.declarations().length();
        for (Declaration declaration : it.declarations()) {
          if (declaration instanceof TraitDecl trait) {
            traits.put(trait.name(), trait.span());
          } else if (declaration instanceof ImplDecl impl && impl.negative()) {
            negativeImpls.putIfAbsent(Constructor.of(impl.header()), impl.span());
          }
        }
      }
      default -> {}
    }
  }

  private void hearOfRun(Event.OfRun event, int step) {
    switch (event) {
      case Event.Request it -> requested(it, step);
      case Event.Conclude it -> {
        Attempt attempt = frame(it.run(), it.goal(), step).attempt(it.candidate(), step);
        attempt.value = it.value();
        attempt.closed = step;
      }
      case Event.Dominate it -> {
        Attempt attempt = frame(it.run(), it.goal(), step).attempt(it.cancelled(), step);
        attempt.cancellation = it;
        attempt.closed = step;
      }
      case Event.Finish it -> {
        Frame frame = charge(it.run(), it.goal(), step, it.nanos(), it.work());
        close(frame, step, it.value(), it.value().toString());
        finished.put(it.goal().withHypotheses(), frame);
        noteDenial(frame);
      }
      case Event.Abandon it ->
          close(charge(it.run(), it.goal(), step, it.nanos(), it.work()), step, null, "abandoned");
      case Event.Fork it -> forks += it.job() > 0 ? 1 : 0;
      case Event.Cycle it -> {
        List<Frame> members = it.members().map(goal -> frame(it.run(), goal, step)).toJavaList();
        members.forEach(member -> member.component = members);
      }
      case Event.Start it when queries.containsKey(it.query()) ->
          queryOfRun.put(it.run(), queries.get(it.query()));
      case Event.Lend it when queryOfRun.containsKey(it.run()) ->
          queryOfRun.put(it.loan(), queryOfRun.get(it.run()));
      default -> {}
    }
  }

  private void noteDenial(Frame frame) {
    boolean untried = frame.attempts().isEmpty() && frame.goal().kind() == Kind.IMPLEMENTED;
    Span denial = untried ? negativeImpls.get(Constructor.of(frame.goal())) : null;
    if (denial != null) {
      frame.denied = true;
      frame.written = denial;
    }
  }

  private void requested(Event.Request request, int step) {
    Subgoal goal = request.goal();
    Frame met =
        request.how() == Event.Met.CACHED
            ? finished.computeIfAbsent(goal.withHypotheses(), _ -> warm(goal, null))
            : frame(request.run(), goal, step);
    Frame requester =
        request.requester() == null
            ? queryOfRun.get(request.run())
            : open.get(new InRun(request.run(), request.requester()));
    if (requester == null) {
      requester = queryOfRun.get(request.run());
    }
    if (requester != null) {
      Attempt attempt = requester.attempt(requester.isQuery() ? null : request.candidate(), step);
      attempt.requests.add(new Frame.Request(met, request.how(), step));
    }
  }

  private void answered(Event.Answered event, int step) {
    Frame query = queries.remove(event.query());
    if (query == null) {
      return;
    }
    Answer answer = event.answer();
    Value value =
        new Value(
            answer.verdict(),
            answer.causes(),
            answer.bindings().values().toList(),
            answer.residual());
    close(query, step, value, answer.toString());
    Frame earlier = finished.putIfAbsent(query.goal(), query);
    if (event.cached() && earlier != null) {
      query.attempt(null, step).requests.add(new Frame.Request(earlier, Event.Met.CACHED, step));
    }
  }

  private Frame frame(int run, Subgoal goal, int step) {
    return open.computeIfAbsent(
        new InRun(run, goal),
        _ -> {
          frames.add(new Frame(goal.term(), false, step));
          return frames.getLast();
        });
  }

  /** Stands for work that was done before the recording, so it is not one of the frames. */
  private static Frame warm(Subgoal goal, @Nullable Value value) {
    Frame frame = new Frame(goal.term(), false, 0);
    close(frame, 0, value, value == null ? "not recorded" : value.toString());
    return frame;
  }

  private Frame charge(int run, Subgoal goal, int step, long nanos, int work) {
    Frame frame = frame(run, goal, step);
    open.remove(new InRun(run, goal));
    frame.nanos = Math.max(0, nanos);
    frame.work = Math.max(1, work);
    return frame;
  }

  private static void close(Frame frame, int step, @Nullable Value value, String result) {
    frame.closed = step;
    frame.value = value;
    frame.result = result;
  }

  /** The frames, each knowing where its query, negative impl or trait was written. */
  List<Frame> locatedFrames() {
    Map<String, Deque<Span>> written = writtenQueries();
    for (Frame frame : frames) {
      Deque<Span> places = frame.isQuery() ? written.get(frame.text()) : null;
      if (places != null) {
        frame.written = places.size() > 1 ? places.remove() : places.element();
      } else if (!frame.denied) {
        frame.written = traits.getOrDefault(frame.trait(), Span.NONE);
      }
    }
    return frames;
  }

  /** A query is a term without a position, so it is looked up by its text in the sources. */
  private Map<String, Deque<Span>> writtenQueries() {
    Map<String, Deque<Span>> written = new HashMap<>();
    for (Event.Source source : sources) {
      try {
        for (Goal goal : ChalkFile.parse(source.file(), source.text()).goals()) {
          written
              .computeIfAbsent(Frame.textOfQuery(goal.term()), _ -> new ArrayDeque<>(1))
              .add(goal.span());
        }
      } catch (ChalkException notChalk) {
        // A host may attach sources in a language of its own.
      }
    }
    return written;
  }
}
