// The rulebook of a mix: asking the engine for it, and drawing it.
import { ask } from "../engine.js";
import { drawFacts, drawLadders } from "../follower.js";
import { html, nothing } from "../lit.js";
import { askReading } from "../wording.js";
import { SECTIONS, WORDS } from "../words.js";
import { HOUSE } from "./house-words.js";
import { ruleText } from "./library.js";
import { without } from "./mixes.js";

/** @typedef {import("./library.js").Rule} Rule */
/** @typedef {import("./mixes.js").Mix} Mix */
/** @typedef {import("./mixes.js").Choice} Choice */
/** @typedef {import("../types.js").Setup["options"][number] & {note: string}} Offer Its usual choice is first. */
/**
 * @typedef {Choice & {title: string, why: string, rivals: Choice[]}} LeftOut With no `why`, the game has never heard of it.
 *
 * @typedef {object} Book
 * @property {Mix} played The mix, less what is left out.
 * @property {LeftOut[]} leftOut
 * @property {import("./library.js").Entry} base
 * @property {import("../types.js").Setup} setup
 * @property {import("../types.js").Rung[]} ladder
 * @property {Offer[]} offered
 * @property {{title: string, rules: [string, Rule][]}[]} changes
 * @property {import("../wording.js").Reading} reading
 * @property {[string, Rule & {isChanged: boolean}][]} rules
 * @property {[string, Rule][]} safeguards
 */

/** The ladder of cards stands at the end of this section. */
const SET_UP = "Set-up";

/** @type {(offer: Offer, options: Mix["options"]) => string} The label of an unusual choice, or "". */
export function unusualChoice({ name, choices }, options) {
  const value = options[name] ?? choices[0][0];
  return value === choices[0][0] ? "" : (new Map(choices).get(value) ?? value);
}

/** @type {(library: import("./library.js").Tool, mix: Mix) => Promise<Book>} */
export async function bookOf(library, mix) {
  const base = library.game(mix.game);
  const pages = [...library.games.values()].map(({ id, title, own }) => {
    const rules = Object.entries(own).map(([rule, { after, custom }]) => [rule, after, custom]);
    return [id, { title, rules }];
  });
  const found = await ask({
    ask: "mix",
    base: base.fields,
    layers: base.layers,
    twists: mix.twists,
    options: mix.options,
    pages: Object.fromEntries(pages),
  });
  const { setup, ladder, book, leftOut } = found;
  const written = book.map((/** @type {string[]} */ [rule, page]) => library.game(page).own[rule]);
  const reading = await askReading(found.fields, written);
  const notes = Object.assign(
    {},
    ...found.layers.map((/** @type {string} */ id) => library.game(id).notes),
  );
  /** @type {Offer[]} */
  const offered = found.offered.map((/** @type {Offer} */ offer) => ({
    ...offer,
    note: notes[offer.name] ?? "",
  }));
  const played = without(mix, leftOut);
  const set = offered.filter((offer) => unusualChoice(offer, played.options));
  const usual = library.rulesOf(base);
  const all = [...library.rulesOf({ book, reading })];
  const rules = all.filter(([id]) => !found.safeguards.includes(id));
  const pageOf = new Map(book);
  /** A twist's own summary is of the usual options, so its rules speak for it. @param {string} twist */
  const twistChange = (twist) => {
    const { title, layers } = library.game(twist);
    const added = layers.filter((page) => !base.layers.includes(page));
    const own = rules.filter(([id]) => added.includes(pageOf.get(id)));
    const inShort = own.filter(
      ([id, { short }]) => short && lettersOf(short) !== lettersOf(usual.get(id)?.short),
    );
    /** @type {[string, Rule][]} */
    const titled = own.map(([id, rule]) => [id, { ...rule, short: "" }]);
    return { title, rules: inShort.length ? inShort : titled };
  };
  return {
    ...{ played, leftOut, base, setup, ladder, offered, reading },
    changes: [
      ...played.twists.filter((id) => !base.layers.includes(id)).map(twistChange),
      ...set.map((offer) => ({
        title: HOUSE.chosen(offer.label, unusualChoice(offer, played.options)),
        rules: [],
      })),
    ],
    rules: rules.map(([id, rule]) => [
      id,
      { ...rule, isChanged: wordsOf(rule) !== wordsOf(usual.get(id)) },
    ]),
    safeguards: all.filter(([id]) => found.safeguards.includes(id)),
  };
}

/** Two pages may wrap and link the same words differently. */
const lettersOf = (passage = "") => passage.replace(/<[^>]*>|\s/g, "");
/** @param {Rule} [rule] */
const wordsOf = (rule) => lettersOf(`${rule?.title} ${rule?.adult}`);

/** @param {[string, Rule & {isChanged?: boolean}]} entry */
const drawRule = ([id, rule]) =>
  html`<section class="cl-rule ${rule.isChanged ? "cl-marked" : ""}" id=${id}>
    <h4><a href="#${id}">${rule.title}</a>${rule.isChanged ? html` <span class="cl-mark">${WORDS.houseRule}</span>` : nothing}</h4>
    ${ruleText(rule)}</section>`;

/** A link to a rule, in its shortest words. @param {[string, Rule]} entry */
const drawLine = ([id, { short, title }]) =>
  short ? html`<a href="#${id}" .innerHTML=${short}></a>` : html`<a href="#${id}">${title}</a>`;

/** @type {(heading: string, content: unknown) => unknown} */
const part = (heading, content) => html`<h3 class="cl-section">${heading}</h3>${content}`;

/** What the game is, under its name. @param {Book} book */
export const drawFront = ({ base, changes, reading }) =>
  html`<p class="cl-made-from">${changes.length ? HOUSE.changed(base.title, changes.length) : HOUSE.asUsual(base.title)}</p>
    <ul class="cl-facts">${drawFacts(reading).map((fact) => html`<li>${fact}</li>`)}</ul>`;

/** All that a player needs to learn. @param {Book} book */
export function drawRules({ changes, rules, reading }) {
  const changed = changes.map(
    (change) => html`<li><b>${change.title}</b>${change.rules.map(drawLine)}</li>`,
  );
  const lines = rules
    .filter(([, { short }]) => short)
    .map((rule) => html`<li>${drawLine(rule)}</li>`);
  const sections = SECTIONS.map(([section, heading]) => {
    const own = rules.filter(([, rule]) => rule.section === section).map(drawRule);
    return own.length
      ? part(heading, [own, section === SET_UP ? drawLadders(reading) : nothing])
      : nothing;
  });
  return html`<div class="cl-rulebook">
    ${changed.length ? part(HOUSE.ourChanges, html`<ul class="cl-changes">${changed}</ul>`) : nothing}
    ${lines.length ? part(HOUSE.inShort, html`<ol class="cl-summary">${lines}</ol>`) : nothing}
    ${sections}</div>`;
}

/** The table cites these, so they are on the page, folded away. @param {Book} book */
export const drawSafeguards = ({ safeguards }) =>
  safeguards.length
    ? html`<details class="cl-safeguards"><summary>${HOUSE.safeguards}</summary>
        <p>${HOUSE.whySafeguards}</p>${safeguards.map(drawRule)}</details>`
    : nothing;
