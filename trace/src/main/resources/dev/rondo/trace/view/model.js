// A trace's columns, with what follows from them. Rows of the tree are in preorder, so a row's
// descendants are the rows from it up to its `end`.

export const KINDS = ["query", "goal", "candidate", "cached", "joined"];
const VERDICTS = ["yes", "maybe", "no"];

export class Model {
  constructor(data) {
    Object.assign(this, data);
    this.steps = data.lapses.length - 1;
    this.size = data.tree.depth.length;
    this.time = Float64Array.from(data.lapses);
    for (let step = 1; step <= this.steps; step++) this.time[step] += this.time[step - 1];
    this.#link();
  }

  #link() {
    const { depth, nanos, work } = this.tree;
    this.parent = new Int32Array(this.size);
    this.end = Int32Array.from(depth, (_, row) => row + 1);
    this.totalNanos = Float64Array.from(nanos);
    this.totalWork = Float64Array.from(work);
    const lastAtDepth = [];
    for (let row = 0; row < this.size; row++) {
      lastAtDepth[depth[row]] = row;
      this.parent[row] = depth[row] === 0 ? -1 : lastAtDepth[depth[row] - 1];
    }
    for (let row = this.size - 1; row >= 0; row--) {
      const parent = this.parent[row];
      if (parent < 0) continue;
      this.end[parent] = Math.max(this.end[parent], this.end[row]);
      this.totalNanos[parent] += this.totalNanos[row];
      this.totalWork[parent] += this.totalWork[row];
    }
  }

  /** A text column of the tree. */
  read(column, row) {
    return this.texts[this.tree[column][row]];
  }

  kind(row) {
    return KINDS[this.tree.kind[row]];
  }

  isReference(row) {
    return this.kind(row) === "cached" || this.kind(row) === "joined";
  }

  hasChildren(row) {
    return this.end[row] > row + 1;
  }

  /** A verdict, or "future", "open" or "stopped", just after a step. */
  state(row, step = this.steps) {
    const { opened, closed, verdict } = this.tree;
    if (opened[row] > step) return "future";
    if (closed[row] > step || closed[row] === this.steps) return "open";
    return VERDICTS[verdict[row]] ?? "stopped";
  }

  /** `file:line`, or the empty string. */
  place(row) {
    return this.tree.line[row] === 0 ? "" : `${this.read("file", row)}:${this.tree.line[row]}`;
  }

  rowsWhere(test) {
    const rows = [];
    for (let row = 0; row < this.size; row++) if (test(row)) rows.push(row);
    return rows;
  }
}
