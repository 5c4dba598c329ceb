// The printable rules card follows the house rules in its address.
import { hasChosen, labelled, withOptions } from "./choices.js";
import { Follower } from "./follower.js";
import { html, nothing, render } from "./lit.js";
import { WORDS } from "./words.js";

/** As in card.html: more letters than this take smaller type. */
const LONG = 3900;

class RulesCard extends Follower {
  connectedCallback() {
    if (hasChosen()) this.follow();
  }

  reword() {
    for (const place of /** @type {NodeListOf<HTMLElement>} */ (
      document.querySelectorAll("[data-rule]")
    )) {
      const asRead = this.rules.get(place.dataset.rule ?? "");
      if (!asRead) continue;
      const { title = "", passage = "" } = asRead.rule ?? {};
      const parts = Object.assign(document.createElement("template"), { innerHTML: passage });
      const name = Object.assign(document.createElement("b"), { textContent: `${title}.` });
      place.replaceChildren(
        name,
        " ",
        ...[...place.querySelectorAll(":scope > i")].flatMap((custom) => [custom, " "]),
        ...(parts.content.querySelector(".cl-adult")?.childNodes ?? []),
      );
      place.hidden = !asRead.rule;
    }
    const columns = /** @type {HTMLElement} */ (document.querySelector(".cl-columns"));
    let hasRules = false;
    for (const part of [...columns.children].reverse()) {
      if (part.matches("h2")) part.toggleAttribute("hidden", !hasRules);
      hasRules = !part.matches("h2") && (hasRules || !part.matches("[hidden]"));
    }
    const letters = [...columns.querySelectorAll("p")].map((p) => p.textContent).join("");
    columns.classList.toggle("cl-long", letters.length > LONG);
  }

  redraw() {
    const named = this.book ? labelled(this.book.setup, this.inForce) : [];
    const notice = this.problem?.message ?? (this.isWaiting ? WORDS.wordingRules : "");
    render(
      html`${named.map(([label, choice]) => html`<p><b>${WORDS.houseRule}.</b> ${label}: ${choice}.</p>`)}
        <div role="status">${notice ? html`<p class="cl-bad">${notice}</p>` : nothing}</div>`,
      this,
    );
    document.querySelector("nav button")?.toggleAttribute("disabled", this.isWaiting);
  }

  settle() {
    const back = /** @type {HTMLAnchorElement} */ (document.querySelector("nav a"));
    if (this.dataset.base) back.search = `base=${this.dataset.base}`;
    back.href = withOptions(back.href, this.inForce);
  }
}

customElements.define("cardlore-card", RulesCard);
