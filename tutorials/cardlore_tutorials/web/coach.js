// The review of a deal: each mistake is set again, and the better line is played out on request.
import { Board } from "./board.js";
import { withChips } from "./cards.js";
import { happenings, moveButton, refused, toolButton, verdict, worded } from "./controls.js";
import { ask, ponder } from "./engine.js";
import { html, nothing } from "./lit.js";
import { setting } from "./progress.js";
import { READING } from "./widget.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").Mistake} Mistake */
/** @typedef {import("./types.js").Frame} Frame */

const MOST_SHOWN = 3;
/** @type {Record<string, "good" | "near">} */
const TONES = { better: "good", sound: "good", played: "near", poor: "near" };

export class Coach {
  /** @type {{mistakes: Mistake[], progress: number, thinking?: boolean, luck?: string}} */
  #report = { mistakes: [], progress: 0, thinking: true };
  /** The last is on the table. @type {Mistake[]} */
  #shown = [];
  /** Whether that one has been dealt with, and the next is awaited. */
  #isBetween = true;
  /** What the coach says of another try; "weighing" until it knows. */
  #verdict = "";
  /** The better line, as far as it has been played out. @type {Frame[] | undefined} */
  #line;
  /** Whether the better move is shown, and what follows waits for a tap. */
  #isHeld = false;
  #isClosed = false;
  #board;

  /**
   * @param {import("./table.js").Table} table
   * @param {{record: string, seed: number, people: string[], seat: number}} game
   * @param {import("./types.js").Rung[]} ladder
   * @param {() => void} onClose
   */
  constructor(table, game, ladder, onClose) {
    this.table = table;
    this.game = game;
    this.ladder = ladder;
    this.close = () => {
      this.#isClosed = true;
      table.run(onClose);
    };
    this.#board = new Board(table, (move) => this.#try(move));
    // It is not the table's own work, which the next tap would end. Only a failure is left to that.
    this.#follow().catch(() => table.run(() => this.#follow()));
  }

  async #follow() {
    while (this.#report.thinking && !this.#isClosed && this.table.isConnected) {
      const before = this.#report;
      this.#report = await ask({ ask: "review", ...this.game, child: setting("child") });
      const { progress, thinking, mistakes } = this.#report;
      if (this.#isBetween && this.#next) this.#advance();
      else if (!thinking || progress > before.progress || mistakes.length > before.mistakes.length)
        this.table.update();
    }
  }

  get #mistake() {
    return /** @type {Mistake} */ (this.#shown.at(-1));
  }

  get #waiting() {
    const isNew = (/** @type {Mistake} */ { index }) => this.#shown.every((m) => m.index !== index);
    return this.#report.mistakes.filter(isNew).slice(0, MOST_SHOWN - this.#shown.length);
  }

  get #next() {
    return this.#waiting.at(0);
  }

  get #mayFindMore() {
    return Boolean(this.#report.thinking) && this.#shown.length < MOST_SHOWN;
  }

  #advance() {
    const next = this.#next;
    this.#isBetween = !next;
    if (next) this.#shown.push(next);
    this.#pose();
  }

  #pose() {
    const { table, record } = this.#mistake;
    this.#verdict = "";
    this.#line = undefined;
    this.#board.show(table, { record, seed: this.game.seed });
    this.table.run(() => {});
  }

  /** @param {string} move */
  #try(move) {
    const { record, played, better } = this.#mistake;
    const moves = { move, played: played.move, better: better.move };
    this.table.run(async (isCurrent) => {
      this.#verdict = "weighing";
      this.table.update();
      const judged = await ponder({ ask: "second-try", ...this.game, record, ...moves }, isCurrent);
      if (!isCurrent()) return;
      this.#verdict = judged.verdict;
      if (judged.verdict === "better") this.#hold();
      this.#board.show(judged.table);
      this.table.update(true);
    });
  }

  #hold() {
    this.#line = [];
    this.#isHeld = true;
  }

  /** @param {() => boolean} isCurrent */
  async #playOut(isCurrent) {
    const { record, better, certain } = this.#mistake;
    const line = /** @type {Frame[]} */ ([]);
    this.#line = line;
    this.#isHeld = false;
    this.table.update();
    const request = { ask: "better-line", ...this.game, record, move: better.move, certain };
    for (const picture of (await ponder(request, isCurrent)).pictures ?? []) {
      if (!isCurrent()) return;
      line.push(picture);
      this.#board.show(picture);
      this.table.update(true);
      await this.table.pause(READING);
    }
  }

  #showBetter = () => {
    this.#verdict = "";
    this.#hold();
    this.#board.show(this.#mistake.table);
    this.table.run(() => {});
  };

  #progress() {
    return html`<progress aria-label=${WORDS.reviewing} aria-live="off" value=${this.#report.progress}></progress>`;
  }

  /** Before the first mistake, and after the last. */
  #summing() {
    const { luck } = this.#report;
    const ending = this.#shown.length ? WORDS.noMoreMistakes : WORDS.noMistakes;
    const body = html`<div class="cl-felt cl-finale" tabindex="-1">
      <p class="cl-invites">${this.#mayFindMore ? WORDS.reviewing : WORDS.reviewOver}</p>
      <div class="cl-actions"><button class="cl-button ${this.#mayFindMore ? "" : "cl-main"}" @click=${this.close}>${WORDS.backToGame}</button></div>
    </div>`;
    const why = luck && !this.#shown.length ? [verdict("near", WORDS.unlucky), luck] : [];
    const said = html`${why[0]}<p data-speak>${ending} ${why[1]}</p>`;
    return { body, status: this.#mayFindMore ? this.#progress() : said };
  }

  #status() {
    const { refusal, frame } = this.#board;
    const { better, reason } = this.#mistake;
    const known = /** @type {keyof typeof WORDS.secondTry} */ (this.#verdict);
    if (refusal) return refused(refusal);
    if (this.#line) {
      const story = this.#line.flatMap(({ said }) => said);
      return html`${verdict("good", known ? WORDS.secondTry[known] : WORDS.betterIs(better.label))}
        <p data-speak>${withChips(reason)}</p><div class="cl-aside">${happenings(story)}</div>`;
    }
    if (this.#verdict === "weighing") return html`<p>${WORDS.thinking}</p>`;
    const tried = known ? verdict(TONES[known], WORDS.secondTry[known]) : nothing;
    return [tried, happenings(frame?.said ?? [])];
  }

  #actions() {
    if (this.#line) {
      const label = this.#next || this.#mayFindMore ? WORDS.next : WORDS.finish;
      const watch = () => this.table.run((isCurrent) => this.#playOut(isCurrent));
      return [
        this.#isHeld ? moveButton("play-out", WORDS.playOut, watch) : nothing,
        moveButton("next", label, () => this.#advance(), !this.#isHeld),
      ];
    }
    const show = moveButton("better", WORDS.showMe, this.#showBetter, Boolean(this.#verdict));
    const again = moveButton("retry", WORDS.tryAgain, () => this.#pose(), false);
    return this.#verdict ? [again, show] : show;
  }

  /** @returns {Omit<import("./widget.js").View, "state">} */
  draw() {
    if (this.#isBetween) return this.#summing();
    const { index, played, better, certain, record } = this.#mistake;
    const count = this.#mayFindMore ? 0 : this.#shown.length + this.#waiting.length;
    const top = html`<div class="cl-head">
      <p class="cl-aside">${WORDS.atMove(index + 1)} · ${certain ? WORDS.coachIsSure : WORDS.coachEstimates}</p>
      <div aria-live="polite"><h3>${WORDS.mistake(this.#shown.length, count)}</h3>
        <p data-speak>${withChips(WORDS.youChose(played.label))}</p></div>
    </div>`;
    const last = this.#line?.at(-1);
    const news = last?.verdict ?? last?.said[0];
    const pointed = this.#line && !last ? better.cards : [];
    const parts = { pointed, prompt: news ? worded(news) : "", actions: this.#actions() };
    const playOn = () => this.table.playOn(record, this.game.seat);
    return {
      scene: this.#mistake,
      top,
      ...this.#board.draw({ ladder: this.ladder, ...parts }),
      status: this.#status(),
      tools: [
        toolButton(WORDS.backToGame, this.close),
        toolButton(WORDS.playOn, playOn),
        toolButton(WORDS.skipMistake, () => this.#advance()),
      ],
    };
  }
}
