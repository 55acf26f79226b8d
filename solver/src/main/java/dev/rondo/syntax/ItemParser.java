package dev.rondo.syntax;

import static dev.rondo.syntax.Lexer.quote;
import static java.util.Objects.requireNonNull;

import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.Span;
import dev.rondo.program.TraitDecl;
import dev.rondo.syntax.Names.AssocEntry;
import dev.rondo.syntax.Names.TraitEntry;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The second pass: turns each item of an {@link Outline} into declarations or a goal. */
final class ItemParser extends Parser {
  final ArrayList<Declaration> declarations = new ArrayList<>();
  final ArrayList<Goal> goalItems = new ArrayList<>();

  private final Source source;
  private final Names names;
  private final TypeParser types;
  private final GoalParser goals;
  private final TypeDeclParser typeDecls;

  ItemParser(Source source, Names names, TypeParser types) {
    super(types);
    this.source = source;
    this.names = names;
    this.types = types;
    this.goals = new GoalParser(types);
    this.typeDecls = new TypeDeclParser(types, goals);
  }

  /** Reads the whole text, adding what it declares to the names. */
  void read() {
    Outline outline = new Outline(types, names);
    Refusal stop = outline.read();
    Refusal last = null;
    for (Item item : outline.items) {
      reset();
      try {
        in.seek(item.rest());
        item(item);
        last = null;
      } catch (Refusal refusal) {
        errors.add(refusal);
        last = refusal;
      }
    }
    // A malformed item ends in the wrong place, so an error right after it is only an echo.
    if (stop != null && last == null) {
      errors.add(stop);
    }
    errors.throwIfAny(source);
  }

  private void item(Item item) {
    Span span = source.spanAt(item.start());
    switch (item.form()) {
      case GOAL -> goalItems.add(new Goal(goals.openBlock(), span));
      case RULE -> rule(span);
      case IMPL -> impl(item, span);
      case TRAIT -> trait(item, span);
      default -> declarations.add(typeDecls.read(item, span));
    }
  }

  private void rule(Span span) {
    List<Term> params = plainParams("; write them as conditions after `if`");
    in.expect(Token.OPEN_BRACE);
    goals.heads();
    List<Term> heads = stack.popList(0);
    boolean conditional = in.accept("if");
    List<Term> conditions = conditional ? goals.conditions() : List.empty();
    in.require(Token.CLOSE_BRACE, conditional ? "`,` or `}`" : "`if` or `}`");
    for (Term head : heads) {
      declarations.add(new RuleDecl(params, head, conditions, span));
    }
  }

  private void trait(Item item, Span span) {
    Trait name = (Trait) requireNonNull(item.name());
    Term self = scope.declare(in.wordFor("Self"), Sort.TYPE, item.start());
    Params own = params();
    List<Term> params = own.terms().prepend(self);
    goals.inlineBounds(own);
    if (in.accept(Token.COLON)) {
      types.bounds.sum(self);
    }
    goals.whereClauses();
    List<Term> where = stack.popList(0);
    in.expect(Token.OPEN_BRACE, where.isEmpty() ? "`{` or `where`" : "`,` or `{`");
    ArrayList<TraitDecl.Assoc> assocTypes = new ArrayList<>();
    while (!in.at(Token.CLOSE_BRACE)) {
      assocType(name, params, assocTypes);
    }
    Attributes attributes = item.attributes();
    if (attributes.has("auto")) {
      refuseInAutoTrait(item, !own.terms().isEmpty(), "parameters");
      refuseInAutoTrait(item, !where.isEmpty(), "where-clauses or supertraits");
      refuseInAutoTrait(item, !assocTypes.isEmpty(), "associated types");
    }
    declarations.add(
        new TraitDecl(
            name,
            params,
            where,
            List.ofAll(assocTypes),
            attributes.traitFlags(),
            attributes.lang,
            span));
  }

  private void refuseInAutoTrait(Item item, boolean present, String what) {
    if (present) {
      errors.name(item.start(), "the auto trait `" + item.name() + "` cannot have " + what);
    }
  }

  private void assocType(Trait trait, List<Term> outer, Collection<TraitDecl.Assoc> declared) {
    Attributes attributes = Attributes.read(in, true);
    attributes.allowOnly(List.of("lang"), "an associated type");
    expectTypeKeyword();
    Word word = in.expectName("a name for the associated type");
    Params own = params();
    List<Term> params = outer.appendAll(own.terms());
    AssocEntry entry = requireNonNull(names.traits.get(trait.name())).assocTypes().get(word.text);
    // The entry is another's only if a name is declared twice, which the first pass has noted.
    boolean known = entry != null && entry.name().arity() == params.size();
    Term subject =
        entry != null && known
            ? entry.name().of(params.toJavaArray(Term[]::new))
            : TypeParser.UNKNOWN;
    List<Term> bounds = types.bounds.declared(subject);
    goals.inlineBounds(own);
    goals.whereClauses();
    in.expect(Token.SEMICOLON);
    List<Term> where = stack.popList(0);
    scope.shrinkTo(outer.size());
    if (entry != null) {
      declared.add(
          new TraitDecl.Assoc(entry.name(), params, bounds, where, attributes.has("lang")));
    }
  }

  private void expectTypeKeyword() {
    if (!in.accept("type")) {
      throw in.expected("`type` or `}`", in.at("fn") ? "; there are no methods" : "");
    }
  }

  private void impl(Item item, Span span) {
    Params params = params();
    boolean negative = in.accept(Token.BANG);
    stack.push(TypeParser.UNKNOWN);
    TraitEntry trait = types.bounds.traitAndArgs();
    in.expect("for");
    stack.set(0, types.type());
    Term[] args = stack.popArray(0);
    goals.inlineBounds(params);
    goals.whereClauses();
    List<Term> where = stack.popList(0);
    in.expect(Token.OPEN_BRACE, where.isEmpty() ? "`{` or `where`" : "`,` or `{`");
    if (negative && !in.at(Token.CLOSE_BRACE)) {
      errors.name(in.start, "a negative impl cannot give values to associated types");
    }
    List<ImplDecl.Value> values = in.at(Token.CLOSE_BRACE) ? List.empty() : values(trait);
    if (trait != null) {
      Term header = trait.name().of(args);
      boolean upstream = item.attributes().has("upstream");
      declarations.add(
          new ImplDecl(params.terms(), header, where, values, negative, upstream, null, span));
    }
  }

  private List<ImplDecl.Value> values(@Nullable TraitEntry trait) {
    ArrayList<ImplDecl.Value> values = new ArrayList<>();
    Set<Word> given = new HashSet<>();
    int outer = scope.size();
    while (!in.at(Token.CLOSE_BRACE)) {
      in.accept("default");
      expectTypeKeyword();
      int offset = in.start;
      Word word = in.expectName("an associated type");
      AssocEntry assoc = scope.assoc(trait, word, offset);
      if (!given.add(word)) {
        errors.name(offset, "the associated type " + quote(word.text) + " is given two values");
      }
      List<Term> params = plainParams("; those in the trait apply");
      in.expect(Token.EQUALS);
      Term type = types.type();
      in.expect(Token.SEMICOLON);
      scope.shrinkTo(outer);
      for (Term param : params) {
        stack.push(param);
      }
      if (assoc != null && types.fits(assoc.name(), assoc.params(), 0, offset)) {
        values.add(new ImplDecl.Value(assoc.name(), params, type));
      }
      stack.dropFrom(0);
    }
    return List.ofAll(values);
  }
}
