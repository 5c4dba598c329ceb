// The rules of some games as lines that stand side by side, with what changes marked.
import { withChips } from "../cards.js";
import { html, nothing } from "../lit.js";
import { SECTIONS } from "../words.js";
import { COMPARE } from "./compare-words.js";
import { ruleText } from "./library.js";

/**
 * @typedef {import("./library.js").Rule} Rule
 * @typedef {import("./compare.js").Compared} Compared
 * @typedef {{games: Compared[], rule: Rule | undefined}} Cell Games that agree.
 * @typedef {{id: string, cells: Cell[]}} Line
 */

const MOST_WITH_SUMMARIES = 10;
const SENTENCE_END = /([.!?]["”]?)\s+/g;
/** @type {Record<string, string>} */
const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** A passage as it reads for adults, without its markup. */
function textOf(passage = "") {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: passage });
  for (const part of content.querySelectorAll(".cl-child")) part.remove();
  return content.textContent.replace(/\s+/g, " ").trim();
}

/** @param {Rule} rule */
const sentencesOf = ({ adult }) => textOf(adult).replace(SENTENCE_END, "$1\n").split("\n");

/** A title is text, in which a card is written as it is typed. @param {Rule} rule */
const titleOf = ({ title }) =>
  title.replace(/\b(10|[2-9JQKA])([SHDC])\b/g, (_card, rank, suit) => rank + SYMBOLS[suit]);

/** @param {string} word */
const bare = (word) => word.toLowerCase().replace(/[.,:;!?]+$/, "");

/** @type {(others: string[]) => (word: string) => boolean} */
function lackedBy(others) {
  const theirs = others.map((other) => new Set(other.split(" ").map(bare)));
  return (word) => theirs.some((words) => !words.has(bare(word)));
}

/** @param {Rule} rule */
const wholeOf = (rule) => [titleOf(rule), ...sentencesOf(rule)].join(" ");

/**
 * A text, with each run of words marked that a rival rule lacks. A title may only reorder them.
 * @type {(text: string, rivals: Rule[]) => unknown}
 */
function marked(text, rivals) {
  const anywhere = lackedBy(rivals.map(wholeOf));
  const isLacking = text.split(" ").some(anywhere) ? anywhere : lackedBy(rivals.map(titleOf));
  /** @type {{isNew: boolean, words: string[]}[]} */
  const runs = [];
  for (const word of text.split(" ")) {
    const isNew = isLacking(word);
    const last = runs.at(-1);
    if (last?.isNew === isNew) last.words.push(word);
    else runs.push({ isNew, words: [word] });
  }
  return runs.map(({ isNew, words }) => {
    const run = withChips(words.join(" "));
    return html`${isNew ? html`<mark>${run}</mark>` : run} `;
  });
}

/** Every rule's id, each after the one that it follows in its own game. @param {Compared[]} games */
function inReadingOrder(games) {
  /** @type {string[]} */
  const ids = [];
  for (const { rules, versions } of games) {
    let at = 0;
    for (const id of [...rules.keys()].filter((each) => each in versions)) {
      if (!ids.includes(id)) ids.splice(at, 0, id);
      at = ids.indexOf(id) + 1;
    }
  }
  return ids;
}

/**
 * For each rule, the games that play it in each way.
 * @param {Compared[]} games
 * @returns {Line[]}
 */
export function linesOf(games) {
  return inReadingOrder(games).map((id) => {
    /** @type {Cell[]} */
    const cells = [];
    for (const game of games) {
      const rule = game.rules.get(id);
      const alike = cells.find(
        (cell) =>
          cell.games[0].versions[id] === game.versions[id] ||
          (cell.rule && rule?.title === cell.rule.title && rule.adult === cell.rule.adult),
      );
      if (alike) alike.games.push(game);
      else cells.push({ games: [game], rule });
    }
    return { id, cells };
  });
}

/**
 * What a rule says that its title does not: its summary, or the sentence least like its rivals'.
 * @type {(rule: Rule, rivals: Rule[]) => string}
 */
function gistOf(rule, rivals) {
  if (!rivals.length) return textOf(rule.short) || sentencesOf(rule)[0];
  const namesakes = rivals.filter(({ title }) => title === rule.title);
  const isLacking = lackedBy(namesakes.map(wholeOf));
  /** @param {string} sentence */
  const novelty = (sentence) =>
    sentence.split(" ").filter(isLacking).length / sentence.split(" ").length;
  const own = sentencesOf(rule).filter(novelty);
  return own.sort((a, b) => novelty(b) - novelty(a))[0] ?? "";
}

/** @param {Compared} game */
export const nameTag = ({ entry, place }) =>
  html`<span class="cl-game-tag cl-game-${place}">${entry.title}</span>`;

/** @type {(cell: Cell, cells: Cell[]) => unknown} */
function inBrief({ rule }, cells) {
  if (!rule) return html`<span class="cl-absent">${COMPARE.noSuchRule}</span>`;
  const rivals = cells.flatMap((cell) => (cell.rule && cell.rule !== rule ? [cell.rule] : []));
  const [title, gist] = [titleOf(rule), gistOf(rule, rivals)];
  if (!rivals.length)
    return html`<b><mark>${withChips(title)}</mark></b> <span class="cl-gist cl-own-rule">${withChips(gist)}</span>`;
  return html`<b>${marked(title, rivals)}</b> ${gist ? html`<span class="cl-gist">${marked(gist, rivals)}</span>` : nothing}`;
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
  return html`<h2>${COMPARE.differences(differing.length)}</h2>
    <div class="cl-lines ${differing.length > MOST_WITH_SUMMARIES ? "cl-terse" : ""}">${differing.map((line) => drawLine(line, games))}</div>
    <p class="cl-aside">${COMPARE.tapForMore}</p>`;
}

/** The rules that all play alike, in each of their wordings. @param {Line[]} lines */
export function drawShared(lines) {
  const shared = lines.filter(({ cells }) => cells.length === 1);
  /** @param {Line} line */
  const wordings = ({ id, cells: [{ games }] }) => {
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
    const lines = summaries.length ? summaries : rules.map(([, rule]) => titleOf(rule));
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
  return html`<h2>${COMPARE.bySection}</h2>
    <div class="cl-lines"><div class="cl-line"><div class="cl-cells">${row(({ entry }) => withChips(entry.summary), "")}</div></div></div>
    ${sections.map(
      ([section, title]) => html`<h3>${title}</h3><div class="cl-lines"><details class="cl-line">
        <summary class="cl-cells">${row(brief, section)}</summary>
        <div class="cl-cells cl-in-full">${row(inFull, section)}</div></details></div>`,
    )}
    <p class="cl-aside">${COMPARE.tapForMore}</p>`;
}
