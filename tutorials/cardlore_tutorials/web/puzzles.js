// "Play and win": a game's own puzzles, and the puzzle of the day.
import { Attempt } from "./attempt.js";
import { moveButton, star, toolButton, verdict, worded } from "./controls.js";
import { fetchData } from "./files.js";
import { html, nothing } from "./lit.js";
import { asUsual } from "./page.js";
import { Progress } from "./progress.js";
import { Widget } from "./widget.js";
import { WORDS } from "./words.js";

/**
 * @typedef {{id: string, seed: number, played: string, grade: number}} Puzzle
 * @typedef {object} Shipped What a day's file holds besides.
 * @property {string} game
 * @property {string} title
 * @property {string} url
 * @property {Record<string, string>} fields
 * @property {Record<string, string>} titles Of the game's rules.
 * @property {import("./types.js").Rung[]} ladder
 * @property {Record<string, import("./types.js").StepFrame>} frames
 */

const DAY_MS = 86_400_000;

/** @type {(progress: Progress) => string[]} */
export const solvedIn = (progress) => progress.get("puzzles") ?? [];

/** @type {(widget: Widget, game: string, puzzle: Puzzle, fields: object, frames?: Shipped["frames"]) => Attempt} */
function attemptAt(widget, game, { id, seed, played }, fields, frames = {}) {
  function noteSolved() {
    const progress = new Progress(game);
    progress.set("puzzles", [...new Set([...solvedIn(progress), id])]);
  }
  const attempt = new Attempt(widget, { ask: "puzzle", fields, seed, played }, frames, noteSolved);
  attempt.show();
  return attempt;
}

/**
 * @param {Attempt} attempt
 * @param {{heading: unknown, aside: unknown, ladder: Shipped["ladder"], onward: unknown}} parts
 * @returns {import("./widget.js").View}
 */
function viewOf(attempt, { heading, aside, ladder, onward }) {
  const isDone = attempt.frame?.status === "done";
  const top = html`<div class="cl-head"><p class="cl-aside">${aside}</p>
    <div aria-live="polite"><h3>${heading}</h3><p data-speak>${attempt.task && worded(attempt.task)} ${WORDS.oneMove}</p></div></div>`;
  const done = html`<p data-speak>${WORDS.puzzleSolved}</p>`;
  const missed = [verdict("near", WORDS.notTheWin), html`<p data-speak>${WORDS.canBeStopped}</p>`];
  return {
    state: isDone ? "over" : "playing",
    scene: attempt,
    top,
    ...attempt.draw(ladder, onward),
    status: attempt.status({ done, missed, hint: null }),
    tools: [
      toolButton(WORDS.showAnswer, () => attempt.giveUp(), !isDone),
      toolButton(WORDS.restart, () => attempt.show()),
    ],
  };
}

export class Puzzles extends Widget {
  cites = asUsual;
  /** @type {Puzzle[]} */
  #all = [];
  #at = 0;
  /** @type {Attempt | undefined} */
  #attempt;

  begin() {
    this.#attempt = undefined;
    this.run(() => {});
  }

  /** The first from here on that is unsolved, or else the one here. @param {number} from */
  #open(from) {
    this.run(async (isCurrent) => {
      if (!this.#all.length) this.#all = await fetchData(this.dataset.src ?? "");
      if (!isCurrent()) return;
      const solved = solvedIn(this.progress);
      const order = this.#all.map((_, ahead) => (from + ahead) % this.#all.length);
      this.#at = order.find((at) => !solved.includes(this.#all[at].id)) ?? order[0];
      const { game, twists, fixed } = this.data.setups[""];
      const options = Object.entries(fixed).map((pair) => pair.join("="));
      const fields = { game, twists: twists.join(" "), options: options.join(" ") };
      this.#attempt = attemptAt(this, this.data.game, this.#all[this.#at], fields);
    });
  }

  /** @returns {import("./widget.js").View} */
  view() {
    const count = Number(this.dataset.count);
    const solved = Math.min(count, solvedIn(this.progress).length);
    const tally = WORDS.puzzlesSolved(solved, count);
    if (!this.#attempt?.isLaidOut) {
      const body = html`<div class="cl-felt cl-finale" tabindex="-1">${solved === count ? star() : nothing}
        <p class="cl-invites">${WORDS.puzzleInvitation}</p>
        <div class="cl-actions">${moveButton("puzzle", WORDS.tryPuzzle, () => this.#open(0))}</div></div>`;
      return { state: "idle", body, status: html`<p>${tally}</p>` };
    }
    const next = () => this.#open(this.#at + 1);
    const view = viewOf(this.#attempt, {
      heading: WORDS.puzzle(this.#at + 1),
      aside: `${WORDS.grades[this.#all[this.#at].grade - 1]} · ${tally}`,
      ladder: this.data.ladder,
      onward: moveButton("next", WORDS.nextPuzzle, next),
    });
    return { ...view, tools: [view.tools, toolButton(WORDS.skipPuzzle, next)] };
  }
}

export class Daily extends Widget {
  /** @type {(Puzzle & Shipped) | undefined} */
  #puzzle;
  /** @type {Attempt | undefined} */
  #attempt;

  constructor() {
    super({
      setup: { game: "", twists: [], fixed: {}, players: [], options: [], levels: [] },
      ladder: [],
    });
  }

  /** The day is Greenwich's, so that everyone has the same puzzle at once. */
  begin() {
    const day = Math.floor(Date.now() / DAY_MS) % Number(this.dataset.days);
    const file = new URL(`${day}.json`, new URL(this.dataset.src ?? "", location.href));
    this.update();
    this.run(async () => {
      /** @type {Puzzle & Shipped} */
      const puzzle = await fetchData(file.href);
      const url = new URL(puzzle.url, file).href;
      this.#puzzle = { ...puzzle, url };
      this.cites = (/** @type {string} */ id) => ({
        title: puzzle.titles[id] ?? id,
        href: `${url}#${id}`,
        adult: "",
      });
      this.#attempt = attemptAt(this, puzzle.game, puzzle, puzzle.fields, puzzle.frames);
    });
  }

  /** @returns {import("./widget.js").View} */
  view() {
    if (!this.#puzzle || !this.#attempt?.isLaidOut)
      return { state: "loading", status: html`<p>${WORDS.loading}</p>` };
    const { title, url, grade, ladder } = this.#puzzle;
    return viewOf(this.#attempt, {
      heading: title,
      aside: html`${WORDS.grades[grade - 1]} · <a href=${url}>${WORDS.learnIt}</a>`,
      ladder,
      onward: html`<a class="cl-button cl-main" href="${url}#play_and_win">${WORDS.morePuzzles}</a>`,
    });
  }
}
