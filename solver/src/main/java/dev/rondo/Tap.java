package dev.rondo;

import dev.rondo.rules.Rules;
import dev.rondo.search.CacheImage;
import dev.rondo.search.Monitor;
import dev.rondo.search.Result;
import dev.rondo.search.Run;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where the trace module hears a solver, and drives one step by step. Hosts use {@code
 * dev.rondo.trace.Recording}; this class may change in any release.
 */
@SuppressWarnings("exports") // The trace module alone sees the search package.
public final class Tap {
  private final Engine engine;

  Tap(Engine engine) {
    this.engine = engine;
  }

  /** The methods of a host. */
  public enum Topic {
    TRAIT,
    IMPLS,
    TYPE,
    RULES,
    LANG
  }

  /**
   * What a host was asked, and what it said or threw.
   *
   * @param subject the argument of the host's method, if it has one
   */
  public record Reply(
      Topic topic, @Nullable Object subject, @Nullable Object value, @Nullable Throwable failure) {}

  /** Hears all that decides what a solver does. */
  public interface Listener {
    /** Runs a step that others could see. Steps must not overlap, but they may nest. */
    <T> T turn(Supplier<T> step);

    /** A query was made; it returns what hears the rest of it. */
    Hearer asked(Term goal);

    /** The program was edited; the replies that still hold are {@linkplain #read told} again. */
    void edited();

    /**
     * The cache holds this now, whatever it held before.
     *
     * @param reread whether the solver may ask again what the host has told it
     */
    void cacheIs(CacheImage image, boolean reread);

    /** The host replied at once. */
    void read(Reply reply);

    /** The host will reply later, under this ticket. */
    void deferred(Topic topic, Name subject, int ticket);

    /** On any thread, which must not be blocked: the solver learns this when delivery runs. */
    void arrived(Reply reply, int ticket, Runnable delivery);

    /** The solver was closed. */
    void closed();
  }

  /** Hears one query. */
  public interface Hearer extends Monitor {
    /** As {@link Listener#turn}. */
    <T> T turn(Supplier<T> step);

    /** It has its answer, from a search or straight from the cache. */
    void answered(Answer answer, boolean cached);

    /** It ended without an answer. */
    void failed(Throwable cause);
  }

  /** The causes of a result of the search. */
  public static List<Cause> causesOf(Result result) {
    return Question.causesOf(result.causes());
  }

  /** The solver's options. */
  public Options options() {
    return engine.options;
  }

  /**
   * Tells the listener what the solver knows already, and then of every later query.
   *
   * @throws IllegalStateException if there is a listener already
   */
  public void attach(Listener listener) {
    engine.attach(listener);
  }

  /** Ends what {@link #attach} began. */
  public void detach(Listener listener) {
    engine.detach(listener);
  }

  /** Does to the queries under way what an edit does. A {@link #restore} must follow. */
  public void supersede() {
    var _ = engine.cache.rules.supersede();
    engine.cache.rules = new Rules(engine.host, engine.options.limits().size());
  }

  /** Replaces all that the cache holds, as {@link Listener#cacheIs} was told. */
  public void restore(CacheImage image, boolean reread) {
    Cache cache = engine.cache;
    cache.rules = reread ? cache.rules.withoutReplies() : cache.rules;
    cache.restore(image, cache.newSpace());
  }

  /** Makes a query, and does nothing more about it. */
  public Query ask(Term goal) {
    return new Query(engine.ask(goal));
  }

  /** A query whose steps the caller takes. */
  public final class Query {
    private final Question question;

    private Query(Question question) {
      this.question = question;
    }

    /** Its answer, if that takes no search. */
    public @Nullable Answer recall() {
      return engine.recall(question);
    }

    /** Its search, not yet driven. */
    public Run start() {
      return engine.start(question);
    }

    /** The answer of its search. It throws what the search failed with. */
    public Answer finish(Run run) {
      return engine.finish(question, run, null);
    }
  }
}
