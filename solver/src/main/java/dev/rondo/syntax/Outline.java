package dev.rondo.syntax;

import static dev.rondo.syntax.Lexer.quote;

import dev.rondo.syntax.Item.Form;
import dev.rondo.syntax.Names.AssocEntry;
import dev.rondo.syntax.Names.TraitEntry;
import dev.rondo.syntax.Names.TypeEntry;
import dev.rondo.term.AssocType;
import dev.rondo.term.FnQualifiers;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Variance;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The first pass: finds the items and declares their names, so that any may use any other. */
final class Outline extends Parser {
  private static final List<String> ITEM_WORDS =
      List.of(
          "struct enum trait impl fn closure coroutine opaque extern forall goal".split(" ", -1));

  final ArrayList<Item> items = new ArrayList<>();

  private final TypeParser types;
  private final Names names;

  Outline(TypeParser types, Names names) {
    super(types);
    this.types = types;
    this.names = names;
  }

  /** Reads all items. Returns the error that stopped it early, if one did. */
  @Nullable Refusal read() {
    try {
      for (in.seek(0); !in.at(Token.END); reset()) {
        in.seek(item());
      }
      return null;
    } catch (Refusal refusal) {
      return refusal;
    }
  }

  /** Notes one item and returns the offset after it. */
  private int item() {
    Attributes attributes = Attributes.read(in, false);
    int start = in.start;
    Form form = form();
    attributes.allowOnly(form.attributes, form.description);
    FnQualifiers qualifiers = FnQualifiers.PLAIN;
    if (form == Form.FN) {
      qualifiers = types.fnKeywords();
    } else {
      in.next();
    }
    if (form == Form.OPAQUE || form == Form.EXTERN) {
      in.expect("type");
    }
    boolean isStatic = form == Form.COROUTINE && "<[".indexOf(in.peek()) < 0 && in.accept("static");
    if (form == Form.IMPL || form == Form.RULE || form == Form.GOAL) {
      items.add(new Item(form, attributes, start, in.start, null, qualifiers, false));
      return in.endOfItem();
    }
    int offset = in.start;
    String text = in.expectName("a name for " + form.description).text;
    int rest = in.start;
    List<Term> params = params().terms();
    int end = in.endOfItem();
    Name name =
        form == Form.TRAIT
            ? declareTrait(text, offset, params, attributes, end)
            : declareType(text, offset, params, attributes, form);
    items.add(new Item(form, attributes, start, rest, name, qualifiers, isStatic));
    return end;
  }

  private Form form() {
    return switch (in.word.text) {
      case "struct" -> Form.STRUCT;
      case "enum" -> Form.ENUM;
      case "trait" -> Form.TRAIT;
      case "impl" -> Form.IMPL;
      case "fn", "unsafe" -> Form.FN;
      case "extern" -> in.peek() == '"' ? Form.FN : Form.EXTERN;
      case "closure" -> Form.CLOSURE;
      case "coroutine" -> Form.COROUTINE;
      case "opaque" -> Form.OPAQUE;
      case "forall" -> Form.RULE;
      case "goal" -> Form.GOAL;
      default ->
          throw in.expected(
              "an item such as `struct`, `trait`, `impl` or `goal`",
              Suggestions.closest(in.word.text, ITEM_WORDS));
    };
  }

  private TypeName declareType(
      String text, int offset, List<Term> params, Attributes attributes, Form form) {
    Variance[] variances = attributes.variances;
    if (attributes.has("variance") && variances.length != params.size()) {
      String counts = params.size() + ", but has " + variances.length;
      errors.name(offset, quote(text) + " needs one variance for each parameter: " + counts);
      variances = new Variance[0];
    }
    if (attributes.has("fundamental") && params.isEmpty()) {
      errors.name(offset, "the fundamental type " + quote(text) + " must have a parameter");
    }
    TypeName name =
        form == Form.OPAQUE
            ? TypeName.opaque(text, params.size(), null)
            : TypeName.nominal(text, params.size(), null, variances);
    declare(names.types, "type", text, offset, new TypeEntry(name, params));
    return name;
  }

  private Trait declareTrait(
      String text, int offset, List<Term> params, Attributes attributes, int end) {
    Trait name = new Trait(text, params.size(), null);
    Map<String, AssocEntry> assocTypes = new HashMap<>();
    declare(
        names.traits,
        "trait",
        text,
        offset,
        new TraitEntry(name, params, attributes.has("auto"), assocTypes));
    try {
      while (in.start < end - 1) {
        if (in.accept("type") && in.at(Token.NAME)) {
          declareAssocType(name, assocTypes);
        } else {
          in.next();
        }
      }
    } catch (Refusal refusal) {
      // The second pass meets this error too, unless it meets an earlier one.
    }
    return name;
  }

  private void declareAssocType(Trait trait, Map<String, AssocEntry> assocTypes) {
    int offset = in.start;
    String text = in.expectName("a name").text;
    int outer = scope.size();
    List<Term> params = params().terms();
    scope.shrinkTo(outer);
    AssocEntry entry = new AssocEntry(new AssocType(trait, text, params.size(), null), params);
    declare(assocTypes, "associated type", text, offset, entry);
  }

  private <E> void declare(Map<String, E> declared, String what, String text, int offset, E entry) {
    if (declared.putIfAbsent(text, entry) != null) {
      errors.name(offset, "the " + what + " " + quote(text) + " is declared twice");
    }
  }
}
