package dev.rondo.trace.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.program.Program;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.Trait;
import dev.rondo.term.Types;
import dev.rondo.trace.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class TracePageTest {
  private static final String SELECTED = "#tree [aria-selected=true] .code";

  @RegisterExtension static final Browser browser = new Browser();

  @TempDir Path directory;

  private void open(Path trace) throws IOException {
    browser.open(Files.writeString(directory.resolve("run.html"), new TracePage(trace).html()));
  }

  @Test
  void opensAtTheRootCauseAndLinksRowsToTheSource() throws IOException {
    open(Traces.ofServer(directory));
    assertThat(browser.text("#causes .row"))
        .startsWith("no Rc<Template>: Send its type has a negative impl");
    assertThat(browser.text("#source .chosen")).isEqualTo("13 impl<T> !Send for Rc<T> {}");
    assertThat(browser.texts("#tree .no.row .code"))
        .containsExactly(
            "Route<Session, Json<Vec<User>>>: Handler",
            "Session: Send",
            "Cache: Send",
            "Vec<Rc<Template>>: Send",
            "Rc<Template>: Send");
    assertThat(browser.text(SELECTED)).isEqualTo("Rc<Template>: Send");
    browser.click("#tree .code", "Session: Clone");
    assertThat(browser.text("#source .chosen")).isEqualTo("26 impl Clone for Session {}");
    browser.click("#tree .code", "Route<User");
    assertThat(browser.text("#source .chosen"))
        .endsWith("goal { Route<User, Json<User>>: Handler }");
    assertThat(browser.text("#costs .code")).startsWith("Route<");
    browser.find("#by-work").click();
    browser.click("#costs .code", "User: Send");
    assertThat(browser.text(SELECTED)).isEqualTo("User: Send");
    assertThat(browser.evaluate("performance.getEntriesByType('resource').length")).isEqualTo(0L);
  }

  @Test
  void theTreeCollapsesSearchesAndFollowsReferences() throws IOException {
    open(Traces.ofServer(directory));
    browser.find("#collapse").click();
    assertThat(browser.texts("#tree .row")).hasSize(4);
    browser.click("#tree .code", "Route<User");
    browser.find("#tree").sendKeys(Keys.RIGHT, Keys.DOWN);
    assertThat(browser.text(SELECTED)).isEqualTo(browser.texts("#tree .code").get(2));
    assertThat(browser.texts("#tree .row")).hasSize(7);
    browser.find("#search").sendKeys("user: SERIAL", Keys.ENTER);
    assertThat(browser.text("#matches")).isEqualTo("2 found");
    assertThat(browser.texts("#tree mark")).containsExactly("User: Serial", "User: Serial");
    assertThat(browser.texts("#tree .query")).hasSize(2);
    browser.click("#tree .link", "cached");
    assertThat(browser.text("#tree [aria-selected=true]")).contains("User: Serialize by impl");
  }

  @Test
  void theScrubberReplaysTheRun() throws IOException {
    open(Traces.ofServer(directory));
    for (String colour : new String[] {"work", "yield", "wait", "no", "cycle"}) {
      assertThat(browser.pixels(colour)).as(colour).isPositive();
    }
    browser.find("#scrubber").sendKeys(Keys.HOME);
    assertThat(browser.texts("#tree .badge")).containsOnly("·");
    browser.find("#forward").click();
    assertThat(browser.text("#status")).startsWith("Poll 1 of").contains("round 1", "waits for");
    assertThat(browser.texts("#tree .badge")).startsWith("open").endsWith("·").doesNotContain("no");
    browser.find("#play").click();
    browser.await("document.querySelector('#tree .no')");
    browser.pointAt(0.5, 10).click().perform();
    assertThat(browser.text("#play")).isEqualTo("Play");
    assertThat(browser.texts("#tree .query .badge")).containsExactly("no", "open", "·", "·");
    browser.find("#axis-time").click();
    assertThat(browser.text("#window")).matches("0 – [\\d.]+ .?s");
  }

  @Test
  void namesFromTheProgramStayText() throws IOException {
    String markup = "</script><img src=x onerror=alert(1)>";
    Trait trait = new Trait(markup, 0, null);
    Program program = Program.of(List.of(TraitDecl.builder(trait).build()));
    Path trace = directory.resolve("run.jsonl");
    try (Solver solver = Solver.of(program);
        var _ = Recording.start(solver, trace).source(markup, markup)) {
      solver.solve(trait.of(Types.UNIT));
    }
    open(trace);
    browser.pointAt(0.6, 36).perform();
    for (String part : new String[] {"h1", SELECTED, "#causes", "#costs", "#source", "#tooltip"}) {
      assertThat(browser.text(part)).as(part).contains(markup);
    }
    assertThat(browser.texts("img")).isEmpty();
  }

  @Test
  void aTraceThatWasCutShortOrIsEmptyOpens() throws IOException {
    open(Traces.cutAt(Traces.ofServer(directory), "\"opened\""));
    assertThat(browser.text("#notice")).contains("cut short");
    assertThat(browser.texts("#causes .row"))
        .anyMatch(row -> row.matches("open Vec<.*unfinished.*"));
    open(Traces.record(directory, "empty.chalk", "", Options.DEFAULT));
    assertThat(browser.text("#facts")).startsWith("0queries");
  }

  @Test
  void aDeepProofHasOnlyTheRowsInSight() throws IOException {
    StringBuilder program = new StringBuilder("trait T {} struct S0; goal { S20000: T }\n");
    for (int i = 1; i <= 20_000; i++) {
      program.append("struct S%d; impl T for S%d where S%d: T {}\n".formatted(i, i, i - 1));
    }
    open(Traces.record(directory, "deep.chalk", program.toString(), Options.DEFAULT));
    assertThat(browser.text("#tree [aria-selected=true]")).startsWith("20,000 no S0: T");
    assertThat(browser.texts(".row")).hasSizeLessThan(150);
  }
}
