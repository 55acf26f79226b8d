package dev.rondo.syntax;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.rondo.program.Span;
import dev.rondo.term.Kind;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.lang.reflect.RecordComponent;

/** Text and comparisons that the tests of the language share. */
final class Samples {
  /** Uses every form of item, type and goal. */
  static final String EVERYTHING =
      """
      #[variance(Covariant, Contravariant, Invariant)] #[upstream] #[fundamental] #[phantom_data]
      #[one_zst] #[repr(C)] #[repr(packed)]
      struct Wide<T, 'a, const N> where T: 'a, 'a: 'static { x: [T; N], y: &'a mut [T] }
      struct Vec<T> {}
      #[repr(u8)] enum Choice<T> { A, B(T, *const T), C { x: *mut str, y: ! } }
      #[auto] trait Send {}
      #[auto] #[lang(unpin)] trait Unpin {}
      #[marker] #[upstream] #[fundamental] #[non_enumerable] #[coinductive] #[object_safe]
      trait Clone {}
      trait Borrow<'a> {}
      trait Iter<A> where Self: Clone, forall<'a> A: Borrow<'a> {
        type Item: Clone + forall<'a> Borrow<'a> + Iter<A, Item = u8>;
        #[lang(async_fn_once_output)] type Lent<'a> where A: 'a;
      }
      #[upstream] impl<T> Iter<u8> for Vec<T> where T: Iter<u8, Lent<'erased> = (T,)> {
        default type Item = <T as Iter<u8>>::Item;
        type Lent<'a> = for<'b> unsafe extern "C" fn(&'a T, &'b T, ...) -> [u8; 4294967295];
      }
      impl<int I, float F> !Send for (I, F) {}
      #[variance(Covariant)] unsafe extern "C" fn print<T>(a: T, b: ...) -> i32 where T: Clone;
      closure shared<T>(&self, a: T) -> T { T; u8 }
      closure mutable(&mut self,) {}
      closure owned(self, a: u8, b: u8) {}
      coroutine static walk<T>[resume = T, yield = u8] -> T {
        upvars [T; u8] witnesses exists<'a, 'b> [&'a T; &'b T]
      }
      opaque type Hidden<T>: Iter<T, Item = T> where T: Clone = Vec<T>;
      extern type Handle;
      forall<T> { T: Iter<u8, Item = T> if T: Clone, not { T = u8 } }
      goal { dyn Send + forall<'a> Iter<u8, Lent<'a> = &'a u8> + Unpin + 'static: Clone }
      goal { forall<T, 'a> { exists<const N> { N = 3, T: 'a, (Subtype(T, ()), Reveal) } } }
      goal { if (u8: Clone; forall<T> { Vec<T>: Send :- T: Send }; Compatible) { Handle: Send } }
      goal { compatible { compatible { IsLocal(u8), IsUpstream(u8), IsFullyVisible(u8) } } }
      goal { DownstreamType(u8), LocalImplAllowed(u8: Iter<u8>), ObjectSafe(Clone) }
      goal { WellFormed(u8), WellFormed(u8: Clone), FromEnv(u8), FromEnv(u8: Clone) }
      goal { Normalize(<u8 as Iter<u8>>::Lent<'static> -> u8), AliasEq(Hidden<u8> = u8) }
      """;

  private Samples() {}

  static List<Diagnostic> errors(String text) {
    ChalkException refusal =
        catchThrowableOfType(ChalkException.class, () -> ChalkFile.parse("a.chalk", text));
    return refusal == null ? List.empty() : refusal.errors();
  }

  static String write(ChalkFile file) {
    return ChalkWriter.write(file.program(), file.goals().map(Goal::term));
  }

  /** All that a file says but for spans and parameters' names, made without the printer. */
  static String structure(ChalkFile file) {
    return structure(List.of(file.program().declarations(), file.goals()));
  }

  private static String structure(Object value) {
    if (value instanceof Term term) {
      Object name = term.kind() == Kind.PARAM ? "" : term.symbol();
      return List.of(term.kind(), term.sort(), name, term.number(), term.symbol().owner())
              .mkString(" ")
          + structure(term.args());
    }
    if (value instanceof TypeName name) {
      return name + List.range(0, name.arity()).map(name::variance).toString();
    }
    if (value instanceof Set<?> flags) {
      return flags.toList().map(Object::toString).sorted().toString();
    }
    if (value instanceof List<?> items) {
      return items.map(Samples::structure).mkString("(", ", ", ")\n");
    }
    if (value instanceof Record record && !(value instanceof Span)) {
      return structure(List.of(record.getClass().getRecordComponents()).map(it -> get(it, record)));
    }
    return value instanceof Span ? "" : value instanceof Name name ? name.name() : "" + value;
  }

  private static Object get(RecordComponent component, Record record) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError(failure.getMessage(), failure);
    }
  }
}
