package dev.rondo.bench.model;

import static dev.rondo.bench.model.Syntax.join;

import dev.rondo.bench.model.Workload.Impl;
import dev.rondo.bench.model.Workload.Mode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Writes a synthetic workload for SWI-Prolog. An associated type is a last, output argument. It
 * handles goals of one bound, and supertraits and hypotheses without arguments.
 */
public final class Prolog {
  private static final String DRIVER =
      """
      answer(prove(G), A) :- ( call(G) -> A = yes([]) ; A = no ).
      answer(refute(G), A) :- ( call(G) -> A = no ; A = yes([]) ).
      answer(find(Vs, G), A) :- findall(Vs, G, L),
          ( L = [S] -> A = yes(S) ; L == [] -> A = no ; A = maybe ).
      answer(under(Hs, Q), A) :- maplist(call, Hs), answer(Q, A).
      answers([], []).
      answers([Q|Qs], [A|As]) :- answer(Q, A), answers(Qs, As).

      show(T) :- atom(T), !, write(T).
      show(T) :- T =.. [F,A|As], write(F), write('<'),
          show(A), forall(member(B, As), (write(','), show(B))), write('>').
      report(yes(Vs)) :- !, write(yes), forall(member(V, Vs), (write('\\t'), show(V))), nl.
      report(A) :- writeln(A).

      main :- findall(Q, goal(Q), Qs), garbage_collect,
          statistics(cputime, T0), answers(Qs, As), statistics(cputime, T1),
          maplist(report, As), Ms is (T1 - T0) * 1000,
          format(user_error, "solve_ms=~3f~n", [Ms]).
      """;

  private final List<String> lines = new ArrayList<>();

  private Prolog() {}

  public static String write(Workload work) {
    Prolog prolog = new Prolog();
    prolog.lines.add(":- style_check(-singleton), style_check(-discontiguous).");
    boolean assumable = work.goals().stream().anyMatch(goal -> !goal.given().isEmpty());
    for (Trait trait : work.traits) {
      List<Impl> impls = work.impls.stream().filter(it -> it.head().trait() == trait).toList();
      if (trait.auto) {
        prolog.complement(trait, impls, work);
      } else {
        prolog.predicate(trait, impls, assumable);
      }
    }
    work.goalsByEnvironment().forEach(prolog::goals);
    return String.join("\n", prolog.lines) + "\n" + DRIVER;
  }

  private void predicate(Trait trait, List<Impl> impls, boolean assumable) {
    if (trait.tabled) {
      lines.add(":- table '" + trait.name + "'/1.");
    }
    if (assumable) {
      String implied = join(trait.supers, it -> ", 'assume " + it.trait().name + "'(T)", "");
      lines.add(
          """
          :- dynamic 'given %1$s'/1.
          'assume %1$s'(T) :- ( 'given %1$s'(T) -> true ; assertz('given %1$s'(T))%2$s ).
          '%1$s'(T) :- atom(T), 'given %1$s'(T), !.\
          """
              .formatted(trait.name, implied));
    }
    for (Impl impl : impls) {
      Clause clause = new Clause();
      impl.where().forEach(clause::require);
      String head = clause.call("", impl.head());
      lines.add(
          head + (clause.calls.isEmpty() ? "" : " :- " + String.join(", ", clause.calls)) + ".");
    }
  }

  /** Tabling finds least fixed points, so an auto trait is defined by where it fails. */
  private void complement(Trait trait, List<Impl> written, Workload work) {
    Set<String> explicit =
        written.stream().map(impl -> impl.head().self().name()).collect(Collectors.toSet());
    List<Impl> impls = new ArrayList<>(written);
    for (Workload.Struct struct : work.structs) {
      if (!explicit.contains(struct.type().name())) {
        List<Bound> fields = struct.fields().stream().map(field -> field.is(trait)).toList();
        impls.add(new Impl(struct.type().is(trait), fields, Mode.POSITIVE));
      }
    }
    lines.add(":- table 'shared not " + trait.name + "'/1.");
    Clause clause = new Clause();
    for (Impl impl : impls) {
      String head = clause.call("not ", impl.head());
      String body =
          impl.where().isEmpty()
              ? "fail"
              : join(impl.where(), it -> clause.call("not ", it), " ; ");
      if (impl.mode() == Mode.NEGATIVE) {
        lines.add(head + " :- !.");
      } else if (impl.where().stream().allMatch(it -> it.self() instanceof Type.Var)) {
        lines.add(head + " :- !, ( " + body + " ).");
      } else {
        String shared = clause.call("shared not ", impl.head());
        lines.add(head + " :- !, " + shared + ".\n" + shared + " :- " + body + ".");
      }
    }
  }

  /** Each environment has constants of its own, so nothing needs retracting. */
  private void goals(List<Goal> run) {
    Clause clause = new Clause();
    Goal first = run.getFirst();
    first.universals().forEach(v -> clause.names.put(v, "p" + lines.size() + "_" + v.name()));
    for (Goal goal : run) {
      Bound bound = goal.bounds().getFirst();
      String query = "prove(" + clause.call("", bound) + ")";
      if (bound.trait().auto) {
        query = "refute(" + clause.call("not ", bound) + ")";
      } else if (!goal.unknowns().isEmpty()) {
        query =
            "find([" + join(goal.unknowns(), Type::name, ",") + "]," + clause.call("", bound) + ")";
      }
      if (goal == first && !goal.given().isEmpty()) {
        String given = join(goal.given(), it -> clause.call("assume ", it), ",");
        query = "under([" + given + "]," + query + ")";
      }
      lines.add("goal(" + query + ").");
    }
  }

  /** Flattens bounds into calls. */
  private static final class Clause {
    final Map<Type, String> names = new HashMap<>();
    final List<String> calls = new ArrayList<>();

    String call(String prefix, Bound bound) {
      return term(prefix + bound.trait().name, bound.types().toList());
    }

    void require(Bound bound) {
      if (bound.trait().item == null) {
        calls.add(call("", bound));
      } else if (!names.containsKey(bound.item())) {
        String output = "Out" + names.size();
        names.put(bound.item(), output);
        calls.add(call("", bound.giving(new Type.Var(output))));
      }
    }

    private String type(Type type) {
      if (type instanceof Type.Projection item) {
        require(new Bound(item.trait(), item.args(), null));
        return Objects.requireNonNull(names.get(item));
      }
      return type instanceof Type.Var
          ? names.getOrDefault(type, type.name())
          : term(type.name(), type.args());
    }

    private String term(String name, List<Type> args) {
      return "'" + name + "'" + (args.isEmpty() ? "" : "(" + join(args, this::type, ",") + ")");
    }
  }
}
