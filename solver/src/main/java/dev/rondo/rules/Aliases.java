package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Binders;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Sort;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes aliases out of a goal's inputs, so that every other rule sees only real constructors: each
 * alias is equated with a fresh variable, and the goal is asked again about the variables.
 */
final class Aliases {
  private static final Origin NORMALIZED = new Origin("normalize aliases", null);
  private static final Origin REVEALED = new Origin("reveal opaque types", null);
  private static final Origin RIGID = new Origin("rigid form", null);

  private Aliases() {}

  /** The clauses that ask the goal again without its aliases; none if it has none. */
  static Clause[] flatten(Literal goal, Assumptions assumed, RigidForms forms) {
    return goal.hasInput(Term.ALIASES) ? flattenInputs(goal, assumed, forms) : Clause.NONE;
  }

  /**
   * Adds the hypotheses that match the goal as it is written. In an equation they outrank the
   * flattened goal, whose answer may be no more than a rigid form.
   */
  static Clause[] beside(Clause[] flattened, Clause[] direct, Symbol predicate) {
    if (direct.length > 0 && predicate.kind() == Kind.ALIAS_EQ) {
      return Clauses.concat(
          direct, Arrays.stream(flattened).map(Clause::asFallback).toArray(Clause[]::new));
    }
    return Clauses.concat(direct, flattened);
  }

  /** {@code WellFormed} and {@code FromEnv} of an alias mean the same of its rigid form. */
  static Term aboutRigidForm(Term atom) {
    return isAboutTypeAsWritten(atom.kind()) && atom.arg(0).kind().isAlias()
        ? atom.withArgs(Types.rigid(atom.arg(0)))
        : atom;
  }

  /** {@code AliasEq(O = Hidden) :- Reveal}, and the fallback {@code AliasEq(O = O!)}. */
  static void defineOpaque(
      Declarations declarations, TypeName name, Definition.Builder definition) {
    TypeDecl.Opaque opaque = declarations.opaque(name);
    Term alias = name.of(Terms.array(opaque.params()));
    definition.add(
        new Origin("hidden type", opaque),
        Goals.aliasEq(alias, opaque.hidden()),
        List.of(Goals.REVEAL));
    Term rigid = Goals.aliasEq(alias, Types.rigid(alias));
    definition.add(Clause.of(new Origin("rigid opaque type", opaque), rigid).asFallback());
  }

  private static boolean isAboutTypeAsWritten(Kind predicate) {
    return predicate == Kind.TYPE_WELL_FORMED || predicate == Kind.TYPE_FROM_ENV;
  }

  private static Clause[] flattenInputs(Literal goal, Assumptions assumed, RigidForms forms) {
    Symbol predicate = goal.symbol();
    if (isAboutTypeAsWritten(predicate.kind())) {
      return goal.first().kind().isAlias()
          ? Clauses.when(RIGID, predicate.apply(Types.rigid(goal.first())))
          : Clause.NONE;
    }
    Flattener unrevealed = new Flattener(false, assumed, forms);
    Literal[] conditions = unrevealed.conditions(goal);
    if (conditions.length == 0) {
      return Clause.NONE;
    }
    Clause clause = Clause.forGoal(NORMALIZED, conditions);
    if (!unrevealed.metOpaque || !assumed.reveal) {
      return new Clause[] {clause};
    }
    return new Clause[] {
      predicate.kind() == Kind.ALIAS_EQ ? clause.asFallback() : clause,
      Clause.forGoal(REVEALED, new Flattener(true, assumed, forms).conditions(goal))
    };
  }

  private static final class Flattener extends Rewriter {
    private static final Term[] FIRST_PARAMS = new Term[8];

    static {
      Arrays.setAll(FIRST_PARAMS, Flattener::newParam);
    }

    private final boolean reveal;
    private final Assumptions assumed;
    private final RigidForms forms;
    private final ArrayList<Literal> conditions = new ArrayList<>(2);
    private @Nullable Term firstAlias;
    private @Nullable Map<Term, Term> laterAliases;
    private boolean metOpaque;

    Flattener(boolean reveal, Assumptions assumed, RigidForms forms) {
      super(Term.ALIASES);
      this.reveal = reveal;
      this.assumed = assumed;
      this.forms = forms;
    }

    /** The equations and then the flattened goal; nothing if no alias can be taken out. */
    Literal[] conditions(Literal goal) {
      Literal flat =
          goal.with(
              rewrite(goal.first()),
              rewrite(goal.middle()),
              goal.isEquation() ? goal.last() : rewrite(goal.last()));
      if (!flat.hasArgsOf(goal)) {
        conditions.add(flat);
      }
      return conditions.toArray(new Literal[0]);
    }

    @Override
    protected Term visit(Term term) {
      // An alias over a binder's variables has no meaning until the unifier opens the binder.
      if (!term.kind().isAlias() || (term.has(Term.BOUND) && Binders.escapes(term))) {
        return rewriteArgs(term);
      }
      if (term.kind() == Kind.OPAQUE && !reveal) {
        metOpaque = true;
        return Types.rigid(rewriteArgs(term));
      }
      Term rigid = forms.of(term, assumed);
      if (rigid != null) {
        return rigid;
      } else if (firstAlias == null) {
        firstAlias = term;
        return equate(term);
      } else if (term == firstAlias) {
        return FIRST_PARAMS[0];
      }
      laterAliases = laterAliases == null ? new HashMap<>() : laterAliases;
      return laterAliases.computeIfAbsent(term, this::equate);
    }

    private Term equate(Term alias) {
      int number = conditions.size();
      Term param = number < FIRST_PARAMS.length ? FIRST_PARAMS[number] : newParam(number);
      conditions.add(Literal.aliasEq(alias, param));
      return param;
    }

    private static Term newParam(int number) {
      return Variables.param(number, Sort.TYPE, "Normal" + number);
    }
  }
}
