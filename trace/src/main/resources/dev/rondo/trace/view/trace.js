// The page of a trace: makes its parts and joins them.
import { choice, showLegend } from "./dom.js";
import { Lanes, LEGEND } from "./lanes.js";
import { showCauses, showCosts } from "./lists.js";
import { Model } from "./model.js";
import { count, duration, firstWhere } from "./numbers.js";
import { openPage, showFacts } from "./page.js";
import { Player } from "./player.js";
import { Source } from "./source.js";
import { Timeline } from "./timeline.js";
import { Tree } from "./tree.js";

function summarise(model) {
  const counted = (number, one, many = `${one}s`) => [count(number), number === 1 ? one : many];
  showFacts([
    counted(model.rowsWhere((row) => model.kind(row) === "query").length, "query", "queries"),
    counted(model.rounds, "round"),
    counted(model.polls.start.length, "poll"),
    counted(new Set(model.polls.worker).size, "worker"),
    counted(model.steps, "event"),
    [duration(model.time[model.steps]), "traced"],
    [model.policy, `policy, quantum ${count(model.quantum)}`],
  ]);
}

openPage((data) => {
  const model = new Model(data);
  const source = new Source(model);
  const tree = new Tree(model, (row) => source.show(row));
  const select = (row) => tree.select(row);
  const seek = (step) => player.seek(step);

  let at;
  const timeline = new Timeline((position) =>
    seek(firstWhere(0, model.steps, (step) => at(step) >= position)),
  );
  const player = new Player(model, (step) => {
    tree.showAt(step);
    timeline.moveCursor(at(step));
  });
  const useAxis = (positionOf, format) => () => {
    at = positionOf;
    timeline.show(new Lanes(model, at).all(select, seek), at(model.steps), format);
    seek(player.step ?? model.steps);
  };
  choice({
    "axis-steps": useAxis((step) => step, count),
    "axis-time": useAxis((step) => model.time[step], duration),
  });

  summarise(model);
  showLegend(LEGEND);
  showCauses(model, select);
  showCosts(model, select);
  // It opens at the first root cause or, if all went well, one level into the first proof.
  const first = model.causes.row[0] ?? 0;
  if (model.causes.row.length === 0 && model.hasChildren(0)) tree.openTo([1]);
  if (model.size > 0) select(first);
});
