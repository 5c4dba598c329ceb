// The finder, which filters a list of games that the build has written out in full.

import { WORDS } from "../finding-words.js";
import { byName } from "../names.js";
import { address } from "../navigation.js";
import { siteNames } from "../site-names.js";

const UPPER_LIMITS = ["age", "minutes"];

/** @type {(tile: HTMLElement, filter: HTMLSelectElement) => boolean} */
function fits(tile, { name, value }) {
  const has = tile.dataset[name] ?? "";
  return UPPER_LIMITS.includes(name)
    ? Number(has) <= Number(value)
    : has.split("|").includes(value);
}

/**
 * Why a game was found, unless its title tells. A hidden name is never given.
 * @type {(game: import("../names.js").Named, asked: string, isGuess: boolean) => string}
 */
function reasonFor({ title, names = [] }, asked, isGuess) {
  const found = byName([title, ...names].map((name) => ({ title: name })))(asked);
  const fitting = [...found.exact, ...found.partial, ...(isGuess ? found.near : [])];
  if (fitting.some((name) => name.title === title)) return "";
  return fitting.length ? WORDS.alsoCalled(fitting[0].title) : WORDS.byHiddenName;
}

export class Finder extends HTMLElement {
  #form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
  #name = /** @type {HTMLInputElement} */ (this.querySelector("input"));
  #filters = [...this.querySelectorAll("select")];
  /** By game, in the order that they have when no name is asked for. */
  #tiles = new Map([...this.querySelectorAll("li")].map((tile) => [tile.dataset.game, tile]));

  connectedCallback() {
    this.#form.hidden = false;
    for (const filter of this.#filters) filter.onchange = () => this.#choose("pushState");
    this.#name.oninput = () => this.#choose("replaceState");
    this.#form.onsubmit = async (event) => {
      event.preventDefault();
      await this.#show();
      if (this.#name.value.trim()) this.#element("li:not([hidden]) > a")?.click();
    };
    this.#element(".cl-onward button").onclick = () => {
      this.#form.reset();
      this.#choose("pushState");
      this.#name.focus();
    };
    address.addEventListener("change", this.#follow);
    this.#follow();
  }

  disconnectedCallback() {
    address.removeEventListener("change", this.#follow);
  }

  /** @param {string} selector */
  #element(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }

  /** @param {"pushState" | "replaceState"} remember */
  #choose(remember) {
    const chosen = [this.#name, ...this.#filters].filter(({ value }) => value);
    const query = new URLSearchParams(chosen.map(({ name, value }) => [name, value]));
    this.#show();
    history[remember](null, "", `?${query}`);
  }

  #follow = () => {
    const query = new URLSearchParams(location.search);
    for (const field of [this.#name, ...this.#filters]) {
      field.value = query.get(field.name) ?? "";
      field.value ||= "";
    }
    this.#show();
  };

  async #show() {
    const site = this.#name.value.trim() ? await siteNames() : undefined;
    const name = this.#name.value.trim();
    const found = name ? site?.find(name) : undefined;
    const games = found && [...found.exact, ...found.partial, ...found.near];
    const named = games?.map(({ id }) => id);
    for (const reason of this.querySelectorAll(".cl-found-as")) reason.remove();
    for (const game of games ?? []) {
      const textContent = reasonFor(game, name, Boolean(found?.near.length));
      if (!textContent) continue;
      const reason = Object.assign(document.createElement("i"), {
        className: "cl-found-as",
        textContent,
      });
      this.#tiles.get(game.id)?.querySelector("p")?.prepend(reason);
    }
    const chosen = this.#filters.filter(({ value }) => value);
    const shown = (named ?? [...this.#tiles.keys()])
      .flatMap((game) => this.#tiles.get(game) ?? [])
      .filter((tile) => chosen.every((filter) => fits(tile, filter)));
    for (const tile of this.#tiles.values()) tile.hidden = !shown.includes(tile);
    // A tile that is moved has its cards drawn again, which is slow.
    const standing = this.querySelectorAll("li:not([hidden])");
    if (shown.some((tile, at) => tile !== standing[at])) this.#element("ul").prepend(...shown);
    // On a phone, idle filters would push the answer off the screen.
    for (const filter of this.#filters) {
      /** @type {HTMLElement} */ (filter.parentElement).hidden = Boolean(name) && !filter.value;
    }
    this.#element(".cl-onward").hidden = shown.length > 0;
    let says = WORDS.found(shown.length);
    if (site === null) says = WORDS.noNames;
    else if (named?.length === 0) says = WORDS.noSuchName;
    else if (found?.near.length && shown.length) says = WORDS.didYouMean;
    this.#element("[role=status]").textContent = says;
  }
}
