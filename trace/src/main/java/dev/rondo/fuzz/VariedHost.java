package dev.rondo.fuzz;

import dev.rondo.program.Host;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.Lang;
import dev.rondo.program.RuleDecl;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ForkJoinPool;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The same program as another host's, but shuffled or late if a trial says so. */
record VariedHost(Host host, Trial trial) implements Host {
  @Override
  public CompletionStage<TraitDecl> trait(Trait name) {
    return reply(
        host.trait(name),
        it ->
            new TraitDecl(
                it.name(),
                it.params(),
                shuffled(it.where(), name.name().hashCode()),
                it.assocTypes(),
                it.flags(),
                it.lang(),
                it.span()));
  }

  @Override
  public CompletionStage<Impls> impls(Trait name) {
    return reply(
        host.impls(name),
        it ->
            new Impls(
                shuffled(it.known(), name.name().hashCode())
                    .map(impl -> withWhere(impl, shuffled(impl.where(), impl.header().hashCode()))),
                it.complete()));
  }

  @Override
  public CompletionStage<TypeDecl> type(TypeName name) {
    return reply(host.type(name), it -> it);
  }

  @Override
  public List<RuleDecl> rules() {
    return shuffled(host.rules(), 0)
        .map(rule -> withConditions(rule, shuffled(rule.conditions(), rule.head().hashCode())));
  }

  @Override
  public @Nullable Trait langTrait(Lang item) {
    return host.langTrait(item);
  }

  static ImplDecl withWhere(ImplDecl impl, List<Term> where) {
    return new ImplDecl(
        impl.params(),
        impl.header(),
        where,
        impl.values(),
        impl.negative(),
        impl.upstream(),
        impl.key(),
        impl.span());
  }

  static RuleDecl withConditions(RuleDecl rule, List<Term> conditions) {
    return new RuleDecl(rule.params(), rule.head(), conditions, rule.span());
  }

  private <T> CompletionStage<T> reply(CompletionStage<T> stage, UnaryOperator<T> change) {
    return trial.get(Knob.LATE) == 0
        ? stage.thenApply(change)
        : stage.thenApplyAsync(change, ForkJoinPool.commonPool());
  }

  /** The order depends on the seed alone, and not on what the solver has read before. */
  private <T> List<T> shuffled(List<T> items, int salt) {
    return trial.shuffledBy(Knob.SHUFFLE, items, salt);
  }
}
