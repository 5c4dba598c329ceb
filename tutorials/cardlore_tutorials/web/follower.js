// What a page's panel and its card share: wording the rules for the house rules in the address.

import { face, nameOf } from "./cards.js";
import { chosenOptions, writeOptions } from "./choices.js";
import { EngineFailure, Rejection } from "./engine.js";
import { rebased } from "./files.js";
import { html, nothing, render } from "./lit.js";
import { askReading, termsOf, worded } from "./wording.js";
import { WORDS } from "./words.js";

/** @typedef {import("./choices.js").Options} Options */
/** @typedef {import("./wording.js").Reading} Reading */
/**
 * @typedef {import("./wording.js").Variable & Record<"title" | "passage" | "rulings" | "short", string>} Rule
 *
 * @typedef {object} Book See render/options_data.py.
 * @property {Map<string, Rule>} rules Those whose wording can vary.
 * @property {import("./types.js").Setup} setup
 * @property {Reading} usual
 * @property {Record<string, Partial<Reading>>} changes
 * @property {Record<string, string[]>} rewords
 *
 * @typedef {{rule: Rule | undefined, isUsual: boolean, isChanged: boolean}} AsRead One with gaps may be neither.
 */

const UNKNOWN = "…";
/** The engine is given this long before the page shows gaps for what only the engine knows. */
const PATIENCE_MS = 150;

/** @type {(path: string, base: string) => Promise<Book>} */
async function fetchBook(path, base) {
  const url = new URL(path, location.href);
  try {
    const text = await (await fetch(url)).text();
    const file = JSON.parse(text, (key, value) =>
      typeof value === "string" && key !== "title" ? rebased(value, url) : value,
    );
    const book = file.books[base];
    const rules = Object.entries(book.rules).map(([id, at]) => [id, file.rules[at]]);
    return { ...book, rules: new Map(/** @type {[string, Rule][]} */ (rules)) };
  } catch {
    throw new EngineFailure(WORDS.noWordings);
  }
}

/** @type {(book: Book, options: Options) => Reading | undefined} */
function shipped({ usual, changes }, options) {
  const pairs = writeOptions(options, " ");
  return pairs ? changes[pairs] && { ...usual, ...changes[pairs] } : usual;
}

/**
 * A condition is about one option, so each choice settles its own. A number may hang on several.
 * @type {(book: Book, options: Options) => Reading}
 */
function withGaps({ rules, usual, changes }, options) {
  const { conditions, bindings } = termsOf([...rules.values()]);
  const singles = Object.entries(options).map((pair) => changes[pair.join("=")]?.holds);
  const holds = conditions.filter((condition) => {
    const usually = usual.holds.includes(condition);
    return usually !== singles.some((single) => single && single.includes(condition) !== usually);
  });
  const words = Object.fromEntries(bindings.map((binding) => [binding, UNKNOWN]));
  return { holds, words, players: usual.players, counts: UNKNOWN, pack: 0, ladders: {} };
}

/**
 * Puts new parts where the old ones stood. An emptied place keeps one, hidden, to mark it.
 * @type {(old: Element[], parts: unknown) => void}
 */
function replaceLadders([first, ...others], parts) {
  const drawn = document.createElement("div");
  render(parts, drawn);
  for (const other of others) other.remove();
  if (drawn.children.length) first?.replaceWith(...drawn.children);
  else first?.setAttribute("hidden", "");
}

/** @param {[string, number | null]} rung */
const step = ([card, points]) =>
  html`<span role="group" aria-label=${nameOf(card)}>${face(card)}${points === null ? nothing : html`<b>${points}</b>`}</span>`;

/** @param {Reading} reading */
export const drawLadders = ({ ladders }) =>
  Object.entries(ladders).map(
    ([caption, rungs]) =>
      html`<figure class="cl-ladder"><div class="cl-places">${rungs.map(step)}</div><figcaption>${caption}</figcaption></figure>`,
  );

/** @param {Reading} reading */
export const drawFacts = ({ players, counts, pack }) => [
  WORDS.playersFact(html`<b>${counts}</b>`, Math.max(...players)),
  WORDS.cardsFact(html`<b>${pack || UNKNOWN}</b>`, pack),
];

/** @param {Reading} reading */
function showHeading(reading) {
  const items = document.querySelectorAll(".cl-facts li");
  for (const [at, fact] of drawFacts(reading).entries()) {
    const item = document.createElement("li");
    render(fact, item);
    items[at]?.replaceWith(item);
  }
  replaceLadders([...document.querySelectorAll("figure.cl-ladder")], drawLadders(reading));
}

export class Follower extends HTMLElement {
  /** @type {Book | undefined} */
  book;
  /** The house rules that the text is worded for. @type {Options} */
  inForce = {};
  /** @type {Map<string, AsRead>} */
  rules = new Map();
  isWaiting = false;
  /** @type {Error | undefined} */
  problem;
  /** @type {Reading | undefined} */
  #shown;
  #work = 0;

  disconnectedCallback() {
    this.#work++;
  }

  /** Words the text for the address. Rules that cannot be played together leave it as usual. */
  async follow() {
    const { wordings = "", base = "" } = this.dataset;
    const own = ++this.#work;
    let patience = 0;
    this.problem = undefined;
    this.isWaiting = true;
    this.redraw();
    try {
      const book = this.book ?? (await fetchBook(wordings, base));
      this.book = book;
      if (own !== this.#work) return;
      const { game, twists, fixed } = book.setup;
      const options = chosenOptions(book.setup);
      const showGaps = () =>
        own === this.#work && this.#show(book, withGaps(book, options), options);
      let reading = shipped(book, options);
      if (!reading) {
        patience = setTimeout(showGaps, PATIENCE_MS);
        const written = writeOptions({ ...fixed, ...options }, " ");
        const fields = { game, twists: twists.join(" "), options: written };
        reading = await askReading(fields, [...book.rules.values()]).catch((error) => {
          showGaps();
          throw error;
        });
      }
      if (own === this.#work) this.#show(book, reading, options);
    } catch (error) {
      if (!(error instanceof Rejection || error instanceof EngineFailure)) throw error;
      if (own !== this.#work) return;
      this.problem = error;
      if (error instanceof Rejection && this.book) this.#show(this.book, this.book.usual, {});
    } finally {
      clearTimeout(patience);
    }
    if (own !== this.#work) return;
    this.isWaiting = false;
    this.redraw();
    if (this.#shown) this.settle(this.#shown);
  }

  /** @type {(book: Book, reading: Reading, options: Options) => void} */
  #show(book, reading, options) {
    const touched = Object.keys(options).flatMap((name) => book.rewords[name]);
    const isSettled = Boolean(reading.pack);
    for (const [id, written] of book.rules) {
      const [rule, usual] = [reading, book.usual].map((each) => worded(written, each));
      const differs = JSON.stringify(rule) !== JSON.stringify(usual);
      const readsOtherwise = rule?.title !== usual?.title || rule?.passage !== usual?.passage;
      const isChanged = readsOtherwise && (isSettled || touched.includes(id));
      this.rules.set(id, { rule, isUsual: !differs, isChanged });
    }
    this.inForce = options;
    this.#shown = reading;
    const held = document.activeElement;
    const top = held?.getBoundingClientRect().top ?? 0;
    showHeading(reading);
    for (const line of document.querySelectorAll("[data-fixed]")) {
      line.toggleAttribute("hidden", (line.getAttribute("data-fixed") ?? "") in options);
    }
    this.reword(book);
    this.redraw();
    // Not every browser keeps its place when the text above grows.
    if (held?.matches("input, select")) scrollBy(0, held.getBoundingClientRect().top - top);
  }

  /** Puts `rules` into the text. @param {Book} _book */
  reword(_book) {}

  /** Draws the element itself. */
  redraw() {}

  /** The text will not change again until the choice does. @param {Reading} _reading */
  settle(_reading) {}
}
