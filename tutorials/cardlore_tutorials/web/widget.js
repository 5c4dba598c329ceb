// What the lesson, the quiz and the table share: redrawing, focus, the status line, reading aloud.
import { exportReminder } from "./backup.js";
import { toolButton } from "./controls.js";
import { EngineFailure, engine } from "./engine.js";
import { html, nothing, render } from "./lit.js";
import { withTravel } from "./motion.js";
import { citing, pageData } from "./page.js";
import { choose, Progress, setting } from "./progress.js";
import { chosenVoice, hush, speak, spokenPhrases } from "./speech.js";
import { Stage } from "./stage.js";
import { changes } from "./store.js";
import { voiceOffer } from "./voices.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").Passage} Passage */
/**
 * @typedef {object} View The parts of a widget, from the top.
 * @property {string} state
 * @property {unknown} [scene] It changes when the cards are laid out afresh.
 * @property {unknown} [top]
 * @property {unknown} [body]
 * @property {unknown} [status]
 * @property {unknown} [way] With one, all of these keep to one screen.
 * @property {unknown} [tools]
 * @property {unknown} [foot]
 */

/** @type {Record<string, number>} */
const PAUSES_MS = { slow: 1800, normal: 900, fast: 350, instant: 0 };
/** How many pauses a move takes when it comes with a sentence to read. */
export const READING = 2;
const FOCUS_ORDER = [
  ".cl-main[data-move]",
  "[data-card][data-leads]",
  ".cl-way [data-move]",
  "[data-card]",
  "[data-move]",
  ".cl-own button",
  ".cl-felt",
  "button",
];
const PUBLIC_NEWS = ".cl-verdict, .cl-unseen[data-speak]";
const LOUDSPEAKER = html`<svg class="cl-icon" viewBox="0 0 24 24" aria-hidden="true"
  ><path d="M3 9h4l5-4v14l-5-4H3zM15.5 8.5a5 5 0 0 1 0 7M18.5 5.5a9 9 0 0 1 0 13"></path></svg>`;
const looks = () =>
  JSON.stringify([setting("child"), setting("readAloud"), setting("pace"), setting("sort")]);

/** The widget last touched. It alone reads aloud. @type {Widget | undefined} */
let speaker;

export class Widget extends HTMLElement {
  /** How many sentences of each passage a child has been through. @type {Map<Passage, number>} */
  #heard = new Map();
  /** @type {WeakMap<Element, string>} */
  #spoken = new WeakMap();
  /** @type {Promise<unknown>} */
  #speaking = Promise.resolve();
  /** @type {{error: Error, retry: () => void} | undefined} */
  #failure;
  #listening = new AbortController();
  #isWaiting = false;
  #work = 0;
  #looks = looks();
  #lacksVoice = false;
  #stage = new Stage(this);
  /** Whether it is as tall as what it holds, as where it shares the screen. */
  isLoose = false;
  /** Where it finds its page's rules, if not as they are shown. @type {import("./page.js").Rules | undefined} */
  cites;

  /** @param {import("./types.js").Guest} [guest] Given when the game is not the page's own. */
  constructor(guest) {
    super();
    this.guest = guest;
    this.isLoose = Boolean(guest?.exhibit);
    /** @type {import("./types.js").PageData} */
    this.data = guest
      ? {
          game: guest.keptAs ?? "",
          playable: true,
          ladder: guest.ladder,
          setups: { "": guest.setup },
          steps: [],
          questions: [],
        }
      : pageData();
    this.progress = new Progress(this.data.game);
  }

  connectedCallback() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    if (this.querySelector(".cl-fallback")) this.replaceChildren();
    changes.addEventListener("change", () => this.#followSettings(), { signal });
    engine.addEventListener("change", () => this.#isWaiting && this.update(), { signal });
    this.addEventListener("click", () => this.#takeFloor(), { signal, capture: true });
    this.progress = new Progress(this.data.game);
    this.#stage.listen(signal, () => this.update());
    this.listen(signal);
    this.begin();
  }

  disconnectedCallback() {
    this.#listening.abort();
    this.#work++;
  }

  /** Starts from the learner's progress. */
  begin() {}

  /** Takes up whatever another tab has added to that progress. */
  catchUp() {}

  /** Whether what is shown is for one person's eyes, in company. It is then not read aloud. */
  get isPrivate() {
    return false;
  }

  /** @param {AbortSignal} _untilDisconnected */
  listen(_untilDisconnected) {}

  /** @returns {View} */
  view() {
    return { state: "idle" };
  }

  #followSettings() {
    if (this.progress.learner !== setting("learner")) {
      this.progress = new Progress(this.data.game);
      this.begin();
    } else {
      this.catchUp();
      if (this.#looks !== looks() || this.dataset.state === "over") this.update();
    }
  }

  #takeFloor() {
    hush();
    speaker = this;
  }

  /**
   * Runs work that may wait. Later work ends it: `isCurrent` then says no.
   * @param {(isCurrent: () => boolean) => Promise<void> | void} work
   */
  async run(work) {
    const own = ++this.#work;
    const isCurrent = () => own === this.#work;
    this.#failure = undefined;
    this.#isWaiting = false;
    try {
      await work(isCurrent);
    } catch (error) {
      if (!(error instanceof EngineFailure)) throw error;
      if (isCurrent()) this.#failure = { error, retry: () => this.run(work) };
    }
    if (!isCurrent()) return;
    this.#isWaiting = false;
    this.update();
  }

  /** Shows how loading goes, for work that needs the engine before it is ready. */
  needEngine() {
    this.#isWaiting = true;
    if (!engine.ready) this.update();
  }

  /** Waits between moves, at the reader's pace, and for a voice to finish. */
  async pause(times = 1) {
    await Promise.all([
      new Promise((done) => setTimeout(done, times * (PAUSES_MS[setting("pace")] ?? 0))),
      this.#speaking,
    ]);
  }

  /** @param {boolean} [cardsMoved] */
  update(cardsMoved = false) {
    this.#looks = looks();
    const focused = document.activeElement;
    const hadFocus = focused instanceof HTMLElement && this.contains(focused);
    const draw = () => {
      const rules = this.guest?.rules ?? this.cites;
      const view = citing(rules, () => this.view());
      render(this.#template(view), this);
      this.#stage.settle(view.scene);
    };
    if (cardsMoved) withTravel(this, draw);
    else draw();
    if (hadFocus) this.#keepFocus(focused);
    this.#readNews();
  }

  /** @param {View} view */
  #template({ state, top, body, status, way, tools, foot }) {
    const isLoading = this.#isWaiting && !engine.ready;
    this.dataset.state = this.#failure ? "failed" : isLoading ? "loading" : state;
    const isScreen = Boolean(way) && !this.isLoose;
    return html`<div class="cl-stage ${isScreen ? "cl-screen" : ""}">${top}${body}
      <div class="cl-status" role="status" aria-atomic="false">
        ${this.#failure ? this.#failed(this.#failure) : isLoading ? this.#loading() : status}
        ${this.#lacksVoice ? voiceOffer(() => this.#toggleVoice()) : nothing}
      </div>${way}</div>
      <div class="cl-tools">
        ${tools}
        <button class="cl-tool" aria-pressed=${setting("readAloud")} title=${WORDS.readAloud}
          @click=${() => this.#toggleVoice()}>${LOUDSPEAKER}<span class="cl-if-room">${WORDS.readAloud}</span></button>
        ${isScreen || this.#stage.isFull ? this.#stage.fillButton(() => this.update()) : nothing}
      </div>
      ${foot}${state === "over" && !this.guest ? exportReminder() : nothing}`;
  }

  #loading() {
    return html`<p>${WORDS.loading}</p>
      <progress aria-label=${WORDS.loading} aria-live="off" value=${engine.progress * 0.9}></progress>`;
  }

  /** @param {{error: Error, retry: () => void}} failure */
  #failed({ error, retry }) {
    return html`<p title=${error.cause ?? nothing}>${error.message} ${WORDS.stillWorks}</p>${toolButton(WORDS.tryAgain, error.message === WORDS.siteUpdated ? () => location.reload() : retry)}`;
  }

  /** @param {HTMLElement} focused */
  #keepFocus(focused) {
    const isParked =
      focused.matches(".cl-felt") ||
      (focused.matches(".cl-card") && this.querySelector("[data-move=next]"));
    const best = () => FOCUS_ORDER.map((selector) => this.querySelector(selector)).find(Boolean);
    const next = focused.isConnected && !isParked ? focused : best();
    if (next instanceof HTMLElement && next !== document.activeElement)
      next.focus({ preventScroll: true });
  }

  #toggleVoice() {
    this.#lacksVoice = !setting("readAloud") && !chosenVoice();
    this.#spoken = new WeakMap();
    if (this.#lacksVoice) this.update();
    else choose("readAloud", !setting("readAloud"));
  }

  #readNews() {
    if (speaker !== this || !setting("readAloud")) return;
    for (const part of this.querySelectorAll(this.isPrivate ? PUBLIC_NEWS : "[data-speak]")) {
      const phrases = spokenPhrases(part);
      const text = JSON.stringify(phrases);
      if (this.#spoken.get(part) === text) continue;
      this.#spoken.set(part, text);
      this.#speaking = speak(phrases).then((ended) => {
        const isStillShown =
          ended && part.isConnected && JSON.stringify(spokenPhrases(part)) === text;
        if (isStillShown) part.querySelector(".cl-more")?.dispatchEvent(new Event("click"));
      });
    }
  }

  /** Starts every passage from its first sentence again. */
  rewind() {
    this.#heard.clear();
  }

  /**
   * A passage of the page's: whole, or for a child one sentence at a time.
   * @param {Passage | undefined} passage
   * @param {boolean} [isTask] A task may end in a remark, so its last sentence keeps the one before.
   */
  say(passage, isTask = false) {
    if (!passage) return nothing;
    if (!setting("child"))
      return html`<div class="cl-says" data-speak .innerHTML=${passage.adult}></div>`;
    const at = this.#heard.get(passage) ?? 0;
    const goOn = () => {
      this.#heard.set(passage, at + 1);
      this.update();
    };
    const before = isTask && at === passage.child.length - 1 && passage.child[at - 1];
    return html`${before ? html`<p class="cl-says cl-said" aria-live="off" .innerHTML=${before}></p>` : nothing}
    <div class="cl-says cl-one-sentence" data-speak>
      <p .innerHTML=${passage.child[at]}></p>
      ${at + 1 < passage.child.length ? html`<button class="cl-button cl-main cl-more" data-move="more" @click=${goOn}>${WORDS.more}</button>` : nothing}
    </div>`;
  }
}
