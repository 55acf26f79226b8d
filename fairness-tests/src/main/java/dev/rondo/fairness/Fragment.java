package dev.rondo.fairness;

import io.vavr.collection.List;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A piece of a generated program. Each of its {@link #smaller} forms is valid wherever it is, so
 * shrinking never leaves the language.
 */
sealed interface Fragment {
  Pattern WORD = Pattern.compile("'?\\w+");

  /** Where a fragment may stand. One may replace another of its role. */
  enum Role {
    TYPE,
    GOAL,
    OTHER
  }

  Role role();

  String text();

  /** Falls with every step of {@link #smaller}. */
  int size();

  /** The fragments one step smaller, boldest first. */
  Stream<Fragment> smaller();

  static Fragment type(String template, Fragment... parts) {
    return new Form(Role.TYPE, template, List.of(parts));
  }

  static Fragment goal(String template, Fragment... parts) {
    return new Form(Role.GOAL, template, List.of(parts));
  }

  static Fragment other(String template, Fragment... parts) {
    return new Form(Role.OTHER, template, List.of(parts));
  }

  /** The names and lifetimes in a text. */
  static Set<String> words(String text) {
    Set<String> words = new HashSet<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      words.add(word.group());
    }
    return words;
  }

  private static Stream<List<Fragment>> withOneSmaller(List<Fragment> parts) {
    return IntStream.range(0, parts.size())
        .boxed()
        .flatMap(at -> parts.get(at).smaller().map(part -> parts.update(at, part)));
  }

  private static int sizeOf(List<Fragment> parts) {
    return parts.foldLeft(0, (sum, part) -> sum + part.size());
  }

  /** A template in which each {@code $} stands for the next part. */
  record Form(Role role, String template, List<Fragment> parts) implements Fragment {
    private static final Fragment SIMPLEST_TYPE = type("A");

    @Override
    public String text() {
      StringBuilder text = new StringBuilder();
      int from = 0;
      for (Fragment part : parts) {
        int hole = template.indexOf('$', from);
        text.append(template, from, hole).append(part.text());
        from = hole + 1;
      }
      return text.append(template, from, template.length()).toString();
    }

    @Override
    public int size() {
      return equals(SIMPLEST_TYPE) ? 1 : 2 + sizeOf(parts);
    }

    @Override
    public Stream<Fragment> smaller() {
      List<Fragment> standIns = parts.filter(part -> role != Role.OTHER && part.role() == role);
      if (role == Role.TYPE && size() > 1) {
        standIns = standIns.prepend(SIMPLEST_TYPE);
      }
      return Stream.concat(
          standIns.toJavaStream(),
          withOneSmaller(parts).map(less -> new Form(role, template, less)));
    }
  }

  /** Items of which all but {@code least} may go. With none left, the prefix goes too. */
  record Series(String prefix, String separator, int least, List<Fragment> items)
      implements Fragment {
    @Override
    public Role role() {
      return Role.OTHER;
    }

    @Override
    public String text() {
      return items.isEmpty() ? "" : items.map(Fragment::text).mkString(prefix, separator, "");
    }

    @Override
    public int size() {
      return sizeOf(items);
    }

    @Override
    public Stream<Fragment> smaller() {
      Stream<List<Fragment>> shorter =
          IntStream.range(0, items.size() > least ? items.size() : 0).mapToObj(items::removeAt);
      return Stream.concat(shorter, withOneSmaller(items))
          .map(less -> new Series(prefix, separator, least, less));
    }
  }

  /**
   * A body under those of {@code params} that it mentions.
   *
   * @param binding the format of the parameters and the body
   * @param bare the format of a body that mentions none
   * @param params declarations such as {@code T} and {@code const N}
   */
  record Binder(String binding, String bare, List<String> params, Fragment body)
      implements Fragment {
    @Override
    public Role role() {
      return body.role();
    }

    @Override
    public String text() {
      String inner = body.text();
      Set<String> words = words(inner);
      List<String> used = params.filter(it -> words.contains(it.substring(it.indexOf(' ') + 1)));
      return used.isEmpty() ? bare.formatted(inner) : binding.formatted(used.mkString(", "), inner);
    }

    @Override
    public int size() {
      return body.size();
    }

    @Override
    public Stream<Fragment> smaller() {
      return body.smaller().map(less -> new Binder(binding, bare, params, less));
    }
  }
}
