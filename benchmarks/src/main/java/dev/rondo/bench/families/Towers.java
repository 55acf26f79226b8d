package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.List;
import java.util.Map;

/** Stacks of middleware around a service, reached through a tower of blanket impls. */
final class Towers extends Generator {
  private final Trait from = work.trait("From", T);
  private final Trait into = work.trait("Into", T);
  private final Trait error = work.trait("Error");
  private final Trait clone = work.trait("Clone");
  private final Trait service = work.trait("Service", T).withItem("Reply");
  private final Trait fallible = work.trait("TryService", T).withItem("Failure");
  private final Trait extended = work.trait("ServiceExt", T);
  private final Trait boxable = work.trait("BoxService", T);
  private final Trait serves = work.trait("Serve", T);
  private final Trait layer = work.trait("Layer", A).withItem("Service");
  private final Type result = work.struct("Result", U, F);
  private final Type boxed = work.struct("BoxError");
  private final Type stack = work.struct("Stack", T, U);
  private final Type request = work.struct("Request", T);
  private final List<Type> errors = work.atoms("Fault", 20);
  private final List<Type> bodies = work.atoms("Body", 8);
  private final List<Type> layers = work.atoms("Wrap", 24);
  private final List<Type> handlers = work.atoms("Handler", 60);

  @Override
  void generate(int scale) {
    work.impl(T.is(from, T));
    work.impl(T.is(into, U), U.is(from, T));
    work.impl(boxed.is(from, T), T.is(error));
    errors.forEach(it -> derive(error, it));
    Bound tried = A.is(fallible, T);
    work.impl(tried.giving(F), A.is(service, T).giving(result));
    work.impl(A.is(extended, T), A.is(service, T));
    work.impl(A.is(boxable, T), A.is(extended, T), tried, tried.item().is(into, boxed));
    work.impl(A.is(serves, T), A.is(boxable, T), A.is(clone));
    Bound outer = U.is(layer, T.is(layer, A).item());
    work.impl(stack.is(layer, A).giving(outer.item()), T.is(layer, A), outer);

    for (int i = 0; i < layers.size(); i++) {
      Type middleware = work.struct("Middleware" + i, A);
      work.impl(layers.get(i).is(layer, A).giving(middleware));
      derive(clone, middleware);
      Bound inner = A.is(service, T);
      Bound head = middleware.is(service, T);
      if (i % 2 == 0) {
        work.impl(head.giving(inner.item()), inner);
      } else {
        work.impl(head.giving(result.of(U, boxed)), inner.giving(result), F.is(into, boxed));
      }
    }
    for (int i = 0; i < handlers.size(); i++) {
      derive(clone, handlers.get(i));
      Type reply = result.of(pick(bodies), pick(errors));
      work.impl(handlers.get(i).is(service, requestOf(i)).giving(reply));
    }
    ask(140 * scale, 0.1, this::draw);
  }

  private Type requestOf(int handler) {
    return request.of(bodies.get(handler % bodies.size()));
  }

  private Goal draw() {
    int handler = random.nextInt(handlers.size());
    Type built = handlers.get(handler);
    List<Type> chosen = sample(layers, between(3, 12));
    for (Type wrap : chosen) {
      built = Type.named("Middleware" + layers.indexOf(wrap), built);
    }
    Type sent = chance(0.8) ? requestOf(handler) : request.of(pick(bodies));
    Type builder = chosen.stream().reduce((a, b) -> stack.of(a, b)).orElseThrow();
    List<Bound> bounds =
        List.of(builder.is(layer, handlers.get(handler)).giving(X), X.is(serves, sent));
    return new Goal(bounds, sent.equals(requestOf(handler)), Map.of(X, built), List.of());
  }
}
