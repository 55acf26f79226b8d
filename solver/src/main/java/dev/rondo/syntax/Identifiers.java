package dev.rondo.syntax;

import dev.rondo.term.AssocType;
import dev.rondo.term.Name;
import dev.rondo.term.Sort;
import dev.rondo.term.Spelling;
import dev.rondo.term.Term;
import dev.rondo.term.TypeName;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spells a host's names, which may be any text and may repeat, so that they parse back. */
final class Identifiers implements Spelling {
  /** Types, traits and each trait's associated types have a space of names of their own. */
  private record Taken(Object space, String text) {}

  private final Map<Name, String> spelled = new HashMap<>();
  private final Set<Taken> taken = new HashSet<>();

  /** The parameter of the trait being written that must be called {@code Self}. */
  @Nullable Term self;

  @Override
  public String of(Name name) {
    String text = spelled.get(name);
    if (text == null) {
      Object space = name instanceof AssocType assoc ? assoc.trait() : name.getClass();
      String wanted = identifier(name.name());
      boolean special = name instanceof TypeName && wanted.equals("Self");
      text = special ? wanted + "_" : wanted;
      for (int suffix = spelled.size(); !taken.add(new Taken(space, text)); suffix++) {
        text = wanted + "_" + suffix;
      }
      spelled.put(name, text);
    }
    return text;
  }

  @Override
  public String ofParam(Term param) {
    if (param == self) {
      return "Self";
    }
    String name = param.symbol().name();
    if (param.sort() == Sort.LIFETIME) {
      String lifetime = "'" + identifier(name.startsWith("'") ? name.substring(1) : name);
      return Word.isReserved(lifetime) ? lifetime + "_" : lifetime;
    }
    return identifier(name);
  }

  @Override
  public boolean hidesType(String text) {
    return taken.contains(new Taken(TypeName.class, text));
  }

  private static String identifier(String name) {
    StringBuilder text = new StringBuilder();
    Normalizer.normalize(name, Normalizer.Form.NFC)
        .codePoints()
        .forEach(c -> text.appendCodePoint(Lexer.isNamePart(c) ? c : '_'));
    if (text.isEmpty() || !Lexer.isNameStart(text.codePointAt(0))) {
      text.insert(0, '_');
    }
    return Word.isReserved(text.toString()) ? text + "_" : text.toString();
  }
}
