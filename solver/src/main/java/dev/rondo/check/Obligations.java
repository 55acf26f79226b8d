package dev.rondo.check;

import dev.rondo.Answer;
import dev.rondo.check.Violation.Note;
import dev.rondo.program.Declaration;
import dev.rondo.program.Lang;
import dev.rondo.program.Program;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks the goals of one item. The solver alone decides whether a goal fails; a failed {@code
 * WellFormed} goal is then traced to the bounds behind it, which are what the author can add.
 */
final class Obligations {
  /** A trait's where-clauses can imply endlessly many bounds. */
  private static final int MOST_GOALS_TRACED = 256;

  private final Declaration item;
  private final Program program;
  private final Set<Violation> violations = new LinkedHashSet<>();
  private final Set<Term> reported = new HashSet<>();

  Obligations(Declaration item, Program program) {
    this.item = item;
    this.program = program;
  }

  /** The program's trait for a lang item, unless it has the wrong number of parameters. */
  static @Nullable Trait langTrait(Program program, Lang lang, int arity) {
    Trait trait = program.langTrait(lang);
    return trait != null && trait.arity() == arity ? trait : null;
  }

  Collection<Violation> violations() {
    return violations;
  }

  void add(Violation violation) {
    violations.add(violation);
  }

  /** Reports each bound that keeps the goal from being {@code yes}, once for the item. */
  void require(Scope scope, Term goal, Supplier<Note> why) {
    Answer answer = scope.ask(goal);
    if (answer.isYes()) {
      return;
    }
    Failure whole = new Failure(goal, answer, List.of(why.get()));
    for (Failure cause : causes(scope, whole).orElse(List.of(whole))) {
      if (reported.add(cause.goal)) {
        add(new Violation.Unmet(item, cause.goal, cause.answer, cause.notes));
      }
    }
  }

  private record Failure(Term goal, Answer answer, List<Note> notes) {}

  /** A condition of a {@code WellFormed} goal, and the reason for it if that needs saying. */
  private record Condition(Term goal, List<Note> why) {}

  private List<Failure> causes(Scope scope, Failure whole) {
    List<Failure> causes = List.empty();
    Set<Term> seen = new HashSet<>(Set.of(whole.goal));
    Queue<Failure> pending = new ArrayDeque<>(Set.of(whole));
    while (!pending.isEmpty() && seen.size() < MOST_GOALS_TRACED) {
      Failure failure = pending.remove();
      if (failure.answer.isOverflow()) {
        continue;
      }
      for (Condition condition : conditions(failure.goal, scope)) {
        Answer answer = seen.add(condition.goal) ? scope.ask(condition.goal) : null;
        if (answer == null || answer.isYes()) {
          continue;
        }
        Failure part = new Failure(condition.goal, answer, failure.notes.prependAll(condition.why));
        if (isWellFormedness(part.goal)) {
          pending.add(part);
        } else {
          causes = causes.prepend(part);
        }
      }
    }
    return causes.reverse();
  }

  private static boolean isWellFormedness(Term goal) {
    return goal.kind() == Kind.FORALL
        ? isWellFormedness(goal.lastArg())
        : goal.kind() == Kind.WELL_FORMED || goal.kind() == Kind.TYPE_WELL_FORMED;
  }

  private List<Condition> conditions(Term goal, Scope scope) {
    return switch (goal.kind()) {
      case FORALL -> {
        List<Term> own = goal.args().init();
        yield conditions(goal.lastArg(), scope.inner(own, List.empty()))
            .map(inner -> new Condition(Quantifiers.over(own, inner.goal), inner.why));
      }
      case WELL_FORMED -> ofTraitBound(goal, scope);
      case TYPE_WELL_FORMED -> ofType(goal.arg(0));
      default -> List.empty();
    };
  }

  /** What a bound implies is of no interest while the bound itself is missing. */
  private List<Condition> ofTraitBound(Term goal, Scope scope) {
    Term bound = goal.trait().of(goal.argArray());
    if (!scope.proves(bound)) {
      return List.of(new Condition(bound, List.empty()));
    }
    TraitDecl trait = program.declarationOf(goal.trait());
    return whereClauses(trait.where(), goal, trait.name().name(), trait);
  }

  private List<Condition> ofType(Term type) {
    return switch (type.kind()) {
      case NOMINAL, RIGID_OPAQUE -> {
        TypeDecl declared = program.declarationOf(type.typeName());
        yield whereClauses(declared.where(), type, declared.name().name(), declared);
      }
      case RIGID_PROJECTION -> {
        TraitDecl trait = program.declarationOf(type.trait());
        Term[] traitArgs = type.args().take(trait.name().arity()).toJavaArray(Term[]::new);
        Term bound = trait.name().wellFormed().apply(traitArgs);
        String name = trait.name() + "::" + type.assocType();
        yield whereClauses(trait.assoc(type.assocType()).where(), type, name, trait)
            .prepend(new Condition(bound, List.of(new Note("required to name `" + type + "`"))));
      }
      case TUPLE -> elements(type, type.args().dropRight(1));
      case SLICE, ARRAY -> elements(type, List.of(type.arg(0)));
      case REF, REF_MUT, PTR_CONST, PTR_MUT -> elements(type, List.empty());
      default -> List.empty();
    };
  }

  private static List<Condition> whereClauses(
      List<Term> where, Term instance, String name, Declaration declaration) {
    List<Note> why = List.of(new Note("required by a bound in `" + name + "`", declaration.span()));
    return Substitution.instantiate(where, instance.argArray())
        .map(clause -> new Condition(Goals.wellFormed(clause), why));
  }

  private List<Condition> elements(Term type, List<Term> mustBeSized) {
    List<Condition> wellFormed =
        type.args()
            .filter(arg -> arg.sort().isType())
            .map(arg -> arg.kind().isAlias() ? Types.rigid(arg) : arg)
            .map(arg -> new Condition(Goals.WELL_FORMED.apply(arg), List.empty()));
    Trait sized = langTrait(program, Lang.SIZED, 1);
    if (sized == null) {
      return wellFormed;
    }
    List<Note> why = List.of(new Note("required of an element of `" + type + "`"));
    return wellFormed.appendAll(mustBeSized.map(element -> new Condition(sized.of(element), why)));
  }
}
