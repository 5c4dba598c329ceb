// What the referee says: a ruling with its rule, or the one thing that it needs to know.
import { face, nameOf, suitChip, withChips } from "../cards.js";
import { fieldOf } from "../controls.js";
import { html, nothing } from "../lit.js";
import { ruleLink, ruleQuote } from "../page.js";
import { setting } from "../progress.js";
import { SUITS, WORDS } from "../words.js";
import { SAYS } from "./referee-words.js";

/**
 * @typedef {{title: string, total: number | null, lines: {text: string, points: number | null}[]}} Sheet
 * @typedef {{verdict: string, headline: string, said: string[], rules: string[], sheets?: Sheet[]}} Ruling
 * @typedef {{value: string, label: string, verdict?: string, headline?: string}} Choice
 * @typedef {{key: string, text: string, cards: string[]}} Asked
 * @typedef {Asked & {choices: Choice[], most: number, anyway?: "no" | "later"}} Asks
 * @typedef {{ruling?: Ruling, asks?: Asks, answered: (Asked & {answer: string})[]}} Outcome
 */

/** @type {Record<string, string>} */
const TONES = { yes: "cl-good", no: "cl-bad", later: "cl-near" };
/** Under a button that says Yes or No, these are clearer. @type {Record<string, string>} */
const AFTER_AN_ANSWER = { yes: WORDS.allowed, no: WORDS.notAllowed };

/** @param {string[]} cards */
const pictures = (cards) =>
  cards.length
    ? html`<span class="cl-these">${cards.map((card) => html`<span role="img" aria-label=${nameOf(card)}>${face(card)}</span>`)}</span>`
    : nothing;

/** @param {number | null} points */
const figure = (points) => `${points ?? ""}`.replace("-", "−");

/** @param {Sheet} sheet */
const drawSheet = ({ title, lines, total }) =>
  html`<table class="cl-sum"><caption>${title}</caption><tbody>
    ${lines.map(({ text, points }) => html`<tr><td>${withChips(text)}</td><td>${figure(points)}</td></tr>`)}
    ${total === null ? nothing : html`<tr><th scope="row">${SAYS.total}</th><th>${figure(total)}</th></tr>`}
  </tbody></table>`;

/** @type {(ruling: Ruling, citable: import("../page.js").Rules) => unknown} */
export function drawRuling({ verdict, headline, said, rules, sheets = [] }, citable) {
  const [rule, ...others] = rules.filter(citable);
  return html`<p class="cl-upshot ${TONES[verdict] ?? ""}">${withChips(headline)}</p>
    ${said.length ? html`<p>${withChips(said.join(" "))}</p>` : nothing}
    ${sheets.map(drawSheet)}${ruleQuote(rule, setting("child"))}
    <div .innerHTML=${citable(rule)?.rulings ?? ""}></div>
    ${others.map((id) => html`<p class="cl-aside">${WORDS.rule(ruleLink(id))}</p>`)}`;
}

/** @type {(most: number, answer: (value: string) => void) => unknown} */
function numberField(most, answer) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    answer(`${Number(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("n"))}`);
    /** @type {HTMLFormElement} */ (event.target).reset();
  };
  return html`<form class="cl-number" @submit=${submit}><label class="cl-field"><span>${SAYS.number}</span>
    <input name="n" type="number" inputmode="numeric" required min="0" max=${most}
      @invalid=${(/** @type {Event} */ event) => fieldOf(event).setCustomValidity(SAYS.numberUpTo(most))}
      @input=${(/** @type {Event} */ event) => fieldOf(event).setCustomValidity("")}></label>
    <button class="cl-button cl-main">${SAYS.go}</button></form>`;
}

/** @type {(asks: Asks, answer: (key: string, value: string) => void) => unknown} */
export function drawQuestion({ key, text, cards, choices, most, anyway }, answer) {
  /** @param {Choice} choice */
  const button = ({ value, label, verdict = "", headline }) =>
    html`<button class="cl-button" data-move="${key} ${value}" @click=${() => answer(key, value)}>
      <span>${value in SUITS ? html`<span aria-hidden="true">${suitChip(value)}</span> ` : nothing}${label}</span>
      ${headline ? html`<small class="cl-then-${verdict}">${withChips(SAYS.wouldRule(AFTER_AN_ANSWER[verdict] ?? headline))}</small>` : nothing}</button>`;
  const upshots = {
    no: html`<p class="cl-upshot cl-bad">${WORDS.notAllowed}</p><p class="cl-aside">${SAYS.reasonDepends}</p>`,
    later: html`<p class="cl-upshot cl-good">${WORDS.allowed}</p><p class="cl-aside">${SAYS.timeDepends}</p>`,
  };
  const upshot = anyway ? upshots[anyway] : html`<p class="cl-aside">${SAYS.depends}</p>`;
  return html`${upshot}<p class="cl-query">${withChips(text)}</p>${pictures(cards)}
    <div class="cl-answers">${choices.map(button)}</div>
    ${most ? numberField(most, (value) => answer(key, value)) : nothing}`;
}

/** @type {(outcome: Outcome, retract: (key: string) => void) => unknown} */
export const drawAnswered = ({ answered }, retract) =>
  answered.length
    ? html`<ul class="cl-rows cl-answered" aria-label=${SAYS.youSaid}>${answered.map(
        ({ key, text, cards, answer }) =>
          html`<li><span>${withChips(text)}${pictures(cards)} <b>${answer}</b></span>
          <button class="cl-tool" data-move="change ${key}" @click=${() => retract(key)}>${SAYS.change}</button></li>`,
      )}</ul>`
    : nothing;
