package dev.rondo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

class TerminalTest {
  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

  private String screenAfter(int ticks, boolean isTerminal) {
    screen.reset();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), screen, screen, isTerminal);
    terminal.progress(() -> "working");
    for (int i = 0; i < ticks; i++) {
      terminal.tick();
    }
    terminal.out("done");
    terminal.finish();
    return screen.toString(UTF_8);
  }

  @Test
  void onlyALongRunOnATerminalShowsProgressAndOutputErasesIt() {
    assertThat(screenAfter(5, true)).isEqualTo("\r\033[Kworking, 1 s\r\033[Kdone\n");
    assertThat(screenAfter(4, true)).isEqualTo("done\n");
    assertThat(screenAfter(5, false)).isEqualTo("done\n");
  }

  @Test
  void outputThatCannotBeWrittenIsAnError() {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    Terminal terminal = new Terminal(InputStream.nullInputStream(), full, screen, false);
    assertThat(Main.run(terminal, "--help")).isEqualTo(2);
    assertThat(screen.toString(UTF_8)).contains("cannot write the output: No space left");
  }
}
