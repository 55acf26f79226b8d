package dev.rondo.rules;

import dev.rondo.infer.NotReady;
import dev.rondo.infer.Origin;
import dev.rondo.program.RuleDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is derived from declarations and kept. Each entry is built on first use, outside
 * any lock: building may throw {@link NotReady}, and threads that race build equal entries.
 */
final class Definitions {
  /** When the environments kept hold more facts than this, they are all dropped. */
  private static final int ENVIRONMENT_CAPACITY = 1 << 18;

  private final Declarations declarations;
  private final int sizeLimit;
  private final Map<Symbol, Definition> byPredicate = new ConcurrentHashMap<>();
  private final Map<AssocType, Facts> assocBounds = new ConcurrentHashMap<>();
  private final Map<Term, Facts> environments = new ConcurrentHashMap<>();
  private final AtomicInteger environmentFacts = new AtomicInteger();
  private volatile @Nullable CustomRules customRules;

  Definitions(Declarations declarations, int sizeLimit) {
    this.declarations = declarations;
    this.sizeLimit = sizeLimit;
  }

  Definition of(Symbol predicate) {
    Definition known = byPredicate.get(predicate);
    return known != null ? known : keep(byPredicate, predicate, define(predicate));
  }

  /** The hypotheses of an environment with all that they imply. */
  Facts assumedIn(Term environment) {
    if (environment == Goals.TRUE && customRules().assumptions().isEmpty()) {
      return Facts.NONE;
    }
    Facts known = environments.get(environment);
    return known != null ? known : elaborate(environment);
  }

  /** What the bounds of an associated type imply, in terms of its parameters. */
  Facts impliedByBoundsOf(AssocType name) {
    Facts known = assocBounds.get(name);
    return known != null
        ? known
        : keep(assocBounds, name, AssocBounds.elaborate(declarations, name, sizeLimit));
  }

  private Facts elaborate(Term environment) {
    Elaboration elaboration = Elaboration.ofAllBounds(declarations, sizeLimit, 0);
    for (RuleDecl rule : customRules().assumptions()) {
      elaboration.assume(CustomRules.statement(rule), CustomRules.origin(rule));
    }
    for (Term hypothesis : Terms.conjuncts(environment)) {
      elaboration.assume(hypothesis, new Origin("hypothesis", hypothesis));
    }
    Facts facts = elaboration.close();
    if (environmentFacts.addAndGet(facts.size() + 1) > ENVIRONMENT_CAPACITY) {
      environments.clear();
      environmentFacts.set(facts.size());
    }
    return keep(environments, environment, facts);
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
      rules = new CustomRules(declarations.rules());
      customRules = rules;
    }
    return rules;
  }

  private static <K, V> V keep(Map<K, V> cache, K key, V value) {
    V earlier = cache.putIfAbsent(key, value);
    return earlier != null ? earlier : value;
  }
}
