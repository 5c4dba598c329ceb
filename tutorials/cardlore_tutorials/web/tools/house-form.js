// The form of the House rules tool: a name, a base game, and its options and twists.
import { choicesWith } from "../choices.js";
import { fieldOf, toolButton } from "../controls.js";
import { html, live, nothing, repeat } from "../lit.js";
import { numberField } from "../options.js";
import { unusualChoice } from "./house-book.js";
import { HOUSE } from "./house-words.js";
import { LONGEST_TITLE, without } from "./mixes.js";

/** @typedef {import("./house-rules.js").HouseRules} HouseRules */
/** @typedef {import("./house-book.js").LeftOut} LeftOut */
/** @typedef {import("./library.js").Entry} Entry */
/** @typedef {import("./mixes.js").Choice} Choice */
/**
 * @typedef {object} Row A twist or an option in the form.
 * @property {string} group
 * @property {string} words What it can be found by.
 * @property {string} chosen What its folded group says of it, if it is chosen.
 * @property {Choice} choice
 * @property {unknown} drawn
 */

/** @type {(one: Choice, other: Choice) => boolean} */
const isSame = (one, other) => one.name === other.name && one.isTwist === other.isTwist;

/** Why a choice is left out, with the ways to settle it. @type {(tool: HouseRules, clash: LeftOut) => unknown} */
export function drawClash(tool, clash) {
  const drop = (/** @type {Choice[]} */ choices) => () => tool.choose(without(tool.mix, choices));
  return html`<div class="cl-clash"><p>${clash.why} <b>${HOUSE.leftOut(clash.title)}</b></p>
    ${clash.rivals.length ? toolButton(HOUSE.useInstead, drop(clash.rivals)) : nothing}${toolButton(HOUSE.withdraw, drop([clash]))}</div>`;
}

export class HouseForm {
  #sought = "";
  /** The groups that the reader has unfolded. @type {Set<string>} */
  #unfolded = new Set();
  /** A clash is told beside the choice that brought it about. @type {Choice | undefined} */
  #lastTouched;

  /** @param {HouseRules} tool */
  constructor(tool) {
    this.tool = tool;
  }

  /** @type {(choice: Choice, change: Partial<import("./mixes.js").Mix>) => void} */
  #choose(choice, change) {
    this.#lastTouched = choice;
    this.tool.choose({ ...this.tool.mix, ...change });
  }

  /** @param {string} id */
  #chooseBase(id) {
    const { mix } = this.tool;
    const isKin = this.tool.games.get(mix.game)?.family === this.tool.game(id).family;
    this.#lastTouched = undefined;
    this.tool.choose({ ...mix, game: id, ...(isKin ? {} : { twists: [], options: {} }) });
  }

  /** The choice that a clash stands beside. @param {LeftOut} clash */
  #placeOf(clash) {
    const last = this.#lastTouched;
    return (last && clash.rivals.find((rival) => isSame(rival, last))) ?? clash;
  }

  /** @param {Choice} choice */
  #clashesAt(choice) {
    return this.tool.clashes.filter((clash) => isSame(this.#placeOf(clash), choice));
  }

  /** @param {Choice} choice */
  #isLeftOut(choice) {
    return this.tool.clashes.some((clash) => isSame(clash, choice));
  }

  /** @type {(entry: Entry) => Row} */
  #twist({ id, title, summary, group }) {
    const { twists } = this.tool.mix;
    const choice = { name: id, isTwist: true };
    /** @param {Event} event */
    const set = (event) => {
      const others = twists.filter((other) => other !== id);
      this.#choose(choice, { twists: fieldOf(event).checked ? [...others, id] : others });
    };
    return {
      choice,
      group: group || HOUSE.otherTwists,
      words: `${title} ${summary} ${group}`,
      chosen: twists.includes(id) ? title : "",
      drawn: html`<label class="cl-toggle"><input type="checkbox" role="switch" aria-label=${title} aria-describedby="cl-about-${id}"
        aria-invalid=${this.#isLeftOut(choice) || nothing} .checked=${live(twists.includes(id))} @change=${set}>
        <span><b>${title}</b><small id="cl-about-${id}">${summary}</small></span></label>`,
    };
  }

  /** Another base game of the family, for those who seek its rule. @type {(entry: Entry) => Row} */
  #relative({ id, title, summary }) {
    return {
      choice: { name: `base ${id}`, isTwist: true },
      group: HOUSE.relatives,
      words: `${title} ${summary}`,
      chosen: "",
      drawn: html`<b>${title}</b><small>${summary}</small>
        ${toolButton(HOUSE.startFrom(title), () => this.#chooseBase(id))}`,
    };
  }

  /** @type {(offer: import("./house-book.js").Offer) => Row} */
  #option(offer) {
    const { name, label, choices, note, takesNumbers } = offer;
    const { options } = this.tool.mix;
    const choice = { name, isTwist: false };
    const usual = choices[0][0];
    const value = options[name] ?? usual;
    /** @param {string} other */
    const set = (other) => {
      const rest = without(this.tool.mix, [choice]).options;
      this.#choose(choice, { options: other === usual ? rest : { ...rest, [name]: other } });
    };
    return {
      choice,
      group: HOUSE.options,
      words: `${label} ${choices.map(([, text]) => text)} ${note.replace(/<[^>]*>/g, "")}`,
      chosen: value === usual ? "" : HOUSE.chosen(label, unusualChoice(offer, options)),
      drawn: html`<fieldset class=${value === usual ? "" : "cl-set"}><legend>${label}</legend>
        <div class="cl-choices">${choicesWith(choices, value).map(
          ([each, text]) => html`<label><input type="radio" name="cl-${name}" value=${each}
            .checked=${live(each === value)} @change=${() => set(each)}><span>${text}</span></label>`,
        )}${takesNumbers ? numberField(takesNumbers, set) : nothing}</div>
        <p class="cl-aside" .innerHTML=${note}></p></fieldset>`,
    };
  }

  /** @returns {Row[]} */
  get #rows() {
    const { games, mix, book } = this.tool;
    const layers = games.get(mix.game)?.layers ?? [];
    const base = layers.findLast((id) => games.get(id)?.isBase) ?? mix.game;
    const twists = [...games.values()].filter(
      ({ id, bases }) => mix.twists.includes(id) || (bases.includes(base) && !layers.includes(id)),
    );
    const options = book?.base.id === mix.game ? book.offered : [];
    const relatives = [...games.values()].filter(
      ({ id, isBase, family }) => isBase && id !== base && family === games.get(base)?.family,
    );
    return [
      ...options.map((offer) => this.#option(offer)),
      ...relatives.map((entry) => this.#relative(entry)),
      ...twists.map((entry) => this.#twist(entry)),
    ];
  }

  /** @type {(group: string, rows: Row[], isAlwaysOpen: boolean) => unknown} */
  #group(group, rows, isAlwaysOpen) {
    const chosen = rows.map((row) => row.chosen).filter(Boolean);
    if (rows.some(({ choice }) => this.#clashesAt(choice).length)) this.#unfolded.add(group);
    const isOpen = isAlwaysOpen || this.#unfolded.has(group);
    /** @param {Event} event */
    const follow = ({ target }) => {
      if (isAlwaysOpen) return;
      this.#unfolded[/** @type {HTMLDetailsElement} */ (target).open ? "add" : "delete"](group);
      this.tool.redraw();
    };
    /** @param {Row} row */
    const drawRow = ({ choice, drawn }) =>
      html`<div class="cl-house-row">${drawn}<div role="status">${this.#clashesAt(choice).map((clash) => drawClash(this.tool, clash))}</div></div>`;
    return html`<details .open=${isOpen} @toggle=${follow}><summary><span><b>${group}</b>
        <small class=${chosen.length ? "cl-chosen" : ""}>${chosen.join(", ") || HOUSE.choices(rows.length)}</small></span></summary>
      ${repeat(rows, ({ choice }) => `${choice.isTwist} ${choice.name}`, drawRow)}</details>`;
  }

  /** @param {Row[]} rows */
  #groups(rows) {
    const sought = this.#sought.toLowerCase().split(/\s+/).filter(Boolean);
    const found = rows.filter(({ words }) =>
      sought.every((word) => words.toLowerCase().includes(word)),
    );
    const groups = [...new Set(found.map(({ group }) => group))];
    const isAlwaysOpen = sought.length > 0 || groups.length === 1;
    const homeless = this.tool.clashes.filter(
      (clash) => !found.some(({ choice }) => isSame(choice, this.#placeOf(clash))),
    );
    const emptiness = rows.length ? HOUSE.noneFound : this.tool.book && HOUSE.noChoices;
    return html`<div role="status">${homeless.map((clash) => drawClash(this.tool, clash))}
        ${found.length ? nothing : html`<p>${emptiness}</p>`}</div>
      ${repeat(
        groups,
        (group) => group,
        (group) =>
          this.#group(
            group,
            found.filter((row) => row.group === group),
            isAlwaysOpen,
          ),
      )}`;
  }

  #bases() {
    const { games, mix } = this.tool;
    const bases = this.tool.titles.filter(([id]) => !games.get(id)?.group || id === mix.game);
    const shelves = [...new Set([...games.values()].map(({ shelf }) => shelf))].map((shelf) => {
      const own = bases.filter(([id]) => games.get(id)?.shelf === shelf);
      const listed = own.map(
        ([id, title]) =>
          html`<option value=${id} .selected=${live(id === mix.game)}>${title}</option>`,
      );
      return own.length ? html`<optgroup label=${shelf}>${listed}</optgroup>` : nothing;
    });
    return html`<label class="cl-field"><span>${HOUSE.baseGame}</span>
      <select @change=${(/** @type {Event} */ event) => this.#chooseBase(fieldOf(event).value)}>${shelves}</select></label>`;
  }

  /** @param {() => void} close */
  draw(close) {
    const rows = this.#rows;
    /** @param {Event} event */
    const seek = (event) => {
      this.#sought = fieldOf(event).value;
      this.tool.redraw();
    };
    const finder = html`<label class="cl-field"><span>${HOUSE.find}</span>
      <input type="search" autocomplete="off" placeholder=${HOUSE.findExample} .value=${this.#sought} @input=${seek}></label>`;
    return html`<div class="cl-house-form" tabindex="-1"><p>${HOUSE.invitation}</p>
      <label class="cl-field"><span>${HOUSE.name}</span>
        <input maxlength=${LONGEST_TITLE} autocomplete="off" placeholder=${HOUSE.ourRules} .value=${this.tool.mix.name}
          @input=${(/** @type {Event} */ event) => this.tool.rename(fieldOf(event).value)}></label>
      ${this.#bases()}${this.#sought || rows.some(({ group }) => group !== rows[0].group) ? finder : nothing}
      <div class="cl-house-groups">${this.#groups(rows)}</div>
      <div class="cl-house-done">${this.tool.problem ? this.tool.notice() : nothing}<button class="cl-button cl-main" @click=${close}>${HOUSE.done}</button></div></div>`;
  }
}
