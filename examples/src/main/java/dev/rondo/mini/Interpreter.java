package dev.rondo.mini;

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
import dev.rondo.mini.Ast.While;
import dev.rondo.mini.Defs.Signature;
import dev.rondo.mini.Evidence.Dictionary;
import dev.rondo.program.Span;
import io.vavr.collection.List;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Runs a checked program. Values carry no types: a method is found in the dictionary that the
 * call's evidence makes, and a generic function is passed one for each of its bounds.
 */
final class Interpreter {
  private static final Object UNIT = "()";

  private final Items items;
  private final IdentityHashMap<Call, List<Evidence>> evidence;
  private final PrintWriter out;

  /** A variable or a field. */
  private static final class Cell {
    Object value;

    Cell(Object value) {
      this.value = value;
    }
  }

  private record Struct(Map<String, Cell> fields) {}

  private record Vec(ArrayList<Object> items) {}

  Interpreter(Items items, IdentityHashMap<Call, List<Evidence>> evidence, PrintWriter out) {
    this.items = items;
    this.evidence = evidence;
    this.out = out;
  }

  void runMain() {
    Signature main = items.functions.find(Span.NONE, "main");
    if (!main.inputs().isEmpty()
        || !main.scope().params.isEmpty()
        || !main.scope().bounds.isEmpty()) {
      throw new Problem(main.span(), "`main` cannot have parameters or bounds");
    }
    try {
      invoke(main.span(), main, List.empty(), List.empty());
    } catch (StackOverflowError tooDeep) {
      throw new Problem(main.span(), "the program's stack overflowed");
    }
  }

  private Object invoke(Span span, Signature function, List<Dictionary> given, List<Object> args) {
    Block body = function.source().body();
    if (body == null) {
      return builtIn(span, function.name(), args.toJavaArray());
    }
    Frame frame = new Frame(given);
    function.source().inputs().zip(args).forEach(it -> frame.declare(it._1().name(), it._2()));
    return frame.evaluate(body);
  }

  private Object builtIn(Span span, String name, Object[] args) {
    switch (name) {
      case "print" -> out.println(args[0]);
      case "push" -> ((Vec) args[0]).items.add(args[1]);
      default -> {
        return compute(span, name, args);
      }
    }
    return UNIT;
  }

  private static Object compute(Span span, String name, Object[] args) {
    return switch (name) {
      case "vec" -> new Vec(new ArrayList<>());
      case "get" -> get(span, (Vec) args[0], (long) args[1]);
      case "len" -> (long) ((Vec) args[0]).items.size();
      case "int_add" -> (long) args[0] + (long) args[1];
      case "int_sub" -> (long) args[0] - (long) args[1];
      case "int_mul" -> (long) args[0] * (long) args[1];
      case "int_less" -> (long) args[0] < (long) args[1];
      case "int_text" -> args[0].toString();
      case "concat" -> (String) args[0] + args[1];
      case "same" -> args[0].equals(args[1]);
      default -> throw new AssertionError("the prelude declares `" + name + "`");
    };
  }

  private static Object get(Span span, Vec vec, long index) {
    if (index < 0 || index >= vec.items.size()) {
      throw new Problem(span, "index %d is outside a vector of %d", index, vec.items.size());
    }
    return vec.items.get((int) index);
  }

  private final class Frame {
    private final List<Dictionary> given;
    private io.vavr.collection.Map<String, Cell> locals = io.vavr.collection.HashMap.empty();

    Frame(List<Dictionary> given) {
      this.given = given;
    }

    void declare(String name, Object value) {
      locals = locals.put(name, new Cell(value));
    }

    Object evaluate(Expr expr) {
      return switch (expr) {
        case Literal literal -> literal.value();
        case Local _, Field _ -> cell(expr).value;
        case Call call -> call(call);
        case Construct construct -> {
          Map<String, Cell> fields = new HashMap<>();
          construct.fields().forEach(it -> fields.put(it.name(), new Cell(evaluate(it.value()))));
          yield new Struct(fields);
        }
        case Block block -> block(block);
        case If branch ->
            evaluate((boolean) evaluate(branch.condition()) ? branch.then() : branch.otherwise());
        case While loop -> {
          while ((boolean) evaluate(loop.condition())) {
            evaluate(loop.body());
          }
          yield UNIT;
        }
        case Let let -> {
          declare(let.name(), evaluate(let.value()));
          yield UNIT;
        }
        case Assign assign -> {
          cell(assign.target()).value = evaluate(assign.value());
          yield UNIT;
        }
      };
    }

    private Object call(Call call) {
      List<Object> args = call.args().map(this::evaluate);
      List<Dictionary> passed =
          Objects.requireNonNull(evidence.get(call)).map(it -> it.build(given));
      if (!call.isMethod()) {
        return invoke(call.span(), items.functions.find(call.span(), call.name()), passed, args);
      }
      Dictionary dictionary = passed.single();
      Signature method = dictionary.impl().methods.find(call.span(), call.name());
      return invoke(call.span(), method, dictionary.given(), args);
    }

    private Object block(Block block) {
      var outer = locals;
      block.statements().forEach(this::evaluate);
      Object value = block.result() == null ? UNIT : evaluate(block.result());
      locals = outer;
      return value;
    }

    private Cell cell(Expr place) {
      return place instanceof Field field
          ? Objects.requireNonNull(((Struct) evaluate(field.owner())).fields.get(field.name()))
          : locals.get(((Local) place).name()).get();
    }
  }
}
