package dev.rondo.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rondo.program.Declaration;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import io.vavr.Tuple2;
import io.vavr.collection.HashSet;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.collection.Traversable;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The form of each Java type that a trace holds. Writer and reader share it, so they agree. */
final class Forms {
  static final UnionForm LINE = new UnionForm("e", Event.class, Definition.class);

  static final Form TEXT = new TextForm();

  private Forms() {}

  static String wordOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static Form of(Type type) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      Form element = of(arguments[arguments.length - 1]);
      return generic.getRawType() == Map.class
          ? new MapForm(element)
          : new ListForm(element, generic.getRawType() == Set.class);
    }
    Class<?> plain = (Class<?>) type;
    if (Name.class.isAssignableFrom(plain)) {
      return Reference.NAME;
    } else if (plain == Term.class) {
      return Reference.TERM;
    } else if (plain == Subgoal.class || plain == Candidate.class) {
      return plain == Subgoal.class ? Reference.GOAL : Reference.CANDIDATE;
    } else if (plain == Declaration.class) {
      return new UnionForm("is", Declaration.class);
    } else if (plain.isRecord() || plain.isEnum()) {
      return plain.isRecord() ? new RecordForm(plain) : new EnumForm(plain.getEnumConstants());
    } else if (plain == String.class || plain == boolean.class) {
      return plain == String.class ? TEXT : Scalar.TRUTH;
    } else if (plain == long.class || plain == int.class || plain == Integer.class) {
      return plain == long.class ? Scalar.LONG : Scalar.INT;
    }
    throw new IllegalStateException("a trace cannot hold a " + type);
  }

  private enum Scalar implements Form {
    INT,
    LONG,
    TRUTH;

    private static final byte[] TRUE = "true,".getBytes(UTF_8);

    @Override
    public void write(Object value, JsonBuffer out, Numbering numbers) {
      if (this == TRUTH) {
        out.add(TRUE); // A field that is false is left out.
      } else {
        out.number(this == INT ? (Integer) value : (Long) value);
      }
    }

    @Override
    public Object read(JsonParser in, Glossary glossary) {
      if (this == TRUTH) {
        return in.getBooleanValue();
      }
      Form.expect(in, JsonToken.VALUE_NUMBER_INT, "a whole number");
      return this == INT ? (Object) in.getIntValue() : (Object) in.getLongValue();
    }
  }

  /** Most strings are one of a few constants, so the latest are kept encoded. Races are benign. */
  private static final class TextForm implements Form {
    private static final int LONGEST_KEPT = 64;

    private final @Nullable Encoded[] latest = new Encoded[256];

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Encoded(String text, byte[] bytes) {}

    @Override
    public void write(Object value, JsonBuffer out, Numbering numbers) {
      String text = (String) value;
      int slot = text.hashCode() & (latest.length - 1);
      Encoded known = latest[slot];
      if (known == null || !known.text.equals(text)) {
        known = new Encoded(text, JsonBuffer.encode("", text, ","));
        latest[slot] = text.length() <= LONGEST_KEPT ? known : null;
      }
      out.add(known.bytes);
    }

    @Override
    public Object read(JsonParser in, Glossary glossary) {
      Form.expect(in, JsonToken.VALUE_STRING, "a string");
      return in.getString();
    }
  }

  private enum Reference implements Form {
    NAME,
    TERM,
    GOAL,
    CANDIDATE;

    @Override
    public void write(Object value, JsonBuffer out, Numbering numbers) {
      out.number(
          switch (this) {
            case NAME -> numbers.of((Name) value);
            case TERM -> numbers.of((Term) value);
            case GOAL -> numbers.of((Subgoal) value);
            case CANDIDATE -> numbers.of((Candidate) value);
          });
    }

    @Override
    public Object read(JsonParser in, Glossary glossary) {
      Form.expect(in, JsonToken.VALUE_NUMBER_INT, "an id");
      int id = in.getIntValue();
      return switch (this) {
        case NAME -> glossary.name(id);
        case TERM -> glossary.term(id);
        case GOAL -> glossary.goal(id);
        case CANDIDATE -> glossary.candidate(id);
      };
    }
  }

  private static final class EnumForm implements Form {
    private final byte[][] words;
    private final HashMap<String, Object> byWord = new HashMap<>();

    EnumForm(Object[] constants) {
      words = new byte[constants.length][];
      for (int i = 0; i < words.length; i++) {
        String word = wordOf((Enum<?>) constants[i]);
        words[i] = JsonBuffer.encode("", word, ",");
        byWord.put(word, constants[i]);
      }
    }

    @Override
    public void write(Object value, JsonBuffer out, Numbering numbers) {
      out.add(words[((Enum<?>) value).ordinal()]);
    }

    @Override
    public Object read(JsonParser in, Glossary glossary) {
      Form.expect(in, JsonToken.VALUE_STRING, "a word");
      Object constant = byWord.get(in.getString());
      if (constant == null) {
        throw new IllegalArgumentException("unknown word `" + in.getString() + "`");
      }
      return constant;
    }
  }

  /** A set is written sorted, so that equal runs give equal lines. */
  private record ListForm(Form element, boolean isSet) implements Form {
    @Override
    public void write(Object value, JsonBuffer out, Numbering numbers) {
      out.open('[');
      List<?> rest = isSet ? ((Traversable<?>) value).toList().sorted() : (List<?>) value;
      for (; !rest.isEmpty(); rest = rest.tail()) {
        element.write(rest.head(), out, numbers);
      }
      out.close(']');
    }

    @Override
    public Object read(JsonParser in, Glossary glossary) {
      Form.expect(in, JsonToken.START_ARRAY, "an array");
      List<Object> reversed = List.empty();
      while (in.nextToken() != JsonToken.END_ARRAY) {
        reversed = reversed.prepend(element.read(in, glossary));
      }
      return isSet ? HashSet.ofAll(reversed) : reversed.reverse();
    }
  }

  private record MapForm(Form element) implements Form {
    @Override
    public void write(Object value, JsonBuffer out, Numbering numbers) {
      out.open('{');
      for (Tuple2<?, ?> entry : (Map<?, ?>) value) {
        out.add(JsonBuffer.encode("", (String) entry._1(), ":"));
        element.write(entry._2(), out, numbers);
      }
      out.close('}');
    }

    @Override
    public Object read(JsonParser in, Glossary glossary) {
      Form.expect(in, JsonToken.START_OBJECT, "an object");
      Map<String, Object> map = LinkedHashMap.empty();
      for (String key = in.nextName(); key != null; key = in.nextName()) {
        in.nextToken();
        map = map.put(key, element.read(in, glossary));
      }
      return map;
    }
  }
}
