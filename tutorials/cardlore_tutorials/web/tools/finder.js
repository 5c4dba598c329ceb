// The finder, which filters a list of games that the build has written out in full.
import { address } from "../navigation.js";
import { WORDS } from "../words.js";
import { query } from "./library.js";

const UPPER_LIMITS = ["age", "minutes"];

export class Finder extends HTMLElement {
  connectedCallback() {
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
    form.hidden = false;
    form.onchange = () => {
      const chosen = [...form.querySelectorAll("select")].filter(({ value }) => value);
      history.pushState(
        null,
        "",
        `?${new URLSearchParams(chosen.map(({ name, value }) => [name, value]))}`,
      );
      this.#filter();
    };
    address.addEventListener("change", this.#filter);
    this.#filter();
  }

  disconnectedCallback() {
    address.removeEventListener("change", this.#filter);
  }

  #filter = () => {
    const fields = [...this.querySelectorAll("select")];
    for (const field of fields) {
      field.value = query().get(field.name) ?? "";
      field.value ||= "";
    }
    const tiles = [...this.querySelectorAll("li")];
    for (const tile of tiles) {
      tile.hidden = !fields.every(({ name, value }) => {
        const has = tile.dataset[name] ?? "";
        return (
          !value ||
          (UPPER_LIMITS.includes(name)
            ? Number(has) <= Number(value)
            : has.split("|").includes(value))
        );
      });
    }
    const status = /** @type {Element} */ (this.querySelector("[role=status]"));
    status.textContent = WORDS.found(tiles.filter(({ hidden }) => !hidden).length);
  };
}
