// What a learner might do next: finish what is begun, and then go on to a relative or a new game.
import { html, nothing } from "./lit.js";
import { Progress } from "./progress.js";
import { solvedIn } from "./puzzles.js";
import { WORDS } from "./words.js";

const MOST_SUGGESTED = 3;
const ANCHORS = { lesson: "lesson", quiz: "quiz", game: "table", puzzles: "play_and_win" };

/** @typedef {keyof typeof ANCHORS} Kind */

/** @param {HTMLAnchorElement} link One of the page's list of games. */
function standingIn(link) {
  const { game = "", offers = "", puzzles = "0" } = link.dataset;
  const progress = new Progress(game);
  const kinds = /** @type {Kind[]} */ (offers.split(" ").filter(Boolean));
  const left = kinds.filter((kind) => !progress.get(`star-${kind}`));
  const solved = solvedIn(progress).length;
  const isStarted = ["step", "newcomer-step"].some((item) => progress.get(item));
  const isBegun = left.length < kinds.length || solved > 0 || isStarted;
  if (solved < Number(puzzles)) left.push("puzzles");
  return { link, game, isBegun, next: left.at(0) };
}

/** @param {HTMLAnchorElement[]} games */
export function drawSuggestions(games) {
  const all = games.map(standingIn);
  const begun = all.filter(({ isBegun }) => isBegun);
  const fresh = all.filter(({ isBegun, next }) => !isBegun && next);
  const relative = fresh.find(({ link }) =>
    begun.some(({ game }) => game === link.dataset.extends),
  );
  const other = fresh.find(({ link }) => !link.dataset.extends);
  const chosen = [...begun.filter(({ next }) => next), relative, other].flatMap(
    (each) => each ?? [],
  );
  const rows = chosen.slice(0, MOST_SUGGESTED).map(({ link, next = "lesson" }) => {
    return html`<li><a href="${link.href}#${ANCHORS[next]}">${WORDS.suggestions[next](link.text)}</a></li>`;
  });
  return rows.length ? html`<h2>${WORDS.whatNext}</h2><ul class="cl-next">${rows}</ul>` : nothing;
}
