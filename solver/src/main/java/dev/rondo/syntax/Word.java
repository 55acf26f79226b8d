package dev.rondo.syntax;

import dev.rondo.term.Term;
import dev.rondo.term.Types;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A name or lifetime of one parse. It holds what it means, so that a use needs no look-up. */
final class Word {
  private static final Set<String> KEYWORDS =
      Set.of(
          "as", "const", "dyn", "enum", "exists", "extern", "fn", "for", "forall", "if", "impl",
          "mut", "struct", "trait", "type", "unsafe", "where");
  private static final Map<String, Term> BUILT_IN = builtIn();

  final String text;

  final Token token;

  /** The built-in type or lifetime, or else the parameter in scope, that it names. */
  @Nullable Term value;

  /** The parameter that it named last: most items use the same few. */
  @Nullable Term lastParam;

  Names.@Nullable TypeEntry type;
  Names.@Nullable TraitEntry trait;

  Word(String text) {
    this.text = text;
    value = BUILT_IN.get(text);
    if (text.startsWith("'")) {
      token = Token.LIFETIME;
    } else {
      token = isReserved(text) ? Token.RESERVED : Token.NAME;
    }
  }

  static boolean isReserved(String text) {
    return KEYWORDS.contains(text) || BUILT_IN.containsKey(text);
  }

  static Set<String> builtInNames() {
    return BUILT_IN.keySet();
  }

  private static Map<String, Term> builtIn() {
    Map<String, Term> terms = new HashMap<>();
    for (Term term : Types.allScalars().prepend(Types.STR)) {
      terms.put(term.symbol().name(), term);
    }
    terms.put("'static", Types.STATIC);
    terms.put("'erased", Types.ERASED);
    return terms;
  }
}
