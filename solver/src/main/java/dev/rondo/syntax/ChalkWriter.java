package dev.rondo.syntax;

import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Program;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Printer;
import dev.rondo.term.Term;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import dev.rondo.term.Variance;
import io.vavr.collection.List;

/**
 * Writes declarations and goals as {@code .chalk} text that parses back to the same program.
 *
 * <p>They need not come from source. A name that is not an identifier, or that two items share, is
 * respelt, the same way throughout the text. Fields and variants get made-up names.
 */
public final class ChalkWriter {
  private final Identifiers names = new Identifiers();
  private final Printer printer = new Printer(names, ChalkFile.MAX_BYTES);

  private ChalkWriter() {}

  /** A whole file: a line for each declaration, then one for each goal. */
  public static String write(Program program, Iterable<Term> goals) {
    ChalkWriter writer = new ChalkWriter();
    // Types are spelt first, so that no parameter takes a name that would hide one.
    for (Declaration declaration : program.declarations()) {
      if (declaration instanceof TypeDecl type) {
        writer.names.of(type.name());
      }
    }
    StringBuilder text = new StringBuilder();
    program.declarations().forEach(item -> text.append(writer.declaration(item)).append('\n'));
    goals.forEach(goal -> text.append(writer.goal(goal)).append('\n'));
    return text.toString();
  }

  /** A {@code goal} item. */
  private String goal(Term goal) {
    return "goal { " + term(goal) + " }";
  }

  /** A type or a goal, with its names spelt as in this writer's declarations. */
  private String term(Term term) {
    return printer.term(term);
  }

  /** An item, on one line. */
  private String declaration(Declaration declaration) {
    return switch (declaration) {
      case TraitDecl trait -> trait(trait);
      case ImplDecl impl -> impl(impl);
      case RuleDecl rule -> rule(rule);
      case TypeDecl type -> type(type);
    };
  }

  private String type(TypeDecl type) {
    String text = type(type, names.of(type.name()) + printer.enter(type.params()));
    printer.leave(type.params());
    return text;
  }

  private String trait(TraitDecl trait) {
    StringBuilder text = new StringBuilder();
    for (TraitDecl.Flag flag : TraitDecl.Flag.values()) {
      boolean implied = flag == TraitDecl.Flag.COINDUCTIVE && trait.is(TraitDecl.Flag.AUTO);
      text.append(trait.is(flag) && !implied ? attribute(Attributes.wordOf(flag)) : "");
    }
    text.append(trait.lang() == null ? "" : attribute("lang(" + trait.lang().word() + ")"));
    names.self = trait.params().head();
    printer.enter(trait.params().take(1));
    text.append("trait ")
        .append(names.of(trait.name()))
        .append(printer.enter(trait.params().tail()))
        .append(where(trait.where()))
        .append(braces(trait.assocTypes().map(this::assocType), " "));
    printer.leave(trait.params());
    names.self = null;
    return text.toString();
  }

  private String assocType(TraitDecl.Assoc assoc) {
    List<Term> own = assoc.params().drop(assoc.name().trait().arity());
    String attributes =
        assoc.asyncOutput() ? attribute("lang(" + Attributes.ASYNC_OUTPUT + ")") : "";
    String head = "type " + names.of(assoc.name()) + printer.enter(own);
    String text = attributes + head + bounds(assoc.bounds()) + where(assoc.where()) + ";";
    printer.leave(own);
    return text;
  }

  private String impl(ImplDecl impl) {
    String text =
        (impl.upstream() ? attribute("upstream") : "")
            + ("impl" + printer.enter(impl.params()) + (impl.negative() ? " !" : " "))
            + (printer.traitOf(impl.header()) + " for " + term(impl.header().arg(0)))
            + where(impl.where())
            + braces(impl.values().map(this::value), " ");
    printer.leave(impl.params());
    return text;
  }

  private String value(ImplDecl.Value value) {
    String head = "type " + names.of(value.name()) + printer.enter(value.params());
    String text = head + " = " + term(value.type()) + ";";
    printer.leave(value.params());
    return text;
  }

  private String rule(RuleDecl rule) {
    String head = "forall" + printer.enter(rule.params()) + " { " + term(rule.head());
    String conditions =
        rule.conditions().isEmpty() ? "" : " if " + printer.goals(rule.conditions());
    printer.leave(rule.params());
    return head + conditions + " }";
  }

  /** {@code head} is the type's name and parameter list. */
  private String type(TypeDecl type, String head) {
    return switch (type) {
      case TypeDecl.Adt adt -> adt(adt, head);
      case TypeDecl.Fn fn -> fn(fn, head);
      case TypeDecl.Closure closure -> closure(closure, head);
      case TypeDecl.Coroutine coroutine -> coroutine(coroutine, head);
      case TypeDecl.Opaque opaque -> {
        String limits = bounds(opaque.bounds()) + where(opaque.where());
        yield "opaque type " + head + limits + " = " + term(opaque.hidden()) + ";";
      }
      case TypeDecl.Extern _ -> "extern type " + head + ";";
    };
  }

  private String fn(TypeDecl.Fn fn, String head) {
    List<String> inputs = labelled("a", fn.inputs());
    return variances(fn.name())
        + (fn.qualifiers().unsafe() ? "unsafe " : "")
        + (fn.qualifiers().externC() ? "extern \"C\" fn " : "fn ")
        + head
        + (fn.qualifiers().variadic() ? inputs.append("rest: ...") : inputs)
            .mkString("(", ", ", ")")
        + (output(fn.output()) + where(fn.where()) + ";");
  }

  private String closure(TypeDecl.Closure closure, String head) {
    String receiver =
        switch (closure.receiver()) {
          case SHARED -> "&self";
          case MUTABLE -> "&mut self";
          case OWNED -> "self";
        };
    return ("closure " + head + "(" + receiver + ",")
        + labelled("a", closure.inputs()).map(input -> " " + input).mkString("", ",", ")")
        + output(closure.output())
        + braces(closure.captures().map(this::term), "; ");
  }

  private String adt(TypeDecl.Adt adt, String head) {
    StringBuilder text = new StringBuilder(variances(adt.name()));
    for (TypeDecl.Flag flag : TypeDecl.Flag.values()) {
      String word =
          switch (flag) {
            case REPR_C -> "repr(C)";
            case REPR_PACKED -> "repr(packed)";
            default -> Attributes.wordOf(flag);
          };
      text.append(adt.is(flag) ? attribute(word) : "");
    }
    text.append(adt.reprInteger() == null ? "" : attribute("repr(" + adt.reprInteger() + ")"));
    List<String> members =
        adt.isEnum() ? adt.variants().zipWithIndex(this::variant) : labelled("f", adt.fields());
    return text
        + (adt.isEnum() ? "enum " : "struct ")
        + head
        + where(adt.where())
        + braces(members, ", ");
  }

  private String variant(List<Term> fields, int index) {
    return "V" + index + (fields.isEmpty() ? "" : fields.map(this::term).mkString("(", ", ", ")"));
  }

  private String coroutine(TypeDecl.Coroutine coroutine, String head) {
    String text =
        (coroutine.isStatic() ? "coroutine static " : "coroutine ")
            + (head + "[resume = " + term(coroutine.resume()))
            + (", yield = " + term(coroutine.yields()) + "]" + output(coroutine.output()))
            + coroutine.upvars().map(this::term).mkString(" { upvars [", "; ", "] witnesses");
    List<Term> lifetimes = coroutine.witnessParams();
    text += lifetimes.isEmpty() ? "" : " exists" + printer.enter(lifetimes);
    text += coroutine.witnesses().map(this::term).mkString(" [", "; ", "] }");
    printer.leave(lifetimes);
    return text;
  }

  private static String variances(TypeName name) {
    List<Variance> variances = List.range(0, name.arity()).map(name::variance);
    if (variances.forAll(variance -> variance == Variance.INVARIANT)) {
      return "";
    }
    return attribute(
        variances
            .map(it -> it.name().charAt(0) + Attributes.wordOf(it).substring(1))
            .mkString("variance(", ", ", ")"));
  }

  private List<String> labelled(String prefix, List<Term> types) {
    return types.zipWithIndex((type, index) -> prefix + index + ": " + term(type));
  }

  private String output(Term type) {
    return type == Types.UNIT ? "" : " -> " + term(type);
  }

  private String bounds(List<Term> bounds) {
    return bounds.isEmpty() ? "" : ": " + printer.bounds(bounds);
  }

  private String where(List<Term> clauses) {
    return clauses.isEmpty() ? "" : " where " + printer.whereClauses(clauses);
  }

  private static String braces(List<String> members, String separator) {
    return members.isEmpty() ? " {}" : members.mkString(" { ", separator, " }");
  }

  private static String attribute(String text) {
    return "#[" + text + "] ";
  }
}
