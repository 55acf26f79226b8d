package dev.rondo.trace;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.SerializedString;

/** The records of sealed interfaces, as objects whose first field says which record each is. */
final class UnionForm implements Form {
  private final SerializedString tag;
  private final Map<Class<?>, Case> byType = new HashMap<>();
  private final Map<String, Case> byWord = new HashMap<>();

  private static final class Case {
    final Class<?> type;
    final byte[] start;

    /** Made when first needed, since a short trace uses few. A race makes it twice. */
    private @Nullable RecordForm form;

    Case(Class<?> type, String tag) {
      this.type = type;
      this.start = JsonBuffer.encode("{\"" + tag + "\":", wordOf(type), ",");
    }

    RecordForm form() {
      RecordForm made = form;
      if (made == null) {
        made = new RecordForm(type);
        form = made;
      }
      return made;
    }
  }

  UnionForm(String tag, Class<?>... unions) {
    this.tag = new SerializedString(tag);
    addAll(unions);
  }

  /** {@code poll} for a {@code Poll}, {@code impl} for an {@code ImplDecl}, and so on. */
  private static String wordOf(Class<?> type) {
    String name = type.getSimpleName();
    boolean suffixed = name.endsWith("Decl") || name.endsWith("Line");
    return name.substring(0, name.length() - (suffixed ? 4 : 0)).toLowerCase(Locale.ROOT);
  }

  @Override
  public void write(Object value, JsonBuffer out, Numbering numbers) {
    Case chosen = Objects.requireNonNull(byType.get(value.getClass()));
    out.add(chosen.start);
    chosen.form().writeFields(value, out, numbers);
  }

  @Override
  public Object read(JsonParser in, Glossary glossary) {
    Form.expect(in, JsonToken.START_OBJECT, "an object");
    String word = in.nextName(tag) ? in.nextStringValue() : null;
    if (word == null) {
      throw new IllegalArgumentException("expected `" + tag + "` as the first field");
    }
    Case chosen = byWord.get(word);
    if (chosen == null) {
      throw new IllegalArgumentException("unknown kind `" + word + "`");
    }
    return chosen.form().readFields(in, glossary);
  }

  private void addAll(Class<?>[] types) {
    for (Class<?> type : types) {
      if (type.isSealed()) {
        addAll(type.getPermittedSubclasses());
      } else {
        Case added = new Case(type, tag.getValue());
        byType.put(type, added);
        byWord.put(wordOf(type), added);
      }
    }
  }
}
