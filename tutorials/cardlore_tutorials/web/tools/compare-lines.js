// The rules of some games as lines that stand side by side, with what changes marked.
import { withChips } from "../cards.js";
import { html, nothing } from "../lit.js";
import { SECTIONS } from "../words.js";
import { contrast, openingOf, textOf, titleOf } from "./compare-gist.js";
import { COMPARE } from "./compare-words.js";
import { ruleText } from "./library.js";

/**
 * @typedef {import("./library.js").Rule} Rule
 * @typedef {import("./compare.js").Compared} Compared
 * @typedef {{games: Compared[], id: string, rule: Rule | undefined}} Cell Games that agree.
 * @typedef {{cells: Cell[]}} Line
 */

const MOST_WITH_SUMMARIES = 10;
/** How many rules speak for a section that has no summary. */
const OPENING_RULES = 2;

/** @param {import("./compare-gist.js").Phrase} phrase */
function marked(phrase) {
  /** @type {{isMarked: boolean, words: string[]}[]} */
  const runs = [];
  for (const { text, isMarked } of phrase) {
    const last = runs.at(-1);
    if (last?.isMarked === isMarked) last.words.push(text);
    else runs.push({ isMarked, words: [text] });
  }
  return runs.map(({ isMarked, words }) => {
    const run = withChips(words.join(" "));
    return html`${isMarked ? html`<mark>${run}</mark>` : run} `;
  });
}

/** A game's rules by their places. One that replaces another has its place. @param {Compared} game */
function placesOf({ rules, versions, replaces }) {
  const ids = [...rules.keys()].filter((id) => id in versions);
  return new Map(ids.map((id) => [replaces[id] ?? id, id]));
}

/** Every place, each after the one that it follows in its own game. @param {Map<string, string>[]} books */
function inReadingOrder(books) {
  /** @type {string[]} */
  const places = [];
  for (const book of books) {
    let at = 0;
    for (const place of book.keys()) {
      if (!places.includes(place)) places.splice(at, 0, place);
      at = places.indexOf(place) + 1;
    }
  }
  return places;
}

/**
 * For each rule, the games that play it in each way.
 * @param {Compared[]} games
 * @returns {Line[]}
 */
export function linesOf(games) {
  const books = games.map(placesOf);
  return inReadingOrder(books).map((place) => {
    /** @type {Cell[]} */
    const cells = [];
    for (const [at, game] of games.entries()) {
      const id = books[at].get(place) ?? "";
      const rule = game.rules.get(id);
      const alike = cells.find(
        (cell) =>
          (cell.id === id && cell.games[0].versions[id] === game.versions[id]) ||
          (cell.rule && rule?.title === cell.rule.title && rule.adult === cell.rule.adult),
      );
      if (alike) alike.games.push(game);
      else cells.push({ games: [game], id, rule });
    }
    return { cells };
  });
}

/** @param {Compared} game */
export const nameTag = ({ entry, place }) =>
  html`<span class="cl-game-tag cl-game-${place}">${entry.title}</span>`;

/** @type {(cell: Cell, cells: Cell[]) => unknown} */
function inBrief(cell, cells) {
  const { rule } = cell;
  if (!rule) return html`<span class="cl-absent">${COMPARE.noSuchRule}</span>`;
  const passage = (/** @type {Cell} */ { games, id }) => games[0].passage(id);
  const rivals = cells.filter((other) => other.rule && other !== cell);
  if (!rivals.length)
    return html`<b><mark>${withChips(titleOf(rule))}</mark></b> <span class="cl-gist cl-own-rule">${withChips(textOf(rule.short) || openingOf(passage(cell)))}</span>`;
  const { title, gist } = contrast(passage(cell), rivals.map(passage));
  return html`<b>${marked(title)}</b> ${gist.length ? html`<span class="cl-gist">${marked(gist)}</span>` : nothing}`;
}

/** @type {(line: Line, games: Compared[]) => unknown} */
function drawLine({ cells }, games) {
  /** @type {(content: (cell: Cell) => unknown) => unknown} */
  const row = (content) =>
    games.map((game) => {
      const [cell] = cells.filter((each) => each.games.includes(game));
      return html`<span class="cl-cell ${cell.games[0] === game ? "" : "cl-ditto"}"
        ><span class="cl-whose">${cell.games.map(nameTag)}</span>${content(cell)}</span>`;
    });
  return html`<details class="cl-line"><summary class="cl-cells">${row((cell) => inBrief(cell, cells))}</summary>
    <div class="cl-cells cl-in-full">${row(({ rule }) => (rule ? ruleText(rule) : nothing))}</div></details>`;
}

/** Relatives, rule by rule. @type {(lines: Line[], games: Compared[]) => unknown} */
export function drawDifferences(lines, games) {
  const differing = lines.filter(({ cells }) => cells.length > 1);
  if (!differing.length) return html`<h2>${COMPARE.noDifference}</h2>`;
  return html`<h2>${COMPARE.differences(differing.length)}</h2><p class="cl-aside">${COMPARE.tapForMore}</p>
    <div class="cl-lines ${differing.length > MOST_WITH_SUMMARIES ? "cl-terse" : ""}">${differing.map((line) => drawLine(line, games))}</div>`;
}

/** The rules that all play alike, in each of their wordings. @param {Line[]} lines */
export function drawShared(lines) {
  const shared = lines.filter(({ cells }) => cells.length === 1);
  /** @param {Line} line */
  const wordings = ({ cells: [{ id, games }] }) => {
    const said = (/** @type {Compared} */ { rules }) =>
      `${rules.get(id)?.title}${rules.get(id)?.adult}`;
    const distinct = [...new Set(games.map(said))];
    return distinct.map((words) => {
      const sayers = games.filter((game) => said(game) === words);
      const rule = /** @type {Rule} */ (sayers[0].rules.get(id));
      return html`<p><b>${withChips(titleOf(rule))}</b> ${distinct.length > 1 ? sayers.map(nameTag) : nothing}</p>${ruleText(rule)}`;
    });
  };
  if (!shared.length) return nothing;
  return html`<details class="cl-shared"><summary>${COMPARE.shared(shared.length)}</summary>${shared.map(wordings)}</details>`;
}

/** Games that are no relatives, by each one's summary of each part of its rules. @param {Compared[]} games */
export function drawSections(games) {
  /** @type {(game: Compared, section: string) => [string, Rule][]} */
  const under = ({ rules, versions }, section) =>
    [...rules].filter(([id, rule]) => id in versions && rule.section === section);
  /** @type {(game: Compared, section: string) => unknown} */
  const brief = (game, section) => {
    const rules = under(game, section);
    const summaries = rules.map(([, rule]) => textOf(rule.short)).filter(Boolean);
    const openings = rules.slice(0, OPENING_RULES).map(([id]) => openingOf(game.passage(id)));
    const lines = summaries.length ? summaries : openings;
    return lines.map((line) => html`<span class="cl-point">${withChips(line)}</span>`);
  };
  /** @type {(game: Compared, section: string) => unknown} */
  const inFull = (game, section) =>
    under(game, section).map(
      ([, rule]) => html`<p><b>${withChips(titleOf(rule))}</b></p>${ruleText(rule)}`,
    );
  /** @type {(content: typeof brief, section: string) => unknown} */
  const row = (content, section) =>
    games.map(
      (game) =>
        html`<span class="cl-cell"><span class="cl-whose">${nameTag(game)}</span>${content(game, section)}</span>`,
    );
  const sections = SECTIONS.filter(([section]) =>
    games.some((game) => under(game, section).length),
  );
  return html`<h2>${COMPARE.bySection}</h2><p class="cl-aside">${COMPARE.tapForMore}</p>
    <div class="cl-lines"><div class="cl-line"><div class="cl-cells">${row(({ entry }) => withChips(entry.summary), "")}</div></div></div>
    ${sections.map(
      ([section, title]) => html`<h3>${title}</h3><div class="cl-lines"><details class="cl-line">
        <summary class="cl-cells">${row(brief, section)}</summary>
        <div class="cl-cells cl-in-full">${row(inFull, section)}</div></details></div>`,
    )}`;
}
