package dev.rondo.runtime.workers;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jctools.queues.atomic.MpscAtomicArrayQueue;
import org.jctools.queues.atomic.SpmcAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/** The public side of one worker: who asks it for work, and the work that it has made public. */
final class Lending {
  /** Each poll pays for looking at this many pieces, which bounds what askers cost the lender. */
  private static final int CREDIT_PER_POLL = 32;

  private static final int COST_OF_AN_ANSWER = 64;

  /** A worker has one request out at a time, and is answered by one {@link Worker#answer}. */
  record Request(Worker from, Piece.Kind kind, boolean mandatoryOnly) {}

  private final Shift shift;
  private final MpscAtomicArrayQueue<Request> requests;
  private final SpmcAtomicArrayQueue<Assignment> shared;
  private long credit = COST_OF_AN_ANSWER;

  Lending(Shift shift, int workers) {
    this.shift = shift;
    this.requests = new MpscAtomicArrayQueue<>(workers);
    this.shared = new SpmcAtomicArrayQueue<>(workers);
  }

  /** From any thread. */
  void ask(Request request) {
    requests.add(request);
  }

  /** From any thread. */
  @Nullable Assignment takeShared() {
    return shared.poll();
  }

  /** After a poll, answers those who ask, if it can afford to. True if it did. */
  boolean serve(Assignment source) {
    credit += CREDIT_PER_POLL;
    if (credit < 0 || requests.isEmpty()) {
      return false;
    }
    List<Request> asking = new ArrayList<>();
    requests.drain(asking::add);
    credit = Math.min(credit, COST_OF_AN_ANSWER) - COST_OF_AN_ANSWER - source.region.extent();
    try {
      boolean lent = true;
      while (lent && !asking.isEmpty() && shared.size() < shared.capacity()) {
        lent = lendToOne(source, asking);
      }
    } finally {
      asking.forEach(request -> request.from().answer(null));
    }
    return true;
  }

  /** For a worker that has nothing to lend. True if anyone was asking. */
  boolean refuseAll() {
    return requests.drain(request -> request.from().answer(null)) > 0;
  }

  private boolean lendToOne(Assignment source, List<Request> asking) {
    Request request = asking.getFirst();
    List<Piece> spare = source.region.spareWork();
    if (request.mandatoryOnly()) {
      spare = those(spare, piece -> !piece.isSpeculative() && !source.speculative);
    }
    if (spare.isEmpty()) {
      return false;
    }
    List<Piece> preferred = those(spare, piece -> piece.kind() == request.kind());
    List<Piece> taken = shift.strategy.take(preferred.isEmpty() ? spare : preferred, asking.size());
    Worker matched = shift.strategy.borrower(taken, asking.stream().map(Request::from).toList());
    Assignment loan = shift.lent(source.lend(taken));
    if (matched == null) {
      shared.add(loan);
      asking.remove(0).from().answer(null);
    } else {
      asking.removeIf(it -> it.from() == matched);
      matched.answer(loan);
    }
    return true;
  }

  private static List<Piece> those(List<Piece> pieces, Predicate<Piece> wanted) {
    return pieces.stream().filter(wanted).toList();
  }
}
