package dev.rondo.trace.plan;

import static dev.rondo.trace.plan.Samples.hes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HesFileTest {
  @Test
  void readsAnySpacingAndCaseAndIgnoresPvmKeywords() {
    Platform platform =
        hes(
            """
            \uFEFF# rack
            büro SP=3000 lo=me dx=/opt/pvmd

            &big\tct = shared NP= 2 sp =2500 # two
            grid Ct=Distrib np=4 ep=$HOME/bin:/x so=pw
            """
                .replace("\n", "\r\n"));
    assertThat(platform.machines())
        .extracting(Machine::name, Machine::type, Machine::processors, Machine::speed)
        .containsExactly(
            tuple("büro", Machine.Type.SINGLE, 1, 3000.0),
            tuple("big", Machine.Type.SHARED, 2, 2500.0),
            tuple("grid", Machine.Type.DISTRIB, 4, 1000.0));
    assertThat(platform.bus()).isFalse();
  }

  @Test
  void readsTheExtensionsAndDefaults() {
    Platform platform =
        hes(
            """
            Network = Bus latency=2ms bandwidth=8Mbit/s
            * memory=1KiB sp=500
            a np=2 sp=2e3 load=0.5 latency=5us bandwidth=1GB/s inner_latency=7ns site=Lab resources=GPU,db
            """);
    Machine a =
        new Machine(
            "a",
            Machine.Type.SHARED,
            2,
            2000,
            0.5,
            1024,
            new Link(7, 10e9),
            new Link(5000, 1e9),
            "lab",
            Set.of("gpu", "db"));
    assertThat(platform).isEqualTo(new Platform(List.of(a), true, new Link(2e6, 1e6)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b np=two           | np must be a whole number from 1 to 4096, not `two`
          b np=0             | np must be a whole number
          b np=1.5           | np must be a whole number
          b np=4096          | more than 4096 processors
          b sp=0             | sp must be a positive number
          b sp=1e999         | sp must be a positive number
          b ct=RING          | ct must be one of SINGLE, SHARED, DISTRIB, not `RING`
          b ct=SINGLE np=2   | ct=SINGLE has one processor, but np=2
          b np= sp=2         | `np` has no value
          b np=2 NP=3        | `np` is given twice
          b cores=2          | unknown keyword `cores`
          b c                | expected keyword=value, found `c`
          b np=2 = 3         | `=` has no keyword
          b latency=5        | latency must be a time such as 50us
          * memory=lots      | memory must be a size
          np=2               | a line must start with a machine
          network=ring       | network must be one of FULL, BUS
          A                  | machine `A` is listed twice
          """)
  void aBadLineGetsItsNumberAndCause(String line, String cause) {
    assertThatThrownBy(() -> hes("a\n# comment\n" + line))
        .isInstanceOf(PlanException.class)
        .hasMessageStartingWith("m.hes:3: " + cause);
  }

  @Test
  void aFileWithoutMachinesIsRefused() {
    assertThatThrownBy(() -> hes("# none\n")).hasMessage("m.hes: no machine is listed");
  }
}
