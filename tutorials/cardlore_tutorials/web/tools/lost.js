// On the page for a wrong address: the games that the address may have meant.

import { WORDS } from "../finding-words.js";
import { html, render } from "../lit.js";
import { siteNames } from "../site-names.js";

const MOST_GUESSES = 4;

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export class Lost extends HTMLElement {
  async connectedCallback() {
    const site = await siteNames();
    const root = this.dataset.root ?? "";
    const parts = location.pathname
      .slice(root.length)
      .replace(/(index)?\.\w+$/, "")
      .split("/");
    const guesses = parts.map((part) => {
      const { exact = [], partial = [], near = [] } = site?.find(decoded(part)) ?? {};
      return exact.length ? exact : [...partial, ...near];
    });
    const games = guesses.findLast((found) => found.length)?.slice(0, MOST_GUESSES);
    if (!games) return;
    render(
      html`<p>${WORDS.didYouMean}</p>
        <ul class="cl-tiles">${games.map(
          ({ url, title, summary }) => html`<li><a href=${url}>${title}</a><p>${summary}</p></li>`,
        )}</ul>`,
      this,
    );
  }
}
