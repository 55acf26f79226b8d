package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;

class UnscannedTest {
  @Test
  void itGivesWhatAPriorityQueueWould() {
    Random random = new Random(1);
    Unscanned queue = new Unscanned();
    PriorityQueue<Integer> model = new PriorityQueue<>();
    for (int position = 0; position < 1000; position++) {
      int rank = random.nextInt(1 + position % 128);
      queue.add(position, rank);
      model.add(rank * 1000 + position);
      while (!model.isEmpty() && random.nextInt(5) < 2) {
        assertThat(queue.remove()).isEqualTo(model.remove() % 1000);
      }
      assertThat(queue.isEmpty()).isEqualTo(model.isEmpty());
    }
  }
}
