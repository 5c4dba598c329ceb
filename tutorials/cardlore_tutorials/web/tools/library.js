// The whole library as data, and the element that every tool starts from.

import { toolButton, verdict } from "../controls.js";
import { EngineFailure, Rejection } from "../engine.js";
import { html, nothing, render } from "../lit.js";
import { address } from "../navigation.js";
import { worded } from "../wording.js";
import { WORDS } from "../words.js";

/**
 * @typedef {import("../wording.js").Variable & Record<"title" | "section" | "after" | "adult" | "child", string> & {custom: boolean, short?: string, rulings?: string}} Rule
 *
 * @typedef {object} Entry A game of the library.
 * @property {string} id
 * @property {string} title
 * @property {string[]} names Its other names.
 * @property {string[]} searchedAs More names to find it by, which are never shown.
 * @property {string} summary
 * @property {string} url
 * @property {Record<string, string>} fields
 * @property {string} family
 * @property {string} shelf
 * @property {string} group
 * @property {boolean} isBase
 * @property {boolean} rulesOnly
 * @property {string[]} bases The base games that it can be a twist on.
 * @property {string[]} ancestors
 * @property {string[]} relatives
 * @property {Record<string, string | number>} facts
 * @property {Record<string, Rule>} own
 * @property {string[]} layers The pages that its rules are merged from, its own last.
 * @property {Record<string, string>} notes What its page says of each option, as HTML.
 * @property {import("../wording.js").Words} reading
 * @property {[string, string][]} book Its merged rules, each as an id and the page that has it.
 */

export const query = () => new URLSearchParams(location.search);

/** A tool's choices live in the address, so that Back works and a link holds them. */
export class Tool extends HTMLElement {
  /** @type {Map<string, Entry>} */
  games = new Map();
  /** What is wrong with the link or the choices. */
  problem = "";
  /** The engine's name for the field that the problem lies in, if it lies in one. */
  field = "";
  #canRetry = false;
  #work = 0;
  #search = location.search;
  #onBack = () => {
    if (location.search !== this.#search || this.followsFragment) this.refresh();
  };
  followsFragment = false;
  /** Whether it has a use for games that have no engine. */
  takesRulesOnly = false;

  async connectedCallback() {
    address.addEventListener("change", this.#onBack);
    try {
      /** @type {Entry[]} */
      const entries = await (await fetch(this.dataset.library ?? "")).json();
      const usable = entries.filter(({ rulesOnly }) => this.takesRulesOnly || !rulesOnly);
      this.games = new Map(usable.map((entry) => [entry.id, entry]));
    } catch {
      this.replaceChildren(WORDS.noLibrary);
      return;
    }
    if (!this.games.size) return this.replaceChildren(WORDS.noPlayableGames);
    this.replaceChildren();
    this.refresh();
  }

  disconnectedCallback() {
    address.removeEventListener("change", this.#onBack);
    this.#work++;
  }

  /** @param {string} id */
  game(id) {
    const entry = this.games.get(id);
    if (!entry) throw new Rejection(WORDS.badChoices);
    return entry;
  }

  /**
   * The rules that a game or a mix plays, as they read for it.
   * @type {(game: Pick<Entry, "book" | "reading">) => Map<string, Rule>}
   */
  rulesOf = ({ book, reading }) =>
    new Map(
      book.flatMap(([id, page]) => {
        const rule = worded(this.game(page).own[id], reading);
        return rule ? [[id, rule]] : [];
      }),
    );

  /**
   * A game's rules, for citing on a page that does not show them.
   * @type {(entry: Entry) => import("../page.js").Rules}
   */
  citable = (entry) => (id) => {
    const rule = this.rulesOf(entry).get(id);
    return rule && { ...rule, href: `${entry.url}#${id}` };
  };

  /**
   * @param {Record<string, string>} choices Empty ones are left out.
   * @param {string} [fragment]
   */
  go(choices, fragment = "") {
    const search = new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
    history.pushState(null, "", `?${search.toString().replaceAll("%2C", ",")}${fragment}`);
    this.refresh();
  }

  async refresh() {
    const own = ++this.#work;
    this.#search = location.search;
    this.problem = this.field = "";
    this.#canRetry = false;
    try {
      await this.read(() => own === this.#work);
    } catch (error) {
      if (!(error instanceof Rejection || error instanceof EngineFailure)) throw error;
      if (own !== this.#work) return;
      this.problem = error.message;
      this.field = error instanceof Rejection ? error.field : "";
      this.#canRetry = error instanceof EngineFailure;
    }
    this.redraw();
  }

  /**
   * Follows the address.
   * @param {() => boolean} _isCurrent
   */
  async read(_isCurrent) {}

  /** @returns {unknown} */
  template() {
    return nothing;
  }

  redraw() {
    render(this.template(), this);
  }

  /** @param {unknown} [otherwise] */
  notice(otherwise = nothing) {
    const retry = this.#canRetry ? toolButton(WORDS.tryAgain, () => this.refresh()) : nothing;
    return html`<div class="cl-notice" role="status">${this.problem ? [verdict("bad", this.problem), retry] : otherwise}</div>`;
  }

  /** @returns {[string, string][]} */
  get titles() {
    return [...this.games.values()]
      .map(({ id, title }) => /** @type {[string, string]} */ ([id, title]))
      .sort((a, b) => a[1].localeCompare(b[1]));
  }
}

/** @param {Rule} rule */
export const ruleText = ({ adult, child, custom }) =>
  html`<div class="cl-adult" .innerHTML=${adult}></div><div class="cl-child" .innerHTML=${child}></div>
    ${custom ? html`<p class="cl-custom">${WORDS.tableCustom}</p>` : nothing}`;
