package dev.rondo.trace;

import io.vavr.collection.HashSet;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.collection.Traversable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * A record as an object with a field for each component. What is null, false or empty is left out,
 * and so is a host's own key. Unknown fields are skipped.
 */
final class RecordForm implements Form {
  private final Constructor<?> constructor;
  private final Field[] fields;
  private final HashMap<String, Field> byName = new HashMap<>();

  private static final class Field {
    final int position;
    final String name;
    final byte[] key;
    final java.lang.reflect.Field storage;
    final Form form;
    final boolean nullable;

    /** What it is when it is left out; null if it may not be, unless it is nullable. */
    final @Nullable Object absent;

    Field(int position, RecordComponent component) {
      this.position = position;
      name = component.getName();
      key = JsonBuffer.encode("", name, ":");
      try {
        storage = component.getDeclaringRecord().getDeclaredField(name);
      } catch (NoSuchFieldException impossible) {
        throw new LinkageError("a record has no field for " + component, impossible);
      }
      storage.setAccessible(true);
      form = Forms.of(component.getGenericType());
      nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
      absent = nullable ? null : emptyOf(component.getType());
    }
  }

  RecordForm(Class<?> type) {
    RecordComponent[] components = type.getRecordComponents();
    for (int i = 0; i < components.length; i++) {
      if (components[i].getType() != Object.class) {
        byName.put(components[i].getName(), new Field(i, components[i]));
      }
    }
    fields = byName.values().toArray(Field[]::new);
    Arrays.sort(fields, (left, right) -> left.position - right.position);
    try {
      constructor =
          type.getDeclaredConstructor(
              Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
    } catch (NoSuchMethodException impossible) {
      throw new LinkageError("a record has no canonical constructor", impossible);
    }
  }

  @Override
  public void write(Object value, JsonBuffer out, Numbering numbers) {
    out.open('{');
    writeFields(value, out, numbers);
  }

  /** Writes the rest of an object that has been started. */
  void writeFields(Object record, JsonBuffer out, Numbering numbers) {
    try {
      for (Field field : fields) {
        Object value = field.storage.get(record);
        if (value != null && (field.absent == null || !isEmpty(value))) {
          out.add(field.key);
          field.form.write(value, out, numbers);
        }
      }
    } catch (IllegalAccessException impossible) {
      throw new LinkageError("cannot read a " + record.getClass(), impossible);
    }
    out.close('}');
  }

  @Override
  public Object read(JsonParser in, Glossary glossary) {
    Form.expect(in, JsonToken.START_OBJECT, "an object");
    return readFields(in, glossary);
  }

  /** Reads the rest of an object that has been started. */
  Object readFields(JsonParser in, Glossary glossary) {
    @Nullable Object[] values = new Object[constructor.getParameterCount()];
    for (String name = in.nextName(); name != null; name = in.nextName()) {
      Field field = byName.get(name);
      if (in.nextToken() == JsonToken.VALUE_NULL || field == null) {
        in.skipChildren();
      } else {
        values[field.position] = field.form.read(in, glossary);
      }
    }
    for (Field field : fields) {
      if (values[field.position] == null) {
        if (field.absent == null && !field.nullable) {
          throw new IllegalArgumentException("the field `" + field.name + "` is missing");
        }
        values[field.position] = field.absent;
      }
    }
    return make(values);
  }

  private Object make(@Nullable Object[] values) {
    try {
      return constructor.newInstance(values);
    } catch (InvocationTargetException refused) {
      throw new IllegalArgumentException(refused.getTargetException().getMessage(), refused);
    } catch (ReflectiveOperationException | IllegalArgumentException mismatch) {
      throw new IllegalArgumentException("a name is of the wrong kind", mismatch);
    }
  }

  private static boolean isEmpty(Object value) {
    return value instanceof Boolean truth ? !truth : ((Traversable<?>) value).isEmpty();
  }

  private static @Nullable Object emptyOf(Class<?> type) {
    if (type == List.class || type == Set.class) {
      return type == List.class ? List.empty() : HashSet.empty();
    }
    return type == boolean.class ? false : type == Map.class ? LinkedHashMap.empty() : null;
  }
}
