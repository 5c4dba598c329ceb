import { address } from "./navigation.js";
import { chosenBase, usualRules } from "./page.js";

/**
 * The key of the set-up that a record was played by, if it is one of these.
 * @type {(setups: Record<string, import("./types.js").Setup>, record: string) => string | undefined}
 */
export function baseOf(setups, record) {
  const [game, twists] = [/^game: (.*)$/m, /^twists: (.*)$/m].map((line) => line.exec(record)?.[1]);
  const played = (twists ?? "").split(" ").sort().join();
  return Object.keys(setups).find(
    (base) => setups[base].game === game && setups[base].twists.toSorted().join() === played,
  );
}

/** Switches a variant's rules and table to another base game. The choice lives in the address. */
export class Bases extends HTMLElement {
  /** @type {Map<Element, Element>} */
  #usual = new Map();

  connectedCallback() {
    this.hidden = false;
    for (const part of document.querySelectorAll(".cl-on-base")) {
      this.#usual.set(part, part.children[0]);
    }
    this.onchange = () => this.switchTo(this.#select.value);
    address.addEventListener("change", this.#onBack);
    if (chosenBase()) this.#show();
  }

  disconnectedCallback() {
    usualRules.replaceChildren();
    address.removeEventListener("change", this.#onBack);
  }

  /** @param {string} base */
  switchTo(base) {
    const url = new URL(location.href);
    url.searchParams.delete("base");
    if (base) url.searchParams.set("base", base);
    history.pushState(null, "", url);
    this.#show();
  }

  get #select() {
    return /** @type {HTMLSelectElement} */ (this.querySelector("select"));
  }

  #onBack = () => {
    if (chosenBase() !== this.#select.value) this.#show();
  };

  #show() {
    const base = chosenBase();
    this.#select.value = base;
    this.querySelector("p")?.toggleAttribute("hidden", !base);
    for (const [part, usual] of this.#usual) {
      const other = [...part.querySelectorAll("template")].find((t) => t.dataset.base === base);
      part.children[0].replaceWith(other?.content.cloneNode(true) ?? usual);
      if (other) usualRules.append(usual);
    }
    dispatchEvent(new Event("cardlore-base"));
  }
}
