// One screen for what is asked, the cards, the answer to the last tap and the way on.
import { withChips } from "./cards.js";
import { html, nothing } from "./lit.js";
import { WORDS } from "./words.js";

/** The styles have this many sizes of card below the largest. */
const TIGHTEST = 5;
const HOLDERS = ".cl-seat, .cl-middle, .cl-tableau, .cl-spots, .cl-answers";
const SCROLLED = ".cl-head, .cl-status, .cl-play, .cl-own";

/**
 * What is asked of the player, and the buttons. It keeps its place at the foot of the stage.
 * @type {(prompt: string, actions: unknown, repeats?: boolean) => unknown}
 */
export const wayOn = (prompt, actions, repeats = false) =>
  html`<div class="cl-way"><p class="cl-prompt">${withChips(prompt)}</p>
    <div class="cl-actions" ?data-repeats=${repeats}>${actions ?? nothing}</div></div>`;

/**
 * How much of a part lies out of sight, beyond rounding. A card on its way there does not count.
 * @param {Element | null} part
 */
function excess(part) {
  if (!part) return 0;
  const { top } = part.getBoundingClientRect();
  const ends = [...part.querySelectorAll(HOLDERS)].map(
    (holder) => holder.getBoundingClientRect().bottom - top + part.scrollTop,
  );
  const hidden = (ends.length ? Math.max(...ends) : part.scrollHeight) - part.clientHeight;
  return hidden > 1 ? Math.ceil(hidden) : 0;
}

export class Stage {
  /** @type {unknown} */
  #scene;
  #told = "";
  /** A button on the stage has been used, so all of it is wanted in sight. */
  #isAttended = false;
  /** The widget has been tapped since its scene began, so the next scene is the reader's doing. */
  #isUsed = false;

  /** @param {HTMLElement} widget */
  constructor(widget) {
    this.widget = widget;
  }

  get #element() {
    return /** @type {HTMLElement} */ (this.widget.querySelector(".cl-stage"));
  }

  get isFull() {
    return this.widget.hasAttribute("data-full");
  }

  /** @type {(signal: AbortSignal, redraw: () => void) => void} */
  listen(signal, redraw) {
    const { widget } = this;
    const leave = () => this.isFull && this.fill(false, redraw);
    /** @param {Event} event */
    const follow = ({ target }) => {
      if (!(target instanceof Element)) return;
      this.#isUsed = true;
      // A control that is tapped again and again must stay under the finger.
      const mayScroll = !target.closest("[data-repeats]");
      if (mayScroll && target.closest(".cl-stage button")) this.#isAttended = true;
      if (target.closest("a[href]")) leave();
    };
    widget.addEventListener("click", follow, { signal, capture: true });
    addEventListener("keydown", ({ key }) => key === "Escape" && leave(), { signal });
    /** @param {FocusEvent} event */
    const stayOrLeave = ({ target }) =>
      (target instanceof Node && widget.contains(target)) || leave();
    addEventListener("focusin", stayOrLeave, { signal });
    addEventListener("resize", () => this.#element && this.#fit(0), { signal });
    signal.addEventListener("abort", () => this.isFull && this.#cover(false));
  }

  /** @param {boolean} isFull */
  #cover(isFull) {
    // The page keeps its length, and so its place, while the widget is lifted out of it.
    this.widget.parentElement?.style.setProperty(
      "min-height",
      isFull ? `${this.widget.offsetHeight}px` : null,
    );
    this.widget.toggleAttribute("data-full", isFull);
    document.documentElement.toggleAttribute("data-cl-covered", isFull);
  }

  /** @type {(isFull: boolean, redraw: () => void) => void} */
  fill(isFull, redraw) {
    this.#cover(isFull);
    this.#scene = undefined;
    this.#isUsed = false;
    redraw();
  }

  /** @param {() => void} redraw */
  fillButton(redraw) {
    const path = this.isFull
      ? "M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5"
      : "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5";
    return html`<button class="cl-tool" aria-pressed=${this.isFull} title=${WORDS.fullScreen}
      @click=${() => this.fill(!this.isFull, redraw)}><svg class="cl-icon" viewBox="0 0 24 24" aria-hidden="true"
      ><path d=${path}></path></svg><span class="cl-if-room">${WORDS.fullScreen}</span></button>`;
  }

  /**
   * Fits the stage to what has just been drawn. Within one `scene` the cards never grow again.
   * @param {unknown} scene
   */
  settle(scene) {
    const isNew = scene !== this.#scene;
    this.#scene = scene;
    if (isNew) this.#element.querySelector(".cl-head")?.scrollTo(0, 0);
    this.#fit(isNew ? 0 : Number(this.#element.dataset.fit ?? 0));
    this.#showNews();
    if (isNew) this.#showStart();
    if (this.#isAttended && this.#element.querySelector(".cl-way")) {
      const { top, bottom } = this.#element.getBoundingClientRect();
      if (bottom > 0 && top < innerHeight) this.#element.scrollIntoView({ block: "nearest" });
      this.#isAttended = false;
    }
  }

  /** A scene is read from its top, which the theme's bar hides from one who scrolled to the tools. */
  #showStart() {
    const stage = this.#element;
    const { top } = stage.getBoundingClientRect();
    const isCovered = top < Number.parseFloat(getComputedStyle(stage).scrollMarginTop) - 1;
    const isLoose = stage.matches(":not(.cl-screen)") && stage.querySelector(".cl-way");
    const isNear = this.widget.getBoundingClientRect().bottom > -innerHeight;
    if (this.#isUsed && isCovered && isNear && !isLoose) stage.scrollIntoView();
    this.#isUsed = false;
  }

  /** @param {number} from */
  #fit(from) {
    const stage = this.#element;
    const play = stage.querySelector(".cl-play");
    stage.style.removeProperty("--cl-spare");
    for (let size = from; size <= TIGHTEST; size++) {
      if (stage.dataset.fit !== `${size}`) stage.dataset.fit = `${size}`;
      if (!excess(play) && !excess(stage.querySelector(".cl-head"))) break;
    }
    // Once no card is to be tapped, a long explanation may have any room that the felt can spare.
    const wanted = stage.querySelector("[data-card]")
      ? 0
      : excess(stage.querySelector(".cl-status"));
    const isExplained = stage.querySelector(".cl-verdict");
    if (wanted && isExplained) {
      stage.style.setProperty("--cl-spare", `${wanted}px`);
      const lost =
        excess(play ?? stage.querySelector(".cl-felt")) + excess(stage.querySelector(".cl-game"));
      stage.style.setProperty("--cl-spare", `${Math.max(0, wanted - lost)}px`);
    }
    for (const part of stage.querySelectorAll(SCROLLED)) {
      // One that scrolls would cut off the cards that travel in and out of it.
      const scrolls = part.toggleAttribute("data-scrolls", excess(part) > 0);
      const needsFocus = scrolls && !part.querySelector("button");
      if (needsFocus) part.setAttribute("tabindex", "0");
      else part.removeAttribute("tabindex");
    }
  }

  /** A verdict is read from its start, and a run of moves for its end. */
  #showNews() {
    const status = /** @type {HTMLElement} */ (this.#element.querySelector(".cl-status"));
    if (status.textContent === this.#told) return;
    this.#told = status.textContent;
    const opensWithVerdict = status.firstElementChild?.matches(".cl-verdict, .cl-help");
    status.scrollTop = opensWithVerdict ? 0 : status.scrollHeight;
  }
}
