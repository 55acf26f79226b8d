package dev.rondo.trace.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/**
 * Headless Chromium, with no network, for the tests of one class. A test fails if its page logs an
 * error, and is skipped if there is no browser. Screenshots go to {@code target/screenshots}.
 */
final class Browser implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
  private ChromeDriver driver;

  @Override
  public void beforeEach(ExtensionContext context) {
    if (driver != null) {
      return;
    }
    Optional<File> chromium = onPath("chromium");
    Optional<File> chromedriver = onPath("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
      System.err.println("Skipping " + context.getDisplayName() + ": no chromium or chromedriver");
    }
    assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "no chromium or chromedriver");
    // Chromium's sandbox does not start as root, which is how containers run tests.
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.get())
            .addArguments("--headless", "--no-sandbox", "--disable-dev-shm-usage")
            .addArguments("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND");
    // Given both programs, Selenium does not go looking for any to download.
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.get()).build(),
            options);
    driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(1));
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 1440, "height", 900, "deviceScaleFactor", 1, "mobile", false));
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    if (driver != null) {
      Path screenshots = Files.createDirectories(Path.of("target", "screenshots"));
      Files.write(
          screenshots.resolve(context.getRequiredTestMethod().getName() + ".png"),
          driver.getScreenshotAs(OutputType.BYTES));
      assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
          .noneMatch(entry -> entry.getLevel().equals(Level.SEVERE));
    }
  }

  @Override
  public void afterAll(ExtensionContext context) {
    if (driver != null) {
      driver.quit();
    }
  }

  private static Optional<File> onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, 0))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst();
  }

  void open(Path page) {
    driver.get(page.toUri().toString());
    await("document.body.dataset.state !== 'loading'");
    assertThat(find("body").getDomAttribute("data-state")).as(text("#notice")).isEqualTo("ready");
  }

  /** Waits until an expression is true, and then for the page to be painted. */
  void await(String condition) {
    driver.executeAsyncScript(
        """
        const check = () => requestAnimationFrame(%s ? () => arguments[0]() : check);
        check();
        """
            .formatted(condition));
  }

  Object evaluate(String expression) {
    await("true");
    return driver.executeScript("return " + expression);
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** Clicks the first element that a selector finds with this in its text. */
  void click(String selector, String text) {
    int index = 0;
    for (List<String> texts = texts(selector); !texts.get(index).contains(text); ) {
      index++;
    }
    driver.findElements(By.cssSelector(selector)).get(index).click();
  }

  String text(String selector) {
    return texts(selector).get(0);
  }

  /** The text of each match, with single spaces between its parts. */
  List<String> texts(String selector) {

    return ((List<?>)
            evaluate(
                "[...document.querySelectorAll('%s')].map((it) => it.innerText)"
                    .formatted(selector)))
        .stream().map(text -> text.toString().replaceAll("\\s+", " ").strip()).toList();
  }

  /** Points at the timeline, a share of the way along its axis and some pixels below its top. */
  Actions pointAt(double share, int y) {
    Rectangle canvas = find("canvas").getRect();
    int x = (int) (116 + share * (canvas.width - 130));
    return new Actions(driver).moveToLocation(canvas.x + x, canvas.y + y);
  }

  /** How many of the timeline's pixels have a colour of the theme. */
  long pixels(String colour) {
    return (Long)
        evaluate(
            """
            (() => {
              const canvas = document.querySelector("canvas");
              const hex = getComputedStyle(canvas).getPropertyValue("--%s").slice(1);
              const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
              const pixels = new DataView(data.buffer);
              let count = 0;
              for (let i = 0; i < data.length; i += 4) count += pixels.getUint32(i) === parseInt(hex + "ff", 16);
              return count;
            })()\
            """
                .formatted(colour));
  }
}
