// The table that a person lays out for the referee, and the pack that its cards come from.
import { cardChip, face, nameOf } from "../cards.js";
import { html, nothing } from "../lit.js";
import { SUITS } from "../words.js";
import { SAYS } from "./referee-words.js";

/**
 * @typedef {object} Place See teaching/referee/disputes.py.
 * @property {string} id
 * @property {string} label
 * @property {number} least
 * @property {number} most
 * @property {boolean} pairs
 * @property {boolean} is_open_ended
 *
 * @typedef {{place: Place, under?: number}} Aim Where the next card goes: maybe onto another.
 */

const COVERED_BY = "/";
/** On a phone, a longer suit takes two rows. */
const MOST_IN_A_ROW = 9;

export class Layout {
  /** @type {Aim | undefined} */
  aim;

  /**
   * @param {Place[]} places
   * @param {string[]} pack
   * @param {Record<string, string[]>} cards By place. A covered card is written "7S/9S".
   */
  constructor(places, pack, cards) {
    this.places = places;
    this.pack = pack;
    this.cards = cards;
    this.#aimAt(this.lacking ?? places.find((place) => this.#hasRoom(place)));
  }

  /** The first place that has too few cards. */
  get lacking() {
    return this.places.find(({ id, least }) => this.cards[id].length < least);
  }

  get isFull() {
    return this.places.every((place) => !place.pairs && !this.#hasRoom(place));
  }

  get used() {
    return Object.values(this.cards)
      .flat()
      .flatMap((pair) => pair.split(COVERED_BY));
  }

  /** @param {string} card */
  isFree(card) {
    const copies = (/** @type {string[]} */ cards) => cards.filter((c) => c === card).length;
    return copies(this.used) < copies(this.pack);
  }

  /** Whether the pack has every card, and no place has too many. */
  get isSound() {
    const rest = [...this.pack];
    const take = (/** @type {string} */ card) =>
      rest.includes(card) && rest.splice(rest.indexOf(card), 1);
    const fits = this.places.every(({ id, most }) => this.cards[id].length <= most);
    return fits && this.used.every(take);
  }

  /** @param {Place} place */
  #hasRoom({ id, most }) {
    return this.cards[id].length < most;
  }

  /** @param {Place | undefined} place */
  #aimAt(place) {
    this.aim = place && { place };
  }

  /** @param {string} card */
  add(card) {
    if (!this.aim) return;
    const { place, under } = this.aim;
    const cards = this.cards[place.id];
    if (under === undefined) cards.push(card);
    else cards[under] += COVERED_BY + card;
    const next = this.places.slice(this.places.indexOf(place) + 1).find((p) => this.#hasRoom(p));
    const movesOn = !this.#hasRoom(place) || (place.is_open_ended && cards.length === place.least);
    if (place.pairs && under === undefined) this.aim = { place, under: cards.length - 1 };
    else this.#aimAt(movesOn ? (this.lacking ?? next) : place);
  }

  /** @type {(place: Place, at: number, isCover: boolean) => void} */
  remove(place, at, isCover) {
    const cards = this.cards[place.id];
    if (isCover) [cards[at]] = cards[at].split(COVERED_BY);
    else cards.splice(at, 1);
    this.aim = { place, under: isCover ? at : undefined };
  }

  get prompt() {
    if (!this.aim) return SAYS.tapOrAsk;
    return this.aim.under === undefined ? SAYS.tapFor(this.aim.place.label) : SAYS.tapCover;
  }

  /**
   * The felt. Given `changed`, its cards and spaces can be tapped.
   * @param {() => void} [changed]
   */
  draw(changed) {
    const shown = this.places.filter(({ id }) => changed || this.cards[id].length);
    if (!shown.length) return nothing;
    return html`<div class="cl-felt cl-laid ${changed ? "cl-laying" : ""}">${shown.map((place) => this.#place(place, changed))}</div>`;
  }

  /** @type {(place: Place, changed?: () => void) => unknown} */
  #place(place, changed) {
    /** @type {(card: string, at: number, isCover: boolean) => unknown} */
    const laid = (card, at, isCover) => {
      if (!changed)
        return html`<span class="cl-card" role="img" aria-label=${nameOf(card)}>${face(card)}</span>`;
      const takeBack = () => {
        this.remove(place, at, isCover);
        changed();
      };
      return html`<button class="cl-card" aria-label=${SAYS.takeBack(nameOf(card))} @click=${takeBack}>${face(card)}</button>`;
    };
    /** @type {(label: string, under?: number) => unknown} */
    const space = (label, under) => {
      if (!changed) return nothing;
      const aim = () => {
        this.aim = { place, under };
        changed();
      };
      const isAimed = this.aim?.place === place && this.aim.under === under;
      return html`<button class="cl-space" aria-label=${label} aria-pressed=${isAimed} @click=${aim}></button>`;
    };
    const cards = this.cards[place.id].map((pair, at) => {
      const [card, cover] = pair.split(COVERED_BY);
      if (!place.pairs) return laid(card, at, false);
      const top = cover ? laid(cover, at, true) : space(SAYS.coverFor(nameOf(card)), at);
      return html`<span class="cl-covered">${laid(card, at, false)}${top}</span>`;
    });
    const isFew = place.most === 1 || place.is_open_ended;
    return html`<div class="${isFew ? "cl-few" : ""} ${place.pairs ? "cl-bout" : ""}" role="group" aria-label=${place.label}><span>${place.label}</span>
      <div>${cards}${this.#hasRoom(place) ? space(SAYS.addTo(place.label)) : nothing}</div></div>`;
  }

  /** @param {(card: string) => void} pick */
  drawPack(pick) {
    const faces = [...new Set(this.pack)];
    const suitOf = (/** @type {string} */ card) => (card.slice(-1) in SUITS ? card.slice(-1) : "");
    const rows = [...Object.keys(SUITS), ""].map((suit) => faces.filter((c) => suitOf(c) === suit));
    /** @param {string} card */
    const key = (card) => {
      const isFree = Boolean(this.aim) && this.isFree(card);
      return html`<button data-pick=${card} aria-label=${nameOf(card)} aria-disabled=${!isFree}
        @click=${() => isFree && pick(card)}>${suitOf(card) ? cardChip(card) : face(card)}</button>`;
    };
    const ranks = Math.max(...rows.map((row) => row.length));
    return html`<div class="cl-pack ${ranks > MOST_IN_A_ROW ? "cl-long-suits" : ""}" role="group" aria-label=${SAYS.pack}
      style="--cl-ranks: ${ranks}; --cl-half: ${Math.ceil(ranks / 2)}">
      ${rows.map((row) => (row.length ? html`<div>${row.map(key)}</div>` : nothing))}</div>`;
  }
}
