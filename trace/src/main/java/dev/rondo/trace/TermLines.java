package dev.rondo.trace;

import dev.rondo.term.AssocType;
import dev.rondo.term.Binders;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Name;
import dev.rondo.term.Sort;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import dev.rondo.trace.Definition.TermLine;
import io.vavr.collection.List;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes a term apart into a line, and puts the same term together again. */
final class TermLines {
  private static final Set<Kind> VARIABLES =
      EnumSet.of(Kind.PARAM, Kind.VARIABLE, Kind.PLACEHOLDER, Kind.BOUND, Kind.ARBITRARY);
  private static final Set<Kind> NEVER_EMPTY =
      EnumSet.of(Kind.FN_POINTER, Kind.DYN, Kind.FORALL, Kind.EXISTS, Kind.CLAUSE);
  private static final Map<Kind, Symbol> BUILT_IN = builtIn();

  private TermLines() {}

  static TermLine of(int id, Term term) {
    Kind kind = term.kind();
    boolean variable = VARIABLES.contains(kind);
    return new TermLine(
        id,
        kind,
        nameOf(term.symbol()),
        kind == Kind.PARAM || kind == Kind.SCALAR ? term.symbol().name() : null,
        variable ? term.sort() : null,
        variable || kind == Kind.CONST ? term.number() : null,
        kind == Kind.VARIABLE ? term.universe() : null,
        kind == Kind.FN_POINTER ? term.qualifiers() : null,
        term.args());
  }

  /** Whether its kind, name and arguments are all that its line has. */
  static boolean isPlain(Term term) {
    return term.arity() > 0 ? term.kind() != Kind.FN_POINTER : term.kind() == Kind.NOMINAL;
  }

  static @Nullable Name nameOf(Symbol symbol) {
    return symbol.owner() instanceof Name name ? name : null;
  }

  static Term build(TermLine line) {
    if (VARIABLES.contains(line.kind())) {
      return variable(line, required(line.sort(), "sort"), required(line.number(), "number"));
    } else if (NEVER_EMPTY.contains(line.kind()) && line.args().isEmpty()) {
      throw new IllegalArgumentException("the field `args` is missing");
    }
    Term[] args = line.args().toJavaArray(Term[]::new);
    return switch (line.kind()) {
      case CONST -> Types.constant(required(line.number(), "number"));
      case SCALAR -> Types.scalar(required(line.text(), "text"));
      case TUPLE -> Types.tuple(args);
      case FN_POINTER ->
          Types.fnPointer(
              required(line.qualifiers(), "qualifiers"), line.args().init(), line.args().last());
      default -> symbol(line.kind(), line.name()).apply(args);
    };
  }

  static Symbol symbol(Kind kind, @Nullable Name name) {
    Symbol found = name == null ? BUILT_IN.get(kind) : declared(kind, name);
    if (found == null || found.kind() != kind) {
      throw new IllegalArgumentException("the `name` does not suit the `kind`");
    }
    return found;
  }

  private static Symbol declared(Kind kind, Name name) {
    if (name instanceof Trait trait) {
      return switch (kind) {
        case FROM_ENV -> trait.fromEnv();
        case WELL_FORMED -> trait.wellFormed();
        case LOCAL_IMPL_ALLOWED -> trait.localImplAllowed();
        case OBJECT_SAFE -> trait.objectSafe().symbol();
        default -> trait.implemented();
      };
    } else if (name instanceof AssocType assoc) {
      return switch (kind) {
        case ALIAS_EQ -> assoc.aliasEq();
        case NORMALIZE -> assoc.normalize();
        case PROJECTION -> assoc.of(units(assoc)).symbol();
        default -> assoc.rigid();
      };
    }
    TypeName type = (TypeName) name;
    return switch (kind) {
      case ALIAS_EQ -> type.aliasEq();
      case OPAQUE -> type.of(units(type)).symbol();
      default -> type.rigid();
    };
  }

  private static Term variable(TermLine line, Sort sort, int number) {
    if (number < 0) {
      throw new IllegalArgumentException("a variable's `number` cannot be negative");
    }
    return switch (line.kind()) {
      case PARAM -> Variables.param(number, sort, required(line.text(), "text"));
      case VARIABLE -> Variables.inference(number, sort, required(line.universe(), "universe"));
      case PLACEHOLDER -> Variables.placeholder(number, sort);
      case BOUND -> Variables.bound(number >>> 16, number & 0xFFFF, sort);
      default -> Variables.arbitrary(number, sort);
    };
  }

  private static Term[] units(Name name) {
    return List.fill(name.arity(), Types.UNIT).toJavaArray(Term[]::new);
  }

  private static <T> T required(@Nullable T value, String field) {
    return Objects.requireNonNull(value, () -> "the field `" + field + "` is missing");
  }

  /** The symbols that need no name, taken from a sample of each. */
  private static Map<Kind, Symbol> builtIn() {
    Term type = Types.UNIT;
    Term goal = Goals.TRUE;
    Term region = Variables.param(0, Sort.LIFETIME, "'a");
    Map<Kind, Symbol> symbols = new EnumMap<>(Kind.class);
    List.of(Types.STATIC, Types.ERASED, Types.STR, Types.NEVER, Types.DYN_SELF)
        .pushAll(List.of(Types.slice(type), Types.array(type, type), Types.ref(region, type)))
        .pushAll(List.of(Types.refMut(region, type), Types.ptrConst(type), Types.ptrMut(type)))
        .push(Types.dyn(List.empty(), List.empty(), region), Binders.bind(List.of(region), region))
        .push(Goals.COMPATIBLE, Goals.REVEAL, Goals.AMBIGUOUS, Goals.OVERSIZED, goal)
        .push(Goals.forall(List.of(region), goal), Goals.exists(List.of(region), goal))
        .push(Goals.implies(List.empty(), goal), Goals.not(goal), Goals.clause(goal, List.of(goal)))
        .push(Goals.equal(type, type), Goals.subtype(type, type), Goals.outlives(type, region))
        .map(Term::symbol)
        .push(Goals.WELL_FORMED, Goals.FROM_ENV, Goals.IS_LOCAL, Goals.IS_UPSTREAM)
        .push(Goals.IS_FULLY_VISIBLE, Goals.DOWNSTREAM_TYPE)
        .forEach(symbol -> symbols.put(symbol.kind(), symbol));
    return symbols;
  }
}
