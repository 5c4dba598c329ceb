// The ways back to games that were left unfinished.
import { strip, toolButton } from "./controls.js";
import { html, nothing, repeat } from "./lit.js";
import { WORDS } from "./words.js";

/** @typedef {import("./saved-games.js").Listed} Listed */

/** @param {number} time */
const dated = (time) =>
  new Date(time).toLocaleString(document.documentElement.lang || undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });

/** @type {(game: Listed | undefined, resume: (game: Listed) => void) => unknown} */
export const drawWayBack = (game, resume) =>
  game ? strip(WORDS.gameKept, WORDS.backToKept, () => resume(game)) : nothing;

/** @type {(games: Listed[], resume: (game: Listed) => void, remove: (game: Listed) => void) => unknown} */
export function drawUnfinished(games, resume, remove) {
  if (!games.length) return nothing;
  /** @param {Listed} game */
  const row = (game) => html`<li>
    <span><b>${game.people.filter(Boolean).join(", ")}</b> <span class="cl-aside">${game.at ? dated(game.at) : nothing}</span></span>
    ${toolButton(WORDS.resume, () => resume(game))}
    ${toolButton(WORDS.delete, () => confirm(WORDS.confirmDelete) && remove(game))}</li>`;
  return html`<details class="cl-drawer"><summary>${WORDS.unfinished(games.length)}</summary>
    <ul class="cl-rows">${repeat(games, ({ item }) => item, row)}</ul></details>`;
}
