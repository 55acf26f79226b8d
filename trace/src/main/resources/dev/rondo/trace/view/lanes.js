// A trace as the lanes of a timeline.
import { count, duration } from "./numbers.js";

const OUTCOMES = [
  ["work", "finished"],
  ["yield", "yielded"],
  ["wait", "waits for"],
  ["no", "drained"],
  ["no", "failed"],
  ["work", "did not end"],
];
const MARK_COLOURS = ["no", "cycle", "loan", "wait", "maybe"];
const MOST_PACKED_LANES = 8;

export const LEGEND = [
  ["work", "finished"],
  ["yield", "yielded"],
  ["wait", "waiting"],
  ["no", "cancelled"],
  ["cycle", "cycle step"],
  ["loan", "hand-over"],
];

/** How a poll ended, in words. */
export function outcome(model, poll) {
  const reason = model.texts[model.polls.reason[poll]];
  const [, word] = OUTCOMES[model.polls.outcome[poll]];
  return word === "yielded" ? `yielded (${reason})` : `${word} ${reason}`.trim();
}

function groupBy(column) {
  const groups = new Map();
  column.forEach((key, item) => groups.get(key)?.push(item) ?? groups.set(key, [item]));
  return [...groups].sort(([a], [b]) => a - b);
}

/** Deals items, sorted by start, into a few lanes without overlap. The rest are counted. */
function pack(items, start, end) {
  const lanes = [];
  let left = 0;
  for (const item of items) {
    const lane = lanes.find((it) => end[it.at(-1)] <= start[item]);
    if (lane) lane.push(item);
    else if (lanes.length < MOST_PACKED_LANES) lanes.push([item]);
    else left++;
  }
  return { lanes, left };
}

export class Lanes {
  #model;
  #at;

  /** `at(step)` is a step's position on the axis. */
  constructor(model, at) {
    this.#model = model;
    this.#at = at;
  }

  all(select, seek) {
    return [
      ...this.#queries(select),
      ...groupBy(this.#model.polls.worker).flatMap(([worker, polls]) => [
        this.#rounds(worker, polls),
        this.#polls(polls, seek),
      ]),
      ...this.#marks(seek),
      ...this.#waits(),
    ];
  }

  /** A lane of items. All of `of` are functions of an item, and `start` and `end` give steps. */
  #lane(items, look, of) {
    const { time } = this.#model;
    const length = (item) => duration(time[of.end(item)] - time[of.start(item)]);
    return {
      ...look,
      count: items.length,
      start: (i) => this.#at(of.start(items[i])),
      end: (i) => this.#at(of.end(items[i])),
      colour: (i) => of.colour(items[i]),
      text: look.height > 12 && ((i) => of.text(items[i])),
      describe: (i) => [
        of.text(items[i]),
        ...(look.marks ? [] : [of.more(items[i]), length(items[i])]),
      ],
      pick: of.pick && ((i) => of.pick(items[i])),
    };
  }

  #packed(label, items, start, end, height, of) {
    const { lanes, left } = pack(items, start, end);
    const labels = { 0: label, 3: left > 0 && `${count(left)} not drawn` };
    return lanes.map((lane, index) =>
      this.#lane(
        lane,
        { label: labels[index], rule: index === 0, height },
        { ...of, start: (item) => start[item], end: (item) => end[item] },
      ),
    );
  }

  #queries(select) {
    const model = this.#model;
    const { depth, opened, closed } = model.tree;
    const rows = model.rowsWhere((row) => depth[row] === 0).sort((a, b) => opened[a] - opened[b]);
    return this.#packed("Queries", rows, opened, closed, 24, {
      colour: (row) => ({ open: "muted", stopped: "muted" })[model.state(row)] ?? model.state(row),
      text: (row) => model.read("text", row),
      more: (row) => model.read("result", row),
      pick: select,
    });
  }

  #rounds(worker, polls) {
    const { run, round, start, end } = this.#model.polls;
    const rounds = [];
    for (const poll of polls) {
      const last = rounds.at(-1);
      if (last && run[last.to] === run[poll] && round[last.to] === round[poll]) last.to = poll;
      else rounds.push({ from: poll, to: poll });
    }
    return this.#lane(
      rounds,
      { label: `Worker ${worker}`, rule: true, height: 20, ink: "muted" },
      {
        start: ({ from }) => start[from],
        end: ({ to }) => end[to],
        colour: () => "quiet",
        text: ({ from }) => `#${round[from]}`,
        more: ({ from }) => `round ${round[from]} of run ${run[from]}`,
      },
    );
  }

  #polls(polls, seek) {
    const { texts, polls: all } = this.#model;
    return this.#lane(
      polls,
      { height: 26 },
      {
        start: (poll) => all.start[poll],
        end: (poll) => all.end[poll],
        colour: (poll) => OUTCOMES[all.outcome[poll]][0],
        text: (poll) => texts[all.text[poll]],
        more: (poll) => `job ${all.job[poll]} ${outcome(this.#model, poll)}`,
        pick: (poll) => seek(all.end[poll]),
      },
    );
  }

  /** Cancellations have a lane to themselves, so that no other mark can cover one. */
  #marks(seek) {
    const { texts, marks } = this.#model;
    const step = (mark) => marks.step[mark];
    return groupBy(marks.kind.map(Math.sign)).map(([other, items]) =>
      this.#lane(
        items,
        { label: other ? "Other events" : "Cancellations", rule: true, height: 20, marks: true },
        {
          start: step,
          end: step,
          colour: (mark) => MARK_COLOURS[marks.kind[mark]],
          text: (mark) => texts[marks.text[mark]],
          pick: (mark) => seek(step(mark)),
        },
      ),
    );
  }

  #waits() {
    const { texts, waits } = this.#model;
    return this.#packed("Waiting tasks", waits.start.keys(), waits.start, waits.end, 7, {
      colour: () => "wait",
      text: (wait) => texts[waits.text[wait]],
      more: (wait) => `job ${waits.job[wait]} waits for ${texts[waits.reason[wait]]}`,
    });
  }
}
