package dev.rondo.mini;

import dev.rondo.Obligation;
import dev.rondo.mini.Ast.Assign;
import dev.rondo.mini.Ast.Block;
import dev.rondo.mini.Ast.Call;
import dev.rondo.mini.Ast.Construct;
import dev.rondo.mini.Ast.Expr;
import dev.rondo.mini.Ast.Field;
import dev.rondo.mini.Ast.If;
import dev.rondo.mini.Ast.Let;
import dev.rondo.mini.Ast.Literal;
import dev.rondo.mini.Ast.Local;
import dev.rondo.mini.Ast.Named;
import dev.rondo.mini.Ast.While;
import dev.rondo.mini.Defs.Signature;
import dev.rondo.mini.Defs.StructDef;
import dev.rondo.mini.Inference.Site;
import dev.rondo.program.Params;
import dev.rondo.program.Span;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.util.function.BiConsumer;

/** Infers the types in one function's body, and requires the bounds of what it calls. */
final class Body {
  private final Items items;
  private final Inference inference;
  private final Signature function;
  private final BiConsumer<Call, List<Evidence>> onEvidence;
  private Map<String, Term> locals = HashMap.empty();

  Body(
      Items items,
      Inference inference,
      Signature function,
      BiConsumer<Call, List<Evidence>> onEvidence) {
    this.items = items;
    this.inference = inference;
    this.function = function;
    this.onEvidence = onEvidence;
  }

  void check(Block body) {
    for (var input : function.source().inputs().zip(function.inputs())) {
      locals = locals.put(input._1().name(), inference.normalize(input._2(), input._1().span()));
    }
    check(body, inference.normalize(function.output(), function.source().output().span()));
  }

  private void check(Expr expr, Term expected) {
    Term found = infer(expr);
    Expr blamed = expr;
    while (blamed instanceof Block block && block.result() != null) {
      blamed = block.result();
    }
    inference.expect(expected, found, blamed.span());
  }

  /** After an error the type is a fresh variable, so that one mistake gives one message. */
  private Term infer(Expr expr) {
    try {
      return typeOf(expr);
    } catch (Problem problem) {
      inference.errors.add(problem);
      return inference.context.newVariable();
    }
  }

  private Term typeOf(Expr expr) {
    return switch (expr) {
      case Literal(_, Long _) -> Items.INT;
      case Literal(_, Boolean _) -> Items.BOOL;
      case Literal _ -> items.string;
      case Local(var span, var name) ->
          locals
              .get(name)
              .getOrElseThrow(() -> new Problem(span, "cannot find the variable `%s`", name));
      case Call call -> call(call);
      case Field field -> field(field);
      case Construct construct -> construct(construct);
      case Block block -> block(block);
      case If branch -> {
        check(branch.condition(), Items.BOOL);
        Term type = infer(branch.then());
        check(branch.otherwise(), type);
        yield type;
      }
      case While loop -> {
        check(loop.condition(), Items.BOOL);
        check(loop.body(), Types.UNIT);
        yield Types.UNIT;
      }
      case Assign assign -> {
        check(assign.value(), infer(assign.target()));
        yield Types.UNIT;
      }
      case Let let -> {
        let(let);
        yield Types.UNIT;
      }
    };
  }

  private Term block(Block block) {
    Map<String, Term> outer = locals;
    block.statements().forEach(this::infer);
    Term type = block.result() == null ? Types.UNIT : infer(block.result());
    locals = outer;
    return type;
  }

  private void let(Let let) {
    Term found = infer(let.value());
    locals = locals.put(let.name(), found);
    inference.errors.declared(let, found);
    if (let.type() != null) {
      Term declared = inference.normalize(function.scope().type(let.type()), let.type().span());
      locals = locals.put(let.name(), declared);
      inference.expect(declared, found, let.value().span());
    }
  }

  private Term call(Call call) {
    Signature callee = calleeOf(call);
    if (callee.inputs().size() != call.args().size()) {
      throw new Problem(
          call.span(),
          "`%s` takes %d argument(s), not %d",
          call.name(),
          callee.inputs().size(),
          call.args().size());
    }
    Instance instance = new Instance(callee.scope().params, call.span());
    call.args().zip(callee.inputs()).forEach(arg -> check(arg._1(), instance.type(arg._2())));
    Site site = new Site(call.span(), "required by this call of `" + call.name() + "`");
    List<Obligation<Site>> dictionaries = List.empty();
    for (Term bound : callee.scope().bounds) {
      Obligation<Site> required = inference.require(instance.of(bound), site);
      dictionaries =
          bound.kind() == Kind.IMPLEMENTED ? dictionaries.append(required) : dictionaries;
    }
    inference.withEvidence(dictionaries, evidence -> onEvidence.accept(call, evidence));
    Term result = instance.type(callee.output());
    // Solving as we go is not needed for inference, but lets a mismatch name the types.
    inference.context.propagate();
    return result;
  }

  private Signature calleeOf(Call call) {
    Namespace<Signature> callees = call.isMethod() ? items.methods : items.functions;
    if (call.trait() != null) {
      callees = items.traits.find(call.span(), call.trait()).methods();
    }
    return callees.find(call.span(), call.name());
  }

  /** A later statement may be the first to tell the owner's type, so a task waits for it. */
  private Term field(Field field) {
    Term owner = infer(field.owner());
    Term type = inference.context.newVariable();
    Problem ifNeverKnown =
        new Problem(field.span(), "a type must be known to find the field `%s`", field.name());
    inference.context.spawn(
        ifNeverKnown, inference.context.known(owner).map(known -> select(field, known, type)));
    inference.context.propagate();
    return type;
  }

  private Term select(Field field, Term owner, Term type) {
    String name = owner.symbol().name();
    StructDef struct =
        owner.kind() == Kind.NOMINAL && items.structs.has(name)
            ? items.structs.find(field.span(), name)
            : null;
    if (struct == null || !struct.fields().has(field.name())) {
      String shown = inference.errors.show(owner);
      inference.errors.add(new Problem(field.span(), "%s has no field `%s`", shown, field.name()));
    } else {
      Term declared = struct.fields().find(field.span(), field.name());
      Term found = Params.substitute(declared, struct.params(), owner.args());
      inference.expect(type, found, field.span());
    }
    return type;
  }

  private Term construct(Construct construct) {
    StructDef struct = items.structs.find(construct.span(), construct.name());
    if (construct.name().equals("Vec")) {
      throw new Problem(construct.span(), "a `Vec` is made by `vec()`");
    }
    struct.fields().checkAllGiven(construct.span(), construct.fields());
    Instance instance = new Instance(struct.params(), construct.span());
    for (Named<Expr> field : construct.fields()) {
      check(field.value(), instance.type(struct.fields().find(field.span(), field.name())));
    }
    return struct.name().of(instance.values.toJavaArray(Term[]::new));
  }

  /** One use of a generic item, with a fresh variable for each of its parameters. */
  private final class Instance {
    final List<Term> values;
    private final List<Term> params;
    private final Span span;

    Instance(List<Term> params, Span span) {
      this.params = params;
      this.values = params.map(param -> inference.context.newVariable());
      this.span = span;
    }

    Term of(Term declared) {
      return Params.substitute(declared, params, values);
    }

    Term type(Term declared) {
      return inference.normalize(of(declared), span);
    }
  }
}
