// The scrubber: the present step, which can be dragged, stepped by poll or played.
import { byId, span } from "./dom.js";
import { outcome } from "./lanes.js";
import { clamp, count, firstWhere } from "./numbers.js";

const PLAY_MILLIS = 20000;
const LEAST_STEPS_A_SECOND = 25;

export class Player {
  #model;
  #onMove;
  #playing = 0;
  step;

  constructor(model, onMove) {
    this.#model = model;
    this.#onMove = onMove;
    const scrubber = byId("scrubber");
    scrubber.max = model.steps;
    scrubber.oninput = () => this.seek(scrubber.valueAsNumber);
    const { end } = model.polls;
    const pollsOverBy = (step) => firstWhere(0, end.length, (poll) => end[poll] > step);
    byId("back").onclick = () => this.seek(end[pollsOverBy(this.step - 1) - 1] ?? 0);
    byId("forward").onclick = () => this.seek(end[pollsOverBy(this.step)] ?? model.steps);
    byId("play").onclick = () => (this.#playing ? this.#pause() : this.#play());
  }

  seek(step) {
    this.#pause();
    this.#move(step);
  }

  #move(step) {
    this.step = clamp(Math.floor(step), 0, this.#model.steps);
    byId("scrubber").value = this.step;
    byId("status").replaceChildren(...this.#status());
    this.#onMove(this.step);
  }

  #status() {
    const { polls, texts, steps } = this.#model;
    const begun = firstWhere(0, polls.start.length, (poll) => polls.start[poll] > this.step);
    const poll = begun - 1;
    const position = span("muted", `Poll ${count(begun)} of ${count(polls.start.length)}  ·  `);
    if (poll < 0 || this.step === steps)
      return [position, this.step === steps ? "the end" : "the start"];
    return [
      position,
      span("muted", `round ${polls.round[poll]}, worker ${polls.worker[poll]}  ·  `),
      span("code", texts[polls.text[poll]]),
      ` ${polls.end[poll] > this.step ? "is running" : outcome(this.#model, poll)}`,
    ];
  }

  #play() {
    const { steps } = this.#model;
    const from = this.step === steps ? 0 : this.step;
    const pace = Math.max(LEAST_STEPS_A_SECOND / 1000, steps / PLAY_MILLIS);
    const began = performance.now();
    const advance = () => {
      this.#move(from + pace * (performance.now() - began));
      if (this.step === steps) this.#pause();
      else this.#playing = requestAnimationFrame(advance);
    };
    byId("play").textContent = "Pause";
    advance();
  }

  #pause() {
    cancelAnimationFrame(this.#playing);
    this.#playing = 0;
    byId("play").textContent = "Play";
  }
}
