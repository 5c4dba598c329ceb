// The switches at the top of every page, and the stars beside a game's name.

import { ALPHABETS } from "./cards.js";
import { select, star, toggle, toolButton } from "./controls.js";
import { withoutRegion } from "./gettext.js";
import { html, nothing, render } from "./lit.js";
import { choose, learners, Progress, setting } from "./progress.js";
import { sortField } from "./sorting.js";
import { changes, isSaving } from "./store.js";
import { voiceField } from "./voices.js";
import { FIRST_LEARNER, nameOfLearner, WORDS } from "./words.js";

/** An element that is redrawn whenever something stored changes. */
export class Stored extends HTMLElement {
  redraw = () => render(this.template(), this);

  connectedCallback() {
    changes.addEventListener("change", this.redraw);
    this.redraw();
  }

  disconnectedCallback() {
    changes.removeEventListener("change", this.redraw);
  }

  /** @returns {unknown} */
  template() {
    return nothing;
  }
}

export const learnerField = () =>
  select(
    WORDS.learner,
    learners().map((name) => [name, nameOfLearner(name)]),
    setting("learner"),
    (name) => choose("learner", name),
  );

/** @param {string} chosen */
const lettersField = (chosen) =>
  select(
    WORDS.letters,
    ALPHABETS.map((letters) => [letters, [...letters].join(" ")]),
    chosen,
    (letters) => choose("letters", letters),
  );

/** The link to another language keeps all that the address says. */
export function keepPlaceAcrossLanguages() {
  /** @param {Event} event */
  function aim({ target }) {
    const link = target instanceof Element && target.closest("a.cl-language");
    if (link) Object.assign(link, { search: location.search, hash: location.hash });
  }
  for (const kind of ["pointerdown", "click"]) addEventListener(kind, aim, true);
}

/** Marks the link to the edition that the browser prefers to all the others, this one included. */
function offerPreferredLanguage() {
  const links = [...document.querySelectorAll("a.cl-language")];
  const editions = [document.documentElement, ...links];
  const [preferred] = navigator.languages.flatMap((wanted) =>
    editions.filter(
      (edition) => withoutRegion(edition.getAttribute("lang") ?? "") === withoutRegion(wanted),
    ),
  );
  for (const link of links) link.classList.toggle("cl-preferred", link === preferred);
}

export class Settings extends Stored {
  /** Made when the settings are first opened, since it asks the host for a list. @type {unknown} */
  #offline = nothing;

  connectedCallback() {
    super.connectedCallback();
    offerPreferredLanguage();
  }

  async #offerOffline() {
    this.#offline = await import("./offline.js").then(
      () => html`<cardlore-offline></cardlore-offline>`,
      // A module that has failed to load is asked for again only by a new page.
      () => [
        html`<p>${WORDS.hostUnreachable}</p>`,
        toolButton(WORDS.tryAgain, () => location.reload()),
      ],
    );
    this.redraw();
  }

  template() {
    document.documentElement.toggleAttribute("data-cl-child", setting("child"));
    document.documentElement.toggleAttribute("data-cl-four-colours", setting("fourColours"));
    const letters = ALPHABETS.find((each) => each === setting("letters")) ?? ALPHABETS[0];
    document.documentElement.toggleAttribute("data-cl-other-letters", letters !== ALPHABETS[0]);
    const page = this.dataset.learners;
    const isNamed = setting("learner") !== FIRST_LEARNER;
    return html`${toggle(WORDS.childMode, setting("child"), (isOn) => choose("child", isOn))}
      <details @toggle=${() => this.#offerOffline()}><summary>${isNamed ? setting("learner") : WORDS.settings}</summary><div>
        ${toggle(WORDS.fourColours, setting("fourColours"), (isOn) => choose("fourColours", isOn))}
        ${lettersField(letters)}
        ${sortField()}
        ${learnerField()}
        ${this.#offline === nothing ? nothing : voiceField()}
        ${page ? html`<a href=${page}>${WORDS.allProgress}</a>` : nothing}
        ${this.#offline}
      </div></details>
      ${isSaving() ? nothing : html`<p class="cl-aside">${WORDS.notSaved}</p>`}`;
  }
}

/** @type {(game: string, only?: string) => boolean[]} */
export function starsFor(game, only) {
  const kinds = /** @type {const} */ (["lesson", "quiz", "game"]).filter(
    (kind) => kind === (only ?? kind),
  );
  const progress = new Progress(game);
  return kinds.map((kind) => Boolean(progress.get(`star-${kind}`)));
}

export class Stars extends Stored {
  template() {
    const stars = starsFor(this.dataset.game ?? "", this.dataset.for);
    const earned = stars.filter(Boolean).length;
    return earned
      ? html`<span role="img" aria-label=${WORDS.stars(earned)}>${stars.map((has) => star(has))}</span>`
      : nothing;
  }
}
