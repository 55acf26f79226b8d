package dev.rondo.rules;

import dev.rondo.infer.Change;
import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseSource;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.Edit;
import dev.rondo.program.Host;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.ProgramEditedException;
import dev.rondo.program.RuleDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** The clauses of a host's program under Rust's rules. Safe to share between threads. */
public final class Rules implements ClauseSource {
  private final Declarations declarations;
  private final Definitions definitions;
  private final RigidForms rigidForms = new RigidForms(this::derive);
  private final AssocBounds assocBounds;
  private final SelfBounds selfBounds;
  private final int sizeLimit;

  /** Set before an edit changes anything, so whatever was read while it is unset is sound. */
  private final AtomicBoolean superseded;

  /**
   * Makes the rules of a program. Nothing is read from the host until a goal needs it.
   *
   * @param sizeLimit how far implied bounds may grow before they count as incomplete
   */
  public Rules(Host host, int sizeLimit) {
    this(new Declarations(host), sizeLimit, new AtomicBoolean());
  }

  private Rules(Declarations declarations, int sizeLimit, AtomicBoolean superseded) {
    this(declarations, new Definitions(declarations, sizeLimit), sizeLimit, superseded);
  }

  private Rules(
      Declarations declarations, Definitions definitions, int sizeLimit, AtomicBoolean superseded) {
    this.declarations = declarations;
    this.definitions = definitions;
    this.sizeLimit = sizeLimit;
    this.superseded = superseded;
    assocBounds = new AssocBounds(declarations, definitions, rigidForms);
    selfBounds = new SelfBounds(declarations, sizeLimit);
  }

  @Override
  public Clause[] clauses(Literal goal, Term environment) {
    try {
      return derive(goal, environment);
    } finally {
      requireCurrent();
    }
  }

  /** The host's replies that are remembered so far. */
  public DeclarationsRead declarationsRead() {
    return declarations.read();
  }

  /** The host's impls of a trait, with the edits that wait for them to be read. */
  public Impls asEdited(Trait name, Impls reply) {
    return declarations.asEdited(name, reply);
  }

  /** The host's rules, with the edits that wait for them to be read. */
  public List<RuleDecl> asEdited(List<RuleDecl> reply) {
    return declarations.asEdited(reply);
  }

  /** About how many replies the host has given these rules. */
  public int replies() {
    return declarations.replies();
  }

  /** The same rules, with nothing built yet. */
  public Rules withoutDefinitions() {
    return new Rules(declarations, sizeLimit, superseded);
  }

  /** The same rules, which know only their edits and will read the host again. */
  public Rules withoutReplies() {
    return new Rules(declarations.withoutReplies(), sizeLimit, superseded);
  }

  /** The rules to {@link #edit}. These throw {@link ProgramEditedException} from now on. */
  public Rules supersede() {
    superseded.set(true);
    return new Rules(declarations, definitions, sizeLimit, new AtomicBoolean());
  }

  /**
   * Changes the program of rules that nobody has used yet.
   *
   * @param then is given what has changed, which it must not keep
   */
  public <T> T edit(Edit edit, Function<Change, T> then) {
    Difference.Builder edited = new Difference.Builder();
    definitions.edit(() -> new Revision(declarations, definitions, edited).apply(edit));
    declarations.watch(edited.names);
    try {
      return then.apply(new Difference(this, definitions, edited));
    } finally {
      declarations.watch(null);
    }
  }

  private void requireCurrent() {
    if (superseded.get()) {
      throw new ProgramEditedException();
    }
  }

  private Clause[] derive(Literal goal, Term environment) {
    Symbol predicate = goal.symbol();
    Definition definition = definitions.of(predicate);
    Assumptions assumed = definitions.assumedIn(environment);
    if (definition.flounders(goal)) {
      return Clauses.FLOUNDERED;
    }
    Clause[] flattened = Aliases.flatten(goal, assumed, rigidForms);
    if (flattened.length > 0) {
      return Aliases.beside(flattened, assumedOfSameSelf(goal, assumed), predicate);
    }
    boolean selfHasBounds = definition.isAboutSelf() && carriesBounds(goal.first());
    return assumed.isEmpty() && !selfHasBounds
        ? declared(definition, goal, environment)
        : withBounds(definition, goal, assumed, selfHasBounds);
  }

  private Clause[] declared(Definition definition, Literal goal, Term environment) {
    Clause[] declared = definition.clauses(goal);
    return goal.kind() == Kind.ALIAS_EQ && goal.symbol().owner() instanceof AssocType name
        ? Clauses.concat(normalizations(name, goal, environment), declared)
        : declared;
  }

  /** The declared clauses, after those from hypotheses and from the self type's own bounds. */
  private Clause[] withBounds(
      Definition definition, Literal goal, Assumptions assumed, boolean selfHasBounds) {
    Symbol predicate = goal.symbol();
    Clauses found = new Clauses();
    assumed.addClauses(goal, rigidForms, found);
    if (found.settle(goal)) {
      return found.toArray();
    }
    if (selfHasBounds && goal.first().kind() == Kind.RIGID_PROJECTION) {
      assocBounds.addDeclared(predicate, goal.first(), found);
    } else if (selfHasBounds) {
      selfBounds.add(predicate, goal.first(), found);
    }
    if (definition.isAboutSelf() && !assumed.isEmpty()) {
      assocBounds.addImpliedByGoal(goal, found);
      assocBounds.addImpliedByHypotheses(goal, assumed, found);
      if (assumed.compatible) {
        Coherence.addFutureImpls(declarations, goal, found);
      }
    }
    return Clauses.concat(found.toArray(), declared(definition, goal, assumed.environment));
  }

  /** The known impls of a trait, one of whose goals has been answered. */
  public List<ImplDecl> implsOf(Trait trait) {
    try {
      return declarations.impls(trait).known();
    } finally {
      requireCurrent();
    }
  }

  @Override
  public boolean isCoinductive(Symbol predicate) {
    try {
      return definitions.of(predicate).isCoinductive();
    } finally {
      requireCurrent();
    }
  }

  /**
   * {@code AliasEq(P = U) :- Normalize(P -> U)}. If the inputs are known, the clauses of that goal
   * stand in its place; if not, they must be reduced to one answer before that meets the fallback.
   */
  private Clause[] normalizations(AssocType name, Literal goal, Term environment) {
    Literal normalize = goal.with(name.normalize());
    if (!environment.has(Term.VARIABLES) && !goal.hasInput(Term.VARIABLES | Term.ALIASES)) {
      return derive(normalize, environment);
    }
    Origin origin = new Origin("normalized projection", declarations.trait(name.trait()));
    return Clauses.when(origin, normalize);
  }

  /** The hypotheses that speak of the goal's self type as it is written, aliases and all. */
  private Clause[] assumedOfSameSelf(Literal goal, Assumptions assumed) {
    if (assumed.isEmpty()) {
      return Clause.NONE;
    }
    Clauses same = new Clauses();
    assumed.addOfSameSelf(goal, same);
    Clauses implied = new Clauses();
    assocBounds.addImpliedByGoal(goal, implied);
    for (Clause clause : implied.toArray()) {
      Literal head = clause.headLiteral();
      if (head != null && head.first() == goal.first()) {
        same.add(clause);
      }
    }
    return same.toArray();
  }

  private static boolean carriesBounds(Term type) {
    Kind kind = type.kind();
    return kind == Kind.DYN || kind == Kind.RIGID_OPAQUE || kind == Kind.RIGID_PROJECTION;
  }
}
