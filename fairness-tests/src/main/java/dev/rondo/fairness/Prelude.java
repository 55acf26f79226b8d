package dev.rondo.fairness;

import io.vavr.collection.List;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The declarations that generated programs draw on. A program gets only those that it needs. */
final class Prelude {
  private static final Pattern DECLARED =
      Pattern.compile(
          "\\b(?:struct|enum|trait|fn|closure|coroutine|opaque type|extern type) (\\w+)");

  private static final String TEXT =
      """
      struct A {}
      struct B {}
      struct C {}
      struct F<T> {}
      struct G<T> {}
      struct Pair<T, U> { left: T, right: U }
      struct Ref<'a> {}
      struct Buffer<const N> {}
      struct Needs<T> where T: P {}
      enum Either<T> { Left(T), Right }
      extern type Foreign;
      #[variance(Covariant)] struct Out<T> {}
      #[variance(Contravariant)] struct In<T> {}
      #[upstream] struct Theirs {}
      #[upstream] #[fundamental] struct Box<T> {}
      trait P {}
      trait Q {}
      trait R {}
      trait S {}
      trait Rel<T> {}
      #[coinductive] trait Co {}
      #[coinductive] trait Do {}
      #[coinductive] trait CoRel<T> {}
      #[auto] trait Send {}
      #[upstream] trait Remote {}
      trait Iter { type Item; }
      trait Lend { type Loan<T>; }
      trait Lives<'a> {}
      #[coinductive] trait CoLives<'a> {}
      #[object_safe] trait Base {}
      #[object_safe] trait Object where Self: Base {}
      opaque type Hidden: P = A;
      opaque type Wrapped<T>: Q = F<T>;
      fn identity<T>(value: T) -> T;
      closure reads(&self, value: A) -> B { A }
      closure takes<T>(self,) { T }
      coroutine counts<T>[resume = A, yield = T] -> B { upvars [T] witnesses exists<'w> [&'w A] }
      #[lang(sized)] trait Sized {}
      #[lang(copy)] trait Copy {}
      #[lang(clone)] trait Clone {}
      #[lang(tuple_trait)] trait Tuple {}
      #[lang(fn_ptr_trait)] trait FnPtr {}
      #[auto] #[lang(unpin)] trait Unpin {}
      #[lang(unsize)] trait Unsize<T> {}
      #[lang(pointee_trait)] trait Pointee { type Metadata; }
      #[lang(discriminant_kind)] trait DiscriminantKind { type Discriminant; }
      #[lang(fn_once)] trait FnOnce<Args> { type Output; }
      #[lang(fn_mut)] trait FnMut<Args> where Self: FnOnce<Args> {}
      #[lang(fn)] trait Fn<Args> where Self: FnMut<Args> {}
      #[lang(future)] trait Future { type Ready; }
      #[lang(async_fn_once)] trait AsyncFnOnce<Args> { type Call; #[lang(async_fn_once_output)] type Done; }
      #[lang(coroutine)] trait Coroutine<Resume> { type Yield; type Return; }
      """;

  private record Entry(String name, String line, Set<String> mentions) {}

  private static final List<Entry> ENTRIES =
      List.ofAll(TEXT.lines())
          .map(line -> new Entry(declaredIn(line).head(), line, Fragment.words(line)));

  private Prelude() {}

  /** The items, after a declaration of each name that they use but do not declare. */
  static String complete(String items) {
    Set<String> used = Fragment.words(items);
    Set<String> own = new HashSet<>(declaredIn(items).asJava());
    List<Entry> offered = ENTRIES.filter(entry -> !own.contains(entry.name()));
    List<Entry> needed;
    int known;
    do {
      known = used.size();
      needed = offered.filter(entry -> used.contains(entry.name()));
      needed.forEach(entry -> used.addAll(entry.mentions()));
    } while (used.size() > known);
    return needed.map(entry -> entry.line() + "\n").mkString() + items;
  }

  private static List<String> declaredIn(String text) {
    Matcher names = DECLARED.matcher(text);
    return List.ofAll(names.results().map(name -> name.group(1)));
  }
}
