package dev.rondo.syntax;

import static dev.rondo.syntax.Lexer.quote;

import dev.rondo.syntax.Names.AssocEntry;
import dev.rondo.syntax.Names.TraitEntry;
import dev.rondo.syntax.Names.TypeEntry;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import java.util.ArrayList;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** What each word means at the place being read. A failed look-up notes an error and gives null. */
final class Scope {
  private record Entry(Word word, @Nullable Term hidden) {}

  private final Names names;
  private final Errors errors;
  private final ArrayList<Entry> params = new ArrayList<>();

  Scope(Names names, Errors errors) {
    this.names = names;
    this.errors = errors;
  }

  /** How many parameters are in scope, which is also the number of the next. */
  int size() {
    return params.size();
  }

  Term declare(Word word, Sort sort, int offset) {
    if (size() == ChalkFile.MAX_PARAMS) {
      String message = "more than the limit of " + size() + " parameters are in scope";
      throw new Refusal(Diagnostic.Kind.LIMIT, offset, message);
    }
    if (word.value != null) {
      errors.name(
          offset,
          word.value.kind() == Kind.PARAM
              ? "the name " + quote(word.text) + " is already used for a parameter"
              : quote(word.text) + " is built in and cannot be a parameter");
    }
    Term param = word.lastParam;
    if (param == null || param.number() != size() || param.sort() != sort) {
      param = Variables.param(size(), sort, word.text);
      word.lastParam = param;
    }
    params.add(new Entry(word, word.value));
    word.value = param;
    return param;
  }

  /** Ends the scope of all but the first {@code size} parameters. */
  void shrinkTo(int size) {
    while (params.size() > size) {
      Entry entry = params.removeLast();
      entry.word.value = entry.hidden;
    }
  }

  @Nullable TypeEntry type(Word word, int offset) {
    if (word.type == null) {
      word.type = names.types.get(word.text);
    }
    if (word.type == null) {
      errors.name(offset, notAType(word.text));
    }
    return word.type;
  }

  private String notAType(String name) {
    if (names.traits.containsKey(name)) {
      return "expected a type, found the trait " + quote(name);
    }
    if (name.equals("Self")) {
      return "`Self` can be used only in a trait; write the type out";
    }
    return "unknown type " + quote(name) + suggestValue(name, names.types.keySet());
  }

  @Nullable TraitEntry trait(Word word, int offset) {
    if (word.trait == null) {
      word.trait = names.traits.get(word.text);
    }
    if (word.trait == null) {
      String name = quote(word.text);
      errors.name(
          offset,
          word.value != null || names.types.containsKey(word.text)
              ? "expected a trait, found the type " + name
              : "unknown trait " + name + suggest(word.text, names.traits.keySet()));
    }
    return word.trait;
  }

  @Nullable AssocEntry assoc(@Nullable TraitEntry trait, Word word, int offset) {
    AssocEntry assoc = trait == null ? null : trait.assocTypes().get(word.text);
    if (trait != null && assoc == null) {
      String missing = " has no associated type " + quote(word.text);
      String advice = suggest(word.text, trait.assocTypes().keySet());
      errors.name(offset, "the trait " + quote(trait.name().name()) + missing + advice);
    }
    return assoc;
  }

  @Nullable Term lifetime(Word word, int offset) {
    if (word.value == null) {
      String advice = suggestValue(word.text, new ArrayList<>());
      errors.name(offset, "undeclared lifetime " + quote(word.text) + advice);
    }
    return word.value;
  }

  private String suggestValue(String name, Collection<String> items) {
    if (!errors.deserveSuggestions()) {
      return "";
    }
    ArrayList<String> candidates = new ArrayList<>(items);
    candidates.addAll(Word.builtInNames());
    params.forEach(entry -> candidates.add(entry.word.text));
    return suggest(name, candidates);
  }

  private String suggest(String name, Collection<String> candidates) {
    return errors.deserveSuggestions() ? Suggestions.closest(name, candidates) : "";
  }
}
