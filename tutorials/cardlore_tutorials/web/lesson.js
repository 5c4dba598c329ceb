// The worked example: one step at a time, live at first paint from the frames shipped with the page.
import { Attempt } from "./attempt.js";
import { moveButton, star, strip, toolButton, verdict } from "./controls.js";
import { fetchData } from "./files.js";
import { html, nothing } from "./lit.js";
import { asUsual } from "./page.js";
import { Widget } from "./widget.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").Step} Step */

export class Lesson extends Widget {
  cites = asUsual;
  /** The page's own, or for a newcomer those after the ones that lead up to them. */
  #steps = this.data.steps;
  #at = 0;
  #isOver = false;
  /** The place that is stored, as this tab last saw it. */
  #kept = "";
  /** The step that Restart left, so that it can be undone. */
  #left = 0;
  /** @type {Attempt | undefined} */
  #attempt;

  get #isForNewcomer() {
    return this.#steps !== this.data.steps;
  }

  /** The step of the page's own lesson, and that of a newcomer's from 1, or 0 for none. */
  get #stored() {
    return ["step", "newcomer-step"].map((item) => this.progress.get(item) ?? 0);
  }

  begin() {
    const [own, newcomers] = this.#stored;
    this.#kept = `${this.#stored}`;
    this.#left = 0;
    this.#steps = this.data.steps;
    this.#open(own);
    if (newcomers && this.dataset.newcomer) this.#startFromScratch(newcomers - 1);
  }

  catchUp() {
    if (`${this.#stored}` !== this.#kept) this.begin();
  }

  /** A number among the leading steps stands for one of the page's own. */
  #startFromScratch(at = 0) {
    this.run(async (isCurrent) => {
      /** @type {(Step | number)[]} */
      const leading = await fetchData(this.dataset.newcomer ?? "");
      if (!isCurrent()) return;
      const own = this.data.steps;
      const placed = leading.map((step) => (typeof step === "number" ? own[step] : step));
      this.#steps = [...new Set([...placed, ...own])];
      this.#goTo(at < this.#steps.length ? at : 0);
    });
  }

  #skipBasics() {
    this.#steps = this.data.steps;
    this.#goTo(0);
  }

  /** @param {number} at */
  #open(at) {
    this.#at = at < this.#steps.length ? at : 0;
    this.#isOver = false;
    this.rewind();
    const { fields, frames } = this.#steps[this.#at];
    this.#attempt = new Attempt(this, { ask: "step", fields }, frames);
    this.#attempt.show();
  }

  /** @param {number} at */
  #keep(at) {
    const isEnd = at === this.#steps.length;
    const [own, before] = [isEnd || this.#isForNewcomer ? 0 : at, this.#stored[1]];
    const newcomers = this.#isForNewcomer && !isEnd ? at + 1 : 0;
    // Each item that is stored is announced, and must not pass for another tab's.
    this.#kept = `${[own, before]}`;
    this.progress.set("step", own);
    this.#kept = `${[own, newcomers]}`;
    if (newcomers !== before) this.progress.set("newcomer-step", newcomers);
    if (isEnd) this.progress.set("star-lesson", true);
  }

  /** @param {number} at */
  #goTo(at) {
    this.#keep(at);
    if (at >= this.#left) this.#left = 0;
    this.#isOver = at === this.#steps.length;
    if (this.#isOver) this.update();
    else this.#open(at);
  }

  #playOn() {
    const frame = this.#attempt?.frame ?? this.#steps[this.#at].frames[""];
    const detail = { record: frame.record, seat: frame.table.seat };
    dispatchEvent(new CustomEvent("cardlore-play-on", { detail }));
  }

  #restart() {
    if (!this.#isOver) this.#left = Math.max(this.#left, this.#at);
    this.#goTo(0);
  }

  #tools() {
    const previous = this.#isOver ? this.#at : this.#at - 1;
    return [
      toolButton(WORDS.back, () => this.#goTo(Math.max(0, previous))),
      toolButton(WORDS.restart, () => this.#restart()),
      this.data.playable ? toolButton(WORDS.playOn, () => this.#playOn()) : nothing,
    ];
  }

  #finale() {
    const body = html`<div class="cl-felt cl-finale" tabindex="-1">${star()}
      <div class="cl-actions">
        ${document.getElementById("quiz") ? html`<a class="cl-button cl-main" href="#quiz">${WORDS.toQuiz}</a>` : nothing}
        ${this.data.playable ? html`<a class="cl-button" href="#table">${WORDS.toTable}</a>` : nothing}
      </div></div>`;
    return { state: "over", body, status: verdict("good", WORDS.lessonOver), tools: this.#tools() };
  }

  /** The first step of a variant's lesson offers the other way in. */
  #otherWay() {
    if (this.#at || !this.dataset.newcomer) return nothing;
    return this.#isForNewcomer
      ? strip(WORDS.fromScratch, WORDS.skipBasics, () => this.#skipBasics())
      : strip(WORDS.buildsOn, WORDS.iAmNew, () => this.#startFromScratch());
  }

  /** @returns {import("./widget.js").View} */
  view() {
    const attempt = this.#attempt;
    if (this.#isOver) return this.#finale();
    if (!attempt?.isLaidOut) return { state: "playing" };
    const steps = this.#steps;
    const step = steps[this.#at];
    const top = html`<div class="cl-head">${this.#otherWay()}
      <div class="cl-steps" aria-hidden="true">${steps.map((_, at) => html`<i class=${at <= this.#at ? "cl-reached" : ""}></i>`)}</div>
      <p class="cl-aside">${WORDS.step(this.#at + 1, steps.length)}<span class="cl-chapter">${step.chapter === step.title ? "" : ` · ${step.chapter}`}</span></p>
      <div aria-live="polite"><h3>${step.title}</h3>${this.say(step.text, true)}</div>
    </div>`;
    const label = this.#at === steps.length - 1 ? WORDS.finish : WORDS.next;
    const onward = moveButton("next", label, () => this.#goTo(this.#at + 1));
    const missed = [verdict("near", WORDS.notTheGoal), this.say(step.missed)];
    return {
      state: "playing",
      scene: attempt,
      top,
      ...attempt.draw(this.data.ladder, onward, step.points),
      status: attempt.status({ done: this.say(step.done), missed, hint: step.hint }),
      tools: this.#tools(),
      foot: this.#left
        ? strip(WORDS.leftStep(this.#left + 1), WORDS.returnThere, () => this.#goTo(this.#left))
        : nothing,
    };
  }
}
