// Turns taps on a frame's cards into moves. The frame, or else the engine, says what a tap means.
import { withChips } from "./cards.js";
import { asSentence, moveButton, verdict, worded } from "./controls.js";
import { ask, ponder } from "./engine.js";
import { drawFelt } from "./felt.js";
import { html } from "./lit.js";
import { shake } from "./motion.js";
import { numberPad } from "./pad.js";
import { setting } from "./progress.js";
import { wayOn } from "./stage.js";
import { WORDS } from "./words.js";
import { beyondHand, cardOf } from "./zones.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Tap} Tap */

/** @param {Tap} tap */
const leadsSomewhere = (tap) => !tap.refusal && (tap.more || tap.choices.length > 0);

export class Board {
  /** @type {Frame | undefined} */
  frame;
  /** @type {import("./types.js").Sentence | undefined} */
  refusal;
  /** The computer's advice. It is empty while that is worked out. @type {Partial<import("./types.js").Hint> | undefined} */
  hint;
  /** @type {object} */
  #position = {};
  /** @type {string[]} */
  #selected = [];
  /** @type {Tap | undefined} */
  #tap;
  #isLive = false;

  /**
   * @param {import("./widget.js").Widget} widget
   * @param {(move: string) => void} play
   * @param {() => void} [onWrongTry]
   */
  constructor(widget, play, onWrongTry) {
    this.widget = widget;
    this.onWrongTry = onWrongTry;
    this.play = (/** @type {string} */ move) => {
      if (!this.#isLive) return;
      this.refusal = this.frame?.refusals?.[move];
      if (this.refusal) {
        onWrongTry?.();
        widget.update();
      } else {
        this.#isLive = false;
        play(move);
      }
    };
  }

  /**
   * @param {Frame} frame
   * @param {object} [position] How the engine finds this frame's game. Without it, nothing can be tapped.
   */
  show(frame, position) {
    this.frame = frame;
    this.#position = position ?? {};
    this.#isLive = Boolean(position && frame.prompt);
    this.#selected = [];
    this.#tap = undefined;
    this.refusal = this.hint = undefined;
  }

  /** Whether the person at the table is to move. */
  get isLive() {
    return this.#isLive;
  }

  askForHint = () =>
    this.widget.run(async (isCurrent) => {
      this.show(/** @type {Frame} */ (this.frame), this.#position);
      this.hint = {};
      this.widget.needEngine();
      this.widget.update();
      const hint = await ponder(
        { ask: "hint", ...this.#position, child: setting("child") },
        isCurrent,
      );
      if (isCurrent()) this.hint = hint;
    });

  drawHint() {
    const { move, label, reason } = this.hint ?? {};
    if (!move) return html`<p>${WORDS.thinking}</p>`;
    return html`${verdict("near", WORDS.hint)}
      <p data-speak><strong>${withChips(asSentence(label ?? ""))}</strong> ${withChips(reason ?? "")}</p>`;
  }

  /**
   * @param {string[]} keys
   * @returns {Promise<Tap>}
   */
  #meaningOf(keys) {
    const cards = keys.map(cardOf);
    const shipped = this.frame?.taps?.[cards.toSorted().join(" ")];
    if (!shipped) this.widget.needEngine();
    return ask({ ask: "tap", ...this.#position, cards }, shipped);
  }

  /** @type {(key: string, button: Element) => void} */
  #touch = (key, button) => {
    if (!this.#isLive) return;
    this.hint = undefined;
    const landing = this.#tap?.choices.find(({ onto }) => onto === cardOf(key));
    if (landing) return this.play(landing.move);
    const isAdding = !this.#selected.includes(key);
    if (isAdding && this.#isFull) return shake(button);
    const kept =
      isAdding && !this.#tap?.more ? [] : this.#selected.filter((other) => other !== key);
    const keys = isAdding ? [...kept, key] : kept;
    // Several cards wait to be confirmed, unless nobody else is playing.
    const isSure = keys.length === 1 || this.frame?.seats.length === 1;
    this.widget.run(async (isCurrent) => {
      const tap = keys.length ? await this.#meaningOf(keys) : undefined;
      if (!isCurrent()) return;
      this.refusal = isAdding ? tap?.refusal : undefined;
      if (isAdding && tap?.refusal && !tap.more) {
        shake(button);
        this.onWrongTry?.();
      } else if (isAdding && isSure && tap?.choices.length === 1 && !tap.more) {
        this.play(tap.choices[0].move);
      } else {
        this.#selected = keys;
        this.#tap = tap;
      }
    });
  };

  /** Several cards are chosen, and no more can join them. They wait for their button. */
  get #isFull() {
    return this.#selected.length > 1 && !this.#tap?.more;
  }

  /** What the person to move is asked to do. */
  get prompt() {
    if (!this.#isLive || !this.frame?.prompt) return "";
    if (this.#isFull) return WORDS.confirmCards;
    if (this.#tap?.choices.some(({ onto }) => onto)) return WORDS.choosePlace;
    return this.#tap?.more && this.#tap.choices.length ? WORDS.addMore : worded(this.frame.prompt);
  }

  /**
   * The felt, and the way on. While the board is live, its own prompt and buttons come first.
   * @param {{ladder: import("./types.js").Rung[], pointed?: string[], prompt?: string, actions?: unknown}} parts
   */
  draw({ ladder, pointed = [], prompt = "", actions }) {
    const frame = /** @type {Frame} */ (this.frame);
    const playable = Object.entries(frame.taps ?? {}).filter(([, tap]) => leadsSomewhere(tap));
    const places = this.#tap?.choices.flatMap(({ onto }) => onto ?? []) ?? [];
    /** @type {import("./zones.js").Touch} */
    const touch = { pointed: this.refusal?.cards ?? this.hint?.cards ?? [...pointed, ...places] };
    const isAlone = frame.seats.length === 1;
    if (!this.#isLive)
      return { body: drawFelt(frame, ladder, touch), way: wayOn(prompt, actions, isAlone) };
    const ways = [
      ...playable.map(([card]) => card),
      ...(frame.moves ?? []).map(({ move }) => move),
    ];
    const marked = setting("child") ? ways : [];
    Object.assign(touch, {
      zone: `hand-${frame.turn}`,
      reach: beyondHand(frame, Object.keys(frame.taps ?? {})),
      leads: ways,
      tap: this.#touch,
      play: this.play,
      selected: this.#selected,
      marks: Object.fromEntries(marked.map((way) => [way, "playable"])),
    });
    /** @type {(offers: import("./types.js").Offer[] | undefined, isMain: boolean) => unknown} */
    const buttons = (offers, isMain) =>
      offers?.map(({ move, label }) =>
        moveButton(move, label, () => this.play(move), isMain && move !== "give-up"),
      );
    const bare = frame.moves?.filter(({ byZone, number }) => !byZone && !number);
    // Where piles are to be searched for a place, a highlighted button would give the answer away.
    const isOnlyWay =
      !playable.length && !frame.zones.some(({ layout, tap }) => tap && layout === "pile");
    const pad = numberPad(frame, this.play);
    const offers = [buttons(this.#tap?.choices, true), pad, buttons(bare, isOnlyWay && !pad)];
    const { move: hinted } = this.hint ?? {};
    const playIt = hinted && moveButton("hint", WORDS.playIt, () => this.play(hinted), false);
    const way = wayOn(this.prompt, [playIt, offers, actions], isAlone);
    return { body: drawFelt(frame, ladder, touch), way };
  }
}
