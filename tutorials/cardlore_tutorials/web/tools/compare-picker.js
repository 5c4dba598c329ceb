// Choosing the games to compare: a few likely ones at a tap, and any by a part of its name.
import { fieldOf } from "../controls.js";
import { html, live, nothing } from "../lit.js";
import { COMPARE } from "./compare-words.js";

/** @typedef {import("./library.js").Entry} Entry */

const MOST_OFFERED = 8;

/** @param {string} text */
const letters = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");

/**
 * The games to offer, the likeliest first: relatives of those chosen, or those with most variants.
 * @type {(all: Entry[], chosen: Entry[], typed: string) => Entry[]}
 */
function offered(all, chosen, typed) {
  const near = chosen.flatMap(({ relatives }) => relatives);
  /** @param {Entry} entry */
  const remoteness = ({ id, title, shelf }) => [
    typed && letters(title).startsWith(letters(typed)) ? 0 : 1,
    near.includes(id) ? near.indexOf(id) : near.length,
    chosen.some((entry) => entry.shelf === shelf) ? 0 : 1,
    -all.filter(({ ancestors }) => ancestors.includes(id)).length,
  ];
  return all
    .filter((entry) => !chosen.includes(entry))
    .filter(({ title, names, searchedAs }) =>
      [title, ...names, ...searchedAs].some((name) => letters(name).includes(letters(typed))),
    )
    .map((entry) => ({ entry, keys: remoteness(entry) }))
    .sort((a, b) => a.keys.map((key, at) => key - b.keys[at]).find(Boolean) ?? 0)
    .map(({ entry }) => entry);
}

export class Picker {
  #typed = "";
  #showsAll = false;

  /**
   * @param {() => void} redraw
   * @param {(id: string) => void} add
   */
  constructor(redraw, add) {
    this.redraw = redraw;
    this.add = add;
  }

  /** @type {(all: Entry[], chosen: Entry[]) => unknown} */
  draw(all, chosen) {
    const found = offered(all, chosen, this.#typed);
    const shown = this.#showsAll
      ? found.toSorted((a, b) => a.title.localeCompare(b.title))
      : found.slice(0, MOST_OFFERED);
    /** @type {(typed: string, showsAll?: boolean) => void} */
    const look = (typed, showsAll = false) => {
      [this.#typed, this.#showsAll] = [typed, showsAll];
      this.redraw();
    };
    /** @param {Entry | undefined} entry */
    const pick = (entry) => {
      if (!entry) return;
      look("");
      this.add(entry.id);
    };
    return html`<div class="cl-game-picker">
      <label class="cl-field"><span>${COMPARE.findGame}</span>
        <input type="search" autocomplete="off" enterkeyhint="go" .value=${live(this.#typed)}
          @input=${(/** @type {Event} */ event) => look(fieldOf(event).value)}
          @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && this.#typed && pick(shown[0])}></label>
      <div role="status">${found.length ? nothing : html`<p>${COMPARE.noSuchGame}</p>`}</div>
      <div class="cl-game-offers">
        ${shown.map((entry) => html`<button class="cl-button" @click=${() => pick(entry)}>${entry.title}</button>`)}
        ${shown.length < found.length ? html`<button class="cl-tool" @click=${() => look(this.#typed, true)}>${COMPARE.showAll(found.length)}</button>` : nothing}
      </div></div>`;
  }
}
