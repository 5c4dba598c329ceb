// Working towards a goal from one position: a step of a lesson, or a puzzle.
import { Board } from "./board.js";
import { withChips } from "./cards.js";
import { asSentence, happenings, moveButton, refused, verdict, worded } from "./controls.js";
import { ask } from "./engine.js";
import { html, nothing } from "./lit.js";
import { ruleQuote } from "./page.js";
import { setting } from "./progress.js";
import { READING } from "./widget.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").StepFrame} StepFrame */
/** @typedef {import("./types.js").Frame} Frame */

const TRIES_FOR_HINT = 2;
const TRIES_FOR_ANSWER = 3;

/** @param {Frame | undefined} frame */
const saidIn = (frame) => (frame?.verdict ? [...frame.said, frame.verdict] : (frame?.said ?? []));

export class Attempt {
  /** @type {string[]} */
  moves = [];
  /** Undefined while the opponents' replies pass by. @type {StepFrame | undefined} */
  frame;
  /** @type {StepFrame["task"]} */
  task;
  #wrongTries = 0;
  /** The last frame in which it was the learner's move. @type {StepFrame | undefined} */
  #asked;
  /** The pictures that have played out a miss so far. @type {Frame[]} */
  #sequel = [];
  #board;

  /**
   * @param {import("./widget.js").Widget} widget
   * @param {object} request What the engine is asked, with the moves, for a frame that is not shipped.
   * @param {Record<string, StepFrame>} frames
   * @param {() => void} [onDone]
   */
  constructor(widget, request, frames, onDone) {
    this.widget = widget;
    this.request = request;
    this.frames = frames;
    this.onDone = onDone;
    this.#board = new Board(
      widget,
      (move) => this.show([...this.moves, move], true),
      () => this.#wrongTries++,
    );
  }

  /** Whether there is a position to draw yet. */
  get isLaidOut() {
    return Boolean(this.#board.frame);
  }

  /** @type {(moves?: string[], isNewMove?: boolean) => void} */
  show(moves = [], isNewMove = false) {
    const { widget } = this;
    const shipped = this.frames[moves.join(";")];
    widget.run(async (isCurrent) => {
      if (!shipped) widget.needEngine();
      /** @type {StepFrame} */
      const frame = shipped ?? (await ask({ ...this.request, moves }));
      for (const picture of isNewMove ? frame.passing : []) {
        if (!isCurrent()) return;
        this.frame = undefined;
        this.#board.show(picture);
        widget.update(true);
        await widget.pause();
      }
      if (!isCurrent()) return;
      this.#arrive(moves, frame, isNewMove);
      const isInstant = setting("pace") === "instant";
      for (const picture of frame.sequel ?? []) {
        if (!isInstant) await widget.pause(READING);
        if (!isCurrent()) return;
        this.#sequel.push(picture);
        this.#board.show(picture);
        if (!isInstant) widget.update(true);
      }
    });
  }

  /** @type {(moves: string[], frame: StepFrame, isNewMove: boolean) => void} */
  #arrive(moves, frame, isNewMove) {
    if (frame.status === "missed") this.#wrongTries++;
    else if (isNewMove) this.#wrongTries = 0;
    if (frame.status === "going") this.#asked = frame;
    if (frame.status === "done") this.onDone?.();
    this.task ??= frame.task;
    this.moves = moves;
    this.frame = frame;
    this.#sequel = [];
    this.#board.show(frame.table, { record: frame.record });
    this.widget.update(isNewMove);
  }

  /** Gives the answer away at once. */
  giveUp() {
    this.#wrongTries = TRIES_FOR_ANSWER;
    this.show(this.frame?.status === "missed" ? this.moves.slice(0, -1) : this.moves);
  }

  /**
   * The second wrong try gets a hint, and the third the answer.
   * @param {import("./types.js").Passage | null | undefined} hint With null there is none.
   */
  #help(hint) {
    const answer = this.#asked?.answer;
    if (!answer || this.#wrongTries < (hint === null ? TRIES_FOR_ANSWER : TRIES_FOR_HINT))
      return nothing;
    const nudge = hint ? this.widget.say(hint) : ruleQuote(answer.rule, setting("child"));
    return this.#wrongTries < TRIES_FOR_ANSWER
      ? html`<div class="cl-help"><b>${WORDS.hint}</b> ${nudge}</div>`
      : html`<div class="cl-help"><b>${WORDS.answer}</b> <p data-speak>${withChips(asSentence(answer.label))}</p></div>`;
  }

  /** @param {{done: unknown, missed: unknown, hint?: import("./types.js").Passage | null}} words */
  status({ done, missed, hint }) {
    const { frame, refusal } = this.#board;
    const help = this.#help(hint);
    if (refusal) return refused(refusal, help);
    const all = [this.frame?.table, ...this.#sequel].flatMap(saidIn);
    const story = setting("child") ? nothing : html`<div class="cl-aside">${happenings(all)}</div>`;
    if (this.frame?.status === "missed") return [missed, help, story];
    if (this.frame?.status === "done" && this.moves.length)
      return [verdict("good", WORDS.wellDone), done, story];
    return [help, happenings(saidIn(frame))];
  }

  /**
   * @param {import("./types.js").Rung[]} ladder
   * @param {unknown} onward The way on, once the goal is reached.
   * @param {string[]} [named] Cards that are picked out before the first move.
   */
  draw(ladder, onward, named = []) {
    const isAnswered = this.#wrongTries >= TRIES_FOR_ANSWER;
    const pointed = (isAnswered && this.#asked?.answer?.cards) || (this.moves.length ? [] : named);
    const last = this.#sequel.at(-1);
    const isPlayedOut = this.#sequel.length === this.frame?.sequel?.length;
    const news = last?.verdict ?? (isPlayedOut ? undefined : last?.said[0]);
    const retry = moveButton("retry", WORDS.tryAgain, () => this.show(this.moves.slice(0, -1)));
    const actions = { missed: retry, done: onward, going: nothing }[this.frame?.status ?? "going"];
    const isMissed = this.frame?.status === "missed";
    const prompt = news ? worded(news) : this.frame?.sequel && !isPlayedOut ? WORDS.watchWhy : "";
    return this.#board.draw({ ladder, pointed: isMissed ? [] : pointed, prompt, actions });
  }
}
