package dev.rondo;

import static dev.rondo.GatedHost.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.runtime.Schedule;
import dev.rondo.term.Term;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.reactivestreams.Subscription;
import reactor.core.Disposable;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Hooks;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@Timeout(30)
class ReactiveSolverTest {
  private final GatedHost host = new GatedHost();
  private final Solver solver =
      Solver.of(host, GatedHost.UNLIMITED.withSchedule(Schedule.DEFAULT.withQuantum(4)));
  private final ReactiveSolver reactive = solver.reactive();
  private final Term late = host.goal("u8: Late");
  private final Term endless = host.goal("u8: Endless");

  /** Requests nothing until it is told to. */
  private static final class Reader<T> extends BaseSubscriber<T> {
    final BlockingQueue<T> items = new LinkedBlockingQueue<>();

    @Override
    protected void hookOnSubscribe(Subscription subscription) {}

    @Override
    protected void hookOnNext(T item) {
      items.add(item);
    }

    T next() throws InterruptedException {
      request(1);
      return items.take();
    }
  }

  @Test
  void aMonoSearchesOnlyOnceSubscribedTo() {
    Mono<Answer> answer = reactive.solve(host.chain(400));

    assertThat(solver.stats().cachedGoals()).isZero();
    assertThat(answer.block()).hasToString("yes");
  }

  @Test
  void oneReactorThreadServesCallsThatWaitOrNeverEndAndDisposalDrainsThem() throws Exception {
    List<Throwable> dropped = new CopyOnWriteArrayList<>();
    Hooks.onErrorDropped(dropped::add);
    List<Disposable> calls =
        List.of(
                reactive.solve(late).flux(),
                reactive.solve(endless).flux(),
                reactive.progress(endless),
                reactive.solveAll(Flux.just(late)),
                reactive.solutions(late),
                reactive.explain(endless).flux())
            .stream()
            .map(call -> call.subscribeOn(Schedulers.single()).subscribe())
            .toList();

    assertThat(reactive.solve(host.chain(1)).subscribeOn(Schedulers.single()).block())
        .hasToString("yes");
    eventually(() -> someThreadIsIn(Dispatcher.class) && someThreadIsIn(Solutions.class));
    calls.forEach(Disposable::dispose);
    eventually(() -> solver.stats().searches() >= 5 && !someThreadIsIn(ReactiveSolver.class));
    Hooks.resetOnErrorDropped();
    assertThat(dropped).isEmpty();
  }

  private static boolean someThreadIsIn(Class<?> type) {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(Arrays::stream)
        .anyMatch(frame -> frame.getClassName().equals(type.getName()));
  }

  @Test
  void aBatchKeepsItsOrderAndTakesGoalsOnlyAsItsAnswersAreRequested() throws Exception {
    AtomicInteger taken = new AtomicInteger();
    Flux<Term> goals = Flux.just(late).concatWith(Flux.just(host.goal("i8: Show")).repeat());
    Reader<Answer> reader = new Reader<>();
    reactive.solveAll(goals.doOnNext(goal -> taken.incrementAndGet())).subscribe(reader);
    host.gate.complete(null);

    assertThat(reader.next()).hasToString("yes");
    assertThat(reader.next()).hasToString("no");
    reader.dispose();
    assertThat(taken.get()).isBetween(2, 34);
  }

  @Test
  void theSearchRestsUntilProgressIsRequested() throws Exception {
    Reader<Progress> reader = new Reader<>();
    reactive.progress(endless).subscribe(reader);
    long slice = reader.next().polls();
    int goals = solver.stats().cachedGoals();

    assertThat(reader.items.poll(100, TimeUnit.MILLISECONDS)).isNull();
    assertThat(solver.stats().cachedGoals()).isEqualTo(goals);
    assertThat(reader.next().polls()).isEqualTo(2 * slice);
    reader.dispose();
    eventually(() -> solver.stats().searches() == 1);
  }

  @Test
  void aQueryThatWaitsReportsNoProgress() throws Exception {
    Reader<Progress> reader = new Reader<>();
    reactive.progress(late).subscribe(reader);
    reader.next();
    reader.request(1);

    assertThat(reader.items.poll(50, TimeUnit.MILLISECONDS)).isNull();
    host.gate.complete(null);
    assertThat(reader.items.take().answer()).isPresent();
  }

  @Test
  void progressEndsWithTheAnswerEvenIfThatWasCached() {
    List<Progress> cold = reactive.progress(host.chain(400)).collectList().block();
    Progress warm = reactive.progress(host.chain(400)).single().block();

    assertThat(cold.get(0).answer()).isEmpty();
    assertThat(cold.getLast().answer()).isEqualTo(warm.answer());
    assertThat(warm.answer().orElseThrow()).hasToString("yes");
  }

  @Test
  void solutionsComeAsTheyAreRequested() throws Exception {
    Reader<Answer> reader = new Reader<>();
    reactive.solutions(host.goal("exists<T> { T: Show }")).subscribe(reader);

    assertThat(reader.next()).hasToString("yes: T = u8");
    assertThat(reader.next()).hasToString("yes: T = L<u8>");
    reader.dispose();
    assertThat(reactive.solutions(host.goal("i8: Show")).count().block()).isZero();
    assertThat(reactive.explain(host.chain(1)).block().root().chosen().premises()).hasSize(1);
  }

  @Test
  void everyCallFailsWithTheHostsOwnCause() {
    IOException cause = new IOException("the disk is gone");
    host.gate = CompletableFuture.failedFuture(cause);

    for (Flux<?> call :
        List.of(
            reactive.solve(late).flux(),
            reactive.progress(late),
            reactive.solutions(late),
            reactive.explain(late).flux())) {
      assertThatThrownBy(call::blockLast).cause().isSameAs(cause);
    }
  }

  /** Run by {@link #theOtherCallsWorkWithoutReactor}. */
  public static final class WithoutReactor implements Supplier<String> {
    @Override
    public String get() {
      GatedHost host = new GatedHost();
      Solver solver = Solver.of(host);
      CompletableFuture<Answer> late = solver.solveAsync(host.goal("u8: Late"));
      host.gate.complete(null);
      return late.join() + " " + solver.solve(host.goal("i8: Show"));
    }
  }

  @Test
  void theOtherCallsWorkWithoutReactor() throws Exception {
    List<URL> urls = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.isEmpty() && !Path.of(entry).getFileName().toString().startsWith("react")) {
        urls.add(Path.of(entry).toUri().toURL());
      }
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Object calls =
          loader.loadClass(WithoutReactor.class.getName()).getConstructor().newInstance();

      assertThatThrownBy(() -> loader.loadClass(Mono.class.getName()))
          .isInstanceOf(ClassNotFoundException.class);
      assertThat(((Supplier<?>) calls).get()).isEqualTo("yes no");
    }
  }
}
