package dev.rondo.rules;

import dev.rondo.infer.Change;
import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.ClauseSource;
import dev.rondo.infer.Literal;
import dev.rondo.infer.NotReady;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The atoms whose clauses an edit may have changed. An impl or rule affects those that its head may
 * match. For any other declaration, the atom's clauses are made again, to see whether that reads
 * it.
 */
final class Difference implements Change {
  private final ClauseSource rules;
  private final Definitions definitions;
  private final Builder edited;
  private final Map<Symbol, ClauseIndex<Term>> heads = new HashMap<>();
  private final boolean beyondHeads;

  /** What a {@link Revision} has changed. */
  static final class Builder {
    /** Keys of {@link Declarations#watch}. */
    final Set<Object> names = new HashSet<>();

    private final Map<Symbol, Set<Term>> heads = new HashMap<>();

    /** The headers of auto traits' impls, which turn the structural rule off for a constructor. */
    private final Map<Symbol, Set<Term>> autoHeaders = new HashMap<>();

    /** The heads that give projections values. */
    private final List<Term> values = new ArrayList<>();

    /** Whether one of them, or an equation, may be about a placeholder: see {@link RigidForms}. */
    private boolean blanketValue;

    /** Whether a rule that joins every environment is among them. */
    private boolean assumption;

    void addImpl(TraitDecl trait, ImplDecl impl) {
      boolean auto = trait.is(TraitDecl.Flag.AUTO);
      add(auto ? autoHeaders : heads, impl.header());
      impl.values().forEach(value -> addHead(Projections.headOf(impl, value)));
    }

    void addRule(RuleDecl rule) {
      assumption |= CustomRules.isAssumption(rule);
      addHead(Aliases.aboutRigidForm(rule.head()));
    }

    private void addHead(Term head) {
      add(heads, head);
      blanketValue |=
          (head.kind() == Kind.NORMALIZE || head.kind() == Kind.ALIAS_EQ)
              && head.symbol().owner() instanceof AssocType
              && ClauseIndex.constructorHash(head.arg(0)) == 0;
      if (head.kind() == Kind.NORMALIZE) {
        add(heads, head.assocType().aliasEq().apply(head.argArray()));
        values.add(head);
      }
    }

    private static void add(Map<Symbol, Set<Term>> byPredicate, Term head) {
      byPredicate.computeIfAbsent(head.symbol(), _ -> new HashSet<>()).add(head);
    }
  }

  /** Use it while the declarations {@linkplain Declarations#watch watch} the edited names. */
  Difference(ClauseSource rules, Definitions definitions, Builder edited) {
    this.rules = rules;
    this.definitions = definitions;
    this.edited = edited;
    edited.heads.forEach((predicate, all) ->
        heads.put(predicate, new ClauseIndex<>(all.toArray(Term[]::new), Literal::of)));
    beyondHeads =
        edited.assumption
            || edited.blanketValue
            || !edited.names.isEmpty()
            || !edited.values.isEmpty()
            || !edited.autoHeaders.isEmpty();
  }

  @Override
  public @Nullable List<Term> heads() {
    return beyondHeads ? null : edited.heads.values().stream().flatMap(Set::stream).toList();
  }

  @Override
  public boolean concerns(Symbol predicate) {
    return beyondHeads ? predicate.kind().isAtom() : heads.containsKey(predicate);
  }

  @Override
  public boolean affects(Literal goal, Term environment) {
    ClauseIndex<Term> index = heads.get(goal.symbol());
    if (index != null && index.mayMatchAny(goal)) {
      return true;
    }
    return beyondHeads
        && (edited.assumption || sharesConstructor(goal) || readsEdited(goal, environment));
  }

  private boolean sharesConstructor(Literal goal) {
    for (Term header : edited.autoHeaders.getOrDefault(goal.symbol(), Set.of())) {
      Term self = header.arg(0);
      if (self.symbol().equals(goal.first().symbol()) || ClauseIndex.mayUnify(self, goal.first())) {
        return true;
      }
    }
    return false;
  }

  private boolean readsEdited(Literal goal, Term environment) {
    try {
      if (!edited.names.isEmpty()) {
        rules.clauses(goal, environment);
      }
      return (edited.blanketValue && !definitions.assumedIn(environment).isEmpty())
          || (!edited.values.isEmpty() && assumesEditedProjection(environment));
    } catch (NotReady neverAnswered) {
      return false;
    } catch (RuntimeException watchedOrFaulty) {
      return true;
    }
  }

  /** {@link AssocBounds} offers an assumed projection's bounds to the types that it may equal. */
  private boolean assumesEditedProjection(Term environment) {
    for (Fact bound : definitions.assumedIn(environment).withBoundedTypes) {
      for (Term value : edited.values) {
        if (value.trait().equals(bound.head().trait()) && mayGiveValueTo(value, bound.head())) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean mayGiveValueTo(Term value, Term bound) {
    Term[] traitArgs = Terms.traitArgs(bound.trait(), value.argArray());
    return ClauseIndex.mayMatch(Literal.of(bound.symbol(), traitArgs), Literal.of(bound));
  }
}
