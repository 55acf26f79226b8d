package dev.rondo.syntax;

import dev.rondo.program.Lang;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Variance;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code #[...]} before an item, in any order. */
final class Attributes {
  static final String ASYNC_OUTPUT = "async_fn_once_output";
  static final List<String> OF_ADT =
      List.of("variance", "upstream", "fundamental", "phantom_data", "one_zst", "repr");
  static final List<String> OF_TRAIT =
      List.of(
          "auto",
          "marker",
          "upstream",
          "fundamental",
          "non_enumerable",
          "coinductive",
          "object_safe",
          "lang");

  private static final Attributes NONE = new Attributes();

  /** The offset of each attribute's name. */
  private final Map<String, Integer> written = new LinkedHashMap<>();

  private Set<TypeDecl.Flag> reprFlags = HashSet.empty();
  @Nullable Term reprInteger;
  @Nullable Lang lang;
  Variance[] variances = {};

  private Attributes() {}

  /** Reads the attributes that are here, of an associated type or else of an item. */
  static Attributes read(Lexer in, boolean ofAssocType) {
    Attributes attributes = in.at(Token.HASH) ? new Attributes() : NONE;
    while (in.accept(Token.HASH)) {
      in.expect(Token.OPEN_BRACKET);
      String name = in.word.text;
      if (!OF_ADT.contains(name) && !OF_TRAIT.contains(name)) {
        throw in.expected("an attribute", Suggestions.closest(name, OF_ADT.appendAll(OF_TRAIT)));
      }
      if (attributes.written.put(name, in.start) != null
          && (name.equals("lang") || name.equals("variance"))) {
        throw Refusal.syntax(in.start, "an item can have only one `" + name + "` attribute");
      }
      in.next();
      switch (name) {
        case "variance" -> attributes.readVariances(in);
        case "repr" -> attributes.readRepr(in);
        case "lang" -> attributes.readLang(in, ofAssocType);
        default -> {}
      }
      in.expect(Token.CLOSE_BRACKET);
    }
    return attributes;
  }

  private void readVariances(Lexer in) {
    in.expect(Token.OPEN_PAREN);
    ArrayList<Variance> list = new ArrayList<>();
    for (boolean more = !in.accept(Token.CLOSE_PAREN);
        more;
        more = in.continues(Token.COMMA, Token.CLOSE_PAREN)) {
      list.add(
          switch (in.word.text) {
            case "Covariant" -> Variance.COVARIANT;
            case "Contravariant" -> Variance.CONTRAVARIANT;
            case "Invariant" -> Variance.INVARIANT;
            default -> throw in.expected("`Covariant`, `Contravariant` or `Invariant`");
          });
      in.next();
    }
    variances = list.toArray(variances);
  }

  private void readRepr(Lexer in) {
    in.expect(Token.OPEN_PAREN);
    do {
      Term type = in.word.value;
      if (in.at("C") || in.at("packed")) {
        reprFlags = reprFlags.add(in.at("C") ? TypeDecl.Flag.REPR_C : TypeDecl.Flag.REPR_PACKED);
      } else if (type != null && type.sort() == Sort.INTEGER) {
        reprInteger = type;
      } else {
        throw in.expected("`C`, `packed` or an integer type");
      }
      in.next();
    } while (in.continues(Token.COMMA, Token.CLOSE_PAREN));
  }

  private void readLang(Lexer in, boolean ofAssocType) {
    in.expect(Token.OPEN_PAREN);
    if (ofAssocType) {
      in.expect(ASYNC_OUTPUT);
    } else {
      for (Lang item : Lang.values()) {
        lang = in.at(item.word()) ? item : lang;
      }
      if (lang == null) {
        String advice = Suggestions.closest(in.word.text, List.of(Lang.values()).map(Lang::word));
        throw in.expected("the name of a built-in trait", advice);
      }
      in.next();
    }
    in.expect(Token.CLOSE_PAREN);
  }

  /** Refuses any attribute that {@code item} cannot have. */
  void allowOnly(List<String> allowed, String item) {
    for (Map.Entry<String, Integer> attribute : written.entrySet()) {
      if (!allowed.contains(attribute.getKey())) {
        String message = item + " cannot have the attribute `" + attribute.getKey() + "`";
        throw Refusal.syntax(attribute.getValue(), message);
      }
    }
  }

  boolean has(String name) {
    return written.containsKey(name);
  }

  Set<TypeDecl.Flag> typeFlags() {
    return withWritten(reprFlags, TypeDecl.Flag.values());
  }

  Set<TraitDecl.Flag> traitFlags() {
    Set<TraitDecl.Flag> implied =
        has("auto") ? HashSet.of(TraitDecl.Flag.COINDUCTIVE) : HashSet.empty();
    return withWritten(implied, TraitDecl.Flag.values());
  }

  private <F extends Enum<F>> Set<F> withWritten(Set<F> implied, F[] all) {
    Set<F> flags = implied;
    for (int i = 0; i < all.length && this != NONE; i++) {
      flags = has(wordOf(all[i])) ? flags.add(all[i]) : flags;
    }
    return flags;
  }

  static String wordOf(Enum<?> flag) {
    return flag.name().toLowerCase(Locale.ROOT);
  }
}
