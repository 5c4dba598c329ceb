// Ways to take a game away from the table: a link to its deal, a lesson step, the referee.
import { download, fieldOf, toolButton } from "./controls.js";
import { ask } from "./engine.js";
import { fragmentOf } from "./links.js";
import { html, nothing } from "./lit.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").GameFrame} GameFrame */
/** @typedef {{seed: number, seat: number, isOver: boolean, isShared: boolean}} Occasion */

/** @param {Event} event */
const selectAll = (event) => fieldOf(event).select();

/**
 * The link holds every card, unreadably, and is on the page only while the drawer is open.
 * The step names every card, so it is not shown during a game, nor given out on a shared device.
 */
export class Sharing {
  #isOpen = false;
  /** @type {string | undefined} */
  #copied;
  #draft = { record: "", text: "", outcome: "" };

  /** @param {import("./widget.js").Widget} widget */
  constructor(widget) {
    this.widget = widget;
  }

  /** @param {Event} event */
  #toggle = (event) => {
    this.#isOpen = /** @type {HTMLDetailsElement} */ (event.target).open;
    this.widget.update();
  };

  /** @param {string} link */
  async #copyLink(link) {
    await navigator.clipboard.writeText(link).then(
      () => (this.#copied = link),
      () => {},
    );
    this.widget.update();
  }

  /** @param {GameFrame} frame */
  async #copyStep({ record, seat }) {
    const draft = { record, text: "", outcome: WORDS.draftCopied };
    try {
      draft.text = (await ask({ ask: "draft", record, seat })).text;
      await navigator.clipboard.writeText(draft.text);
    } catch (error) {
      draft.outcome = draft.text ? WORDS.draftNotCopied : /** @type {Error} */ (error).message;
    }
    this.#draft = draft;
    this.widget.update();
  }

  /** @type {(frame: GameFrame, occasion: Occasion) => unknown} */
  #step(frame, { isOver, isShared }) {
    if (isShared && !isOver) return html`<p class="cl-aside">${WORDS.draftLater}</p>`;
    const { text, outcome } = this.#draft.record === frame.record ? this.#draft : {};
    const shown = html`<label class="cl-field"><span>${WORDS.draftHelp}</span>
      <textarea readonly rows="8" .value=${text} @focus=${selectAll}></textarea></label>`;
    const unshown = html`<p class="cl-aside">${WORDS.draftHelp} ${WORDS.draftUnshown}</p>
      ${toolButton(WORDS.downloadDraft, () => download("lesson-step.md", text ?? ""))}`;
    return html`${toolButton(WORDS.draft, () => this.#copyStep(frame))}
      <span aria-live="polite">${outcome}</span>${text ? (isOver ? shown : unshown) : nothing}`;
  }

  /** @type {(frame: GameFrame, occasion: Occasion) => unknown} */
  draw(frame, occasion) {
    const { seed, seat, isOver } = occasion;
    const { referee } = this.widget.dataset;
    const link = this.#isOpen
      ? new URL(fragmentOf(seed, frame.deal, seat), location.href).href
      : "";
    return html`<details class="cl-drawer" .open=${this.#isOpen} @toggle=${this.#toggle}><summary>${WORDS.share}</summary>
      <label class="cl-field"><span>${WORDS.shareHelp}</span><input readonly .value=${link} @focus=${selectAll}></label>
      ${toolButton(this.#copied === link ? WORDS.draftCopied : WORDS.copyLink, () => this.#copyLink(link), Boolean(navigator.clipboard))}
      ${this.#isOpen ? this.#step(frame, occasion) : nothing}
    </details>
    ${isOver && referee ? html`<a class="cl-tool" href="${referee}?turns=1${fragmentOf(seed, frame.record)}">${WORDS.stepThrough}</a>` : nothing}`;
  }
}
