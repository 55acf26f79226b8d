// A timeline that zooms, pans and explains what is under the pointer. The trace's page and the
// Gantt chart both draw with it.
//
// A lane is { height, count, start(i), end(i), colour(i), describe(i) }. It may have a label, a
// rule above it, text(i) in an ink, pick(i), and marks in place of bars. Its spans are in order
// and do not overlap.
import { byId, element, span } from "./dom.js";
import { clamp, firstWhere } from "./numbers.js";
import { GUTTER, Painter, RULER } from "./timeline-painter.js";

const DRAG_PIXELS = 4;
const REACH_PIXELS = 4;
const LEAST_WINDOW = 8;

export class Timeline {
  #canvas = element("canvas", { role: "img", ariaLabel: "Timeline" });
  #spacer = element("div", {});
  #tooltip = element("div", { id: "tooltip", hidden: true });
  #host = byId("timeline");
  #lanes = [];
  #cursor = null;
  #pending = false;
  #painter;
  #format;
  #extent;
  #from;
  #to;

  /** `onSeek` hears of clicks on the ruler and between spans. */
  constructor(onSeek = () => {}) {
    this.#host.append(this.#canvas, this.#spacer);
    document.body.append(this.#tooltip);
    this.#listen(onSeek);
  }

  /** Shows lanes on an axis from 0 to `extent`, whose ticks `format(position, step)` names. */
  show(lanes, extent, format) {
    let top = RULER;
    this.#lanes = lanes.map((lane) => ({ ...lane, top: (top += lane.height) - lane.height }));
    this.#host.style.setProperty("--lanes", `${top + 6}px`);
    this.#extent = Math.max(LEAST_WINDOW, extent);
    this.#format = format;
    this.#look(0, this.#extent);
    this.#paint();
  }

  /** Marks the present, and pans if it is out of sight. */
  moveCursor(position) {
    this.#cursor = position;
    const width = this.#to - this.#from;
    const visible = position >= this.#from && position <= this.#to;
    this.#look(visible ? this.#from : position - width / 2, width);
  }

  /** Zooms to a span, with room on both sides. */
  focus(start, end) {
    this.#look(start - 2 * (end - start), 5 * (end - start));
  }

  #look(from, width) {
    const shown = clamp(width, LEAST_WINDOW, this.#extent);
    this.#from = clamp(from, 0, this.#extent - shown);
    this.#to = this.#from + shown;
    this.#repaint();
  }

  #zoom(factor, around = this.#centre()) {
    const width = this.#to - this.#from;
    const shown = clamp(width * factor, LEAST_WINDOW, this.#extent);
    this.#look(around - ((around - this.#from) * shown) / width, shown);
  }

  #centre() {
    const inside = this.#cursor > this.#from && this.#cursor < this.#to;
    return inside ? this.#cursor : (this.#from + this.#to) / 2;
  }

  #repaint() {
    if (!this.#pending) requestAnimationFrame(() => this.#paint());
    this.#pending = true;
  }

  #paint() {
    this.#pending = false;
    const painter = (this.#painter = new Painter(this.#canvas, this.#from, this.#to));
    painter.grid();
    for (const lane of this.#lanes) {
      const top = lane.top - this.#host.scrollTop;
      if (top + lane.height > RULER && top < painter.height) painter.lane(lane, top);
    }
    painter.ruler(this.#format);
    if (this.#cursor !== null) painter.cursor(this.#cursor);
    byId("window").textContent = [this.#from, this.#to]
      .map((end) => this.#format(Math.round(end), (this.#to - this.#from) / 100))
      .join(" – ");
  }

  #spanAt({ offsetX, offsetY }) {
    const y = offsetY + this.#host.scrollTop;
    const lane = this.#lanes.find(({ top, height }) => y >= top && y < top + height);
    if (!lane || offsetY < RULER || offsetX < GUTTER - REACH_PIXELS) return null;
    const at = this.#painter.position(offsetX);
    const next = firstWhere(0, lane.count, (i) => lane.end(i) >= at);
    const gap = (i) => Math.max(lane.start(i) - at, at - lane.end(i));
    const [index] = [next, next - 1]
      .filter((i) => i >= 0 && i < lane.count && gap(i) <= REACH_PIXELS * this.#painter.perPixel)
      .sort((a, b) => gap(a) - gap(b));
    return index === undefined ? null : { lane, index };
  }

  #explain(event) {
    const hit = this.#spanAt(event);
    this.#tooltip.hidden = !hit;
    if (!hit) return;
    const [heading, ...details] = hit.lane.describe(hit.index);
    this.#tooltip.replaceChildren(span("code", heading), ...details.map((it) => span("muted", it)));
    const { offsetWidth, offsetHeight } = this.#tooltip;
    this.#tooltip.style.left = `${clamp(event.clientX + 12, 0, innerWidth - offsetWidth - 8)}px`;
    this.#tooltip.style.top = `${Math.max(0, event.clientY - offsetHeight - 12)}px`;
  }

  #listen(onSeek) {
    const canvas = this.#canvas;
    let press = null;
    canvas.onpointerdown = (event) => {
      press = { x: event.offsetX, from: this.#from, dragged: false };
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => {
      if (press && Math.abs(event.offsetX - press.x) > DRAG_PIXELS) press.dragged = true;
      if (!press?.dragged) return this.#explain(event);
      this.#tooltip.hidden = true;
      const moved = (event.offsetX - press.x) * this.#painter.perPixel;
      this.#look(press.from - moved, this.#to - this.#from);
    };
    canvas.onpointerup = (event) => {
      if (press && !press.dragged && event.offsetX >= GUTTER - REACH_PIXELS) {
        const hit = this.#spanAt(event);
        if (hit?.lane.pick) hit.lane.pick(hit.index);
        else onSeek(this.#painter.position(event.offsetX));
      }
      press = null;
    };
    canvas.onpointercancel = () => (press = null);
    canvas.onpointerleave = () => (this.#tooltip.hidden = true);
    // Over the lanes' names the wheel is left to scroll them.
    canvas.onwheel = (event) => {
      if (event.offsetX < GUTTER) return;
      event.preventDefault();
      this.#look(this.#from + event.deltaX * this.#painter.perPixel, this.#to - this.#from);
      this.#zoom(Math.exp(event.deltaY / 300), this.#painter.position(event.offsetX));
    };
    byId("zoom-in").onclick = () => this.#zoom(1 / 2);
    byId("zoom-out").onclick = () => this.#zoom(2);
    byId("zoom-fit").onclick = () => this.#look(0, this.#extent);
    this.#host.onscroll = () => this.#repaint();
    new ResizeObserver(() => this.#repaint()).observe(this.#host);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.#repaint();
  }
}
