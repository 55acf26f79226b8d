// Paints lanes on a canvas. The time it takes depends on the pixels, and not on the spans.
import { firstWhere, roundStep } from "./numbers.js";

export const GUTTER = 116;
export const RULER = 24;
export const MARGIN = 14;
const TICK_SPACING = 110;
const LEAST_LABELLED = 32;
const FEWEST_LETTERS = 6;
const MARK = 4.5;

export class Painter {
  /** Clears the canvas for a picture of the axis from `from` to `to`. */
  constructor(canvas, from, to) {
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    canvas.width = this.width * devicePixelRatio;
    canvas.height = this.height * devicePixelRatio;
    this.pen = canvas.getContext("2d");
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.textBaseline = "middle";
    this.pen.textRendering = "optimizeSpeed"; // No ligatures in the likes of `>>`.
    this.style = getComputedStyle(canvas);
    this.theme = new Map();
    this.from = from;
    this.to = to;
    this.perPixel = (to - from) / Math.max(1, this.width - GUTTER - MARGIN);
  }

  x(position) {
    return GUTTER + (position - this.from) / this.perPixel;
  }

  position(x) {
    return this.from + (x - GUTTER) * this.perPixel;
  }

  variable(name) {
    if (!this.theme.has(name)) this.theme.set(name, this.style.getPropertyValue(`--${name}`));
    return this.theme.get(name);
  }

  box(colour, x, y, width, height) {
    this.pen.fillStyle = this.variable(colour);
    this.pen.fillRect(x, y, width, height);
  }

  text(colour, face, text, x, y, room) {
    this.pen.font = `11px ${this.variable(face)}`;
    this.pen.fillStyle = this.variable(colour);
    const fits = Math.floor((text.length * room) / this.pen.measureText(text).width);
    if (fits >= text.length) this.pen.fillText(text, x, y);
    else if (fits >= FEWEST_LETTERS) this.pen.fillText(`${text.slice(0, fits - 1)}…`, x, y);
  }

  ticks() {
    const step = roundStep(Math.max(1, TICK_SPACING * this.perPixel));
    const ticks = [];
    for (let at = Math.ceil(this.from / step) * step; at <= this.to; at += step) ticks.push(at);
    return { step, ticks };
  }

  grid() {
    for (const at of this.ticks().ticks)
      this.box("grid", Math.round(this.x(at)), 0, 1, this.height);
  }

  ruler(format) {
    this.box("raised", 0, 0, this.width, RULER);
    this.box("line", 0, RULER - 1, this.width, 1);
    const { step, ticks } = this.ticks();
    for (const at of ticks) {
      const x = Math.round(this.x(at));
      this.box("line", x, RULER / 3, 1, (2 * RULER) / 3);
      if (x + TICK_SPACING / 2 > this.width) continue;
      this.text("muted", "sans", format(at, step), x + 5, RULER / 2 + 1, TICK_SPACING);
    }
  }

  lane(lane, top) {
    if (lane.rule) this.box("grid", 0, top, this.width, 1);
    if (lane.label) {
      this.text("muted", "sans", lane.label, 14, top + Math.max(10, lane.height / 2), GUTTER - 20);
    }
    // Of the spans that end in a pixel which is already painted, none is looked at.
    let painted = this.from;
    let i = 0;
    while ((i = firstWhere(i, lane.count, (it) => lane.end(it) >= painted)) < lane.count) {
      if (lane.start(i) > this.to) break;
      const right = lane.marks ? this.mark(lane, i, top) : this.bar(lane, i, top);
      painted = this.position(right);
      i++;
    }
  }

  bar(lane, i, top) {
    const left = this.x(Math.max(this.from, lane.start(i)));
    const whole = Math.max(1, this.x(Math.min(this.to, lane.end(i))) - left);
    const inset = lane.height > 12 ? 3 : 1;
    const height = lane.height - 2 * inset;
    const y = top + inset + 1;
    if (whole < 4) {
      this.box(lane.colour(i), Math.floor(left), y, Math.ceil(whole), height);
      return Math.floor(left) + Math.ceil(whole);
    }
    this.pen.fillStyle = this.variable(lane.colour(i));
    this.pen.beginPath();
    this.pen.roundRect(left, y, whole - 1, height, 2.5);
    this.pen.fill();
    if (lane.text && whole >= LEAST_LABELLED) {
      this.text(lane.ink ?? "on-bar", "mono", lane.text(i), left + 5, y + height / 2, whole - 10);
    }
    return left + whole;
  }

  mark(lane, i, top) {
    const x = this.x(lane.start(i));
    const y = top + lane.height / 2 + 0.5;
    this.pen.fillStyle = this.variable(lane.colour(i));
    this.pen.beginPath();
    this.pen.moveTo(x - MARK, y);
    this.pen.lineTo(x, y - MARK);
    this.pen.lineTo(x + MARK, y);
    this.pen.lineTo(x, y + MARK);
    this.pen.fill();
    return x + MARK / 2;
  }

  /** Draws the line of the present, and veils what comes after it. */
  cursor(position) {
    const x = Math.max(GUTTER, this.x(position));
    if (position < this.to) this.box("veil", x, RULER, this.width - x, this.height);
    if (position >= this.from && position <= this.to) this.box("accent", x - 1, 0, 2, this.height);
  }
}
