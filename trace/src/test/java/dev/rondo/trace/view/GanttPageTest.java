package dev.rondo.trace.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.program.Span;
import dev.rondo.trace.plan.Forecast;
import dev.rondo.trace.plan.Planner;
import dev.rondo.trace.plan.Platform;
import dev.rondo.trace.plan.TaskGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class GanttPageTest {
  private static final String MARKUP = "</script><img src=x onerror=alert(1)>{{data}}$1";

  @RegisterExtension static final Browser browser = new Browser();

  @TempDir Path directory;

  private static TaskGraph.Task task(String goal, int line, double millis) {
    TaskGraph.Goal head = new TaskGraph.Goal(goal, "", new Span("a.chalk", line, 1), true);
    return new TaskGraph.Task(List.of(head), millis * 1e6, 100, 100);
  }

  private static TaskGraph diamond(String top) {
    TaskGraph.Builder graph = new TaskGraph.Builder();
    int base = graph.add(task("A: Base", 1, 1));
    int left = graph.add(task("A: Left", 2, 1), base);
    graph.add(task(top, 4, 1), left, graph.add(task("A: Right", 3, 2), base));
    return graph.build();
  }

  private void open(TaskGraph graph, String machines, String title) throws IOException {
    Platform platform = Platform.read(Files.writeString(directory.resolve("m.hes"), machines));
    Forecast forecast = Planner.DEFAULT.forecast(graph, 0, platform);
    browser.open(
        Files.writeString(directory.resolve("plan.html"), GanttPage.of(forecast, title, "")));
  }

  @Test
  void drawsThePlanAndZoomsToTheCriticalPath() throws IOException {
    open(diamond("A: Top"), "network=bus\none\ntwo", "plan");
    assertThat(browser.text("#facts")).contains("4 mspredicted", "1.25×speed-up");
    assertThat(browser.texts("#path .row"))
        .containsExactly(
            "A: Base a.chalk:1:1 1 ms", "A: Right a.chalk:3:1 2 ms", "A: Top a.chalk:4:1 1 ms");
    assertThat(browser.texts("#utilisation .row")).containsExactly("one 100%", "two 25%");
    assertThat(browser.pixels("yield")).isGreaterThan(3 * browser.pixels("work"));
    assertThat(browser.pixels("wait")).isPositive();
    browser.pointAt(0.4, 66).perform();
    assertThat(browser.text("#tooltip")).startsWith("A: Left 1 ms on two, from 1.1 ms");
    browser.find("#zoom-in").click();
    assertThat(browser.text("#window")).isEqualTo("1 ms – 3 ms");
    browser.click("#path .row", "Base");
    assertThat(browser.text("#window")).isEqualTo("0 – 4 ms");
  }

  @Test
  void namesOfGoalsStayText() throws IOException {
    open(diamond(MARKUP), "<b>one", MARKUP);
    assertThat(browser.text("h1")).isEqualTo(MARKUP);
    assertThat(browser.texts("#path .code")).contains(MARKUP);
    assertThat(browser.texts("img, b")).isEmpty();
  }

  @Test
  void anEmptyPlanOnManyProcessorsOpens() throws IOException {
    open(new TaskGraph.Builder().build(), "big np=4096", "plan");
    assertThat(browser.texts("#utilisation .row")).startsWith("big:0 0%").hasSizeLessThan(100);
  }
}
