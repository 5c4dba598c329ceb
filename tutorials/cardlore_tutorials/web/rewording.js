// Puts other wordings of its rules on a rules page, wherever each is shown.
import { html, nothing, render } from "./lit.js";
import { asWritten } from "./page.js";
import { WORDS } from "./words.js";

/** @typedef {import("./follower.js").AsRead} AsRead */
/** @typedef {import("./follower.js").Rule} Rule */

export const PANEL = "#house_rules";
/** What was last put into each rule. @type {WeakMap<Element, string>} */
const shown = new WeakMap();
/** @type {WeakMap<Element, ReturnType<typeof wordingIn>>} */
const built = new WeakMap();

/** @param {Element} part */
const linkIn = (part) => /** @type {HTMLAnchorElement} */ (part.querySelector("a"));
/** @param {Element} part */
const ruleOf = (part) => linkIn(part).hash.slice(1);

/** @type {(parent: Element, name: string) => HTMLElement} */
const slot = (parent, name) =>
  parent.querySelector(`:scope > .${name}`) ??
  parent.appendChild(Object.assign(document.createElement("span"), { className: name }));

/** @param {Element} section */
const wordingIn = (section) => ({
  title: linkIn(section).textContent,
  passage: [...section.querySelectorAll(":scope > :is(.cl-adult, .cl-child, .cl-diagram)")],
  rulings: [...section.querySelectorAll(":scope > .cl-ruling")],
});

/** A line of a diagram stays hidden until diagrams.js has found it true. @param {string} innerHTML */
function partsOf(innerHTML) {
  const holder = Object.assign(document.createElement("div"), { innerHTML });
  for (const line of holder.querySelectorAll("[data-line]")) line.setAttribute("hidden", "");
  return [...holder.children];
}

/**
 * With no rule given, the page's own wording comes back.
 * @type {(section: Element, rule?: Rule) => void}
 */
function rewrite(section, rule) {
  const old = wordingIn(section);
  const usual = built.get(section) ?? old;
  built.set(section, usual);
  if (!asWritten.has(section)) asWritten.set(section, section.innerHTML);
  for (const part of [...old.passage, ...old.rulings]) part.remove();
  linkIn(section).textContent = (rule ?? usual).title;
  section.children[0].after(...(rule ? partsOf(rule.passage) : usual.passage));
  if (section.id) section.append(...(rule ? partsOf(rule.rulings) : usual.rulings));
}

/** @param {Map<string, AsRead>} rules */
function rewordSummary(rules) {
  const summary = document.querySelector(".cl-summary");
  if (!summary) return;
  const lines = new Map([...summary.children].map((line) => [ruleOf(line), line]));
  const listed = document.querySelectorAll(":not(.cl-safeguards) > .cl-rule[id]");
  summary.replaceChildren(
    ...[...listed].flatMap(({ id }) => {
      const asRead = rules.get(id);
      if (!asRead?.rule?.short) return (!asRead && lines.get(id)) || [];
      const line = document.createElement("li");
      render(html`<a href="#${id}" .innerHTML=${asRead.rule.short}></a>`, line);
      return line;
    }),
  );
}

/** @param {Map<string, AsRead>} rules */
export function rewordPage(rules) {
  for (const section of document.querySelectorAll(".cl-on-base section.cl-rule")) {
    const asRead = rules.get(ruleOf(section));
    if (!asRead) continue;
    const { rule, isUsual, isChanged } = asRead;
    const other = isUsual ? undefined : rule;
    if (shown.get(section) !== JSON.stringify(other)) rewrite(section, other);
    shown.set(section, JSON.stringify(other));
    section.classList.toggle("cl-idle", !rule);
    section.classList.toggle("cl-reworded", isChanged);
    const mark = html` <a class="cl-mark cl-house" href=${PANEL}>${WORDS.houseRule}</a>`;
    render(isChanged ? mark : nothing, slot(section.children[0], "cl-house-mark"));
  }
  rewordSummary(rules);
}

/** Says at the top of the page that its rules are not the usual ones. @param {number} count */
export function showCount(count) {
  const facts = document.querySelector(".cl-facts");
  facts?.querySelector(".cl-house")?.remove();
  if (!facts || !count) return;
  const item = Object.assign(document.createElement("li"), { className: "cl-house" });
  render(html`<a href=${PANEL}>${WORDS.houseRulesSet(count)}</a>`, facts.appendChild(item));
}
