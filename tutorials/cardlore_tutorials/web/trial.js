// An example, live: one move to try, again and again, from the frames of its file.
import { Board } from "./board.js";
import { withChips } from "./cards.js";
import { moveButton, toolButton, verdict, worded } from "./controls.js";
import { ask, EngineFailure } from "./engine.js";
import { html, nothing } from "./lit.js";
import { Widget } from "./widget.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").Example} Example */

export class Trial extends Widget {
  /** @type {Example | undefined} */
  #example;
  isLoose = true;
  #hasMoved = false;
  #board = new Board(this, (move) => this.#play(move));

  /**
   * @param {() => Promise<Example>} load Its `fields` name the game too.
   * @param {() => void} close
   */
  constructor(load, close) {
    super();
    this.load = load;
    this.close = close;
  }

  begin() {
    this.update();
    this.run(async () => {
      this.#example = await this.load().catch((cause) => {
        throw new EngineFailure(WORDS.exampleFailed, { cause });
      });
      this.#start();
    });
  }

  #start() {
    const { table, fields } = /** @type {Example} */ (this.#example);
    this.#hasMoved = false;
    this.#board.show(table, { ask: "example", fields });
    this.update();
  }

  /** @param {string} move */
  #play(move) {
    const { results, fields } = /** @type {Example} */ (this.#example);
    this.run(async (isCurrent) => {
      if (!results[move]) this.needEngine();
      const table = await ask({ ask: "example", fields, move }, results[move]);
      if (!isCurrent()) return;
      this.#hasMoved = true;
      this.#board.show(table);
      this.update(true);
    });
  }

  #status() {
    const { frame, refusal } = this.#board;
    /** @param {string} text */
    const line = (text) => html`<p data-speak>${withChips(text)}</p>`;
    if (refusal) return [verdict("bad", WORDS.notAllowed), line(worded(refusal))];
    if (!frame || !this.#hasMoved) return nothing;
    return [verdict("good", WORDS.allowed), line(frame.said.map(worded).join(" "))];
  }

  /** The moves that the example is about, unless the table has a button for them. */
  #offers() {
    const { offers = [], table } = this.#example ?? {};
    const wanted = offers.filter(({ move }) => !table?.moves?.some((own) => own.move === move));
    if (this.#hasMoved || !wanted.length) return nothing;
    return html`<div class="cl-offers">
      ${wanted.map(({ move, label }) => moveButton(move, label, () => this.#board.play(move), false))}
    </div>`;
  }

  view() {
    const tools = toolButton(WORDS.closeExample, this.close);
    if (!this.#example) return { state: "loading", status: html`<p>${WORDS.loading}</p>`, tools };
    const actions = moveButton("retry", WORDS.tryAgain, () => this.#start());
    const { body, way } = this.#board.draw({
      ladder: this.#example.ladder,
      actions: this.#hasMoved ? actions : nothing,
    });
    return { state: "playing", body, status: this.#status(), way: [way, this.#offers()], tools };
  }
}
