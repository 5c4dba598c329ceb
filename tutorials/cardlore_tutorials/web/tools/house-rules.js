// A base, twists and options of one's own: the merged rulebook, a table and practice.
import { download, fieldOf, select, toggle, toolButton } from "../controls.js";
import { ask } from "../engine.js";
import { html, nothing } from "../lit.js";
import { Quiz } from "../quiz.js";
import { Table } from "../table.js";
import { askReading } from "../wording.js";
import { SECTIONS, WORDS } from "../words.js";
import { query, ruleText, Tool } from "./library.js";
import { asPage, fieldsOf, idOf, LONGEST_TITLE, mixQuery, readMix } from "./mixes.js";

export class HouseRules extends Tool {
  /** @type {import("./mixes.js").Mix} */
  #mix = { name: "", game: "", twists: [], options: {} };
  /** The last set-up that could be played. @type {import("../types.js").Setup | undefined} */
  #setup;
  /** @type {{id: string, rules: Map<string, import("./library.js").Rule>, table: Table, quiz: Quiz} | undefined} */
  #made;

  /** @param {() => boolean} isCurrent */
  async read(isCurrent) {
    const made = this.#made;
    this.#made = undefined;
    this.#mix = { name: "", game: [...this.games.keys()][0], twists: [], options: {} };
    const mix = location.search ? readMix(query()) : this.#mix;
    const base = this.game(mix.game);
    for (const twist of mix.twists) this.game(twist);
    this.#mix = mix;
    const id = idOf(mix);
    if (made?.id === id) {
      this.#made = made;
      return;
    }
    this.redraw();
    const listed = [...this.games.values()].map(({ id, own }) => [
      id,
      Object.entries(own).map(([rule, { after }]) => [rule, after]),
    ]);
    const request = {
      fields: fieldsOf(mix),
      below: [...base.ancestors, base.id],
      pages: Object.fromEntries(listed),
    };
    const { setup, ladder, book } = await ask({ ask: "mix", ...request });
    const written = book.map((/** @type {string[]} */ [rule, page]) => this.game(page).own[rule]);
    const reading = await askReading(request.fields, written);
    if (!isCurrent()) return;
    this.#setup = setup;
    this.#made = {
      id,
      rules: this.rulesOf({ book, reading }),
      table: new Table({ setup, ladder, keptAs: id }),
      quiz: new Quiz({ setup, ladder, keptAs: id }),
    };
  }

  /** @param {Partial<import("./mixes.js").Mix>} change */
  #change(change) {
    this.go(mixQuery({ ...this.#mix, ...change }));
  }

  #twistFields() {
    const { game, twists } = this.#mix;
    const offered = [...this.games.values()].filter(
      ({ id, bases }) => bases.includes(game) || twists.includes(id),
    );
    return [...new Set(offered.map(({ group }) => group))].map((group) => {
      const entries = offered.filter((entry) => entry.group === group);
      const switches = entries.map(({ id, title, summary }) => {
        const set = (/** @type {boolean} */ isOn) =>
          this.#change({ twists: isOn ? [...twists, id] : twists.filter((other) => other !== id) });
        return html`${toggle(title, twists.includes(id), set, this.field === "twists" && twists.includes(id))}<p class="cl-aside">${summary}</p>`;
      });
      const chosen = entries.filter(({ id }) => twists.includes(id)).map(({ title }) => title);
      return html`<details><summary>${[group, chosen.join(", ")].filter(Boolean).join(": ")}</summary>${switches}</details>`;
    });
  }

  #optionFields() {
    const { options } = this.#mix;
    const fields = this.#setup?.options.map(({ name, label, choices }) =>
      select(
        label,
        choices,
        options[name] ?? choices[0][0],
        (value) => this.#change({ options: { ...options, [name]: value } }),
        this.field === "options" && name in options,
      ),
    );
    return html`<details><summary>${WORDS.options}</summary><div class="cl-fields">${fields}</div>
      ${toolButton(WORDS.clearOptions, () => this.#change({ options: {} }))}</details>`;
  }

  #rulebook() {
    if (!this.#made || !this.#setup) return nothing;
    const { rules, table, quiz } = this.#made;
    const title = this.#mix.name || WORDS.ourRules;
    const { file, text } = asPage(this.#mix, title);
    const set = this.#setup.options.filter(({ name }) => name in this.#mix.options);
    const sections = SECTIONS.slice(0, set.length ? undefined : -1).map(
      ([section, heading]) => html`<h3 class="cl-section">${heading}</h3>
        ${section === SECTIONS.at(-1)?.[0] ? set.map(({ label, choices }) => html`<p><b>${label}:</b> ${choices[0][1]}</p>`) : nothing}
        ${[...rules]
          .filter(([, rule]) => rule.section === section)
          .map(
            ([id, rule]) =>
              html`<section class="cl-rule" id=${id}><h4><a href="#${id}">${rule.title}</a></h4>${ruleText(rule)}</section>`,
          )}`,
    );
    return html`<h2>${title}</h2>
      <div class="cl-tools cl-unprinted">${toolButton(WORDS.print, () => print())}${toolButton(WORDS.downloadPage, () => download(file, text))}</div>
      <div class="cl-card-of-rules">${sections}</div>
      <div class="cl-unprinted"><h2>${WORDS.toTable}</h2><div class="cl-widget">${table}</div>
        <h2>${WORDS.practice}</h2><div class="cl-widget">${quiz}</div></div>`;
  }

  template() {
    const { name, game } = this.#mix;
    const bases = this.titles.filter(([id]) => !this.game(id).group);
    return html`<div class="cl-unprinted"><div class="cl-fields">
        <label class="cl-field"><span>${WORDS.mixName}</span><input maxlength=${LONGEST_TITLE} autocomplete="off" .value=${name}
          @change=${(/** @type {Event} */ event) => this.#change({ name: fieldOf(event).value.trim() })}></label>
        ${select(WORDS.baseGame, bases, game, (id) => this.#change({ game: id, twists: [], options: {} }))}
      </div>
      ${this.#twistFields()}${this.#optionFields()}
      ${this.notice(html`<p>${this.#made ? WORDS.linkHoldsIt : WORDS.loading}</p>`)}</div>
      ${this.#rulebook()}`;
  }
}
