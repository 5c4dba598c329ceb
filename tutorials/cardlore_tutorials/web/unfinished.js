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

/** @param {Listed} game */
function described({ record, at, isVisiting }) {
  const moves =
    record
      .split("\n\n")
      .slice(1)
      .join()
      .match(/^[^~\n]/gm)?.length ?? 0;
  return [WORDS.movesMade(moves), isVisiting && WORDS.visiting, at && dated(at)]
    .filter(Boolean)
    .join(" · ");
}

/**
 * The way to the last played, of the reader's own deals if there are any. Each game has a button of
 * its own, or a double tap would go and return.
 * @type {(games: Listed[], resume: (game: Listed) => void) => unknown}
 */
export const drawWayBack = (games, resume) =>
  repeat(
    games
      .toSorted((one, other) => Number(one.isVisiting ?? 0) - Number(other.isVisiting ?? 0))
      .slice(0, 1),
    ({ item }) => item,
    (game) => strip(WORDS.gameKept, WORDS.backToKept, () => resume(game)),
  );

/** @type {(games: Listed[], resume: (game: Listed) => void, remove: (game: Listed) => void) => unknown} */
export function drawUnfinished(games, resume, remove) {
  if (!games.length) return nothing;
  /** @param {Listed} game */
  const row = (game) => html`<li>
    <span><b>${game.people.filter(Boolean).join(", ")}</b> <span class="cl-aside">${described(game)}</span></span>
    ${toolButton(WORDS.resume, () => resume(game))}
    ${toolButton(WORDS.delete, () => confirm(WORDS.confirmDelete) && remove(game))}</li>`;
  return html`<details class="cl-drawer"><summary>${WORDS.unfinished(games.length)}</summary>
    <ul class="cl-rows">${repeat(games, ({ item }) => item, row)}</ul></details>`;
}
