// The order of a player's own hand: the game's, by suit or by rank.
import { select } from "./controls.js";
import { choose, setting } from "./progress.js";
import { WORDS } from "./words.js";

/** Black and red take turns. A card of no suit comes last. */
const SUITS = "SHCD";

export const sortField = () =>
  select(WORDS.sortHand, Object.entries(WORDS.sorts), setting("sort"), (way) =>
    choose("sort", way),
  );

/** @type {(frame: import("./types.js").Frame, ladder: import("./types.js").Rung[]) => import("./types.js").Frame} */
export function sortedAsChosen(frame, ladder) {
  const way = setting("sort");
  if (way !== "suit" && way !== "rank") return frame;
  const ranks = ladder.map(({ rank }) => rank);
  /** @param {string | null} card */
  function placeOf(card) {
    const [suit, rank] = [
      SUITS.indexOf(`${card}`.slice(-1)),
      ranks.indexOf(`${card}`.slice(0, -1)),
    ];
    if (suit < 0) return SUITS.length * ranks.length;
    return way === "suit" ? suit * ranks.length + rank : rank * SUITS.length + suit;
  }
  const zones = frame.zones.map((zone) =>
    zone.layout === "fan"
      ? { ...zone, gaps: [], cards: zone.cards.toSorted((a, b) => placeOf(a) - placeOf(b)) }
      : zone,
  );
  return { ...frame, zones };
}
