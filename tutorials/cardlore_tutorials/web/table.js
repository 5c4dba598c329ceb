// Which game is on the table: a new deal, a saved game, a link, or a lesson's position.
import { baseOf } from "./bases.js";
import { areChosen, choice, chooseOptions, hasChosen, readOptions } from "./choices.js";
import { moveButton, toolButton, verdict } from "./controls.js";
import { ask, Rejection } from "./engine.js";
import { forgetLink, linkedDeal } from "./links.js";
import { html, nothing } from "./lit.js";
import { chosenBase } from "./page.js";
import { isShared, Play } from "./play.js";
import { SavedGames } from "./saved-games.js";
import { SetupForm } from "./setup.js";
import { Sharing } from "./sharing.js";
import { drawUnfinished, drawWayBack } from "./unfinished.js";
import { Widget } from "./widget.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").GameFrame} GameFrame */
/** @typedef {import("./types.js").Seating} Seating */
/** @typedef {import("./saved-games.js").Listed} Listed */

export class Table extends Widget {
  /** The drawers stay open from one game to the next. */
  showsLog = false;
  /** @type {Sharing} */
  sharing = new Sharing(this);
  /** @type {SetupForm} */
  #form = this.#newForm();
  #saved = new SavedGames(this.progress);
  /** @type {Play | undefined} */
  #play;
  #isChoosing = true;
  #problem = "";
  /** While the table sets the page's house rules, it does not follow them. */
  #isLeading = false;

  get #base() {
    return this.guest ? "" : chosenBase();
  }

  #newForm(base = this.#base) {
    return new SetupForm(this, this.data.setups[base]);
  }

  /** @returns {boolean} */
  get isPrivate() {
    return Boolean(this.#play?.isPrivate);
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    addEventListener("hashchange", () => this.#openLink(), { signal });
    const changeBase = () => this.#form.setup === this.data.setups[this.#base] || this.begin();
    addEventListener("cardlore-base", changeBase, { signal });
    choice.addEventListener("change", () => this.#followOptions(true), { signal });
    addEventListener("cardlore-options", () => this.#followOptions(false), { signal });
    /** @param {Event} event */
    const playOn = (event) => {
      const { record, seat } = /** @type {CustomEvent} */ (event).detail;
      this.playOn(record, seat);
      this.#comeIntoView();
    };
    addEventListener("cardlore-play-on", playOn, { signal });
  }

  /** Starts a game from a position. The one on the table is kept. @type {(record: string, seat: number) => void} */
  playOn(record, seat) {
    this.#visit(record, this.#form.seatingAlone(seat));
  }

  begin() {
    if (this.guest?.exhibit) return this.#exhibit(this.guest.exhibit);
    this.#form = this.#newForm();
    this.#saved = new SavedGames(this.progress);
    this.#play?.leave();
    this.#play = undefined;
    this.choose();
    if (this.#openLink()) return;
    const saved = this.#saved.toResume(({ record }) => this.#fitsAddress(record));
    if (saved) this.#resume(saved);
  }

  /** @param {string} record */
  #fitsAddress(record) {
    if ((baseOf(this.data.setups, record) ?? "") !== this.#base) return false;
    const options = readOptions(/^options: (.*)$/m.exec(record)?.[1] ?? "", " ");
    return !this.#form.panel || !hasChosen() || areChosen(this.#form.setup, options);
  }

  /**
   * A game by other house rules than the page's is kept, and makes way for the form.
   * @param {boolean} isNewChoice It also ends the wait for a game that was about to open.
   */
  #followOptions(isNewChoice) {
    const form = this.#form;
    if (!form.panel) return;
    form.followPage();
    if (this.#isLeading) return;
    const playing = this.#isChoosing ? undefined : this.#play;
    if (playing ? !areChosen(form.setup, playing.frame.options) : isNewChoice) this.choose();
    else if (!playing) this.update();
  }

  /** @param {GameFrame} frame */
  #leadOptions({ options }) {
    this.#isLeading = true;
    if (this.#form.panel) chooseOptions(this.#form.setup, options);
    this.#isLeading = false;
  }

  catchUp() {
    if (this.#isChoosing || !this.followOtherTab()) this.update();
  }

  /** Takes up the moves of another tab that has played on in this game, and says whether one has. */
  followOtherTab() {
    const { newer } = this.#saved;
    if (newer) this.#resume(newer, true);
    return Boolean(newer);
  }

  /** @param {Play} play */
  save({ seating, frame, isOver, isVisiting, isFollowing }) {
    const isLostAlone = frame.seats.length === 1 && !frame.result?.winners.length;
    if (isOver && !isLostAlone && !this.guest) this.progress.set("star-game", true);
    if (!isFollowing) this.#saved.save({ ...seating, record: frame.record, isOver, isVisiting });
  }

  /** @param {import("./types.js").Exhibit} exhibit */
  #exhibit({ frame, people, seed }) {
    this.#play = new Play(this, { people, seed, level: "normal", open: false }, frame);
    this.#play.show();
    this.#isChoosing = false;
    this.update();
  }

  #comeIntoView() {
    this.scrollIntoView();
    /** @type {HTMLElement | null} */ (this.querySelector(".cl-felt"))?.focus({
      preventScroll: true,
    });
  }

  #openLink() {
    const deal = linkedDeal();
    if (deal === undefined) return false;
    if (typeof deal === "string") this.choose(deal);
    else this.#openDeal(deal);
    this.#comeIntoView();
    return true;
  }

  /** @param {{seed: number, record: string, seat?: number}} deal */
  #openDeal({ seed, record, seat = 0 }) {
    // The link to a game that people are playing on this device would show one of their hands.
    const own = this.progress
      .games()
      .find((game) => game.seed === seed && isShared(game) && !game.isOver);
    if (own) this.#resume(own);
    else this.#visit(record, { ...this.#form.seatingForLink(seat), seed }, () => WORDS.badLink);
  }

  /** Shows the form for a new game. */
  choose(problem = "") {
    this.#play?.leave();
    this.#isChoosing = true;
    this.#problem = problem;
    this.run(() => {});
  }

  #deal() {
    const isUnplayed = this.#play && !this.#play.frame.canUndo;
    this.#start({ fields: this.#form.fields }, this.#form.seating, ({ frame }) => {
      if (isUnplayed && !this.#saved.newer) this.#saved.remove();
      this.#saved.begin(frame.record);
    });
  }

  /** @type {(record: string, seating: Seating, onRejection?: () => string) => void} */
  #visit(record, seating, onRejection) {
    const sitDown = (/** @type {Play} */ play) => {
      this.#saved.begin(play.frame.record);
      play.isVisiting = true;
    };
    this.#start({ record }, seating, sitDown, onRejection);
  }

  /** @param {Listed} game */
  #resume(game, isFollowing = false) {
    const sitDown = (/** @type {Play} */ play) => {
      this.#saved.resume(game);
      play.hasStopped = Boolean(game.isOver) && !play.frame.result;
      play.isVisiting = Boolean(game.isVisiting);
      play.isFollowing = isFollowing;
    };
    this.#start({ record: game.record }, game, sitDown, ({ message, cause }) => {
      this.#saved.giveUp(game);
      return WORDS.badSave(cause ? message : ""); // Only a message that stands in is for players.
    });
  }

  /**
   * @param {{record: string} | {fields: object}} game
   * @param {Seating} seating
   * @param {(play: Play) => void} sitDown Called once the engine has accepted the game.
   * @param {(refusal: Rejection) => string} [onRejection] Gives what to tell the reader.
   */
  #start(game, { people, seed, level, open }, sitDown, onRejection = ({ message }) => message) {
    this.#play?.leave();
    this.run(async (isCurrent) => {
      this.needEngine();
      const request = { ask: "table", ...game, people, seed, open, log: this.showsLog };
      /** @type {GameFrame} */
      let frame;
      try {
        frame = await ask({ ...request, seat: people.findIndex(Boolean), curtain: true });
        if (!isCurrent()) return;
        this.#switchBaseFor(frame);
        this.#leadOptions(frame);
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        if (isCurrent()) this.choose(onRejection(error));
        return;
      }
      this.#play = new Play(this, { people, seed, level, open }, frame);
      this.#isChoosing = false;
      sitDown(this.#play);
      await this.#play.playOut(frame, isCurrent);
    });
  }

  /**
   * The page shows the rules that the game on its table is played by.
   * @param {GameFrame} frame
   */
  #switchBaseFor({ record }) {
    const base = baseOf(this.data.setups, record);
    if (base === undefined) throw new Rejection(WORDS.badLink);
    forgetLink();
    if (base === this.#base) return;
    this.#form = this.#newForm(base);
    /** @type {import("./bases.js").Bases | null} */ (
      document.querySelector("cardlore-bases")
    )?.switchTo(base);
  }

  /** @returns {import("./widget.js").View} */
  view() {
    const play = this.#play;
    const { others } = this.#saved;
    /** @param {Listed} game */
    const resume = (game) => {
      this.#saved.putFirst(game.item);
      this.#resume(game);
    };
    const unfinished = drawUnfinished(others, resume, ({ item }) => this.#saved.remove(item));
    const wayBack = drawWayBack(others, resume);
    this.toggleAttribute("data-shared", Boolean(play && isShared(play.seating)));
    this.toggleAttribute("data-repeats", !this.#isChoosing && Boolean(play?.frame.isPureLuck));
    if (play && !this.#isChoosing) {
      const { tools, ...stage } = play.draw();
      return {
        ...stage,
        state: play.isOver ? "over" : "playing",
        tools: [tools, unfinished],
        foot: play.isVisiting ? wayBack : nothing,
      };
    }
    const problem = this.#form.problem || this.#problem;
    const invitation = this.#form.isForOne ? WORDS.invitationAlone : WORDS.invitation;
    const canGoBack = play && !play.isOver;
    const goBack = () =>
      play?.takeUp(() => {
        this.#leadOptions(play.frame);
        this.#isChoosing = false;
      });
    return {
      state: "idle",
      body: this.#form.draw(moveButton("deal", WORDS.deal, () => this.#deal())),
      status: problem ? verdict("bad", problem) : html`<p>${invitation}</p>`,
      tools: [canGoBack ? toolButton(WORDS.backToGame, goBack) : nothing, unfinished],
      foot: canGoBack ? nothing : wayBack,
    };
  }
}
