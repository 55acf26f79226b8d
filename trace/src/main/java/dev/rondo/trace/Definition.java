package dev.rondo.trace;

import dev.rondo.program.Span;
import dev.rondo.term.AssocType;
import dev.rondo.term.FnQualifiers;
import dev.rondo.term.Kind;
import dev.rondo.term.Name;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Variance;
import io.vavr.collection.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A line that gives a number to something that later lines refer to. Each kind counts from 0. */
sealed interface Definition {
  enum Species {
    TRAIT,
    ASSOC,
    TYPE,
    OPAQUE
  }

  /**
   * A declared name.
   *
   * @param trait that of an associated type
   * @param arity its arguments, counting a trait's self type
   * @param age orders the names that are spelt alike, as the host made them
   */
  record NameLine(
      int id,
      Species is,
      String text,
      int arity,
      @Nullable Integer trait,
      List<Variance> variances,
      long age)
      implements Definition {

    static NameLine of(int id, Name name, @Nullable Integer trait) {
      Species is = name instanceof Trait ? Species.TRAIT : Species.ASSOC;
      List<Variance> variances = List.empty();
      if (name instanceof TypeName type) {
        is = type.rigid().kind() == Kind.NOMINAL ? Species.TYPE : Species.OPAQUE;
        variances = List.tabulate(type.arity(), type::variance);
      }
      boolean plain = variances.forAll(it -> it == Variance.INVARIANT);
      return new NameLine(
          id, is, name.name(), name.arity(), trait, plain ? List.empty() : variances, name.age());
    }

    Name build(@Nullable Trait owner) {
      return switch (is) {
        case TRAIT -> new Trait(text, arity - 1, null);
        case TYPE -> TypeName.nominal(text, arity, null, variances.toJavaArray(Variance[]::new));
        case OPAQUE -> TypeName.opaque(text, arity, null);
        case ASSOC -> {
          Objects.requireNonNull(owner, "an associated type needs a `trait`");
          yield new AssocType(owner, text, arity - owner.arity(), null);
        }
      };
    }
  }

  /** A term: see {@link TermLines}. */
  record TermLine(
      int id,
      Kind kind,
      @Nullable Name name,
      @Nullable String text,
      @Nullable Sort sort,
      @Nullable Integer number,
      @Nullable Integer universe,
      @Nullable FnQualifiers qualifiers,
      List<Term> args)
      implements Definition {}

  /** A canonical goal: a term of this kind, name and arguments, under some hypotheses. */
  record GoalLine(int id, Kind kind, @Nullable Name name, List<Term> args, @Nullable Term given)
      implements Definition {}

  record CandidateLine(int id, String rule, @Nullable Term head, Span span) implements Definition {}

  /** Terms, goals and candidates count from 0 again, which bounds the memory of both ends. */
  record Forget() implements Definition {}
}
