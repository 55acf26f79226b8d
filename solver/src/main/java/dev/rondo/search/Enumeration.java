package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Canonical;
import dev.rondo.infer.Clause;
import dev.rondo.infer.Renumbering;
import dev.rondo.runtime.Coordinator;
import dev.rondo.search.SolutionTable.Demand;
import dev.rondo.term.Term;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lists the solutions of a goal, smallest first.
 *
 * <p>The solver decides whatever it can. Where it says {@code maybe}, the proof splits into one
 * branch for each clause of a subgoal. Bindings only grow along a branch, so taking the smallest
 * branch first finds the smallest solution first. A branch that stops binding may be in a loop: its
 * subgoals then read their solutions from tables, in which a loop ends.
 *
 * <p>Steps run one at a time and read only answers, so the order is a function of the program, the
 * goal and the limits.
 */
public final class Enumeration {
  /** How many splits in a row may bind nothing before a branch turns to tables. */
  private static final int MOST_IDLE_SPLITS = 3;

  /** The {@link Agenda}'s patience is the work limit over this. */
  private static final int PATIENCE_DIVISOR = 16;

  /**
   * A proof of a table's goal.
   *
   * @param idle how many splits it has had since its bindings last changed
   * @param undecidable subgoals that it does not split, since others must bind them first
   */
  private record Branch(SolutionTable table, PartialProof proof, int idle, Set<Goal> undecidable) {
    int size() {
      return table.baseSize + table.growth(proof.values());
    }

    int unknowns() {
      return table.unknowns(proof.values()).size();
    }

    Branch without(Goal subgoal) {
      Set<Goal> more = new HashSet<>(undecidable);
      more.add(subgoal);
      return new Branch(table, proof, idle, more);
    }
  }

  private final Goal goal;
  private final int workLimit;
  private final Probe probe;
  private final Agenda agenda;
  private final SolutionTable root;
  private final Map<Demand, SolutionTable> tables = new HashMap<>();
  private final Set<Branch> seen = new HashSet<>();
  private long workAtLastSolution;
  private boolean abandoned;

  /** Does no work yet. No single goal that it asks may take longer than {@code timeout}. */
  public Enumeration(
      SearchSpace space, Goal goal, Coordinator coordinator, @Nullable Duration timeout) {
    this.goal = goal;
    this.workLimit = space.workLimit;
    this.probe = new Probe(space, coordinator, timeout);
    this.agenda = new Agenda(workLimit / PATIENCE_DIVISOR);
    this.root = new SolutionTable(Demand.ofAll(goal), 0);
    agenda.add(0, 0, this::start);
  }

  /** Whether there is a step left to take. */
  public boolean hasStep() {
    return !agenda.isEmpty();
  }

  /** Takes one step, and returns the solution that it found, if any. */
  public @Nullable Result step() {
    long before = probe.work();
    int known = root.results.size();
    agenda.next().action().run();
    // A step adds at most one result to a table.
    Result latest = known < root.results.size() ? root.results.get(known) : null;
    boolean fruitful = latest != null && latest.isYes();
    agenda.took(probe.work() - before, fruitful);
    if (fruitful) {
      workAtLastSolution = probe.work();
    } else if (probe.work() - workAtLastSolution > workLimit && hasStep()) {
      abandoned = true;
      agenda.close();
    }
    return fruitful ? latest : null;
  }

  /** Whether every solution is an instance of one that was returned. */
  public boolean isComplete() {
    return !hasStep() && !abandoned && root.isDecided();
  }

  private void start() {
    Result whole = probe.askFully(goal);
    if (whole.isYes()) {
      root.add(whole);
    } else if (whole != Result.NO) {
      open(root, goal);
    }
  }

  private void open(SolutionTable table, Goal of) {
    PartialProof proof = PartialProof.of(of, probe);
    if (proof != null && proof.isBlocked()) {
      table.add(anything(of));
    } else if (proof != null) {
      schedule(new Branch(table, proof, 0, Set.of()));
    }
  }

  /** Within a size, general solutions go first, and then the branches nearest to a solution. */
  private void schedule(Branch branch) {
    if (!seen.add(branch)) {
      return;
    }
    if (isTooLarge(branch.proof.values())) {
      abandoned = true;
    } else if (branch.proof.subgoals() == 0) {
      Runnable handOn = () -> branch.table.add(branch.proof.result(probe.space));
      agenda.add(branch.size(), -1 - branch.unknowns(), handOn);
    } else {
      agenda.add(branch.size(), branch.unknowns(), () -> advance(branch));
    }
  }

  /** Shared subterms can make a solution of modest height too large to write out. */
  private boolean isTooLarge(Term[] values) {
    return Bindings.exceeds(values, probe.space.sizeLimit)
        || Arrays.stream(values).anyMatch(value -> value.size() == Term.SATURATED);
  }

  private void advance(Branch branch) {
    PartialProof proof = branch.proof;
    if (branch.table.covers(proof.values())) {
      return;
    }
    probe.charge(proof.term);
    for (int position = 0; position < proof.subgoals(); position++) {
      Goal written = proof.subgoal(position);
      if (!written.kind().isAtom()) {
        continue;
      }
      Canonical form = proof.canonical(position, probe.space);
      Goal subgoal = probe.space.goal(form);
      if (branch.undecidable.contains(subgoal)) {
        continue;
      }
      if (subgoal.variables.length == 0 && probe.ask(subgoal).isOverflow()) {
        break;
      }
      if (branch.idle < MOST_IDLE_SPLITS) {
        split(branch, position, subgoal);
      } else {
        Demand demand =
            branch.table.demandOn(
                subgoal, form.originals(), proof.values(), proof.besides(position));
        read(new Reader(branch, position, subgoal, tableOf(demand, branch.size())), 0);
      }
      return;
    }
    branch.table.add(proof.result(probe.space));
  }

  /** A fallback counts only if no other clause answers, which it takes known inputs to say. */
  private void split(Branch branch, int position, Goal subgoal) {
    Clause[] clauses = probe.clauses(branch.proof.subgoal(position));
    List<PartialProof> cases = unfold(branch.proof, position, clauses, false);
    List<PartialProof> fallbacks = unfold(branch.proof, position, clauses, true);
    if (!fallbacks.isEmpty()) {
      if (subgoal.inputVariables == 0 && cases.isEmpty()) {
        cases = fallbacks;
      } else if (subgoal.inputVariables > 0 || probe.ask(subgoal).isOverflow()) {
        schedule(branch.without(subgoal));
      }
    }
    cases.forEach(proof -> follow(branch, subgoal, proof));
  }

  /** The source gives clauses in any order, and the list must not depend on which. */
  private List<PartialProof> unfold(
      PartialProof proof, int position, Clause[] clauses, boolean fallbacks) {
    return Arrays.stream(clauses)
        .filter(clause -> clause.isFallback() == fallbacks)
        .sorted(Clause.STRUCTURAL_ORDER)
        .map(clause -> proof.unfold(position, clause, probe))
        .filter(Objects::nonNull)
        .toList();
  }

  private void follow(Branch from, Goal subgoal, @Nullable PartialProof proof) {
    if (proof != null && proof.isBlocked()) {
      schedule(from.without(subgoal));
    } else if (proof != null) {
      Branch next = new Branch(from.table, proof, 0, from.undecidable);
      boolean bound = next.size() > from.size() || next.unknowns() < from.unknowns();
      int idle = bound ? 0 : Math.min(from.idle + 1, MOST_IDLE_SPLITS);
      schedule(new Branch(from.table, proof, idle, from.undecidable));
    }
  }

  private SolutionTable tableOf(Demand demand, int baseSize) {
    Goal subgoal = demand.goal();
    SolutionTable table = tables.get(demand);
    if (table == null) {
      table = new SolutionTable(demand, baseSize);
      tables.put(demand, table);
      open(table, subgoal);
    } else if (probe.space.isCoinductive(subgoal)) {
      // This may close a cycle, which a table never counts as a proof but the solver does.
      table.add(anything(subgoal));
    }
    return table;
  }

  /** A branch that goes on once for each result of its subgoal's table. */
  private record Reader(Branch branch, int position, Goal subgoal, SolutionTable table) {}

  /** Results come smallest first, so only a reader's next one has to be on the agenda. */
  private void read(Reader reader, int index) {
    if (index == reader.table.results.size()) {
      reader.table.waiting.add(() -> read(reader, index));
      return;
    }
    Result result = reader.table.results.get(index);
    Branch branch = result.isYes() ? reader.branch : reader.branch.without(reader.subgoal);
    agenda.add(
        branch.size() + reader.table.growth(result.bindings()),
        branch.unknowns(),
        () -> {
          if (!branch.table.covers(branch.proof.values())) {
            follow(branch, reader.subgoal, branch.proof.resume(reader.position, result, probe));
            read(reader, index + 1);
          }
        });
  }

  /** The result that leaves all of a goal undecided. */
  private Result anything(Goal of) {
    Term[] open = Renumbering.ofAnswer(probe.space.newTable()).rewriteAll(of.variables);
    return Result.maybe(open, Result.AMBIGUOUS);
  }
}
