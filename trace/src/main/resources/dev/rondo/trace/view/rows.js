// A list of any length, of which only the rows in sight exist.
import { element } from "./dom.js";

const SPARE_ROWS = 6;

export class Rows {
  #body = element("div", { className: "rows-body" });
  #host;
  #render;
  #height;
  #count = 0;

  /** `render(index)` makes a row. The host's `--row` gives its height. */
  constructor(host, render) {
    this.#host = host;
    this.#render = render;
    this.#height = parseFloat(getComputedStyle(host).getPropertyValue("--row"));
    host.append(this.#body);
    host.onscroll = () => this.refresh();
    new ResizeObserver(() => this.refresh()).observe(host);
  }

  show(count) {
    this.#count = count;
    this.#body.style.height = `${count * this.#height}px`;
    this.refresh();
  }

  /** Scrolls a row to the upper part of the list, unless it is in sight. */
  reveal(index) {
    const { scrollTop, clientHeight } = this.#host;
    const top = index * this.#height;
    if (top < scrollTop || top + this.#height > scrollTop + clientHeight) {
      this.#host.scrollTop = (index - Math.floor(clientHeight / 3 / this.#height)) * this.#height;
    }
    this.refresh();
  }

  refresh() {
    const { scrollTop, clientHeight } = this.#host;
    const first = Math.max(0, Math.floor(scrollTop / this.#height) - SPARE_ROWS);
    const end = Math.min(this.#count, first + clientHeight / this.#height + 2 * SPARE_ROWS);
    const rows = [];
    for (let index = first; index < end; index++) rows.push(this.#render(index));
    this.#body.style.paddingTop = `${first * this.#height}px`;
    this.#body.replaceChildren(...rows);
  }
}
