// How one row of the proof tree looks, in the tree and in the details beneath it.
import { element, span } from "./dom.js";
import { count, duration } from "./numbers.js";

const INDENT_PIXELS = 16;
const DEEPEST_INDENT = 24;

export const badge = (state) => span(`badge ${state}`, state === "future" ? "·" : state);

function highlighted(text, sought) {
  const at = sought ? text.toLowerCase().indexOf(sought) : -1;
  if (at < 0) return [text];
  const end = at + sought.length;
  return [text.slice(0, at), element("mark", {}, text.slice(at, end)), text.slice(end)];
}

/** What the result says besides its verdict, or else which candidate gave it. */
function note(model, row, state) {
  if (state === "future" || state === "open") return "";
  const result = model.read("result", row);
  if (result !== state) return result.replace(/^(yes|maybe|no)\b:? ?/, "");
  if (model.kind(row) === "candidate") return model.place(row);
  return model.read("by", row) && `by ${model.read("by", row)}`;
}

/** `view` is { step, sought, open, selected }, and `actions` is { toggle, select }. */
export function treeRow(model, row, view, actions) {
  const depth = model.tree.depth[row];
  const state = model.state(row, view.step);
  const indent = span("indent");
  indent.style.width = `${Math.min(depth, DEEPEST_INDENT) * INDENT_PIXELS}px`;
  const twist = span("twist");
  if (model.hasChildren(row)) twist.dataset.open = view.open;
  const home = model.tree.home[row];
  const link = element("button", { className: "link" }, `${model.kind(row)} ↗`);
  const reference = model.isReference(row);
  return element(
    "div",
    {
      className: `row ${state} ${reference ? "reference" : model.kind(row)}`,
      role: "treeitem",
      ariaLevel: depth + 1,
      ariaSelected: view.selected,
      ariaExpanded: model.hasChildren(row) ? view.open : null,
      // Rows are made anew at every change, so one may not live from a press to its release.
      onpointerdown: ({ target }) =>
        target === twist ? actions.toggle(row) : actions.select(target === link ? home : row),
    },
    indent,
    twist,
    depth > DEEPEST_INDENT && span("muted note", count(depth)),
    badge(state),
    span("code", ...highlighted(model.read("text", row), view.sought)),
    reference && (home === row ? span("muted note", model.kind(row)) : link),
    span("muted note grow", note(model, row, state)),
    span("figure", model.totalNanos[row] > 0 ? duration(model.totalNanos[row]) : ""),
  );
}

export function details(model, row) {
  const { nanos, work } = model.tree;
  const facts = [
    model.read("result", row),
    model.read("by", row) && `by ${model.read("by", row)}`,
    nanos[row] > 0 && `own work ${count(work[row])} in ${duration(nanos[row])}`,
    model.totalWork[row] > work[row] &&
      `with subgoals ${count(model.totalWork[row])} in ${duration(model.totalNanos[row])}`,
  ];
  return [
    span("code", model.read("text", row)),
    span("muted", facts.filter(Boolean).join("  ·  ")),
  ];
}
