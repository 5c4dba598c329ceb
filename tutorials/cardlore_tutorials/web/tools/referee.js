// Lay out a position and ask for a ruling, or step through a game. The address holds its record.
import { face, nameOf, withChips } from "../cards.js";
import { fieldOf, happenings, ruling, select, toolButton } from "../controls.js";
import { ask, Rejection } from "../engine.js";
import { drawFelt } from "../felt.js";
import { fragmentOf, linkedDeal } from "../links.js";
import { html, nothing } from "../lit.js";
import { citing } from "../page.js";
import { RANKS, SPECIAL_CARDS, SUITS, WORDS } from "../words.js";
import { query, Tool } from "./library.js";

/**
 * @typedef {object} Ruling
 * @property {string} game
 * @property {Record<string, string>} position
 * @property {import("../types.js").Frame} frame
 * @property {import("../types.js").Rung[]} ladder
 * @property {number} turns
 * @property {number} length
 * @property {string} record
 * @property {import("../types.js").Offer[]} tries
 * @property {{allowed: boolean, said: import("../types.js").Sentence[]}} [verdict]
 * @property {string[]} [otherwise]
 */

const MOST_HANDS = 6;
/** Any other field of a position is typed under "More". */
const OWN_BOXES = ["game", "players", "hands", "stock", "trump", "turn", "move"];
const PACK = [
  ...Object.keys(SUITS).flatMap((suit) => Object.keys(RANKS).map((rank) => rank + suit)),
  ...Object.keys(SPECIAL_CARDS),
];

export class Referee extends Tool {
  followsFragment = true;
  /** @type {Ruling | undefined} */
  #ruling;
  #layout = { game: "", hands: ["", ""], stock: "", trump: "", turn: "0", more: "" };
  /** The field that a tapped card goes to: a seat, or the stock. */
  #target = 0;

  /** @param {() => boolean} isCurrent */
  async read(isCurrent) {
    this.#layout.game ||= [...this.games.keys()][0];
    const linked = linkedDeal();
    if (typeof linked !== "object") {
      this.#ruling = undefined;
      if (linked) throw new Rejection(linked);
      return;
    }
    this.redraw();
    const request = {
      ask: "referee",
      ...linked,
      turns: Number(query().get("turns")) || undefined,
      move: query().get("move"),
    };
    const near = this.games.get(/^game: (.*)$/m.exec(linked.record)?.[1] ?? "")?.relatives ?? [];
    const relatives = Object.fromEntries(near.map((id) => [id, this.game(id).fields]));
    try {
      /** @type {Ruling} */
      const found = await ask({ ...request, relatives });
      if (!isCurrent()) return;
      this.game(found.game);
      this.#ruling = found;
      this.#fillIn(found);
    } catch (error) {
      if (!request.move) this.#ruling = undefined;
      throw error;
    }
  }

  /** @param {Ruling} found */
  #fillIn({ game, position: { hands, stock = "", trump = "", turn = "0", ...rest } }) {
    const more = Object.entries(rest)
      .map((pair) => pair.join(": "))
      .join("\n");
    this.#layout = hands
      ? { game, hands: hands.split("|").map((hand) => hand.trim()), stock, trump, turn, more }
      : { ...this.#layout, game };
  }

  /** @type {(record: string, choices?: Record<string, string>) => void} */
  #open(record, choices = {}) {
    const linked = linkedDeal();
    this.go(choices, fragmentOf(typeof linked === "object" ? linked.seed : 1, record));
  }

  #layOut() {
    const { game, hands, stock, trump, turn, more } = this.#layout;
    const fields = Object.entries({
      ...this.game(game).fields,
      hands: hands.join(" | "),
      stock,
      trump,
      turn,
    });
    this.#open(
      [
        "cardlore 1",
        ...fields.flatMap(([key, value]) => (value ? `${key}: ${value}` : [])),
        more,
      ].join("\n"),
    );
  }

  /** @param {Record<string, string | string[]>} change */
  #edit(change) {
    Object.assign(this.#layout, change);
    this.redraw();
  }

  /** @type {(at: number, cards: string) => void} */
  #setCards(at, cards) {
    const { hands } = this.#layout;
    this.#edit(at < hands.length ? { hands: hands.with(at, cards) } : { stock: cards });
  }

  #form() {
    const { game, hands, stock, trump, turn, more } = this.#layout;
    const lists = [...hands, stock];
    const labels = [...hands.map((_, at) => WORDS.handOf(at + 1)), WORDS.stockField];
    const isMoreWrong = Boolean(this.field && more) && !OWN_BOXES.includes(this.field);
    const target = Math.min(this.#target, hands.length);
    /** @type {(count: number, from: number) => [string, string][]} */
    const numbers = (count, from) =>
      Array.from({ length: count }, (_, at) => [`${at + from}`, `${at + from}`]);
    const aim = (/** @type {number} */ at) => {
      this.#target = at;
      this.redraw();
    };
    const cardFields = lists.map(
      (
        cards,
        at,
      ) => html`<label class="cl-field"><span>${labels[at]}</span><input autocomplete="off" placeholder="7S 10H" .value=${cards}
        aria-invalid=${this.field === (at < hands.length ? "hands" : "stock") || nothing}
        @focus=${() => aim(at)} @input=${(/** @type {Event} */ event) => this.#setCards(at, fieldOf(event).value)}></label>`,
    );
    const add = (/** @type {string} */ card) =>
      this.#setCards(target, `${lists[target]} ${card}`.trim());
    return html`<div class="cl-fields">
        ${select(WORDS.game, this.titles, game, (id) => this.#edit({ game: id }), this.field === "game")}
        ${select(WORDS.players, numbers(MOST_HANDS - 1, 2), `${hands.length}`, (count) => this.#edit({ hands: Array.from({ length: Number(count) }, (_, at) => hands[at] ?? "") }), this.field === "players")}
        ${cardFields}
        ${select(WORDS.trumps, [["", WORDS.none], ...Object.entries(SUITS)], trump, (suit) => this.#edit({ trump: suit }), this.field === "trump")}
        ${select(
          WORDS.toLead,
          hands.map((_, at) => [`${at}`, WORDS.player(at + 1)]),
          turn,
          (seat) => this.#edit({ turn: seat }),
          this.field === "turn",
        )}
      </div>
      <details><summary>${WORDS.tapCards}</summary>
        ${select(
          WORDS.addTo,
          labels.map((label, at) => [`${at}`, label]),
          `${target}`,
          (at) => aim(Number(at)),
        )}
        <div class="cl-cards cl-picker">${PACK.map((card) => html`<button class="cl-card" aria-label=${nameOf(card)} @click=${() => add(card)}>${face(card)}</button>`)}</div>
      </details>
      <details ?open=${isMoreWrong}><summary>${WORDS.moreKeywords}</summary><label class="cl-field"><span>${WORDS.keywordHelp}</span>
        <textarea rows="3" aria-invalid=${isMoreWrong || nothing} .value=${more} @input=${(/** @type {Event} */ event) => this.#edit({ more: fieldOf(event).value })}></textarea></label>
      </details>
      <p><button class="cl-button cl-main" @click=${() => this.#layOut()}>${WORDS.layOut}</button></p>`;
  }

  /** @param {Ruling} found */
  #table({ frame, ladder, tries, turns, length, record, verdict, otherwise = [] }) {
    const linked = linkedDeal();
    const whole = typeof linked === "object" ? linked.record : record;
    const askOf = (/** @type {string} */ move) => this.#open(whole, { turns: `${turns}`, move });
    const step = (/** @type {number} */ to) => this.#open(whole, { turns: `${to}` });
    const asked = query().get("move") ?? "";
    const actions = tries.map(
      ({ move, label }) =>
        html`<button class="cl-button" aria-pressed=${move === asked} @click=${() => askOf(move)}>${withChips(label)}?</button>`,
    );
    const others = otherwise
      .map((id) => this.game(id))
      .map(({ url, title }, at) => html`${at ? ", " : ""}<a href=${url}>${title}</a>`);
    const said = frame.verdict ? [...frame.said, frame.verdict] : frame.said;
    return html`<div class="cl-widget"><div>
      ${drawFelt(frame, { ladder, prompt: tries.length ? WORDS.mayI : "", actions })}
      <div class="cl-status" role="status">
        ${verdict && !this.problem ? ruling(verdict) : happenings(said)}
        ${others.length ? html`<p>${WORDS.otherwiseIn(others)}</p>` : nothing}
        ${verdict?.allowed && !this.problem ? html`<p><button class="cl-button cl-main" @click=${() => this.#open(`${record}${asked}`)}>${WORDS.playIt}</button></p>` : nothing}
      </div>
      <div class="cl-tools">
        ${toolButton(WORDS.first, () => step(1), turns > 1)}${toolButton(WORDS.back, () => step(turns - 1), turns > 1)}
        <span>${WORDS.moveOf(turns - 1, length - 1)}</span>${toolButton(WORDS.next, () => step(turns + 1), turns < length)}
        <label class="cl-field"><span>${WORDS.typeMove}</span><input size="12" aria-invalid=${this.field === "move" || nothing} autocomplete="off" @change=${(/** @type {Event} */ event) => askOf(fieldOf(event).value)}></label>
      </div></div></div>`;
  }

  template() {
    const found = this.#ruling;
    const isLoading = !found && location.hash;
    return html`${this.#form()}${this.notice(isLoading ? html`<p>${WORDS.loading}</p>` : nothing)}
      ${found ? citing(this.citable(this.game(found.game)), () => this.#table(found)) : nothing}`;
  }
}
