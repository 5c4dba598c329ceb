// "Which one do we play?" The engine words each question, and says where each answer leads.
import { withChips } from "../cards.js";
import { toolButton } from "../controls.js";
import { ask, engine } from "../engine.js";
import { html, nothing, repeat } from "../lit.js";
import { WORDS } from "../words.js";
import { waysOn } from "./chooser-links.js";
import { CHOOSER } from "./chooser-words.js";
import { query, Tool } from "./library.js";

/** @typedef {import("./chooser-links.js").Family} Family */
/** @typedef {Record<string, string>} Place The fields of an address. */
/** @typedef {{label: string, go: Place, now?: string, isChosen?: boolean}} Answer */
/** @typedef {{title: string, text: string, why?: string, instead?: Place}} Habit */

const PLACE_KEYS = ["base", "twists", "options", "ask", "topic"];
/** The addresses that an answer has led to. From any other, Back would leave the questions. */
const answered = new Set();

export class Chooser extends Tool {
  /** @type {Family | undefined} */
  #family;
  /** What `teaching/chooser.py` shows at this address. @type {Record<string, any> | undefined} */
  #frame;
  #isWaiting = false;
  #wantsFocus = false;
  #isWrongNumber = false;

  get #families() {
    return /** @type {Family[]} */ (/** @type {unknown} */ ([...this.games.values()]));
  }

  /** The family of the address, or else the one that this page is about. */
  #chosenFamily() {
    const families = this.#families;
    const named = query().get("base") || query().get("family");
    if (named) {
      const family = families.find(({ games }) => games.some(({ id }) => id === named));
      return family ?? /** @type {never} */ (this.game(named));
    }
    if (families.length === 1) return families[0];
    return "asksFamily" in this.dataset ? undefined : families.find(({ hasBases }) => hasBases);
  }

  /** @param {() => boolean} isCurrent */
  async read(isCurrent) {
    this.#frame = undefined;
    this.#isWrongNumber = this.#isWaiting = false;
    this.#family = this.#chosenFamily();
    if (!this.#family) return;
    const given = PLACE_KEYS.map((key) => [key, query().get(key) ?? ""]).filter(([, v]) => v);
    const shipped = this.#family.frames[`${new URLSearchParams(given)}`];
    this.#isWaiting = !shipped;
    if (!shipped && !engine.ready) this.redraw();
    const request = { ask: "chooser", games: this.#family.games, place: Object.fromEntries(given) };
    const frame = await ask(request, shipped);
    if (!isCurrent()) return;
    this.#frame = frame;
    this.#isWaiting = false;
  }

  redraw() {
    super.redraw();
    const heading = this.querySelector("h2");
    if (!this.#wantsFocus || !heading) return;
    this.#wantsFocus = false;
    heading.focus({ preventScroll: true });
    this.querySelector(".cl-chooser")?.scrollIntoView({ block: "nearest" });
    this.querySelector(".cl-chooser-ways")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Place} place */
  #goTo(place) {
    this.#wantsFocus = true;
    this.go(place);
    answered.add(location.href);
  }

  /** @type {(label: unknown, place: Place, kind?: string) => unknown} */
  #button(label, place, kind = "") {
    return html`<button class="cl-button ${kind}" @click=${() => this.#goTo(place)}>${label}</button>`;
  }

  /** @param {Answer} answer */
  #answer = ({ label, go, now, isChosen }) =>
    html`<button class="cl-reply" aria-pressed=${isChosen || nothing} @click=${() => this.#goTo(go)}>
      <span>${now ? html`<b>${label}</b> <small>${withChips(now)}</small>` : withChips(label)}</span></button>`;

  /** @param {string} text */
  #heading = (text) => html`<h2 tabindex="-1">${text}</h2>`;

  #whichFamily() {
    const answers = this.#families.map(({ id, title, games }) => {
      const others = games.map((game) => game.title).filter((other) => other !== title);
      const now = others.slice(0, 3).join(", ") + (others.length > 3 ? "…" : "");
      return this.#answer({ label: title, now, go: { family: id } });
    });
    return html`${this.#heading(CHOOSER.whichFamily)}<div class="cl-replies">${answers}</div>`;
  }

  /** @type {(option: string, number: {low: number, high: number, go: Place, named: Place, wrong: string}) => unknown} */
  #numberField(option, { low, high, go, named, wrong }) {
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      const typed = this.querySelector("input")?.value.trim() ?? "";
      const number = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
      this.#isWrongNumber = !(number >= low && number <= high);
      if (this.#isWrongNumber) return this.redraw();
      const chosen = `${option}=${named[number] ?? number}`;
      this.#goTo({ ...go, options: go.options ? `${go.options},${chosen}` : chosen });
    };
    return html`<form class="cl-other-number" @submit=${submit}>
      <label class="cl-field"><span>${CHOOSER.otherNumber}</span>
        <input inputmode="numeric" autocomplete="off" aria-invalid=${this.#isWrongNumber || nothing} aria-describedby="cl-wrong-number"></label>
      <button class="cl-button">${CHOOSER.useNumber}</button>
      <p id="cl-wrong-number" class="cl-bad" role="status">${this.#isWrongNumber ? wrong : nothing}</p></form>`;
  }

  /** @param {Record<string, any>} frame */
  #question({ help, answers, about, number, unsure }) {
    return html`${help ? html`<p class="cl-aside" .innerHTML=${help}></p>` : nothing}
      <div class="cl-replies">${answers.map(this.#answer)}
        ${number ? this.#numberField(about, number) : nothing}
        ${this.#button(CHOOSER.unsure, unsure, "cl-quiet")}</div>`;
  }

  /** @param {Habit} habit */
  #habit = ({ title, text, why, instead }) =>
    html`<li><small>${title}</small> ${withChips(text)} ${why ? html`<b>${why}</b>` : nothing}
      ${instead ? toolButton(CHOOSER.keepInstead, () => this.#goTo(instead)) : nothing}</li>`;

  /** @param {Habit[]} habits */
  #habits = (habits) => html`<ul class="cl-habits">${habits.map(this.#habit)}</ul>`;

  /** @param {Habit[]} habits */
  #leftOut(habits) {
    if (!habits.length) return nothing;
    return html`<div class="cl-left-out"><h3>${CHOOSER.leftOut}</h3>${this.#habits(habits)}</div>`;
  }

  /** @param {Record<string, any>} frame */
  #anythingElse({ soFar, made, leftOut, finish, topics }) {
    return html`<p>${soFar}</p>${made.length ? this.#habits(made) : nothing}${this.#leftOut(leftOut)}
      <div class="cl-replies">${this.#button(CHOOSER.thatIsAll, finish, "cl-main")}</div>
      <p class="cl-aside">${CHOOSER.yesUnder}</p>
      <div class="cl-replies cl-topics">${topics.map(this.#answer)}</div>`;
  }

  /** @param {Record<string, any>} frame */
  #withinTopic({ entries, none }) {
    return html`<div class="cl-replies">${entries.map(this.#answer)}
      ${this.#button(CHOOSER.noneOfThese, none, "cl-quiet")}</div>`;
  }

  /** @type {(frame: any, family: Family) => unknown} */
  #ending(frame, family) {
    const { summary, changes, leftOut, more } = frame;
    const links = waysOn(frame, family, this.dataset).map(
      ([label, href], at) =>
        html`<a class="cl-button ${at ? "" : "cl-main"}" href=${href}>${label}</a>`,
    );
    return html`<p>${withChips(summary)}</p>${changes.length ? this.#habits(changes) : nothing}
      ${this.#leftOut(leftOut)}<div class="cl-ways-on">${links}</div>
      ${more ? toolButton(CHOOSER.somethingElse, () => this.#goTo(more)) : nothing}`;
  }

  #body() {
    const [frame, family] = [this.#frame, this.#family];
    if (this.problem || this.#isWaiting) return this.notice(html`<p>${WORDS.loading}</p>`);
    if (!frame || !family) return this.#whichFamily();
    const heading = this.#heading(frame.heading);
    if (frame.answers) return html`${heading}${this.#question(frame)}`;
    if (frame.topics) return html`${heading}${this.#anythingElse(frame)}`;
    if (frame.entries) return html`${heading}${this.#withinTopic(frame)}`;
    return html`${heading}${this.#ending(frame, family)}`;
  }

  template() {
    const back = () => {
      this.#wantsFocus = true;
      history.back();
    };
    const isUnderWay = query().has("base") && this.#family && !this.problem;
    /** @type {Place} */
    const start =
      isUnderWay && "asksFamily" in this.dataset ? { family: this.#family?.id ?? "" } : {};
    const hasBegun = ["family", ...PLACE_KEYS].some((key) => query().has(key));
    // Each question has buttons of its own, so that a double tap on "Not sure" answers only one.
    const body = repeat([location.search], String, () => this.#body());
    return html`<div class="cl-chooser ${this.#frame?.changes ? "cl-found" : ""}">
      <div class="cl-chooser-ways">${toolButton(CHOOSER.back, back, hasBegun && answered.has(location.href))}
        ${toolButton(CHOOSER.startAgain, () => this.#goTo(start), hasBegun)}</div>
      ${body}</div>`;
  }
}
