// Choosing the games to compare: a few likely ones at a tap, and any by a part of its name.
import { fieldOf } from "../controls.js";
import { html, live, nothing } from "../lit.js";
import { byName } from "../names.js";
import { COMPARE } from "./compare-words.js";

/** @typedef {import("./library.js").Entry} Entry */

const MOST_OFFERED = 8;

/**
 * The games to offer unasked, the likeliest first: relatives of those chosen, or those with most variants.
 * @type {(all: Entry[], chosen: Entry[]) => Entry[]}
 */
function likeliest(all, chosen) {
  const near = chosen.flatMap(({ relatives }) => relatives);
  /** @param {Entry} entry */
  const remoteness = ({ id, shelf }) => [
    near.includes(id) ? near.indexOf(id) : near.length,
    chosen.some((entry) => entry.shelf === shelf) ? 0 : 1,
    -all.filter(({ ancestors }) => ancestors.includes(id)).length,
  ];
  return all
    .map((entry) => ({ entry, keys: remoteness(entry) }))
    .sort((a, b) => a.keys.map((key, at) => key - b.keys[at]).find(Boolean) ?? 0)
    .map(({ entry }) => entry);
}

/** @type {(games: Entry[], typed: string) => Entry[]} */
function named(games, typed) {
  if (!typed.trim()) return games;
  const find = byName(games.map((entry) => ({ ...entry, search: entry.searchedAs, entry })));
  const { exact, partial, near } = find(typed);
  return [...exact, ...partial, ...near].map(({ entry }) => entry);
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
    const fitting = named(likeliest(all, chosen), this.#typed);
    const found = fitting.filter((entry) => !chosen.includes(entry));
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
      <div role="status">${found.length ? nothing : html`<p>${fitting.length ? COMPARE.alreadyChosen : COMPARE.noSuchGame}</p>`}</div>
      <div class="cl-game-offers">
        ${shown.map((entry) => html`<button class="cl-button" @click=${() => pick(entry)}>${entry.title}</button>`)}
        ${shown.length < found.length ? html`<button class="cl-tool" @click=${() => look(this.#typed, true)}>${COMPARE.showAll(found.length)}</button>` : nothing}
      </div></div>`;
  }
}
