package dev.rondo.rules;

import dev.rondo.infer.NotReady;
import dev.rondo.infer.Origin;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is derived from declarations and kept. Each entry is built on first use, outside
 * any lock: building may throw {@link NotReady}, and threads that race build equal entries.
 *
 * <p>Edits rely on this: of all declarations, a {@link Definition} holds only its predicate's owner
 * and that trait's impls.
 */
final class Definitions {
  /** When the environments kept hold more facts than this, they are all dropped. */
  private static final int ENVIRONMENT_CAPACITY = 1 << 18;

  /** What a hypothesis's own tables cost, in facts. */
  private static final int HYPOTHESIS_WEIGHT = 4;

  /** An environment's list of this many hypotheses costs about as much as a fact. */
  private static final int HYPOTHESES_TO_A_FACT = 8;

  private final Declarations declarations;
  private final int sizeLimit;
  private final Map<Symbol, Definition> byPredicate = new ConcurrentHashMap<>();
  private final Map<AssocType, Facts> assocBounds = new ConcurrentHashMap<>();
  private final Map<Term, Assumptions> environments = new ConcurrentHashMap<>();

  /** Under {@link Goals#TRUE}, which is no hypothesis, are the rules that every environment has. */
  private final Map<Term, Facts> hypotheses = new ConcurrentHashMap<>();

  private final AtomicInteger environmentFacts = new AtomicInteger();
  private volatile @Nullable CustomRules customRules;

  /** Counts edits, so that an entry whose building overlaps one is not kept. */
  private volatile int edits;

  /** Replaced when an edit ends, so a late write of what was read before it goes nowhere. */
  private volatile Recent recent = new Recent();

  /** The latest entries, which every goal needs. Threads race on them harmlessly. */
  private static final class Recent {
    final @Nullable Definition[] definitions = new Definition[4096];
    final @Nullable Assumptions[] assumptions = new Assumptions[64];
  }

  Definitions(Declarations declarations, int sizeLimit) {
    this.declarations = declarations;
    this.sizeLimit = sizeLimit;
  }

  Definition of(Symbol predicate) {
    @Nullable Definition[] near = recent.definitions;
    int slot =
        (predicate.stamp() == 0 ? predicate.hashCode() : predicate.stamp()) & (near.length - 1);
    Definition known = near[slot];
    if (known == null || known.predicate != predicate) {
      known = keep(byPredicate, predicate, this::define);
      near[slot] = known;
    }
    return known;
  }

  /** The hypotheses of an environment with all that they imply. */
  Assumptions assumedIn(Term environment) {
    if (environment == Goals.TRUE && customRules().assumptions().isEmpty()) {
      return Assumptions.NONE;
    }
    @Nullable Assumptions[] near = recent.assumptions;
    int slot = environment.hashCode() & (near.length - 1);
    Assumptions known = near[slot];
    if (known == null || known.environment != environment) {
      known = keep(environments, environment, this::assume);
      near[slot] = known;
    }
    return known;
  }

  /** What the bounds of an associated type imply, in terms of its parameters. */
  Facts impliedByBoundsOf(AssocType name) {
    return keep(assocBounds, name, it -> AssocBounds.elaborate(declarations, it, sizeLimit));
  }

  /** Runs an edit, which alone may call the methods that patch and forget. */
  synchronized void edit(Runnable edit) {
    try {
      edit.run();
    } finally {
      environments.clear(); // They remember which projections no impl gives a value.
      recent = new Recent();
      edits = edits + 1;
    }
  }

  void patch(TraitDecl trait, Patch<ImplDecl> patch) {
    byPredicate.computeIfPresent(
        trait.name().implemented(), (it, old) -> old.patched(patch, TraitRules::addImpls));
    for (TraitDecl.Assoc assoc : trait.assocTypes()) {
      byPredicate.computeIfPresent(
          assoc.name().normalize(),
          (it, old) ->
              old.patched(patch, (impls, added) -> Projections.addValues(assoc, impls, added)));
    }
  }

  void forgetRules(Iterable<RuleDecl> rules) {
    customRules = null;
    for (RuleDecl rule : rules) {
      byPredicate.remove(rule.head().symbol());
      if (CustomRules.isAssumption(rule)) {
        forgetEnvironments();
      }
    }
  }

  /** Forgets at least what was derived from these keys of {@link Declarations#watch}. */
  void forgetReadersOf(Set<Object> names) {
    if (!names.isEmpty()) {
      forgetEnvironments();
      assocBounds.clear();
      byPredicate.entrySet().removeIf(it -> isOwnedBy(it.getKey(), names));
    }
  }

  private static boolean isOwnedBy(Symbol predicate, Set<Object> names) {
    Object owner = predicate.owner() instanceof AssocType assoc ? assoc.trait() : predicate.owner();
    return names.contains(owner)
        || (owner instanceof Trait trait && names.contains(Declarations.keyOfImpls(trait)));
  }

  private void forgetEnvironments() {
    environments.clear();
    hypotheses.clear();
    environmentFacts.set(0);
  }

  private Assumptions assume(Term environment) {
    Facts[] parts =
        new Facts[environment.arity() + (customRules().assumptions().isEmpty() ? 0 : 1)];
    for (int i = 0; i < parts.length; i++) {
      Term hypothesis = i < environment.arity() ? environment.arg(i) : Goals.TRUE;
      parts[i] = keep(hypotheses, hypothesis, this::elaborate);
    }
    if (environmentFacts.addAndGet(1 + parts.length / HYPOTHESES_TO_A_FACT)
        > ENVIRONMENT_CAPACITY) {
      forgetEnvironments();
    }
    return new Assumptions(environment, parts);
  }

  private Facts elaborate(Term hypothesis) {
    Elaboration elaboration = Elaboration.ofAllBounds(declarations, sizeLimit, 0);
    if (hypothesis == Goals.TRUE) {
      for (RuleDecl rule : customRules().assumptions()) {
        elaboration.assume(CustomRules.statement(rule), CustomRules.origin(rule));
      }
    }
    elaboration.assume(hypothesis, new Origin("hypothesis", hypothesis));
    Facts facts = elaboration.close();
    environmentFacts.addAndGet(facts.size() + HYPOTHESIS_WEIGHT);
    return facts;
  }

  private Definition define(Symbol predicate) {
    Definition.Builder definition = new Definition.Builder(predicate);
    customRules().addTo(definition);
    Object owner = predicate.owner();
    if (owner instanceof Trait trait) {
      TraitRules.define(declarations, trait, sizeLimit, definition);
    } else if (owner instanceof AssocType assoc) {
      Projections.define(declarations, assoc, definition);
    } else if (owner instanceof TypeName opaque) {
      Aliases.defineOpaque(declarations, opaque, definition);
    } else if (predicate.kind() == Kind.TYPE_WELL_FORMED) {
      WellFormedTypes.define(declarations, definition);
    } else {
      Coherence.defineLocality(declarations, definition);
    }
    return definition.build();
  }

  private CustomRules customRules() {
    CustomRules rules = customRules;
    if (rules == null) {
      int editsBefore = edits;
      rules = new CustomRules(declarations.rules());
      synchronized (this) {
        customRules = edits == editsBefore ? rules : customRules;
      }
    }
    return rules;
  }

  private <K, V> V keep(Map<K, V> cache, K key, Function<K, V> build) {
    int editsBefore = edits;
    V known = cache.get(key);
    if (known != null) {
      return known;
    }
    V value = build.apply(key);
    synchronized (this) {
      V earlier = edits == editsBefore ? cache.putIfAbsent(key, value) : null;
      return earlier != null ? earlier : value;
    }
  }
}
