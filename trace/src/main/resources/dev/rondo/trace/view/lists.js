// The two lists that lead into the tree: root causes, and the costliest goals.
import { byId, choice, element, meter, span } from "./dom.js";
import { count, duration } from "./numbers.js";
import { Rows } from "./rows.js";
import { badge } from "./tree-rows.js";

const COSTLIEST = 100;

export function showCauses(model, select) {
  const { row: rows, reason } = model.causes;
  byId("root-causes").hidden = rows.length === 0;
  byId("causes-title").textContent =
    `${count(rows.length)} root cause${rows.length > 1 ? "s" : ""}`;
  new Rows(byId("causes"), (index) =>
    element(
      "button",
      { className: "row", onclick: () => select(rows[index]) },
      badge(model.state(rows[index])),
      span("code", model.read("text", rows[index])),
      span("muted note grow", model.texts[reason[index]]),
      span("muted place", model.place(rows[index])),
    ),
  ).show(rows.length);
}

export function showCosts(model, select) {
  let rows, cost, format;
  const list = new Rows(byId("costs"), (index) =>
    element(
      "button",
      { className: "row", onclick: () => select(rows[index]) },
      span("code grow", model.read("text", rows[index])),
      meter(cost[rows[index]] / cost[rows[0]]),
      span("figure", format(cost[rows[index]])),
    ),
  );
  const rankBy = (column, formatter) => () => {
    [cost, format] = [column, formatter];
    const least = Math.max(1, Float64Array.from(cost).sort().at(-COSTLIEST) ?? 0);
    rows = model.rowsWhere((row) => cost[row] >= least).sort((a, b) => cost[b] - cost[a]);
    list.show(Math.min(COSTLIEST, rows.length));
  };
  choice({
    "by-total": rankBy(
      model.totalWork.map((sum, row) => (model.tree.work[row] > 0 ? sum : 0)),
      count,
    ),
    "by-work": rankBy(model.tree.work, count),
    "by-nanos": rankBy(model.tree.nanos, duration),
  });
}
