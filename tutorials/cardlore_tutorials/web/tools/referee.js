// Choose a game and a question, lay out the table, and get a ruling. The address holds it all:
// ?game=…&options=cap=5&ask=throw-in&in-cards=9C&in-table=7S/9S&known=holds=1&v=1
import { labelled, readOptions, unusual, writeOptions } from "../choices.js";
import { fieldOf, select, toolButton, verdict } from "../controls.js";
import { ask, Rejection } from "../engine.js";
import { fragmentOf, linkedDeal } from "../links.js";
import { html, live, nothing } from "../lit.js";
import { byName } from "../names.js";
import { citing } from "../page.js";
import { read, write } from "../store.js";
import { askReading } from "../wording.js";
import { WORDS } from "../words.js";
import { query, Tool } from "./library.js";
import { askStep, drawStep } from "./referee-record.js";
import { drawAnswered, drawQuestion, drawRuling } from "./referee-ruling.js";
import { Layout } from "./referee-table.js";
import { SAYS } from "./referee-words.js";

/**
 * @typedef {import("./library.js").Entry} Entry
 * @typedef {{id: string, title: string, places: import("./referee-table.js").Place[]}} Question
 * @typedef {{questions: Question[], pack: string[], setup: import("../types.js").Setup}} Disputes
 */

const VERSION = "1";
const PLACE = "in-";
/** Each game's house rules as they were last set, the latest game first. */
const TABLES = "referee-tables";
const MOST_TABLES = 20;

/** @param {unknown} value */
const areTables = (value) =>
  Array.isArray(value) &&
  value.every((pair) => Array.isArray(pair) && pair.every((part) => typeof part === "string"));
/** @returns {[string, string][]} */
const tables = () => read(TABLES, areTables) ?? [];

/** @param {string} name */
const pairsIn = (name) => (query().get(name) ? readOptions(query().get(name) ?? "", ",") : {});

export class Referee extends Tool {
  followsFragment = true;
  #typed = "";
  /** @type {ReturnType<typeof byName<Entry>> | undefined} */
  #find;
  /** @type {Map<string, Disputes>} */
  #shipped = new Map();
  /** The game, with its rules as they read for the house rules. @type {Entry | undefined} */
  #entry;
  /** @type {Disputes | undefined} */
  #disputes;
  /** @type {Question | undefined} */
  #question;
  /** @type {Layout | undefined} */
  #layout;
  /** @type {import("./referee-ruling.js").Outcome | undefined} */
  #outcome;
  /** @type {import("./referee-record.js").Step | undefined} */
  #step;
  #isLacking = false;
  #isBusy = false;

  /** @param {() => boolean} isCurrent */
  async read(isCurrent) {
    const [linked, id] = [linkedDeal(), query().get("game")];
    if (typeof linked !== "object") this.#step = undefined;
    if (!this.#step && id !== this.#entry?.id) this.#entry = undefined;
    if (linked || !this.#entry) this.#disputes = undefined;
    if (!this.#disputes || !query().has("ask")) this.#question = this.#layout = undefined;
    this.#outcome = undefined;
    this.#isLacking = false;
    if (typeof linked === "string") throw new Rejection(linked);
    if (Number(query().get("v")) > Number(VERSION)) throw new Rejection(WORDS.newerLink);
    this.#isBusy = true;
    try {
      if (linked) await this.#readRecord(linked, isCurrent);
      else if (id) await this.#readDispute(this.game(id), isCurrent);
    } finally {
      if (isCurrent()) this.#isBusy = false;
    }
  }

  /** @type {(entry: Entry, fields: object) => Promise<Entry>} */
  async #wordedFor(entry, fields) {
    const rules = entry.book.map(([id, page]) => this.game(page).own[id]);
    return { ...entry, reading: await askReading(fields, rules) };
  }

  /** @type {(linked: {seed: number, record: string}, isCurrent: () => boolean) => Promise<void>} */
  async #readRecord(linked, isCurrent) {
    if (!this.#step) this.redraw();
    const step = await askStep(linked);
    const entry = await this.#wordedFor(this.game(step.game), step.fields);
    if (isCurrent()) [this.#step, this.#entry] = [step, entry];
  }

  /** What the build found for a game's usual rules, which spares waiting for the engine. */
  async #usual(/** @type {Entry} */ { id, fields }) {
    const url = new URL(`disputes/${id}.json`, new URL(this.dataset.library ?? "", location.href));
    const fetched = () =>
      fetch(url)
        .then((response) => response.json())
        .catch(() => ask({ ask: "disputes", fields }));
    /** @type {Disputes} */
    const usual = this.#shipped.get(id) ?? (await fetched());
    this.#shipped.set(id, usual);
    return usual;
  }

  /** @type {(usualEntry: Entry, isCurrent: () => boolean) => Promise<void>} */
  async #readDispute(usualEntry, isCurrent) {
    const usual = await this.#usual(usualEntry);
    if (!isCurrent()) return;
    const options = unusual(usual.setup, pairsIn("options"));
    const isUsual = !Object.keys(options).length;
    const written = writeOptions({ ...usual.setup.fixed, ...options }, " ");
    const fields = { ...usualEntry.fields, options: written };
    this.#entry ??= usualEntry;
    if (!isUsual) this.redraw();
    /** @type {[Disputes, Entry]} */
    const [disputes, entry] = isUsual
      ? [usual, usualEntry]
      : await Promise.all([ask({ ask: "disputes", fields }), this.#wordedFor(usualEntry, fields)]);
    if (!isCurrent()) return;
    [this.#disputes, this.#entry] = [disputes, entry];
    this.#question = disputes.questions.find(({ id }) => id === query().get("ask"));
    this.#layout = this.#question && this.#laidOut(this.#question, disputes.pack);
    if (!this.#question || !this.#layout || this.#isLayingOut) return;
    this.redraw();
    const dispute = { question: this.#question.id, cards: this.#layout.cards };
    const outcome = await ask({ ask: "ruling", fields, ...dispute, known: pairsIn("known") });
    if (isCurrent()) this.#outcome = outcome;
  }

  /** Cards that do not fit, as after a change of pack, are left off. @type {(question: Question, pack: string[]) => Layout} */
  #laidOut({ places }, pack) {
    /** @param {(id: string) => string[]} cardsOf */
    const layout = (cardsOf) =>
      new Layout(places, pack, Object.fromEntries(places.map(({ id }) => [id, cardsOf(id)])));
    const linked = layout((id) => (query().get(PLACE + id) ?? "").split(",").filter(Boolean));
    return linked.isSound ? linked : layout(() => []);
  }

  get #isLayingOut() {
    return query().has("laying") || Boolean(this.#layout?.lacking);
  }

  /** @type {(changes: Record<string, string>, kept?: string[]) => Record<string, string>} */
  #address(changes, kept) {
    const now = [...query()].filter(([key]) => !kept || kept.includes(key));
    return { ...Object.fromEntries(now), ...changes, v: VERSION };
  }

  /** Goes on, with the top of the tool in sight. @type {(changes: Record<string, string>, kept?: string[]) => void} */
  #turnTo(changes, kept) {
    this.go(this.#address(changes, kept));
    this.querySelector(".cl-referee")?.scrollIntoView({ block: "start" });
    /** @type {HTMLElement | null} */ (this.querySelector(".cl-referee"))?.focus({
      preventScroll: true,
    });
  }

  /** @type {(game: string, options: string) => void} */
  #remember(game, options) {
    const others = tables().filter(([id]) => id !== game);
    write(TABLES, areTables, [[game, options], ...others].slice(0, MOST_TABLES));
  }

  /** @param {string} game */
  #chooseGame(game) {
    const options = new Map(tables()).get(game) ?? "";
    this.#remember(game, options);
    this.#typed = "";
    this.#turnTo({ game, options }, []);
  }

  /** Every game, under headings. @returns {[string, Entry[]][]} */
  get #shelves() {
    const recent = tables().flatMap(([id]) => this.games.get(id) ?? []);
    const rest = this.titles.map(([id]) => this.game(id)).filter((game) => !recent.includes(game));
    /** @param {Entry} entry */
    const isVariant = ({ isBase, ancestors }) => !isBase && ancestors.length > 0;
    return [
      [SAYS.latestGames, recent],
      [SAYS.games, rest.filter((game) => !isVariant(game))],
      [SAYS.variants, rest.filter(isVariant)],
    ];
  }

  #gameList() {
    const [shelves, isTyped] = [this.#shelves, Boolean(this.#typed.trim())];
    this.#find ??= byName(
      shelves.flatMap(([, games]) => games.map((game) => ({ ...game, search: game.searchedAs }))),
    );
    const found = isTyped ? Object.values(this.#find(this.#typed)).flat() : [];
    /** @param {Entry[]} games */
    const menu = (games) =>
      html`<div class="cl-menu cl-names-list">${games.map(({ id, title }) => html`<button @click=${() => this.#chooseGame(id)}>${title}</button>`)}</div>`;
    /** @param {[string, Entry[]]} shelf */
    const headed = ([heading, games]) =>
      games.length ? html`<h2 class="cl-over-names">${heading}</h2>${menu(games)}` : nothing;
    /** @param {Event} event */
    const type = (event) => {
      this.#typed = fieldOf(event).value;
      this.redraw();
    };
    /** @param {KeyboardEvent} event */
    const enter = ({ key }) => key === "Enter" && found[0] && this.#chooseGame(found[0].id);
    return html`<label class="cl-field"><span class="cl-query">${SAYS.whichGame}</span>
        <input type="search" autocomplete="off" placeholder=${SAYS.typeName} .value=${live(this.#typed)} @input=${type} @keydown=${enter}></label>
      <div role="status">${isTyped && !found.length ? html`<p>${SAYS.noSuchGame}</p>` : nothing}</div>
      ${found.length ? menu(found) : shelves.map(headed)}`;
  }

  /** @param {Entry} entry */
  #houseRules({ id }) {
    const setup = this.#shipped.get(id)?.setup;
    if (!setup?.options.length) return nothing;
    const chosen = unusual(setup, pairsIn("options"));
    /** @param {Record<string, string>} wanted */
    const set = (wanted) => {
      const options = writeOptions(unusual(setup, wanted), ",");
      this.#remember(id, options);
      this.go(this.#address({ options }));
    };
    const named = labelled(setup, chosen).map((pair) => html`<small>${pair.join(": ")}</small>`);
    const controls = setup.options.map(({ name, label, choices }) =>
      select(label, choices, chosen[name] ?? choices[0][0], (to) => set({ ...chosen, [name]: to })),
    );
    const isAtFault = this.problem && this.field === "options";
    return html`<details class="cl-own-rules"><summary><span><b>${WORDS.houseRules}</b>
        ${named.length ? named : html`<small>${SAYS.usualRules}</small>`}</span></summary>
      <div class="cl-fields">${controls}</div>
      <p>${toolButton(WORDS.backToUsual, () => set({}), named.length > 0)}</p></details>
      ${isAtFault ? this.notice() : nothing}`;
  }

  /** @type {(entry: Entry, disputes: Disputes) => unknown} */
  #questions({ url }, { questions }) {
    const rules = html`<a class="cl-button" href=${url}>${SAYS.readRules}</a>`;
    if (!questions.length)
      return html`<p>${SAYS.nothingToLayOut}</p><p>${rules}</p><p><a href="${url}#table">${SAYS.playAndStep}</a></p>`;
    /** @param {Question} question */
    const pose = ({ id, places }) =>
      this.#turnTo({ ask: id, laying: places.length ? "1" : "" }, ["game", "options"]);
    return html`<p class="cl-query">${SAYS.whatQuestion}</p><div class="cl-menu">
      ${questions.map((question) => html`<button @click=${() => pose(question)}>${question.title}</button>`)}
      <a href=${url}>${SAYS.readRules}</a></div>`;
  }

  #clear = () => this.#turnTo({ laying: "1" }, ["game", "options", "ask"]);

  /** @param {Layout} layout */
  #layingOut(layout) {
    const changed = () => {
      const cards = Object.entries(layout.cards).map(([id, all]) => [PLACE + id, all.join(",")]);
      const search = this.#address({ ...Object.fromEntries(cards), known: "", laying: "1" });
      const given = Object.entries(search).filter(([, value]) => value);
      history.replaceState(history.state, "", `?${new URLSearchParams(given)}`);
      this.#isLacking = false;
      this.redraw();
    };
    const submit = () => {
      if (!layout.lacking) return this.#turnTo({ laying: "" });
      [layout.aim, this.#isLacking] = [{ place: layout.lacking }, true];
      this.redraw();
    };
    /** @param {string} card */
    const pick = (card) => {
      layout.add(card);
      changed();
      if (layout.isFull) submit();
    };
    const short = this.#isLacking && layout.lacking;
    const lacks =
      short && SAYS.stillNeeds(short.label, short.least - layout.cards[short.id].length);
    return html`<div class="cl-widget"><div>${layout.draw(changed)}
      <div class="cl-next" role="status">${lacks ? verdict("bad", lacks) : html`<p>${layout.prompt}</p>`}</div>
      ${layout.drawPack(pick)}
      <div class="cl-then">${toolButton(SAYS.clear, this.#clear, layout.used.length > 0)}
        <button class="cl-button cl-main" @click=${submit}>${SAYS.ask}</button></div></div></div>`;
  }

  /** @type {(entry: Entry, layout: Layout) => unknown} */
  #ruled(entry, layout) {
    const [outcome, known, rules] = [this.#outcome, pairsIn("known"), this.citable(entry)];
    /** @param {Record<string, string>} answers */
    const tell = (answers) => this.#turnTo({ known: writeOptions(answers, ",") });
    /** Later questions may have hung on this answer. @param {string} key */
    const retract = (key) =>
      tell(Object.fromEntries(Object.entries(known).slice(0, Object.keys(known).indexOf(key))));
    const says = () => {
      if (outcome?.ruling) return drawRuling(outcome.ruling, rules);
      if (outcome?.asks) return drawQuestion(outcome.asks, (k, to) => tell({ ...known, [k]: to }));
      if (this.field === "options") return nothing;
      return this.problem ? this.notice() : html`<p>${SAYS.thinking}</p>`;
    };
    const again = html`<div class="cl-then">${toolButton(SAYS.changeCards, () => this.#turnTo({ laying: "1" }))}
      ${toolButton(SAYS.newCards, this.#clear)}</div>`;
    return html`<div class="cl-widget"><div>
      <div class="cl-status cl-says" role="status">${citing(rules, says)}</div>${layout.draw()}
      ${outcome ? drawAnswered(outcome, retract) : nothing}${layout.places.length ? again : nothing}
    </div></div>`;
  }

  /** @type {(entry: Entry, step: import("./referee-record.js").Step) => unknown} */
  #record(entry, step) {
    const linked = linkedDeal();
    if (typeof linked !== "object") return nothing;
    /** @type {(choices: Record<string, string>, record?: string) => void} */
    const open = (choices, record = linked.record) =>
      this.go(choices, fragmentOf(linked.seed, record));
    return html`${this.#heading(entry.title, SAYS.layOutOwn, () => this.#chooseGame(entry.id))}
      ${citing(this.citable(entry), () => drawStep(step, open))}`;
  }

  /** @type {(title: unknown, way: string, goBack: () => void) => unknown} */
  #heading = (title, way, goBack) =>
    html`<div class="cl-where"><h2>${title}</h2>${toolButton(way, goBack)}</div>`;

  #page() {
    const [entry, disputes, layout] = [this.#entry, this.#disputes, this.#layout];
    if (entry && this.#step && !this.problem) return this.#record(entry, this.#step);
    if (!entry || this.#step)
      return this.#isBusy ? html`<p>${WORDS.loading}</p>` : [this.notice(), this.#gameList()];
    const asked = layout && this.#question;
    const heading = asked
      ? this.#heading(html`<small>${entry.title}</small>${asked.title}`, SAYS.otherQuestion, () =>
          this.#turnTo({}, ["game", "options"]),
        )
      : this.#heading(entry.title, SAYS.otherGame, () => this.#turnTo({}, []));
    let body = /** @type {unknown} */ (nothing);
    if (asked) body = this.#isLayingOut ? this.#layingOut(layout) : this.#ruled(entry, layout);
    else if (disputes) body = this.#questions(entry, disputes);
    else if (this.field !== "options") body = this.notice(html`<p>${WORDS.loading}</p>`);
    return html`${heading}${body}${this.#houseRules(entry)}
      ${this.#outcome?.ruling ? html`<p class="cl-aside">${SAYS.sendOn}</p>` : nothing}`;
  }

  template() {
    return html`<div class="cl-referee" tabindex="-1">${this.#page()}</div>`;
  }
}
