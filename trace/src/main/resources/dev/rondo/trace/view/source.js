// The program's text, at the line of the selected row.
import { byId, element, span } from "./dom.js";
import { Rows } from "./rows.js";

const LONGEST_LINE = 2000;
const TOKEN =
  /(\/\/.*|\b(?:as|dyn|enum|exists|fn|for|forall|goal|if|impl|not|struct|trait|type|where)\b|(?<![\p{L}\p{N}_])\p{Lu}[\p{L}\p{N}_]*)/u;

function coloured(line) {
  const shown = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
  return shown.split(TOKEN).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const word = /^[a-z]/.test(piece) ? "keyword" : "name";
    return span(piece.startsWith("//") ? "comment" : word, piece);
  });
}

export class Source {
  #model;
  #list;
  #file = -1;
  #lines = [];
  #chosen = -1;

  constructor(model) {
    this.#model = model;
    this.#list = new Rows(byId("source"), (index) =>
      element(
        "div",
        { className: index === this.#chosen ? "row chosen" : "row" },
        span("number", String(index + 1)),
        span("", ...coloured(this.#lines[index])),
      ),
    );
    this.#load(0);
  }

  show(row) {
    const { tree, sources } = this.#model;
    const line = tree.line[row];
    if (line > 0) this.#load(sources.file.indexOf(tree.file[row]));
    const missing = this.#lines.length === 0 ? ", which the trace does not hold" : "";
    byId("place").textContent = line > 0 ? this.#model.place(row) + missing : "not written in it";
    this.#chosen = line - 1;
    if (line > 0) this.#list.reveal(this.#chosen);
    else this.#list.refresh();
  }

  #load(file) {
    if (file === this.#file) return;
    this.#file = file;
    this.#lines = this.#model.sources.text[file]?.split(/\r\n|\r|\n/) ?? [];
    this.#list.show(this.#lines.length);
  }
}
