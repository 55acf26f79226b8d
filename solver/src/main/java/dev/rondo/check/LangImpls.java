package dev.rondo.check;

import dev.rondo.check.Violation.Note;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Lang;
import dev.rondo.program.Program;
import dev.rondo.program.TypeDecl.Adt;
import dev.rondo.program.TypeDecl.Flag;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The further conditions on an impl of a {@code lang} trait. */
final class LangImpls {
  private static final Set<Kind> ALWAYS_COPYABLE =
      EnumSet.of(Kind.SCALAR, Kind.NEVER, Kind.PTR_CONST, Kind.PTR_MUT, Kind.REF);
  private static final Set<Kind> REFERENCES = EnumSet.of(Kind.REF, Kind.REF_MUT);
  private static final Set<Kind> MUTABLE = EnumSet.of(Kind.REF_MUT, Kind.PTR_MUT);
  private static final Set<Kind> POINTERS =
      EnumSet.of(Kind.REF, Kind.REF_MUT, Kind.PTR_CONST, Kind.PTR_MUT);

  private final Program program;
  private final ImplDecl impl;
  private final Term self;
  private final Scope scope;
  private final Obligations obligations;

  /** A field's type in the self type and in the trait's argument. */
  private record Field(Term source, Term target) {}

  LangImpls(Program program, ImplDecl impl, Scope scope, Obligations obligations) {
    this.program = program;
    this.impl = impl;
    this.self = impl.header().arg(0);
    this.scope = scope;
    this.obligations = obligations;
  }

  void check(Lang lang) {
    switch (lang) {
      case CLONE, UNPIN, FUTURE -> {}
      case COPY -> copy();
      case DROP -> drop();
      case COERCE_UNSIZED -> coerceUnsized(impl.header().lastArg());
      case DISPATCH_FROM_DYN -> dispatchFromDyn(impl.header().lastArg());
      default -> forbid("it is built in and takes no written impls");
    }
  }

  private void copy() {
    Adt adt = adtOf(self);
    if (adt == null) {
      if (!ALWAYS_COPYABLE.contains(self.kind())) {
        forbid("it is not a struct, enum, scalar, `!`, raw pointer or shared reference");
      }
      return;
    }
    for (Term field : fieldsOf(self, adt)) {
      obligations.require(
          scope,
          Quantifiers.about(field, impl.header()),
          () -> new Note("every field of `" + adt.name() + "` must be copyable", adt.span()));
    }
    Trait drop = Obligations.langTrait(program, Lang.DROP, 1);
    if (drop != null && !scope.proves(Goals.not(drop.of(self)))) {
      forbid("the type has an impl of `" + drop + "`");
    }
  }

  private void drop() {
    Adt adt = adtOf(self);
    if (adt == null) {
      forbid("it is not a struct or an enum");
      return;
    }
    Term[] any = Quantifiers.moved(adt.params(), impl.params().size());
    Term matches = Goals.exists(impl.params(), Goals.equal(adt.name().of(any), self));
    if (!new Scope(scope.solver(), List.of(any), List.empty()).proves(matches)) {
      forbid("the impl must cover every instance of `" + adt.name().of(any) + "`");
    }
    Scope ofType = new Scope(scope.solver(), impl.params(), List.of(Goals.FROM_ENV.apply(self)));
    for (Term clause : impl.where()) {
      obligations.require(
          ofType,
          Goals.wellFormed(clause),
          () ->
              new Note(
                  "a destructor may require only what `" + adt.name() + "` itself requires",
                  adt.span()));
    }
  }

  private void coerceUnsized(Term target) {
    if (POINTERS.contains(self.kind()) && POINTERS.contains(target.kind())) {
      coercePointer(target);
      return;
    }
    Adt struct = structOfBoth(target);
    if (struct == null) {
      forbid("it and `" + target + "` are neither two pointers nor instances of one struct");
      return;
    }
    List<Field> changing = fieldsExcept(Flag.PHANTOM_DATA, struct, target).filter(this::changes);
    if (changing.size() == 1) {
      requireOfField(changing.head(), struct);
    } else {
      forbid("exactly one field must change its type, but " + changing.size() + " do");
    }
  }

  private void coercePointer(Term target) {
    Trait unsize = Obligations.langTrait(program, Lang.UNSIZE, 2);
    if (!MUTABLE.contains(self.kind()) && MUTABLE.contains(target.kind())) {
      forbid("a shared pointer cannot become the mutable `" + target + "`");
    } else if (!REFERENCES.contains(self.kind()) && REFERENCES.contains(target.kind())) {
      forbid("a raw pointer cannot become the reference `" + target + "`");
    } else if (unsize == null) {
      forbid("the program has no `#[lang(unsize)]` trait to relate the pointees");
    } else {
      obligations.require(
          scope,
          unsize.of(self.lastArg(), target.lastArg()),
          () -> new Note("required to coerce `" + self + "` to `" + target + "`"));
    }
  }

  private void dispatchFromDyn(Term target) {
    if (POINTERS.contains(self.kind()) && self.kind() == target.kind()) {
      return;
    }
    Adt struct = structOfBoth(target);
    if (struct == null) {
      forbid(
          "it and `" + target + "` are neither pointers of one kind nor instances of one struct");
      return;
    }
    if (struct.is(Flag.REPR_C) || struct.is(Flag.REPR_PACKED)) {
      forbid("the struct has `repr(C)` or `repr(packed)`");
    }
    List<Field> nonEmpty = fieldsExcept(Flag.ONE_ZST, struct, target);
    if (nonEmpty.size() != 1) {
      forbid("exactly one field must not be `one_zst`, but " + nonEmpty.size() + " are not");
    } else if (changes(nonEmpty.head())) {
      requireOfField(nonEmpty.head(), struct);
    } else {
      forbid("its field of type `" + nonEmpty.head().source + "` must change its type");
    }
  }

  private boolean changes(Field field) {
    return !scope.proves(Goals.equal(field.source, field.target));
  }

  private void requireOfField(Field field, Adt struct) {
    Term[] args = impl.header().argArray();
    args[0] = field.source;
    args[args.length - 1] = field.target;
    obligations.require(
        scope,
        impl.trait().of(args),
        () ->
            new Note(
                "required of the field of `" + struct.name() + "` that changes", struct.span()));
  }

  private List<Field> fieldsExcept(Flag ignored, Adt struct, Term target) {
    return fieldsOf(self, struct)
        .zipWith(fieldsOf(target, struct), Field::new)
        .filter(field -> {
          Adt type = adtOf(field.source);
          return type == null || !type.is(ignored);
        });
  }

  private static List<Term> fieldsOf(Term type, Adt adt) {
    return Substitution.instantiate(adt.fields(), type.argArray());
  }

  private @Nullable Adt structOfBoth(Term target) {
    Adt adt = adtOf(self);
    return adt != null && !adt.isEnum() && self.symbol().equals(target.symbol()) ? adt : null;
  }

  private @Nullable Adt adtOf(Term type) {
    return type.kind() == Kind.NOMINAL && program.declarationOf(type.typeName()) instanceof Adt adt
        ? adt
        : null;
  }

  private void forbid(String reason) {
    obligations.add(new Violation.Forbidden(impl, reason));
  }
}
