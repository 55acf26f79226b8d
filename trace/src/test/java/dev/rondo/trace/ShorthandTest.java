package dev.rondo.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ShorthandTest implements Pump.Load {
  private static final Phrase NUMBER = Phrase.of("'a phrase of more than two words':#");

  private final Pump pump = new Pump(this);
  private final Shorthand shorthand = new Shorthand(pump);
  private final JsonBuffer read = new JsonBuffer();
  private final StringBuilder expected = new StringBuilder();
  private volatile boolean closed;

  @Override
  public Pump.Carried carry() {
    boolean last = closed;
    Pump.Carried carried = shorthand.spellOut(read);
    return last && carried == Pump.Carried.NOTHING ? Pump.Carried.ALL : carried;
  }

  @Override
  public void discard() {}

  @Test
  void numbersOfEverySizeAndTextsLongerThanTheRingArriveWhole() throws IOException {
    pump.start();
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      for (int bits = 0; bits < Long.SIZE; bits++) {
        for (long near = -1; near <= 1; near++) {
          say((1L << bits) + near);
          say(-(1L << bits) + near);
        }
      }
      say("é" + "x".repeat(round % 100 == 0 ? 1_000_000 + round / 100 : random.nextInt(9)));
    }
    shorthand.publish();
    closed = true;
    pump.await();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    read.moveTo(bytes);
    assertThat(bytes.toString(UTF_8).contentEquals(expected)).isTrue();
  }

  @Test
  void aReaderThatHasStoppedHoldsNobodyUp() {
    pump.abandon();
    say("x".repeat(2_000_000));
    assertThat(shorthand.publish()).isNotNegative();
    assertThat(read.size()).isZero();
  }

  private void say(long number) {
    shorthand.add(NUMBER, number);
    expected.append("\"a phrase of more than two words\":").append(number);
  }

  private void say(String words) {
    JsonBuffer text = new JsonBuffer();
    text.add(words.getBytes(UTF_8));
    shorthand.addText(text);
    expected.append(words);
  }
}
