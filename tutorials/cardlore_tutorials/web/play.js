// One game on the table: its moves, the computer's replies, the screen between people, its tools.
import { Board } from "./board.js";
import { withChips } from "./cards.js";
import { Coach } from "./coach.js";
import {
  happenings,
  moveButton,
  refused,
  ruling,
  select,
  toolButton,
  verdict,
  worded,
} from "./controls.js";
import { ponder } from "./engine.js";
import { html, nothing } from "./lit.js";
import { ruleLink } from "./page.js";
import { choose, setting } from "./progress.js";
import { drawSheet } from "./sheet.js";
import { sortField } from "./sorting.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").GameFrame} GameFrame */
/** @typedef {import("./types.js").Seating} Seating */

const MOST_SENTENCES = 8;

/** @param {Seating} seating */
export const isShared = ({ people, open }) => people.filter(Boolean).length > 1 && !open;

export class Play {
  /** A match can be left at the end of any deal, and then stands as it is. */
  hasStopped = false;
  /** It came from a link or a lesson. */
  isVisiting = false;
  /** Another tab is playing this game, and it alone saves until someone moves here. */
  isFollowing = false;
  /** How a game of pure luck plays itself. @type {"" | "auto" | "skip"} */
  #autoPlay = "";
  /** For each seat, the turn from which its person has yet to be told what happened. @type {number[]} */
  #toldUpTo;
  #board;
  /** While a deal is being reviewed. @type {Coach | undefined} */
  #coach;

  /**
   * @param {import("./table.js").Table} table
   * @param {Seating} seating
   * @param {GameFrame} frame
   */
  constructor(table, seating, frame) {
    this.table = table;
    this.seating = seating;
    this.frame = frame;
    this.#toldUpTo = seating.people.map(() => frame.turns - (table.guest?.exhibit ? 0 : 1));
    this.#board = new Board(table, (move) => this.#advance({ move }, true));
  }

  get isOver() {
    return Boolean(this.frame.result) || this.hasStopped;
  }

  /** Whether one person's hand is showing, in company. */
  get isPrivate() {
    return isShared(this.seating) && !this.frame.curtain && !this.isOver;
  }

  /** Whether the hands are hidden until the person to move has the device. */
  get #isPassingOn() {
    const { curtain, actor } = this.frame;
    return curtain && actor !== null && Boolean(this.seating.people[actor]);
  }

  /** An exhibit waits to be looked at, even if the next move needs no tap. */
  get #isHeld() {
    return this.frame === this.table.guest?.exhibit?.frame && Boolean(this.#automatic(this.frame));
  }

  /** Puts the position on the board. Unless it is live, nothing can be tapped. */
  show(isLive = true) {
    const position = { record: this.frame.record, seed: this.seating.seed };
    this.#board.show(this.frame, isLive && !this.#isHeld ? position : undefined);
  }

  /**
   * Takes the game up again. Anyone may have the device by now, so the hands are hidden.
   * @param {() => void} onReady
   */
  takeUp(onReady) {
    this.table.run(async (isCurrent) => {
      const frame = await this.#ask({ curtain: true }, isCurrent);
      if (isCurrent()) onReady();
      await this.playOut(frame, isCurrent);
    });
  }

  /** @type {(change: object, isCurrent: () => boolean) => Promise<any>} */
  #ask(change, isCurrent) {
    const { record, seat, curtain } = this.frame;
    const since = setting("child") ? undefined : this.#toldUpTo[seat];
    this.table.needEngine();
    const request = { ask: "table", ...this.seating, record, seat, curtain, since };
    return ponder({ ...request, log: this.table.showsLog, ...change }, isCurrent);
  }

  /** @type {(change: object, isOwnMove?: boolean) => void} */
  #advance(change, isOwnMove = false) {
    const from = this.frame;
    if (isOwnMove) this.#toldUpTo[from.seat] = from.turns;
    if (isOwnMove) this.isFollowing = false;
    this.table.run(async (isCurrent) => {
      // A retry after a failure starts from wherever the game had got to.
      await this.playOut(await this.#ask(this.frame === from ? change : {}, isCurrent), isCurrent);
    });
  }

  /**
   * The move that needs no tap: the computer's, or the pass of someone who can only pass.
   * @param {GameFrame} frame
   */
  #automatic({ actor, pause, idle }) {
    if (actor !== null && this.#autoPlay === "skip") return { skip: true, since: undefined };
    if (actor !== null && this.#autoPlay) return { bot: this.seating.level, since: undefined };
    if (actor === null || pause || this.#isPassingOn) return undefined;
    if (idle) return { move: idle };
    return this.seating.people[actor] ? undefined : { bot: this.seating.level };
  }

  /** @type {(first: GameFrame, isCurrent: () => boolean) => Promise<void>} */
  async playOut(first, isCurrent) {
    for (let frame = first; isCurrent(); ) {
      if (this.table.followOtherTab()) return;
      this.frame = frame;
      const automatic = this.#automatic(frame);
      this.show(!automatic && !frame.pause);
      this.table.save(this);
      this.table.update(true);
      if (!automatic) return;
      [frame] = await Promise.all([
        this.#ask(automatic, isCurrent),
        this.#autoPlay === "skip" || this.table.pause(),
      ]);
    }
  }

  /** @param {number} seat */
  #review(seat) {
    const { record, ladder } = this.frame;
    const { people, seed } = this.seating;
    const close = () => {
      this.#coach = undefined;
    };
    this.#coach = new Coach(this.table, { record, seed, people, seat }, ladder, close);
    this.table.update();
  }

  /** Ends any review, which would otherwise think on unseen. */
  leave() {
    this.#coach?.close();
  }

  /** The people whose last deal can be reviewed now, by seat. */
  get #reviewable() {
    const { result, pause, isPureLuck } = this.frame;
    if (!(result || pause) || isPureLuck || this.table.guest?.exhibit) return [];
    return this.seating.people.flatMap((name, seat) => (name ? [seat] : []));
  }

  /** @param {GameFrame} frame */
  #actions(frame) {
    const [seat, ...others] = this.#reviewable;
    const review =
      seat === undefined || others.length
        ? nothing
        : html`<button class="cl-button" @click=${() => this.#review(seat)}>${WORDS.review}</button>`;
    if (this.isOver) {
      if (this.table.guest?.exhibit) return nothing;
      return html`${review}<button class="cl-button cl-main" @click=${() => this.table.choose()}>${WORDS.newGame}</button>`;
    }
    if (this.#isHeld) return moveButton("play-on", WORDS.playOn, () => this.#advance({}));
    if (this.#isPassingOn) {
      return moveButton("reveal", WORDS.iAm(frame.names[frame.seat]), () =>
        this.#advance({ curtain: false }),
      );
    }
    // Everyone has been looking at the scores, so even the dealer's new hand starts out hidden.
    const deal = () => this.#advance({ bot: this.seating.level, curtain: true }, true);
    const stop = html`<button class="cl-button" @click=${() => this.#stop(frame)}>${WORDS.stopHere}</button>`;
    return frame.pause ? [stop, review, moveButton("deal", WORDS.carryOn, deal)] : nothing;
  }

  /** @param {GameFrame} frame */
  #stop(frame) {
    if (!confirm(WORDS.confirmStop)) return;
    this.hasStopped = true;
    this.isFollowing = false;
    this.table.run((isCurrent) => this.playOut(frame, isCurrent));
  }

  /** @param {GameFrame} frame */
  #prompt({ verdict: end, names, seat, actor, pause, standing }) {
    if (end) return worded(end);
    if (this.hasStopped) return standing ? worded(standing) : "";
    if (this.#isPassingOn) return WORDS.passTo(names[seat]);
    if (this.#isHeld) return "";
    return actor === null || actor === seat || pause ? "" : WORDS.waitingFor(names[actor]);
  }

  /** @param {GameFrame} frame */
  #status(frame) {
    const { refusal } = this.#board;
    const exhibit = this.table.guest?.exhibit;
    if (refusal) return refused(refusal);
    if (this.#board.hint) return this.#board.drawHint();
    if (frame === exhibit?.frame) return ruling(exhibit);
    const asked = this.#isPassingOn || this.hasStopped ? this.#prompt(frame) : this.#board.prompt;
    return [
      happenings(frame.said.slice(-MOST_SENTENCES)),
      frame.verdict
        ? [
            verdict("good", worded(frame.verdict)),
            html`<p>${WORDS.rule(ruleLink(frame.verdict.rule))}</p>`,
          ]
        : nothing,
      asked ? html`<p class="cl-unseen" data-speak>${asked}</p>` : nothing,
    ];
  }

  /** @param {"" | "auto" | "skip"} way */
  #setAutoPlay(way) {
    this.#autoPlay = way;
    this.#advance({}, true);
  }

  /** @param {GameFrame} frame */
  #autoPlayTools({ isPureLuck, result }) {
    if (!isPureLuck) return nothing;
    return [
      toolButton(
        this.#autoPlay && !result ? WORDS.pause : WORDS.autoPlay,
        () => this.#setAutoPlay(this.#autoPlay ? "" : "auto"),
        !result,
      ),
      toolButton(WORDS.skip, () => this.#setAutoPlay("skip"), !result),
    ];
  }

  #undo() {
    this.#autoPlay = "";
    this.isFollowing = false;
    this.#advance({ undo: true, curtain: true });
  }

  /** @param {GameFrame} frame */
  #tools(frame) {
    /** @param {Event} event */
    const toggleLog = (event) => {
      this.table.showsLog = /** @type {HTMLDetailsElement} */ (event.target).open;
      if (this.table.showsLog && !frame.log) this.#advance({});
    };
    const entries = frame.log?.map(
      ({ rule, text }) => html`<li>${withChips(text)} ${ruleLink(rule)}</li>`,
    );
    const occasion = {
      seed: this.seating.seed,
      seat: this.seating.people.findIndex(Boolean),
      isOver: this.isOver,
      isShared: isShared(this.seating),
    };
    const reviews = this.#reviewable.map((seat) =>
      toolButton(WORDS.reviewFor(frame.names[seat]), () => this.#review(seat)),
    );
    return html`${this.#autoPlayTools(frame)}${frame.isPureLuck ? nothing : toolButton(WORDS.hint, this.#board.askForHint, this.#board.isLive)}
      ${toolButton(WORDS.undo, () => this.#undo(), frame.canUndo && !this.hasStopped)}
      ${this.table.guest?.exhibit ? toolButton(WORDS.restart, () => this.table.run(() => this.table.begin())) : toolButton(WORDS.newGame, () => this.table.choose())}
      ${reviews.length > 1 ? reviews : nothing}
      ${frame.zones.some(({ layout }) => layout === "fan") ? sortField() : nothing}
      ${frame.seats.length > 1 ? select(WORDS.pace, Object.entries(WORDS.paces), setting("pace"), (pace) => choose("pace", pace)) : nothing}
      ${drawSheet(frame)}
      <details class="cl-drawer" .open=${this.table.showsLog} @toggle=${toggleLog}><summary>${WORDS.log}</summary>
        <div class="cl-log" role="group" aria-label=${WORDS.log} tabindex="0"><ol>${entries}</ol></div>
      </details>
      ${this.table.guest ? nothing : this.table.sharing.draw(frame, occasion)}`;
  }

  /** @returns {Omit<import("./widget.js").View, "state">} */
  draw() {
    if (this.#coach) return this.#coach.draw();
    const { frame } = this;
    const parts = {
      ladder: frame.ladder,
      prompt: this.#prompt(frame),
      actions: this.#actions(frame),
    };
    return {
      scene: frame.deal,
      ...this.#board.draw(parts),
      status: this.#status(frame),
      tools: this.#tools(frame),
    };
  }
}
