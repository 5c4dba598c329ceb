// The examples beside a rule. They come to life on request, and are hidden unless they are true.
import { chosenGame, onChosenGame, verdictOf } from "./chosen-game.js";
import { Trial } from "./trial.js";

/** @typedef {import("./types.js").Example} Example */

/** @type {Map<string, Example>} */
const files = new Map();

/** @param {HTMLElement} drawing */
async function fileOf(drawing) {
  const { href } = new URL(drawing.dataset.src ?? "", location.href);
  const example = files.get(href) ?? (await (await fetch(href)).json());
  files.set(href, example);
  return /** @type {Example} */ (example);
}

/**
 * An example in the reader's game. Undefined unless the engine would draw it just as it is drawn.
 * @type {(drawing: HTMLElement, game: object) => Promise<Example | undefined>}
 */
async function runAgain(drawing, game) {
  const shipped = await fileOf(drawing).catch(() => undefined);
  if (!shipped) return undefined;
  const fields = { ...game, ...shipped.fields };
  const found = await verdictOf({ ask: "example", fields, mustShow: shipped.mustShow });
  const isSame = JSON.stringify(found?.sketch) === JSON.stringify(shipped.sketch);
  return isSame ? { ...found, fields } : undefined;
}

export class Examples extends HTMLElement {
  #listening = new AbortController();
  /** Its examples as they run under the reader's house rules. @type {Map<Element, Example>} */
  #ran = new Map();
  /** The game that it last followed. */
  #game = "";
  /** @type {Set<() => void>} */
  #closers = new Set();

  connectedCallback() {
    this.#listening = new AbortController();
    onChosenGame(() => this.#follow(), this.#listening.signal);
    this.onclick = (/** @type {Event} */ { target }) => {
      const button = /** @type {Element} */ (target).closest(".cl-try");
      if (button instanceof HTMLElement) this.#try(button);
    };
    this.#follow();
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  get #drawings() {
    return /** @type {HTMLElement[]} */ ([...this.querySelectorAll(".cl-example")]);
  }

  /** Shows the examples of the first setting that has any that hold. */
  async #follow() {
    const { fields, canAsk, key: game } = chosenGame();
    const isOwn = !game;
    if (game === this.#game) return;
    this.#game = game;
    for (const close of this.#closers) close();
    this.#ran.clear();
    for (const drawing of this.#drawings) drawing.hidden = !isOwn || drawing.dataset.turn !== "0";
    let turn;
    for (const drawing of isOwn || !canAsk ? [] : this.#drawings) {
      if (turn && turn !== drawing.dataset.turn) return;
      const example = await runAgain(drawing, fields);
      if (game !== this.#game) return;
      if (!example) continue;
      this.#ran.set(drawing, example);
      drawing.hidden = false;
      turn = drawing.dataset.turn;
    }
  }

  /** @param {HTMLElement} button */
  #try(button) {
    const drawing = /** @type {HTMLElement} */ (button.closest(".cl-example"));
    const holder = Object.assign(document.createElement("div"), { className: "cl-widget" });
    const load = async () => {
      const example = this.#ran.get(drawing) ?? (await fileOf(drawing));
      return { ...example, fields: { ...chosenGame().fields, ...example.fields } };
    };
    const close = () => {
      const hadFocus = holder.contains(document.activeElement);
      this.#closers.delete(close);
      holder.remove();
      drawing.hidden = false;
      if (hadFocus) button.focus();
    };
    this.#closers.add(close);
    const trial = holder.appendChild(new Trial(load, close));
    drawing.after(holder);
    drawing.hidden = true;
    trial.tabIndex = -1;
    trial.focus({ preventScroll: true });
  }
}
