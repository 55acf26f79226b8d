package dev.rondo.term;

import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.function.Function;

/**
 * Writes terms in source syntax. What has none is written as follows: inference variables as {@code
 * _0} and {@code '_2}, placeholders as {@code !1}, and the rigid form of an alias as the alias.
 *
 * <p>Sharing can make a term exponentially long to write out, so text is cut off with {@code …} at
 * a given length. A printer is for one thread.
 */
public final class Printer {
  /** Where {@link Term#toString} is cut off. */
  static final int DEFAULT_LENGTH = 1_000_000;

  private static final Term TRIVIAL = Goals.equal(Types.UNIT, Types.UNIT);

  /** A piece that brings parameters into scope and lists them. */
  private record Enter(List<Term> params) {}

  /** A piece that ends the scope of the last parameters. */
  private record Leave(int count) {}

  private final Spelling spelling;
  private final ParamNames names;
  private final int maxLength;

  /** Makes a printer that cuts each text off after {@code maxLength} characters. */
  public Printer(Spelling spelling, int maxLength) {
    this.spelling = spelling;
    this.names = new ParamNames(spelling);
    this.maxLength = maxLength;
  }

  static String print(Term term) {
    return new Printer(Spelling.DECLARED, DEFAULT_LENGTH).term(term);
  }

  /** A type, lifetime, constant, goal or clause. */
  public String term(Term term) {
    return write(term);
  }

  /** Goals with commas between them. */
  public String goals(List<Term> goals) {
    return write(conjuncts(goals));
  }

  /** What follows {@code where}. */
  public String whereClauses(List<Term> clauses) {
    List<WrittenBound> bounds = WrittenBound.joined(clauses.map(WrittenBound::quantified), true);
    return write(join(bounds, ", ", bound -> under("forall", bound, predicate(bound))));
  }

  /** Where-clauses on one type, as what follows its colon. */
  public String bounds(List<Term> clauses) {
    return write(boundList(WrittenBound.joined(clauses.map(WrittenBound::quantified), true)));
  }

  /** The {@code Trait<A>} of a trait atom. */
  public String traitOf(Term atom) {
    return write(traitRef(atom, List.empty()));
  }

  /** Brings parameters into scope and returns their list, which is empty text if there are none. */
  public String enter(List<Term> params) {
    return params.isEmpty() ? "" : params.map(names::enter).mkString("<", ", ", ">");
  }

  /** Ends the scope of the parameters that were last {@linkplain #enter entered}. */
  public void leave(List<Term> params) {
    names.leave(params.size());
  }

  /** Expands pieces from a stack of its own, so a deep term needs none of the thread's. */
  private String write(Object root) {
    StringBuilder text = new StringBuilder();
    ArrayDeque<Object> pending = new ArrayDeque<>();
    pending.push(root);
    while (!pending.isEmpty()) {
      Object piece = pending.pop();
      boolean full = text.length() > maxLength;
      if (piece instanceof Object[] pieces) {
        for (int i = pieces.length - 1; i >= 0; i--) {
          pending.push(pieces[i]);
        }
      } else if (piece instanceof Enter enter) {
        text.append(enter(enter.params));
      } else if (piece instanceof Leave leave) {
        names.leave(leave.count);
      } else if (!full && piece instanceof Term term) {
        pending.push(term.sort() == Sort.GOAL ? goal(term) : value(term));
      } else if (!full) {
        text.append(piece);
      }
    }
    return text.length() > maxLength ? text.substring(0, maxLength) + "…" : text.toString();
  }

  private Object value(Term term) {
    String tick = term.sort() == Sort.LIFETIME ? "'" : "";
    return switch (term.kind()) {
      case PARAM -> names.of(term);
      case VARIABLE, PLACEHOLDER, ARBITRARY -> seq(tick, term.symbol().name(), term.number());
      case BOUND -> seq(tick, "^", Variables.depthOf(term), ".", Variables.indexOf(term));
      case CONST -> Integer.toUnsignedString(term.number());
      case NOMINAL, OPAQUE, RIGID_OPAQUE, PROJECTION, RIGID_PROJECTION -> named(term);
      case TUPLE -> seq("(", commas(term.args()), term.arity() == 1 ? ",)" : ")");
      case SLICE -> seq("[", term.arg(0), "]");
      case ARRAY -> seq("[", term.arg(0), "; ", term.arg(1), "]");
      case REF -> seq("&", term.arg(0), " ", term.arg(1));
      case REF_MUT -> seq("&", term.arg(0), " mut ", term.arg(1));
      case PTR_CONST, PTR_MUT -> seq(term.symbol().name(), " ", term.arg(0));
      case FN_POINTER -> fnPointer(term);
      case DYN -> {
        List<WrittenBound> bounds = term.args().tail().map(bound -> names.open(bound, term));
        yield seq("dyn ", boundList(WrittenBound.joined(bounds, false)), " + ", term.arg(0));
      }
      case BINDER -> {
        WrittenBound opened = names.open(term, term);
        yield under(term.arg(0).sort() == Sort.GOAL ? "forall" : "for", opened, opened.head());
      }
      default -> term.symbol().name();
    };
  }

  private Object goal(Term goal) {
    return switch (goal.kind()) {
      case IMPLEMENTED -> predicate(WrittenBound.plain(goal));
      case FROM_ENV -> seq("FromEnv(", implemented(goal), ")");
      case WELL_FORMED -> seq("WellFormed(", implemented(goal), ")");
      case LOCAL_IMPL_ALLOWED -> seq("LocalImplAllowed(", implemented(goal), ")");
      case OBJECT_SAFE -> seq("ObjectSafe(", spelling.of(goal.trait()), ")");
      case ALIAS_EQ -> seq("AliasEq(", named(goal), " = ", goal.lastArg(), ")");
      case NORMALIZE -> seq("Normalize(", named(goal), " -> ", goal.lastArg(), ")");
      case AND -> goal.arity() == 0 ? TRIVIAL : conjuncts(goal.args());
      case FORALL, EXISTS -> quantifier(goal);
      case IMPLIES -> seq("if (", hypotheses(goal.arg(0).args()), ") { ", goal.arg(1), " }");
      case NOT -> seq("not { ", goal.arg(0), " }");
      case EQUAL -> seq(goal.arg(0), " = ", goal.arg(1));
      case OUTLIVES -> seq(goal.arg(0), ": ", goal.arg(1));
      case CLAUSE -> seq(goal.arg(0), " :- ", conjuncts(goal.args().tail()));
      default ->
          goal.arity() == 0
              ? goal.symbol().name()
              : seq(goal.symbol().name(), "(", commas(goal.args()), ")");
    };
  }

  private Object quantifier(Term goal) {
    Term body = goal.lastArg();
    if (body.kind() == Kind.IMPLIES
        && body.arg(0).arity() == 2
        && body.arg(0).arg(0) == Goals.COMPATIBLE
        && goal == Goals.compatible(body.lastArg(), goal.arg(0).number())
        && !Substitution.freeParams(body.lastArg()).contains(goal.arg(0))) {
      return seq("compatible { ", body.lastArg(), " }");
    }
    return braced(goal.symbol().name(), goal.args().init(), body);
  }

  private Object conjuncts(List<Term> goals) {
    return join(
        WrittenBound.joined(goals.map(WrittenBound::plain), true),
        ", ",
        goal -> goal.head().kind() == Kind.AND ? seq("(", goal.head(), ")") : predicate(goal));
  }

  private Object hypotheses(List<Term> hypotheses) {
    return join(
        WrittenBound.joined(hypotheses.map(Printer::asWritten), true),
        "; ",
        clause ->
            clause.params().isEmpty()
                ? predicate(clause)
                : braced("forall", clause.params(), predicate(clause)));
  }

  /** Source reads an assumed {@code T: Trait} as {@code FromEnv}, unless it has a condition. */
  private static WrittenBound asWritten(Term hypothesis) {
    WrittenBound clause = WrittenBound.quantified(hypothesis);
    Term head = clause.head();
    Term written =
        switch (head.kind()) {
          case FROM_ENV -> implemented(head);
          case IMPLEMENTED -> Goals.clause(head, List.of(TRIVIAL));
          default -> head;
        };
    return new WrittenBound(clause.params(), written, List.empty());
  }

  private static Term implemented(Term traitAtom) {
    return traitAtom.trait().of(traitAtom.argArray());
  }

  private Object predicate(WrittenBound bound) {
    Term head = bound.head();
    return head.kind() == Kind.IMPLEMENTED
        ? seq(head.arg(0), ": ", traitRef(head, bound.equations()))
        : head;
  }

  private Object boundList(List<WrittenBound> bounds) {
    return join(bounds, " + ", bound -> under("forall", bound, afterColon(bound)));
  }

  private Object afterColon(WrittenBound bound) {
    Term head = bound.head();
    return switch (head.kind()) {
      case IMPLEMENTED -> traitRef(head, bound.equations());
      case ALIAS_EQ -> traitRef(head, List.of(head));
      default -> head.lastArg();
    };
  }

  private Object traitRef(Term atom, List<Term> equations) {
    Trait trait = atom.trait();
    List<Object> args = List.narrow(atom.args().slice(1, trait.arity()));
    List<Object> values = equations.map(it -> seq(assocRef(it), " = ", it.lastArg()));
    return applied(trait, args.appendAll(values));
  }

  private Object assocRef(Term term) {
    AssocType assoc = term.assocType();
    return applied(assoc, term.args().slice(assoc.trait().arity(), assoc.arity()));
  }

  /** A declared type or a projection, or the one that an equation speaks of. */
  private Object named(Term term) {
    if (term.symbol().owner() instanceof TypeName name) {
      return applied(name, term.args().take(name.arity()));
    }
    return seq("<", term.arg(0), " as ", traitRef(term, List.empty()), ">::", assocRef(term));
  }

  private Object applied(Name name, List<?> args) {
    return args.isEmpty() ? spelling.of(name) : seq(spelling.of(name), "<", commas(args), ">");
  }

  private static Object fnPointer(Term fn) {
    FnQualifiers qualifiers = fn.qualifiers();
    List<Object> params = List.narrow(fn.args().init());
    return seq(
        qualifiers.unsafe() ? "unsafe " : "",
        qualifiers.externC() ? "extern \"C\" fn(" : "fn(",
        commas(qualifiers.variadic() ? params.append("...") : params),
        fn.lastArg() == Types.UNIT ? ")" : seq(") -> ", fn.lastArg()));
  }

  private static Object under(String keyword, WrittenBound bound, Object body) {
    List<Term> params = bound.params();
    return params.isEmpty()
        ? body
        : seq(keyword, new Enter(params), " ", body, new Leave(params.size()));
  }

  private static Object braced(String keyword, List<Term> params, Object body) {
    return seq(keyword, new Enter(params), " { ", body, " }", new Leave(params.size()));
  }

  private static Object commas(List<?> pieces) {
    return List.<Object>narrow(pieces).intersperse(", ").toJavaArray();
  }

  private static <T> Object join(List<T> items, String separator, Function<T, Object> piece) {
    return items.map(piece).intersperse(separator).toJavaArray();
  }

  private static Object seq(Object... pieces) {
    return pieces;
  }
}
