package dev.rondo.syntax;

import static dev.rondo.syntax.Samples.structure;
import static dev.rondo.syntax.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.program.ImplDecl;
import dev.rondo.program.Program;
import dev.rondo.program.Span;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ChalkWriterTest {
  @Test
  void aTypeKeepsANameThatIsAlsoAGoal() {
    ChalkFile file =
        ChalkFile.parse(
            """
            struct Reveal {} struct Compatible<T> {} trait P {}
            forall { Reveal: P if Reveal, Compatible<Reveal>: P }
            goal { if (Reveal; Reveal: P) { (Reveal, Reveal): P, (Reveal, Reveal = Reveal) } }
            goal { WellFormed(Reveal), FromEnv(Reveal), not { Reveal }, (Reveal,): P }
            """);
    assertThat(structure(ChalkFile.parse(write(file)))).isEqualTo(structure(file));
  }

  @Test
  void everyFormOfItemParsesBack() {
    ChalkFile file = ChalkFile.parse(Samples.EVERYTHING);
    assertThat(structure(ChalkFile.parse(write(file)))).isEqualTo(structure(file));
  }

  @Test
  void aHostsNamesAreRespeltSoThatTheyParse() {
    Trait trait = new Trait("ops::Add", 0, null);
    TypeName first = TypeName.nominal("T", 0, null);
    TypeName second = TypeName.nominal("T", 0, null);
    TypeName keyword = TypeName.nominal("u8", 0, null);
    Term self = Variables.param(0, Sort.TYPE, "this");
    Term t = Variables.param(0, Sort.TYPE, "T");
    Term twin = Variables.param(1, Sort.TYPE, "T");
    Term a = Variables.param(2, Sort.LIFETIME, "1");
    Term header = trait.of(Types.tuple(t, twin, first.of(), second.of(), keyword.of()));
    List<Term> where = List.of(Goals.outlives(t, a));
    Program program =
        Program.of(
            List.of(
                new TraitDecl(
                    trait,
                    List.of(self),
                    List.of(trait.of(self)),
                    List.empty(),
                    HashSet.empty(),
                    null,
                    Span.NONE),
                new ImplDecl(
                    List.of(t, twin, a),
                    header,
                    where,
                    List.empty(),
                    false,
                    false,
                    null,
                    Span.NONE),
                new TypeDecl.Extern(first, Span.NONE),
                new TypeDecl.Extern(second, Span.NONE),
                new TypeDecl.Extern(keyword, Span.NONE)));
    Term fact = trait.of(first.of());
    String text = ChalkWriter.write(program, List.of(Goals.implies(List.of(fact), Goals.TRUE)));
    assertThat(text)
        .isEqualTo(
            """
            trait ops__Add where Self: ops__Add {}
            impl<T0, T1, '_1> ops__Add for (T0, T1, T, T_1, u8_) where T0: '_1 {}
            extern type T;
            extern type T_1;
            extern type u8_;
            goal { if (T: ops__Add :- () = ()) { () = () } }
            """);
    assertThat(write(ChalkFile.parse(text))).isEqualTo(text);
  }
}
