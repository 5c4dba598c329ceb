// The page of stars: learners are added, exported, imported and reset here.
import { exportButton, importFrom, unexportedStars } from "./backup.js";
import { fieldOf, toolButton } from "./controls.js";
import { html, nothing, repeat } from "./lit.js";
import { dueRules } from "./misses.js";
import {
  addLearner,
  choose,
  itemsOf,
  LONGEST_NAME,
  learners,
  Progress,
  resetLearner,
  setting,
  starCount,
} from "./progress.js";
import { solvedIn } from "./puzzles.js";
import { learnerField, Stored, starsFor } from "./settings.js";
import { isPersistent } from "./store.js";
import { drawSuggestions } from "./suggestions.js";
import { FIRST_LEARNER, nameOfLearner, WORDS } from "./words.js";

const LARGEST_FILE = 20_000_000;

export class Learners extends Stored {
  #message = "";

  connectedCallback() {
    this.querySelector(":scope > p:only-child")?.remove();
    super.connectedCallback();
  }

  /** @param {string} message */
  #tell(message) {
    this.#message = message;
    this.redraw();
  }

  /** @param {SubmitEvent} event */
  #add(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const name = String(new FormData(form).get("name")).trim();
    if (learners().some((known) => [known, nameOfLearner(known)].includes(name)))
      return this.#tell(WORDS.nameTaken);
    addLearner(name);
    choose("learner", name);
    form.reset();
    this.#tell("");
  }

  /** @param {Event} event */
  async #import(event) {
    const field = fieldOf(event);
    const file = field.files?.[0];
    if (!file) return;
    const names = file.size > LARGEST_FILE ? WORDS.badImport : importFrom(await file.text());
    field.value = "";
    if (typeof names === "string") return this.#tell(names);
    if (names.length === 1 && !itemsOf(setting("learner")).length) choose("learner", names[0]);
    this.#tell(names.length ? WORDS.imported(names) : WORDS.emptyImport);
  }

  /** Everyone's stars at a glance, once there is more than one learner. */
  #roll() {
    const names = learners();
    /** @param {string} name */
    const row = (name) =>
      html`<li><b>${nameOfLearner(name)}</b> <span class="cl-aside">${WORDS.stars(starCount(name))}</span></li>`;
    return names.length > 1 ? html`<ul class="cl-rows">${names.map(row)}</ul>` : nothing;
  }

  /** @param {HTMLAnchorElement[]} games */
  #toReview(games) {
    const rows = games.flatMap(({ href, text, dataset }) => {
      const { length } = dueRules(new Progress(dataset.game ?? ""));
      const row = html`<li><a href="${href}#quiz">${text}</a> <span class="cl-aside">${WORDS.due(length)}</span></li>`;
      return length ? [row] : [];
    });
    return rows.length ? html`<h2>${WORDS.toReview}</h2><ul>${rows}</ul>` : nothing;
  }

  #safety() {
    const unexported = unexportedStars();
    return html`<p>${isPersistent() ? WORDS.storageKept : WORDS.storageAtRisk}
      ${unexported ? html`<b>${WORDS.unexported(unexported)}</b>` : nothing}</p>`;
  }

  template() {
    const name = setting("learner");
    const games = /** @type {HTMLAnchorElement[]} */ ([
      ...document.querySelectorAll("#cl-games a"),
    ]);
    const solved = (game = "") => solvedIn(new Progress(game)).length;
    const starred = games.filter(
      ({ dataset: { game = "" } }) => starsFor(game).includes(true) || solved(game),
    );
    const rows = repeat(
      starred,
      (link) => link.href,
      ({ href, text, dataset }) =>
        html`<li><a href=${href}>${text}</a> <cardlore-stars data-game=${dataset.game}></cardlore-stars>
          ${solved(dataset.game) ? html`<span class="cl-aside">${WORDS.puzzleCount(solved(dataset.game))}</span>` : nothing}</li>`,
    );
    return html`<div class="cl-fields">${learnerField()}</div>
      ${starred.length ? html`<ul>${rows}</ul>` : html`<p>${name === FIRST_LEARNER && starCount() ? WORDS.othersHaveStars : WORDS.noStars}</p>`}
      ${this.#toReview(games)}${drawSuggestions(games)}
      <form class="cl-fields" @submit=${(/** @type {SubmitEvent} */ event) => this.#add(event)}>
        <label class="cl-field"><span>${WORDS.newLearner}</span>
          <input name="name" required pattern=".*\\S.*" maxlength=${LONGEST_NAME} autocomplete="off"></label>
        <button class="cl-button cl-main">${WORDS.add}</button>
      </form>
      ${this.#safety()}
      <div class="cl-tools">
        ${exportButton()}
        <label class="cl-tool">${WORDS.import}
          <input class="cl-unseen" type="file" accept=".json" @change=${(/** @type {Event} */ event) => this.#import(event)}></label>
        ${toolButton(WORDS.reset(nameOfLearner(name)), () => confirm(WORDS.confirmReset(nameOfLearner(name))) && resetLearner(name))}
      </div>
      <p role="status">${this.#message}</p>
      ${this.#roll()}`;
  }
}
