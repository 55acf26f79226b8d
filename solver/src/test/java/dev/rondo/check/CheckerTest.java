package dev.rondo.check;

import static dev.rondo.check.Checks.assertAccepted;
import static dev.rondo.check.Checks.assertReports;
import static dev.rondo.check.Checks.violations;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class CheckerTest {
  private static final String CRATES =
      """
      #[upstream] trait Show {} #[upstream] trait From<T> {}
      #[upstream] struct List<T> {} #[upstream] #[fundamental] struct Own<T> {}
      struct Mine {}
      """;

  @Test
  void reportsEveryViolationByStageAndThenPosition() {
    List<Violation> found =
        violations(
            """
            trait Key {} struct Map<K> where K: Key {} #[upstream] trait Show {}
            struct Early { map: Map<u8> }
            impl Key for u16 {}
            impl Key for u16 {}
            impl Show for u8 {}
            struct Late { map: Map<u32> }
            impl Show for u16 {}
            """);
    assertEquals(
        List.of("ORPHAN 5", "ORPHAN 7", "OVERLAP 4", "WELL_FORMEDNESS 2", "WELL_FORMEDNESS 6"),
        found.map(violation -> violation.stage() + " " + violation.span().line()));
  }

  @Test
  void aLocalTypeJustifiesAnImplOfAnUpstreamTrait() {
    assertAccepted(CRATES + "impl Show for Mine {} impl Show for Own<Mine> {}");
    assertAccepted(CRATES + "impl From<Mine> for u8 {} impl From<Mine> for (u8, List<u8>) {}");
    assertAccepted(CRATES + "impl<T> From<T> for Mine {}");
  }

  @Test
  void anImplWithoutALocalTypeInFrontIsAnOrphan() {
    assertReports(
        CRATES + "impl Show for List<Mine> {} impl<T> From<Mine> for List<T> {}",
        "the impl `List<Mine>: Show` breaks the orphan rules",
        "the impl `List<T>: From<Mine>` breaks the orphan rules");
  }

  @Test
  void upstreamImplsAreTakenOnTrust() {
    assertAccepted(CRATES + "#[upstream] impl Show for u8 {} #[upstream] impl Show for u8 {}");
  }
}
