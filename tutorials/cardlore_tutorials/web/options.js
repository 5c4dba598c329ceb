// The House rules panel of a rules page.
import {
  choice,
  choicesWith,
  chooseOptions,
  chosenOptions,
  labelled,
  withOptions,
  writeOptions,
} from "./choices.js";
import { fieldOf, toolButton } from "./controls.js";
import { Rejection } from "./engine.js";
import { Follower } from "./follower.js";
import { html, live, nothing, render } from "./lit.js";
import { address } from "./navigation.js";
import { pageData, ruleTitle } from "./page.js";
import { PANEL, rewordPage, showCount } from "./rewording.js";
import { WORDS } from "./words.js";

const SLIDERS = html`<svg class="cl-icon" viewBox="0 0 24 24" aria-hidden="true"
  ><path d="M3 7h9m6 0h3M3 17h3m6 0h9"></path><circle cx="15" cy="7" r="3"></circle><circle cx="9" cy="17" r="3"></circle></svg>`;

/** Whether the reader has changed the text of a page, on any of its bases. @type {WeakSet<object>} */
const reworded = new WeakSet();

/**
 * Takes any number in an option's range, which then stands among its choices.
 * @type {(range: [number, number], set: (value: string) => void) => unknown}
 */
export function numberField([low, high], set) {
  /** @param {Event} event */
  const take = (event) => {
    const field = fieldOf(event);
    if (!field.reportValidity() || !field.value) return;
    set(`${field.valueAsNumber}`);
    field.value = "";
  };
  return html`<input type="number" inputmode="numeric" min=${low} max=${high}
    placeholder=${WORDS.anotherNumber} aria-label=${WORDS.anotherNumber} @change=${take}>`;
}

export class OptionsPanel extends Follower {
  /** What the page says of each option, as HTML. @type {Map<string, string> | undefined} */
  #notes;
  #followed = "";
  #lastTouched = "";
  #listening = new AbortController();
  /** How many can play by the house rules in force. @type {number[] | undefined} */
  players;

  get #setup() {
    return pageData().setups[this.dataset.base ?? ""];
  }

  get #chosen() {
    return chosenOptions(this.#setup);
  }

  connectedCallback() {
    if (!this.isConnected) return; // Another base's has already taken its place.
    if (!this.#notes) {
      const notes = [...this.querySelectorAll("dd")];
      this.#notes = new Map(notes.map((note) => [note.dataset.option ?? "", note.innerHTML]));
      this.replaceChildren();
    }
    this.#followed = "";
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    for (const source of [choice, address]) {
      source.addEventListener("change", () => this.#onChange(), { signal });
    }
    /** @param {Event} event */
    const openIfLinked = ({ target }) =>
      target instanceof Element && target.closest("a")?.hash === PANEL && this.#open();
    addEventListener("click", openIfLinked, { signal });
    this.redraw();
    if (reworded.has(pageData())) this.#follow();
    else this.#onChange();
    if (location.hash === PANEL) this.#open();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#listening.abort();
  }

  #open() {
    this.querySelector("details")?.setAttribute("open", "");
  }

  #onChange() {
    if (writeOptions(this.#chosen, " ") !== this.#followed) this.#follow();
  }

  #follow() {
    this.#followed = writeOptions(this.#chosen, " ");
    reworded.add(pageData());
    this.follow();
  }

  reword() {
    rewordPage(this.rules);
    showCount(Object.keys(this.inForce).length);
  }

  /** @param {import("./wording.js").Reading} reading */
  settle({ players }) {
    this.players = players;
    const options = { ...this.#setup.fixed, ...this.inForce };
    dispatchEvent(new CustomEvent("cardlore-options", { detail: { options } }));
  }

  #status() {
    if (!this.problem)
      return this.isWaiting ? html`<p class="cl-waiting">${WORDS.wordingRules}</p>` : nothing;
    const isRefused = this.problem instanceof Rejection;
    return html`<p class="cl-bad">${this.problem.message} ${isRefused ? WORDS.usualShown : nothing}</p>
      ${isRefused ? nothing : toolButton(WORDS.tryAgain, () => this.#follow())}`;
  }

  /** @param {import("./types.js").Setup["options"][number]} option */
  #option({ name, label, choices, takesNumbers }) {
    const chosen = this.#chosen;
    const value = chosen[name] ?? choices[0][0];
    /** @param {string} other */
    const set = (other) => {
      this.#lastTouched = name;
      chooseOptions(this.#setup, { ...chosen, [name]: other });
    };
    const links = this.book?.rewords[name].map((id) => html`<a href="#${id}">${ruleTitle(id)}</a>`);
    return html`<fieldset class=${name in chosen ? "cl-set" : ""}><legend>${label}</legend>
      <div class="cl-choices">${choicesWith(choices, value).map(
        ([each, text]) => html`<label><input type="radio" name="cl-${name}" value=${each}
          .checked=${live(each === value)} @change=${() => set(each)}><span>${text}</span></label>`,
      )}${takesNumbers ? numberField(takesNumbers, set) : nothing}</div>
      <p class="cl-aside cl-adult" .innerHTML=${this.#notes?.get(name)}></p>
      ${links?.length ? html`<p class="cl-rewords"><span>${WORDS.rewords}</span>${links}</p>` : nothing}
      <div role="status">${name === this.#lastTouched ? this.#status() : nothing}</div>
    </fieldset>`;
  }

  /** @param {Event} event */
  #onToggle = ({ target }) => {
    if (!(/** @type {HTMLDetailsElement} */ (target).open)) this.#lastTouched = "";
    if (this.book || this.isWaiting) this.redraw();
    else this.#follow();
  };

  redraw() {
    const chosen = this.#chosen;
    const named = labelled(this.#setup, chosen);
    const reset = () => {
      this.querySelector("summary")?.focus({ preventScroll: true });
      chooseOptions(this.#setup, {});
    };
    const inForce = html`<div class="cl-in-force">
      <ul>${named.map(([label, choice]) => html`<li>${label}: <b>${choice}</b></li>`)}</ul>
      <p class="cl-aside">${WORDS.lessonKeepsUsual}</p>${toolButton(WORDS.backToUsual, reset)}</div>`;
    render(
      html`<details @toggle=${this.#onToggle}>
        <summary>${SLIDERS}<span><b>${WORDS.houseRules}</b>
          <small>${named.length ? WORDS.houseRulesSet(named.length) : WORDS.setHouseRules}</small></span></summary>
        <p class="cl-aside">${WORDS.whatFollows}</p>
        ${this.#setup.options.map((option) => this.#option(option))}
      </details>
      <div role="status">${this.#lastTouched ? nothing : this.#status()}</div>
      ${named.length ? inForce : nothing}`,
      this,
    );
    // Until the wordings are here, the text is not that of the chosen rules.
    const isStale = named.length > 0 && !this.book;
    for (const part of document.querySelectorAll(".cl-on-base")) {
      part.classList.toggle("cl-stale", isStale);
    }
    const card = /** @type {HTMLAnchorElement | null} */ (
      this.parentElement?.querySelector('a[href*="-card.html"]')
    );
    if (card) card.href = named.length ? withOptions(card.href, chosen) : card.pathname;
  }
}

/** The page's panel, if its rules can follow the options. */
export const optionsPanel = () =>
  /** @type {OptionsPanel | null} */ (document.querySelector("cardlore-options"));
