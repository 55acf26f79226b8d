package dev.rondo.bench.model;

import static java.util.stream.Collectors.joining;

import dev.rondo.bench.model.Workload.Impl;
import dev.rondo.bench.model.Workload.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What {@code .chalk} and Rust write alike. They differ in tuples. */
enum Syntax {
  CHALK,
  RUST;

  static <T> String join(List<T> parts, Function<T, String> show, String separator) {
    return parts.stream().map(show).collect(joining(separator));
  }

  static String angle(List<String> parts) {
    return parts.isEmpty() ? "" : "<" + String.join(", ", parts) + ">";
  }

  List<String> each(List<Type> types) {
    return types.stream().map(this::type).toList();
  }

  String generics(List<Type> types) {
    return angle(each(types));
  }

  String type(Type type) {
    List<Type> args = type.args();
    if (type instanceof Type.Projection item) {
      String trait = traitOf(new Bound(item.trait(), args, null));
      return "<" + type(args.getFirst()) + " as " + trait + ">::" + item.trait().item;
    }
    if (!type.name().equals(Type.TUPLE)) {
      return type.name() + generics(args);
    }
    // A built-in tuple would make rustc prove Sized bounds that no other solver has to.
    return this == RUST
        ? "Tuple" + args.size() + generics(args)
        : "(" + join(args, this::type, ", ") + (args.size() == 1 ? ",)" : ")");
  }

  private String traitOf(Bound bound) {
    List<String> args = new ArrayList<>(each(bound.args().subList(1, bound.args().size())));
    if (bound.value() != null) {
      args.add(bound.trait().item + " = " + type(bound.value()));
    }
    return bound.trait().name + angle(args);
  }

  String bound(Bound bound) {
    return type(bound.self()) + ": " + traitOf(bound);
  }

  String where(List<Bound> bounds) {
    return bounds.isEmpty() ? "" : " where " + join(bounds, this::bound, ", ");
  }

  String trait(Trait trait) {
    String bounds =
        trait.itemBounds.isEmpty() ? "" : ": " + join(trait.itemBounds, it -> it.name, " + ");
    String body = trait.item == null ? "" : " type " + trait.item + bounds + "; ";
    return "trait " + trait.name + generics(trait.params) + where(trait.supers) + " {" + body + "}";
  }

  String impl(Impl impl) {
    Bound head = impl.head();
    return "impl%s %s%s for %s%s {%s}"
        .formatted(
            generics(impl.params()),
            impl.mode() == Mode.NEGATIVE ? "!" : "",
            traitOf(new Bound(head.trait(), head.args(), null)),
            type(head.self()),
            where(impl.where()),
            head.value() == null
                ? ""
                : " type " + head.trait().item + " = " + type(head.value()) + "; ");
  }
}
