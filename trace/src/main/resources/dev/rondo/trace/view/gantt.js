// The page of a plan.
import { byId, element, meter, showLegend, span } from "./dom.js";
import { count, duration, percent } from "./numbers.js";
import { openPage, showFacts } from "./page.js";
import { Rows } from "./rows.js";
import { Timeline } from "./timeline.js";

/** A lane of the slots of one processor, or of the bus. */
function slotLane(plan, { name, task, start, end }, colour) {
  const { goal, goals, place } = plan.tasks;
  return {
    label: name,
    rule: true,
    height: 28,
    count: task.length,
    start: (i) => start[i],
    end: (i) => end[i],
    colour: (i) => colour(task[i]),
    text: (i) => goal[task[i]],
    describe: (i) => [
      goal[task[i]],
      ...(goals[task[i]] > 1 ? [`and ${count(goals[task[i]] - 1)} more goals`] : []),
      `${duration(end[i] - start[i])} on ${name}, from ${duration(start[i])}`,
      place[task[i]],
    ],
  };
}

function showChart(plan) {
  const critical = new Set(plan.path.task);
  const colour = (task) => (critical.has(task) ? "yield" : "work");
  const lanes = plan.processors.map((processor) => slotLane(plan, processor, colour));
  const keys = [
    ["work", "task"],
    ["yield", "on the critical path"],
  ];
  if (plan.bus.task.length > 0) {
    lanes.push(slotLane(plan, { name: "bus", ...plan.bus }, () => "wait"));
    keys.push(["wait", "answer on the bus"]);
  }
  showLegend(keys);
  const timeline = new Timeline();
  timeline.show(lanes, plan.makespan, duration);
  return timeline;
}

function showCriticalPath(plan, timeline) {
  const { goal, cost, place } = plan.path;
  const zoomTo = (task) => {
    const { task: tasks, start, end } = plan.processors.find((it) => it.task.includes(task));
    timeline.focus(start[tasks.indexOf(task)], end[tasks.indexOf(task)]);
  };
  new Rows(byId("path"), (index) => {
    return element(
      "button",
      { className: "row", title: goal[index], onclick: () => zoomTo(plan.path.task[index]) },
      span("code grow", goal[index]),
      span("muted place", place[index]),
      span("figure", duration(cost[index])),
    );
  }).show(goal.length);
}

/** Lists [label, share, figure] as bars. */
function showBars(host, bars) {
  new Rows(host, (index) => {
    const [label, share, figure] = bars[index];
    const cells = [span("label", label), meter(share), span("figure", figure)];
    return element("div", { className: "row" }, ...cells);
  }).show(bars.length);
}

openPage((plan) => {
  const times = (speedup) => `${speedup.toFixed(2)}×`;
  showFacts([
    [duration(plan.makespan), "predicted"],
    [duration(plan.lowerBound), "lower bound"],
    [times(plan.speedup), "speed-up"],
    [percent(plan.utilisation), "utilisation"],
    [count(plan.tasks.goal.length), "tasks"],
    [plan.algorithm, "algorithm"],
  ]);
  showCriticalPath(plan, showChart(plan));
  const speedups = plan.curve.percent.map((it) => it / 100);
  const best = Math.max(...speedups);
  showBars(
    byId("curve"),
    speedups.map((speedup, i) => [String(plan.curve.cores[i]), speedup / best, times(speedup)]),
  );
  showBars(
    byId("utilisation"),
    plan.processors.map(({ name, utilisation }) => [name, utilisation, percent(utilisation)]),
  );
});
