// Two to four games side by side, and for two relatives the position where they part ways.
import { withChips } from "../cards.js";
import { select } from "../controls.js";
import { ask, Rejection } from "../engine.js";
import { html, nothing } from "../lit.js";
import { Table } from "../table.js";
import { SECTIONS, WORDS } from "../words.js";
import { query, ruleText, Tool } from "./library.js";

/** @typedef {import("./library.js").Entry} Entry */
/** @typedef {{sides: import("../types.js").Exhibit[] | null, label?: string}} Difference */

const MOST_GAMES = 4;
const SEEDS_IN_A_SLICE = 6;
const SEARCH_MS = 6000;

export class Compare extends Tool {
  /** @type {Entry[]} */
  #chosen = [];
  /** @type {{label?: string, tables: Table[]} | undefined} */
  #difference;
  /** How much of its time a search has used, while one runs. @type {number | undefined} */
  #searched;
  takesRulesOnly = true;

  /** @param {() => boolean} isCurrent */
  async read(isCurrent) {
    const ids = [...new Set((query().get("games") ?? "").split(",").filter(Boolean))];
    const [played, playedPair] = [this.#difference, this.#chosen.slice(0, 2)];
    this.#chosen = [];
    this.#difference = this.#searched = undefined;
    if (ids.length > MOST_GAMES) throw new Rejection(WORDS.tooManyGames);
    this.#chosen = ids.map((id) => this.game(id));
    const pair = this.#chosen.slice(0, 2);
    if (played && playedPair.every((entry, at) => entry === pair[at])) {
      this.#difference = played;
      return;
    }
    if (pair.some(({ rulesOnly }) => rulesOnly)) return;
    const child = pair.find(({ ancestors }) => pair.some(({ id }) => id === ancestors.at(-1)));
    if (pair.length < 2 || (!child && pair[0].family !== pair[1].family)) return;
    const { sides, label } = child
      ? await this.#shipped(child, pair)
      : await this.#search(pair, isCurrent);
    if (!sides || !isCurrent()) return;
    const tables = sides.map((exhibit, at) => {
      const { game, twists } = exhibit.frame;
      const setup = { game, twists, fixed: {}, players: [exhibit.frame.seats.length], options: [] };
      return new Table({
        setup,
        ladder: exhibit.frame.ladder,
        rules: this.citable(pair[at]),
        exhibit,
      });
    });
    this.#difference = { label, tables };
    this.#searched = undefined;
  }

  /** @type {(child: Entry, pair: Entry[]) => Promise<Difference>} */
  async #shipped(child, pair) {
    try {
      const url = new URL(
        `differences/${child.id}.json`,
        new URL(this.dataset.library ?? "", location.href),
      );
      const { sides, label } = await (await fetch(url)).json();
      return { label, sides: pair[0] === child ? sides.toReversed() : sides };
    } catch {
      throw new Rejection(WORDS.noLibrary);
    }
  }

  /** @type {(pair: Entry[], isCurrent: () => boolean) => Promise<Difference>} */
  async #search(pair, isCurrent) {
    const request = { ask: "difference", games: pair.map(({ fields }) => fields) };
    this.#searched = 0;
    this.redraw();
    let started;
    for (let seed = 0; isCurrent(); seed += SEEDS_IN_A_SLICE) {
      const orDeal = this.#searched >= 1;
      const found = await ask({ ...request, seeds: [seed, seed + SEEDS_IN_A_SLICE], orDeal });
      if (found.sides || !isCurrent()) return found;
      started ??= performance.now();
      this.#searched = (performance.now() - started) / SEARCH_MS;
      this.redraw();
    }
    return { sides: null };
  }

  #pickers() {
    const ids = this.#chosen.map(({ id }) => id);
    const slots = Math.min(MOST_GAMES, Math.max(2, ids.length + 1));
    return Array.from({ length: slots }, (_, at) =>
      select(WORDS.gameNumber(at + 1), [["", WORDS.none], ...this.titles], ids[at] ?? "", (id) =>
        this.go({ games: ids.toSpliced(at, 1, id).filter(Boolean).join() }),
      ),
    );
  }

  #play() {
    if (this.#searched !== undefined && !this.problem) {
      return html`<h2>${WORDS.playDifference}</h2><p>${WORDS.searching}</p>
        <progress aria-label=${WORDS.searching} value=${this.#searched}></progress>`;
    }
    if (!this.#difference) return nothing;
    const { label, tables } = this.#difference;
    return html`<h2>${WORDS.playDifference}</h2>
      <p>${label ? withChips(WORDS.sameMove(label)) : WORDS.otherDeal}</p>
      <div class="cl-sides">${tables.map((table, at) => html`<div><h3>${this.#chosen[at].title}</h3><div class="cl-widget">${table}</div></div>`)}</div>`;
  }

  /** @type {(title: string, cell: (entry: Entry) => unknown) => unknown} */
  #row = (title, cell) =>
    html`<section class="cl-rule"><h3>${title}</h3><div class="cl-sides">
      ${this.#chosen.map((entry) => html`<div><b class="cl-aside">${entry.title}</b>${cell(entry)}</div>`)}
    </div></section>`;

  /** Relatives are compared rule by rule, and other games section by section. */
  #rules() {
    const books = new Map(this.#chosen.map((entry) => [entry, this.rulesOf(entry)]));
    const all = [...books.values()];
    /** @param {import("./library.js").Rule | undefined} rule */
    const written = (rule) =>
      rule
        ? html`<p><b>${rule.title}</b></p>${ruleText(rule)}`
        : html`<p class="cl-aside">${WORDS.noSuchRule}</p>`;
    if (new Set(this.#chosen.map(({ family }) => family)).size > 1) {
      /** @type {(entry: Entry, section: string) => unknown} */
      const under = (entry, section) =>
        [...(books.get(entry)?.values() ?? [])]
          .filter((rule) => rule.section === section)
          .map(written);
      return [
        html`<h2>${WORDS.bySection}</h2>`,
        SECTIONS.slice(0, -1).map(([section, title]) =>
          this.#row(title, (entry) => under(entry, section)),
        ),
      ];
    }
    const rules = new Map(all.flatMap((book) => [...book]));
    const isShared = (/** @type {string} */ id) =>
      all.every((book) => book.get(id)?.adult === all[0].get(id)?.adult);
    const shared = [...rules].filter(([id]) => isShared(id));
    return html`<h2>${WORDS.differing}</h2>
      ${[...rules].filter(([id]) => !isShared(id)).map(([id, { title }]) => this.#row(title, (entry) => written(books.get(entry)?.get(id))))}
      <details><summary>${WORDS.shared(shared.length)}</summary>${shared.map(([, rule]) => written(rule))}</details>`;
  }

  #facts() {
    const chosen = this.#chosen;
    return html`<h2>${WORDS.facts}</h2><div class="cl-scrolls" role="group" aria-label=${WORDS.facts} tabindex="0"><table class="cl-grid">
      <tr><td></td>${chosen.map(({ url, title }) => html`<th scope="col"><a href=${url}>${title}</a></th>`)}</tr>
      ${Object.keys(chosen[0].facts).map((fact) => html`<tr><th scope="row">${fact}</th>${chosen.map(({ facts }) => html`<td>${facts[fact] || ""}</td>`)}</tr>`)}
    </table></div>`;
  }

  template() {
    const isReady = this.#chosen.length > 1;
    return html`<div class="cl-fields">${this.#pickers()}</div>
      ${this.notice(isReady ? nothing : html`<p>${WORDS.chooseGames}</p>`)}
      ${isReady ? [this.#play(), this.#rules(), this.#facts()] : nothing}`;
  }
}
