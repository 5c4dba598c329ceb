// The worked example: one step at a time, live at first paint from the frames shipped with the page.
import { Board } from "./board.js";
import { withChips } from "./cards.js";
import { happenings, moveButton, refused, star, strip, toolButton, verdict } from "./controls.js";
import { ask } from "./engine.js";
import { html, nothing } from "./lit.js";
import { asUsual, ruleQuote } from "./page.js";
import { setting } from "./progress.js";
import { Widget } from "./widget.js";
import { WORDS } from "./words.js";

const TRIES_FOR_HINT = 2;
const TRIES_FOR_ANSWER = 3;

export class Lesson extends Widget {
  cites = asUsual;
  #at = 0;
  #isOver = false;
  /** @type {string[]} */
  #moves = [];
  #wrongTries = 0;
  /** The step that is stored, as this tab last saw it. */
  #kept = 0;
  /** The step that Restart left, so that it can be undone. */
  #left = 0;
  /** Undefined while the opponents' replies pass by. @type {import("./types.js").StepFrame | undefined} */
  #frame;
  /** The last frame in which it was the learner's move. @type {import("./types.js").StepFrame | undefined} */
  #asked;
  #board = new Board(
    this,
    (move) => this.#show([...this.#moves, move], true),
    () => this.#wrongTries++,
  );

  get #step() {
    return this.data.steps[this.#at];
  }

  begin() {
    this.#kept = this.progress.get("step") ?? 0;
    this.#left = 0;
    this.#open(this.#kept < this.data.steps.length ? this.#kept : 0);
  }

  catchUp() {
    if ((this.progress.get("step") ?? 0) !== this.#kept) this.begin();
  }

  /** @param {number} at */
  #open(at) {
    this.#at = at;
    this.#isOver = false;
    this.#wrongTries = 0;
    this.#asked = undefined;
    this.rewind();
    this.#show([]);
  }

  /** @param {number} at */
  #goTo(at) {
    const isEnd = at === this.data.steps.length;
    this.#kept = isEnd ? 0 : at;
    this.progress.set("step", this.#kept);
    if (at >= this.#left) this.#left = 0;
    if (isEnd) {
      this.progress.set("star-lesson", true);
      this.#isOver = true;
      this.update();
    } else {
      this.#open(at);
    }
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  /** @type {(moves: string[], isNewMove?: boolean) => void} */
  #show(moves, isNewMove = false) {
    const { fields, frames } = this.#step;
    const shipped = frames[moves.join(";")];
    this.run(async (isCurrent) => {
      if (!shipped) this.needEngine();
      /** @type {import("./types.js").StepFrame} */
      const frame = await ask({ ask: "step", fields, moves }, shipped);
      for (const picture of isNewMove ? frame.passing : []) {
        if (!isCurrent()) return;
        this.#frame = undefined;
        this.#board.show(picture);
        this.update(true);
        await this.pause();
      }
      if (!isCurrent()) return;
      if (frame.status === "missed") this.#wrongTries++;
      else if (isNewMove) this.#wrongTries = 0;
      if (frame.status === "going") this.#asked = frame;
      this.#moves = moves;
      this.#frame = frame;
      this.#board.show(frame.table, { record: frame.record });
      this.update(isNewMove);
    });
  }

  #playOn() {
    const frame = this.#frame ?? this.#step.frames[""];
    const detail = { record: frame.record, seat: frame.table.seat };
    dispatchEvent(new CustomEvent("cardlore-play-on", { detail }));
  }

  /** The second wrong try gets a hint, and the third the answer. */
  #help() {
    const answer = this.#asked?.answer;
    if (!answer || this.#wrongTries < TRIES_FOR_HINT) return nothing;
    const hint = this.#step.hint
      ? this.say(this.#step.hint)
      : ruleQuote(answer.rule, setting("child"));
    return this.#wrongTries < TRIES_FOR_ANSWER
      ? html`<div class="cl-help"><b>${WORDS.hint}</b> ${hint}</div>`
      : html`<div class="cl-help"><b>${WORDS.answer}</b> <p data-speak>${withChips(answer.label)}.</p></div>`;
  }

  #status() {
    const { frame, refusal } = this.#board;
    const said = frame?.verdict ? [...frame.said, frame.verdict] : (frame?.said ?? []);
    const story = setting("child")
      ? nothing
      : html`<div class="cl-aside">${happenings(said)}</div>`;
    if (refusal) return [refused(refusal), this.#help()];
    if (this.#frame?.status === "missed") {
      return [verdict("near", WORDS.notTheGoal), this.say(this.#step.missed), this.#help(), story];
    }
    if (this.#frame?.status === "done" && this.#moves.length) {
      return [verdict("good", WORDS.wellDone), this.say(this.#step.done), story];
    }
    return [happenings(said), this.#help()];
  }

  #actions() {
    const isLast = this.#at === this.data.steps.length - 1;
    if (this.#frame?.status === "missed") {
      return moveButton("retry", WORDS.tryAgain, () => this.#show(this.#moves.slice(0, -1)));
    }
    if (this.#frame?.status !== "done") return nothing;
    return moveButton("next", isLast ? WORDS.finish : WORDS.next, () => this.#goTo(this.#at + 1));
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

  view() {
    if (this.#isOver) {
      const body = html`<div class="cl-felt cl-finale" tabindex="-1">${star()}
        <div class="cl-actions">
          ${document.getElementById("quiz") ? html`<a class="cl-button cl-main" href="#quiz">${WORDS.toQuiz}</a>` : nothing}
          ${this.data.playable ? html`<a class="cl-button" href="#table">${WORDS.toTable}</a>` : nothing}
        </div></div>`;
      return {
        state: "over",
        body,
        status: verdict("good", WORDS.lessonOver),
        tools: this.#tools(),
      };
    }
    const { steps, ladder } = this.data;
    const step = this.#step;
    const isAnswered = this.#wrongTries >= TRIES_FOR_ANSWER;
    const pointed =
      (isAnswered && this.#asked?.answer?.cards) || (this.#moves.length ? [] : step.points);
    const top = html`<div class="cl-head">
      <p class="cl-aside">${WORDS.step(this.#at + 1, steps.length)}${step.chapter === step.title ? "" : ` · ${step.chapter}`}</p>
      <div class="cl-steps" aria-hidden="true">${steps.map((_, at) => html`<i class=${at <= this.#at ? "cl-reached" : ""}></i>`)}</div>
      <div aria-live="polite"><h3>${step.title}</h3>${this.say(step.text)}</div>
    </div>`;
    const body =
      this.#board.frame && this.#board.draw({ ladder, pointed, actions: this.#actions() });
    const foot = this.#left
      ? strip(WORDS.leftStep(this.#left + 1), WORDS.returnThere, () => this.#goTo(this.#left))
      : nothing;
    return { state: "playing", top, body, status: this.#status(), tools: this.#tools(), foot };
  }
}
