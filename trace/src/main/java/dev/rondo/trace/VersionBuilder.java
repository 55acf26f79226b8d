package dev.rondo.trace;

import dev.rondo.Tap.Topic;
import dev.rondo.program.Declaration;
import dev.rondo.program.Lang;
import dev.rondo.program.Program;
import dev.rondo.program.Span;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Kind;
import dev.rondo.term.Name;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers a {@link Problem.Version} from events, and declares the names that were never read. */
final class VersionBuilder {
  private final TraceReader reader;
  private final Map<Name, Declaration> declared = new HashMap<>();
  private final Map<Name, Event.Read> impls = new HashMap<>();
  private final Map<Name, Lang> langs = new HashMap<>();
  private final Map<Integer, Problem.Query> queries = new LinkedHashMap<>();
  private List<Declaration> rules = List.empty();

  /** The ticket of the reply that counts. An edit can overtake one that is on its way. */
  private final Map<Awaited, Integer> tickets = new HashMap<>();

  private record Awaited(Topic topic, @Nullable Name name) {}

  VersionBuilder(TraceReader reader) {
    this.reader = reader;
  }

  /** The builder of the version after an edit. */
  VersionBuilder next() {
    VersionBuilder next = new VersionBuilder(reader);
    next.tickets.putAll(tickets);
    return next;
  }

  void add(Event event) {
    switch (event) {
      case Event.Ask ask ->
          queries.put(ask.query(), new Problem.Query(ask.query(), ask.goal(), null, reader.line()));
      case Event.Answered it ->
          queries.computeIfPresent(
              it.query(),
              (number, asked) ->
                  new Problem.Query(number, asked.goal(), it.answer(), reader.line()));
      case Event.Deferred it -> tickets.put(new Awaited(it.topic(), it.name()), it.ticket());
      case Event.Read read when counts(read) && read.failure() == null -> add(read);
      default -> {}
    }
  }

  private boolean counts(Event.Read read) {
    Awaited awaited = new Awaited(read.topic(), read.name());
    if (read.late()) {
      return tickets.remove(awaited, read.ticket());
    }
    tickets.remove(awaited);
    return true;
  }

  Problem.Version build() {
    List<Name> names = List.ofAll(reader.glossary().names).sortBy(Name::age);
    var assocTypes =
        names
            .filter(AssocType.class::isInstance)
            .map(AssocType.class::cast)
            .groupBy(AssocType::trait);
    ArrayList<Declaration> all = new ArrayList<>();
    Set<Trait> incomplete = HashSet.empty();
    for (Name name : names) {
      if (declared.containsKey(name)) {
        all.add(declared.get(name));
      } else if (name instanceof Trait trait) {
        all.add(empty(trait, assocTypes.getOrElse(trait, List.empty())));
      } else if (name instanceof TypeName type) {
        all.add(empty(type));
      }
    }
    for (Name name : names) {
      Event.Read read = impls.get(name);
      if (read != null && name instanceof Trait trait) {
        read.declarations().forEach(all::add);
        incomplete = read.incomplete() ? incomplete.add(trait) : incomplete;
      }
    }
    rules.forEach(all::add);
    return new Problem.Version(Program.of(all), incomplete, List.ofAll(queries.values()));
  }

  private void add(Event.Read read) {
    Name name = read.name();
    if (read.topic() == Topic.RULES) {
      rules = read.declarations();
    } else if (name != null && read.item() != null) {
      langs.put(name, read.item());
    } else if (name != null && read.topic() == Topic.IMPLS) {
      impls.put(name, read);
    } else if (name != null) {
      read.declarations().forEach(declaration -> declared.put(name, declaration));
    }
  }

  private TraitDecl empty(Trait name, List<AssocType> assocTypes) {
    List<Term> params = params(assocTypes.isEmpty() ? name : assocTypes.head(), name);
    List<TraitDecl.Assoc> assocs =
        assocTypes.map(it ->
            new TraitDecl.Assoc(
                it,
                params.appendAll(params(it, it).drop(name.arity())),
                List.empty(),
                List.empty(),
                false));
    return new TraitDecl(
        name, params, List.empty(), assocs, HashSet.empty(), langs.get(name), Span.NONE);
  }

  private TypeDecl empty(TypeName name) {
    List<Term> params = params(name, name);
    List<Term> none = List.empty();
    return name.rigid().kind() == Kind.NOMINAL
        ? new TypeDecl.Adt(
            name, params, none, false, List.of(none), HashSet.empty(), null, Span.NONE)
        : new TypeDecl.Opaque(name, params, none, none, Types.UNIT, Span.NONE);
  }

  /** The parameters of {@code name}, of the sorts that it or else {@code alike} was used with. */
  private List<Term> params(Name alike, Name name) {
    Map<Name, List<Sort>> used = reader.glossary().argumentSorts;
    List<Sort> sorts = used.getOrDefault(name, used.getOrDefault(alike, List.empty()));
    return sorts
        .padTo(name.arity(), Sort.TYPE)
        .take(name.arity())
        .zipWithIndex((sort, i) -> param(i, sort, name instanceof Trait && i == 0));
  }

  private static Term param(int number, Sort sort, boolean isSelf) {
    String text = isSelf ? "Self" : (sort == Sort.LIFETIME ? "'p" : "P") + number;
    return Variables.param(number, sort.isType() ? Sort.TYPE : sort, text);
  }
}
