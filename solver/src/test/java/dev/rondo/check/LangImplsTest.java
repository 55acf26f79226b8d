package dev.rondo.check;

import static dev.rondo.check.Checks.assertAccepted;
import static dev.rondo.check.Checks.assertReports;
import static dev.rondo.check.Checks.unsatisfied;
import static dev.rondo.check.Checks.violations;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rondo.program.Lang;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class LangImplsTest {
  private static final String ITEMS =
      """
      #[lang(copy)] trait Copy {} #[lang(drop)] trait Drop {} #[lang(unsize)] trait Unsize<T> {}
      #[lang(coerce_unsized)] trait Coerce<T> {} #[lang(dispatch_from_dyn)] trait Dispatch<T> {}
      #[phantom_data] #[one_zst] struct Ghost<T> {}
      struct Cell<T> { value: T }
      struct Handle<T> { ghost: Ghost<T>, pointer: *const T }
      struct Two<T, U> { a: *const T, b: *const U }
      """;

  private static void assertForbidden(String impl, String reason) {
    String found = ((Violation.Forbidden) violations(ITEMS + impl).single()).reason();
    assertTrue(found.contains(reason), found);
  }

  @Test
  void mostLangTraitsTakeNoImpls() {
    List<Lang> free = List.of(Lang.CLONE, Lang.UNPIN, Lang.FUTURE);
    for (Lang lang : List.of(Lang.SIZED, Lang.TUPLE_TRAIT, Lang.FN_PTR_TRAIT).appendAll(free)) {
      String text = "#[lang(%s)] trait L {} struct S {} impl L for S {}".formatted(lang.word());
      assertEquals(free.contains(lang) ? 0 : 1, violations(text).size(), text);
    }
  }

  @Test
  void copyNeedsCopyFieldsAndNoDestructor() {
    assertAccepted(ITEMS + "impl<T> Copy for Cell<T> where T: Copy {} impl<'a> Copy for &'a u8 {}");
    assertReports(ITEMS + "impl<T> Copy for Cell<T> {}", unsatisfied("T: Copy"));
    assertForbidden("impl<T> Copy for Ghost<T> {} impl<T> Drop for Ghost<T> {}", "impl of `Drop`");
    assertForbidden("impl<'a> Copy for &'a mut u8 {}", "not a struct");
  }

  @Test
  void dropCoversItsWholeType() {
    assertAccepted(ITEMS + "impl<A, B> Drop for Two<B, A> {}");
    assertAccepted(ITEMS + "struct S<T> where T: Copy {} impl<T> Drop for S<T> where T: Copy {}");
    assertForbidden("impl<T> Drop for Two<T, T> {}", "every instance of `Two<T, U>`");
    assertForbidden("impl Drop for u8 {}", "not a struct");
    assertReports(ITEMS + "impl<T> Drop for Cell<T> where T: Copy {}", unsatisfied("T: Copy"));
  }

  @Test
  void aPointerCoercionUnsizesItsPointeeAndGainsNoRights() {
    assertAccepted(ITEMS + "impl<'a> Coerce<*const [u8]> for &'a mut [u8; 2] {}");
    assertReports(ITEMS + "impl Coerce<*mut u8> for *mut u8 {}", unsatisfied("u8: Unsize<u8>"));
    assertForbidden("impl Coerce<*mut [u8]> for *const [u8; 2] {}", "mutable");
    assertForbidden("impl<'a> Coerce<&'a [u8]> for *mut [u8; 2] {}", "raw pointer");
  }

  @Test
  void aStructCoercionChangesExactlyOneField() {
    assertAccepted(
        ITEMS + "impl<T, U> Coerce<Handle<U>> for Handle<T> where *const T: Coerce<*const U> {}");
    assertReports(ITEMS + "impl<T, U> Coerce<Cell<U>> for Cell<T> {}", unsatisfied("T: Coerce<U>"));
    assertForbidden("impl<T> Coerce<Cell<T>> for Cell<T> {}", "but 0 do");
    assertForbidden("impl<T, U> Coerce<Two<U, U>> for Two<T, T> {}", "but 2 do");
    assertForbidden("impl<T> Coerce<Cell<T>> for Handle<T> {}", "one struct");
  }

  @Test
  void dispatchGoesThroughOnePointer() {
    String impl = "impl<T, U> Dispatch<Handle<U>> for Handle<T> {}";
    assertAccepted(ITEMS + impl + "impl<T, U> Dispatch<*const U> for *const T {}");
    assertReports(ITEMS + impl, unsatisfied("*const T: Dispatch<*const U>"));
    assertForbidden("impl<T, U> Dispatch<*const U> for *mut T {}", "pointers of one kind");
    assertForbidden("impl<T, U> Dispatch<Two<T, U>> for Two<T, T> {}", "but 2 are not");
    assertForbidden("impl<T> Dispatch<Cell<T>> for Cell<T> {}", "must change its type");
    assertForbidden(
        "#[repr(packed)] struct P<T> { f: T } impl<T, U> Dispatch<P<U>> for P<T> where T: Dispatch<U> {}",
        "repr(packed)");
  }
}
