// The proof tree: which rows are open, which match the search, and which is selected.
import { byId } from "./dom.js";
import { count, firstWhere } from "./numbers.js";
import { Rows } from "./rows.js";
import { details, treeRow } from "./tree-rows.js";

export class Tree {
  #model;
  #onSelect;
  #list;
  #open;
  #step;
  #visible = [];
  #selected = -1;
  #sought = "";
  #matches = [];

  /** During a search, the rows that match or lead to a match. */
  #kept = null;

  constructor(model, onSelect) {
    this.#model = model;
    this.#onSelect = onSelect;
    this.#step = model.steps;
    this.#open = new Uint8Array(model.size);
    const actions = { toggle: (row) => this.#toggle(row), select: (row) => this.select(row) };
    this.#list = new Rows(byId("tree"), (index) => {
      const row = this.#visible[index];
      const [open, selected] = [this.#open[row] === 1, row === this.#selected];
      return treeRow(
        model,
        row,
        { step: this.#step, sought: this.#sought, open, selected },
        actions,
      );
    });
    this.#listen();
    this.#layOut();
  }

  /** Shows each row as it was just after a step. */
  showAt(step) {
    this.#step = step;
    this.#list.refresh();
  }

  /** Opens the way to each of some rows. */
  openTo(rows) {
    const { parent } = this.#model;
    const passed = new Uint8Array(this.#model.size);
    for (const row of rows) {
      for (let at = parent[row]; at >= 0 && !passed[at]; at = parent[at]) {
        passed[at] = this.#open[at] = 1;
      }
    }
    return passed;
  }

  select(row) {
    if (this.#kept && !this.#kept[row]) this.#search((byId("search").value = ""));
    this.#selected = row;
    this.openTo([row]);
    this.#layOut();
    byId("details").hidden = false;
    byId("details").replaceChildren(...details(this.#model, row));
    this.#list.reveal(this.#indexOf(row));
    this.#onSelect(row);
  }

  #indexOf(row) {
    return firstWhere(0, this.#visible.length, (index) => this.#visible[index] >= row);
  }

  #layOut() {
    const { size, end } = this.#model;
    this.#visible = [];
    for (let row = 0; row < size;) {
      const shown = !this.#kept || this.#kept[row];
      if (shown) this.#visible.push(row);
      row = shown && this.#open[row] ? row + 1 : end[row];
    }
    this.#list.show(this.#visible.length);
  }

  #toggle(row) {
    this.#open[row] ^= 1;
    this.#layOut();
  }

  #search(text) {
    const model = this.#model;
    this.#sought = text.trim().toLowerCase();
    this.#kept = null;
    this.#matches = [];
    if (this.#sought) {
      const hits = model.texts.map((it) => it.toLowerCase().includes(this.#sought));
      this.#matches = model.rowsWhere((row) => hits[model.tree.text[row]]);
      this.#kept = this.openTo(this.#matches);
      for (const row of this.#matches) this.#kept[row] = 1;
    }
    byId("matches").textContent = this.#sought && `${count(this.#matches.length)} found`;
    byId("tree").scrollTop = 0;
    this.#layOut();
  }

  #move(key) {
    const row = this.#selected;
    const index = row < 0 ? -1 : this.#indexOf(row);
    const parent = this.#model.hasChildren(row);
    if (parent && key === (this.#open[row] ? "ArrowLeft" : "ArrowRight")) return this.#toggle(row);
    const next = {
      ArrowUp: this.#visible[index - 1],
      ArrowLeft: this.#model.parent[row],
      ArrowDown: this.#visible[index + 1],
      ArrowRight: this.#visible[index + 1],
    }[key];
    if (next >= 0) this.select(next);
  }

  #listen() {
    const search = byId("search");
    search.oninput = () => this.#search(search.value);
    search.onkeydown = ({ key }) => {
      const next = this.#matches.find((row) => row > this.#selected) ?? this.#matches[0];
      if (key === "Enter" && next !== undefined) this.select(next);
    };
    document.onkeydown = (event) => {
      if (event.key !== "/" || event.target === search) return;
      event.preventDefault();
      search.select();
    };
    byId("tree").onkeydown = (event) => {
      if (!event.key.startsWith("Arrow")) return;
      event.preventDefault();
      this.#move(event.key);
    };
    for (const [id, open] of [
      ["expand", 1],
      ["collapse", 0],
    ]) {
      byId(id).onclick = () => {
        this.#open.fill(open);
        this.#layOut();
      };
    }
  }
}
