// What the build put on a rules page: its data, and its rules.
import { html, nothing } from "./lit.js";
import { WORDS } from "./words.js";

/** @type {WeakMap<Element, import("./types.js").PageData>} */
const parsed = new WeakMap();
/** The rules as written, kept while the reader has switched the page to another base. */
export const usualRules = new DocumentFragment();

/** The HTML of each rule that house rules have reworded, as it was. @type {WeakMap<Element, string>} */
export const asWritten = new WeakMap();

export function pageData() {
  const holder = /** @type {HTMLElement} */ (document.getElementById("cl-data"));
  if (!parsed.has(holder)) parsed.set(holder, JSON.parse(holder.textContent));
  return /** @type {import("./types.js").PageData} */ (parsed.get(holder));
}

/** The base that the address asks for, if the page has it; "" for its usual one. */
export function chosenBase() {
  const base = new URLSearchParams(location.search).get("base") ?? "";
  return Object.hasOwn(pageData().setups, base) ? base : "";
}

/** @typedef {(id: string) => {title: string, href: string, adult: string, rulings?: string} | undefined} Rules */

/** @type {(rule: Element | null, id: string) => ReturnType<Rules>} */
function quotable(rule, id) {
  const [title, adult] = ["a", ".cl-adult"].map((part) => rule?.querySelector(part));
  if (!title || !adult) return undefined;
  return { title: title.textContent, href: `#${id}`, adult: adult.innerHTML };
}

/** @type {Rules} */
const onThisPage = (id) =>
  quotable(document.getElementById(id) ?? usualRules.getElementById(id), id);

/** The rules that the lesson and the quiz keep to, whatever the reader has chosen. @type {Rules} */
export function asUsual(id) {
  const rule = usualRules.getElementById(id) ?? document.getElementById(id);
  const innerHTML = rule && asWritten.get(rule);
  return quotable(
    innerHTML ? Object.assign(document.createElement("div"), { innerHTML }) : rule,
    id,
  );
}

let ruleOf = onThisPage;

/**
 * Draws something that cites another game's rules.
 * @type {<T>(rules: Rules | undefined, draw: () => T) => T}
 */
export function citing(rules, draw) {
  ruleOf = rules ?? onThisPage;
  try {
    return draw();
  } finally {
    ruleOf = onThisPage;
  }
}

/** @param {string} id */
export const ruleTitle = (id) => ruleOf(id)?.title ?? id;

/** @param {string} id */
export const ruleLink = (id) =>
  html`<a class="cl-cite" href=${ruleOf(id)?.href ?? `#${id}`}>${ruleTitle(id)}</a>`;

/** A copy of a rule's tabs must not work the original's. @param {string} passage */
const withOwnTabs = (passage) => passage.replaceAll('="__tabbed_', '="__quoted_');

/**
 * A rule, shown right where it is cited. A child gets its title alone.
 * @param {string} id
 * @param {boolean} forChild
 */
export function ruleQuote(id, forChild) {
  const rule = ruleOf(id);
  if (!rule) return nothing;
  return html`<div class="cl-quote" aria-live="off">
    <p>${WORDS.rule(ruleLink(id))}</p>
    ${forChild ? nothing : html`<div .innerHTML=${withOwnTabs(rule.adult)}></div>`}
  </div>`;
}
