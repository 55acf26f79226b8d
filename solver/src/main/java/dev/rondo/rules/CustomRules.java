package dev.rondo.rules;

import dev.rondo.infer.Origin;
import dev.rondo.program.RuleDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;

/** The clauses that a program writes as they are. */
final class CustomRules {
  private final Map<Symbol, List<RuleDecl>> byPredicate = new HashMap<>();
  private final List<RuleDecl> assumptions;

  CustomRules(List<RuleDecl> rules) {
    assumptions = rules.filter(CustomRules::isAssumption);
    for (RuleDecl rule : rules.filter(rule -> !isAssumption(rule)).reverse()) {
      byPredicate.merge(rule.head().symbol(), List.of(rule), (later, one) -> later.prepend(rule));
    }
  }

  /** The rules that prove what only hypotheses otherwise do. They join every environment. */
  List<RuleDecl> assumptions() {
    return assumptions;
  }

  void addTo(Definition.Builder definition) {
    for (RuleDecl rule : byPredicate.getOrDefault(definition.predicate(), List.empty())) {
      definition.add(origin(rule), Aliases.aboutRigidForm(rule.head()), rule.conditions());
    }
  }

  static Term statement(RuleDecl rule) {
    return Goals.clause(rule.head(), rule.conditions());
  }

  static Origin origin(RuleDecl rule) {
    return new Origin("custom rule", rule);
  }

  static boolean isAssumption(RuleDecl rule) {
    return switch (rule.head().kind()) {
      case FROM_ENV, TYPE_FROM_ENV, COMPATIBLE, REVEAL -> true;
      default -> false;
    };
  }
}
