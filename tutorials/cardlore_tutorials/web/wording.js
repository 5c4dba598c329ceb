// Words a rule for one setting, from all its wordings and the engine's reading of that setting.
import { withChips } from "./cards.js";
import { ask } from "./engine.js";
import { render } from "./lit.js";

/**
 * @typedef {object} Variable What a rule's wording depends on. See render/wordings.py.
 * @property {string} [when]
 * @property {{when: string}[]} [rewordings]
 * @property {[string, string][]} [bindings] Conditions, and words with their fact.
 *
 * @typedef {object} Words
 * @property {string[]} holds The conditions that hold.
 * @property {Record<string, string>} words Those of the bindings that change.
 *
 * @typedef {object} Heading
 * @property {number[]} players
 * @property {string} counts The same in words.
 * @property {number} pack
 * @property {Record<string, [string, number | null][]>} ladders
 * @typedef {Words & Heading} Reading
 */

const BINDING = /(\s?)\ufdd2(\d+)\ufdd3(.*?)\ufdd4/gs;
const EMPTIED = /<(p|li)>\s*<\/\1>/g;

/** @param {string} [conditions] */
const each = (conditions = "") => conditions.split(" ").filter(Boolean);

/** @param {string} words */
function asHtml(words) {
  const holder = document.createElement("span");
  render(withChips(words), holder);
  return holder.innerHTML.replace(/<!--.*?-->/g, "");
}

/**
 * A rule as it reads, or undefined if it is not in play. Its title is text, and the rest is HTML.
 * @template {Variable} Rule
 * @param {Rule} rule
 * @param {Words} reading
 * @returns {Rule | undefined}
 */
export function worded(rule, { holds, words }) {
  const hold = (/** @type {string | undefined} */ when) =>
    each(when).every((c) => holds.includes(c));
  if (!hold(rule.when)) return undefined;
  const { rewordings, bindings = [], ...first } = rule;
  /** @type {(text: string, isTitle: boolean) => string} */
  const filled = (text, isTitle) =>
    text
      .replace(BINDING, (_whole, space, at, asWritten) => {
        const [when, binding] = bindings[at];
        if (!hold(when)) return "";
        if (!(binding in words)) return space + asWritten;
        return space + (isTitle ? words[binding] : asHtml(words[binding]));
      })
      .replace(EMPTIED, "");
  const chosen = Object.entries({ ...first, ...rewordings?.findLast(({ when }) => hold(when)) });
  const parts = chosen.map(([part, text]) => [
    part,
    typeof text === "string" ? filled(text, part === "title") : text,
  ]);
  return { ...Object.fromEntries(parts), when: undefined };
}

/** @param {Variable[]} rules */
export function termsOf(rules) {
  const pairs = rules.flatMap(({ bindings }) => bindings ?? []);
  const whens = rules.flatMap((rule) => [rule, ...(rule.rewordings ?? [])]).map(({ when }) => when);
  return {
    conditions: [...new Set([...whens, ...pairs.map(([when]) => when)].flatMap(each))],
    bindings: [...new Set(pairs.map(([, binding]) => binding).filter(Boolean))],
  };
}

/** @type {(fields: object, rules: Variable[]) => Promise<Reading>} */
export const askReading = (fields, rules) => ask({ ask: "reading", fields, ...termsOf(rules) });
