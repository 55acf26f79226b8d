package dev.rondo.fairness;

import dev.rondo.program.Declaration;
import dev.rondo.program.Edit;
import dev.rondo.program.ForwardingHost;
import dev.rondo.program.Host;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Program;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Random;

/**
 * Edits a program at random: its impls and rules come and go, and its traits and types lose and
 * regain their parts.
 */
final class Editor implements ForwardingHost {
  private final Random random;
  private final boolean hostChanges;
  private final List<Declaration> written;
  private final Program first;

  /** What stands for each written declaration now; null if nothing does. */
  private final ArrayList<Declaration> current = new ArrayList<>();

  private final ArrayList<Edit> history = new ArrayList<>();
  private Program program;

  Editor(Program whole, Random random, boolean hostChanges) {
    this.random = random;
    this.hostChanges = hostChanges;
    this.written = whole.declarations().distinct();
    written.forEach(it -> current.add(random.nextInt(5) == 0 ? variantOf(it) : it));
    this.first = assemble();
    this.program = first;
  }

  /** The program as it first was or, if the host changes, a view of the current one. */
  Host host() {
    return hostChanges ? this : first;
  }

  Program program() {
    return program;
  }

  /** Goals that are sure to read the impls. */
  List<Term> headsAsGoals() {
    return written
        .filter(ImplDecl.class::isInstance)
        .map(ImplDecl.class::cast)
        .take(4)
        .map(impl -> Goals.exists(impl.params(), impl.header()));
  }

  Edit next() {
    int position = random.nextInt(written.size());
    int other = random.nextInt(written.size());
    Edit edit = change(position);
    edit = other != position && random.nextInt(3) == 0 ? edit.and(change(other)) : edit;
    program = assemble();
    history.add(edit);
    return edit;
  }

  private Edit change(int position) {
    Declaration original = written.get(position);
    Declaration old = current.get(position);
    Declaration now = old != original && random.nextInt(4) > 0 ? original : variantOf(original);
    current.set(position, now);
    if (hostChanges && random.nextBoolean()) {
      switch (original) {
        case ImplDecl impl -> {
          return Edit.reread(impl.trait());
        }
        case TraitDecl trait -> {
          return Edit.reread(trait.name());
        }
        case TypeDecl type -> {
          return Edit.reread(type.name());
        }
        default -> {}
      }
    }
    return (old == null ? Edit.remove() : Edit.remove(old))
        .and(now == null ? Edit.add() : Edit.add(now));
  }

  private Declaration variantOf(Declaration declaration) {
    return switch (declaration) {
      case TraitDecl trait -> variantOf(trait);
      case TypeDecl.Adt it -> {
        List<List<Term>> variants = it.variants().map(this::some);
        var flags =
            random.nextInt(3) == 0 ? it.flags().add(pick(TypeDecl.Flag.values())) : it.flags();
        yield new TypeDecl.Adt(
            it.name(),
            it.params(),
            some(it.where()),
            it.isEnum(),
            variants,
            flags,
            null,
            it.span());
      }
      case TypeDecl.Opaque it ->
          new TypeDecl.Opaque(
              it.name(), it.params(), it.where(), List.empty(), it.hidden(), it.span());
      case ImplDecl it when random.nextInt(3) == 0 ->
          new ImplDecl(
              it.params(),
              it.header(),
              some(it.where()),
              some(it.values()),
              it.negative(),
              false,
              null,
              it.span());
      default -> declaration instanceof TypeDecl ? declaration : null;
    };
  }

  private TraitDecl variantOf(TraitDecl it) {
    TraitDecl.Flag flag = pick(TraitDecl.Flag.values());
    boolean addable = flag != TraitDecl.Flag.AUTO || it.name().arity() == 1;
    return new TraitDecl(
        it.name(),
        it.params(),
        some(it.where()),
        it.assocTypes()
            .map(a ->
                new TraitDecl.Assoc(
                    a.name(), a.params(), some(a.bounds()), a.where(), a.asyncOutput())),
        addable && !it.is(flag) ? it.flags().add(flag) : it.flags().remove(flag),
        random.nextBoolean() ? it.lang() : null,
        it.span());
  }

  private <T> List<T> some(List<T> all) {
    return all.filter(_ -> random.nextBoolean());
  }

  private <T> T pick(T[] all) {
    return all[random.nextInt(all.length)];
  }

  private Program assemble() {
    return Program.of(List.ofAll(current).filter(it -> it != null));
  }

  @Override
  public Host delegate() {
    return program;
  }

  @Override
  public String toString() {
    return history.toString();
  }
}
