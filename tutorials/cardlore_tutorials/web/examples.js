// The examples beside a rule. They come to life on request, and are hidden unless they are true.
import { ask, EngineFailure, engine, Rejection } from "./engine.js";
import { chosenBase, pageData } from "./page.js";
import { Trial } from "./trial.js";

/** @typedef {import("./types.js").Example} Example */

/** The house rules that the reader has set on a page. @type {WeakMap<object, Record<string, string>>} */
const houseRules = new WeakMap();
/** @type {Map<string, Example>} */
const files = new Map();

addEventListener("cardlore-options", (event) => {
  houseRules.set(pageData(), /** @type {CustomEvent} */ (event).detail.options);
});

/** The fields that start the game as the reader has set it, and whether the page was built for it. */
function chosenGame() {
  const { game, twists, fixed, options } = pageData().setups[chosenBase()];
  const wanted = houseRules.get(pageData()) ?? {};
  const changed = options
    .filter(({ name, choices }) => name in wanted && wanted[name] !== choices[0][0])
    .map(({ name }) => [name, wanted[name]]);
  const pairs = Object.entries({ ...fixed, ...Object.fromEntries(changed) });
  const written = pairs.map((pair) => pair.join("=")).join(" ");
  return { fields: { game, twists: twists.join(" "), options: written }, isOwn: !changed.length };
}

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
  try {
    const found = await ask({ ask: "example", fields, mustShow: shipped.mustShow });
    const isSame = JSON.stringify(found.sketch) === JSON.stringify(shipped.sketch);
    return isSame ? { ...found, fields } : undefined;
  } catch (error) {
    if (error instanceof Rejection || error instanceof EngineFailure) return undefined;
    throw error;
  }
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
    const { signal } = this.#listening;
    addEventListener("cardlore-options", () => this.#follow(), { signal });
    engine.addEventListener("change", () => engine.ready && this.#follow(), { signal });
    this.onclick = ({ target }) => {
      const button = /** @type {Element} */ (target).closest(".cl-try");
      if (button instanceof HTMLElement) this.#try(button);
    };
    if (houseRules.has(pageData())) this.#follow();
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  get #drawings() {
    return /** @type {HTMLElement[]} */ ([...this.querySelectorAll(".cl-example")]);
  }

  /** Shows the examples of the first setting that has any that hold. */
  async #follow() {
    const { fields, isOwn } = chosenGame();
    const { connection } = /** @type {import("./types.js").Thrifty} */ (navigator);
    const canAsk = engine.ready || !connection?.saveData;
    const game = isOwn ? "" : JSON.stringify([fields, canAsk]);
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
