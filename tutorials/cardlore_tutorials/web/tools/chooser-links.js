// Where the game that the chooser has found can be read, played and printed.
import { withOptions } from "../choices.js";
import { CHOOSER } from "./chooser-words.js";
import { mixQuery } from "./mixes.js";

/**
 * @typedef {object} Family As `render/chooser_data.py` writes it.
 * @property {string} id
 * @property {string} title
 * @property {boolean} hasBases
 * @property {{id: string, title: string, url: string, versions: Record<string, {card: string}>}[]} games
 * @property {Record<string, object>} frames Those that need no engine, by query string.
 *
 * @typedef {{game: string, base: string, options: Record<string, string>}} Page
 * @typedef {{game: string, page: Page | null, mix: Omit<import("./mixes.js").Mix, "name">}} Ending
 */

/**
 * Each link as its words and its address. A mix that no page shows goes to House rules.
 * @type {(ending: Ending, family: Family, site: DOMStringMap) => [string, string][]}
 */
export function waysOn({ game, page, mix }, { games }, { houseRules, linksFrom = "" }) {
  if (!page && houseRules) {
    return [
      [CHOOSER.openMix, `${houseRules}?${new URLSearchParams(mixQuery({ ...mix, name: "" }))}`],
    ];
  }
  const { game: id, base, options } = page ?? { game, base: "", options: {} };
  const { url, versions } = games.filter((each) => each.id === id)[0];
  /** @param {string} path */
  const address = (path) => {
    const { href } = new URL(path, new URL(linksFrom, location.href));
    return Object.keys(options).length ? withOptions(href, options) : href;
  };
  const rules = address(base ? `${url}?base=${base}` : url);
  const { card } = versions[base];
  /** @type {[string, string][]} */
  const ways = [
    [CHOOSER.read, rules],
    [CHOOSER.play, `${rules}#table`],
  ];
  return card ? [...ways, [CHOOSER.print, address(card)]] : ways;
}
