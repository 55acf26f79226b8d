package dev.rondo.syntax;

import dev.rondo.program.Program;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Binders;
import dev.rondo.term.FnQualifiers;
import dev.rondo.term.Goals;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;

/** Builds goals about {@link Samples#EVERYTHING} through the term API, with no text. */
final class RandomGoals {
  private static final List<Sort> SORTS = List.of(Sort.values()).remove(Sort.GOAL);

  private final Random random;
  private final List<TypeDecl> types;
  private final Trait iter;
  private final AssocType lent;
  private final List<Trait> autoTraits;
  private List<Term> scope = List.empty();

  RandomGoals(Program program, long seed) {
    random = new Random(seed);
    types = program.declarations().filter(TypeDecl.class::isInstance).map(TypeDecl.class::cast);
    List<TraitDecl> traits =
        program.declarations().filter(TraitDecl.class::isInstance).map(TraitDecl.class::cast);
    iter = traits.last().name();
    lent = traits.last().assocTypes().last().name();
    autoTraits = traits.take(2).map(TraitDecl::name);
  }

  Term goal(int depth) {
    int next = depth - 1;
    return switch (random.nextInt(depth <= 0 ? 3 : 9)) {
      case 0 -> atom();
      case 1 -> equation(pick(SORTS));
      case 2 -> Goals.subtype(type(2), type(2));
      case 3 -> Goals.and(List.fill(2 + random.nextInt(2), () -> goal(next)));
      case 4 -> under(SORTS, params -> Goals.forall(params, goal(next)));
      case 5 -> under(SORTS, params -> Goals.exists(params, goal(next)));
      case 6 -> Goals.not(goal(next));
      case 7 -> Goals.assuming(some(() -> hypothesis(next)), goal(next));
      default -> Goals.and(bound(type(2), 2));
    };
  }

  private Term equation(Sort sort) {
    return Goals.equal(arg(sort, 3), arg(sort, 3));
  }

  private Term hypothesis(int depth) {
    return under(
        SORTS, params -> Goals.forall(params, Goals.clause(atom(), some(() -> goal(depth)))));
  }

  private Term atom() {
    Term projection = lent.of(type(2), type(1), arg(Sort.LIFETIME, 0));
    return switch (random.nextInt(9)) {
      case 0 -> Goals.aliasEq(projection, type(2));
      case 1 -> Goals.normalize(projection, type(2));
      case 2 -> pick(List.of(iter.wellFormed(), iter.fromEnv())).apply(type(2), type(1));
      case 3 -> pick(List.of(Goals.WELL_FORMED, Goals.FROM_ENV, Goals.IS_LOCAL)).apply(type(2));
      case 4 -> pick(List.of(Goals.REVEAL, Goals.COMPATIBLE, iter.objectSafe()));
      case 5 -> Goals.outlives(arg(pick(List.of(Sort.TYPE, Sort.LIFETIME)), 2), Types.STATIC);
      default -> iter.of(type(3), type(2));
    };
  }

  private List<Term> bound(Term self, int depth) {
    Term arg = type(depth);
    Term equation = Goals.aliasEq(lent.of(self, arg, arg(Sort.LIFETIME, 0)), type(depth));
    return List.of(iter.of(self, arg), equation).take(1 + random.nextInt(2));
  }

  private Term arg(Sort sort, int depth) {
    List<Term> params = scope.filter(param -> sort.admits(param.sort()));
    if (!params.isEmpty() && random.nextInt(3) < (sort.isType() ? 1 : 2)) {
      return pick(params);
    }
    return switch (sort) {
      case LIFETIME -> pick(List.of(Types.STATIC, Types.ERASED));
      case CONST -> Types.constant(random.nextInt());
      default -> constructed(depth);
    };
  }

  private Term type(int depth) {
    return arg(Sort.TYPE, depth);
  }

  private Term constructed(int depth) {
    int next = depth - 1;
    Term lifetime = arg(Sort.LIFETIME, 0);
    return switch (depth <= 0 ? 0 : random.nextInt(10)) {
      case 0 -> pick(Types.allScalars().append(Types.STR).append(Types.NEVER));
      case 1 -> Types.tuple(some(() -> type(next)).toJavaArray(Term[]::new));
      case 2 -> Types.array(Types.slice(type(next)), arg(Sort.CONST, 0));
      case 3 -> Types.ref(lifetime, type(next));
      case 4 -> Types.refMut(lifetime, type(next));
      case 5 -> random.nextBoolean() ? Types.ptrMut(type(next)) : Types.ptrConst(type(next));
      case 6 -> lent.of(type(next), type(next), lifetime);
      case 7 -> under(List.of(Sort.LIFETIME), params -> Binders.bind(params, fnPointer(next)));
      case 8 -> {
        List<Term> bounds =
            under(SORTS, params -> bound(Types.DYN_SELF, next).map(it -> Binders.bind(params, it)));
        yield Types.dyn(bounds, some(() -> pick(autoTraits)), lifetime);
      }
      default -> {
        TypeDecl type = pick(types);
        yield type.name()
            .of(type.params().map(it -> arg(it.sort(), next)).toJavaArray(Term[]::new));
      }
    };
  }

  private Term fnPointer(int depth) {
    FnQualifiers qualifiers =
        new FnQualifiers(random.nextBoolean(), random.nextBoolean(), random.nextBoolean());
    return Types.fnPointer(qualifiers, some(() -> type(depth)), type(depth));
  }

  private <T> T under(List<Sort> sorts, Function<List<Term>, T> body) {
    List<Term> outer = scope;
    for (Sort sort : some(() -> pick(sorts))) {
      String name = sort == Sort.LIFETIME ? "'" + (char) ('a' + scope.size()) : "T" + scope.size();
      scope = scope.append(Variables.param(scope.size(), sort, name));
    }
    T result = body.apply(scope.drop(outer.size()));
    scope = outer;
    return result;
  }

  private <T> List<T> some(Supplier<T> element) {
    return List.fill(random.nextInt(3), element);
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
