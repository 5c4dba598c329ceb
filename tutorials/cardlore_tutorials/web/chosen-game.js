// The game as the reader has set its house rules, for whatever must be true in it or be hidden.
import { ask, EngineFailure, engine, Rejection } from "./engine.js";
import { chosenBase, pageData } from "./page.js";

/** The options last announced, and the page that they were for. */
const chosen = { options: /** @type {Record<string, string>} */ ({}), page: "" };

addEventListener("cardlore-options", (event) => {
  chosen.options = /** @type {CustomEvent} */ (event).detail.options;
  chosen.page = location.pathname;
});

/**
 * The `fields` that start it. Its `key` is empty if the page was built for it, and otherwise changes
 * with it. A reader who saves data does not get the engine for this alone.
 */
export function chosenGame() {
  if (!document.getElementById("cl-data")) return { fields: {}, canAsk: false, key: "" };
  const { game, twists, fixed, options } = pageData().setups[chosenBase()];
  const wanted = chosen.page === location.pathname ? chosen.options : {};
  const changed = options
    .filter(({ name, choices }) => name in wanted && wanted[name] !== choices[0][0])
    .map(({ name }) => [name, wanted[name]]);
  const pairs = Object.entries({ ...fixed, ...Object.fromEntries(changed) });
  const written = pairs.map((pair) => pair.join("=")).join(" ");
  const fields = { game, twists: twists.join(" "), options: written };
  const { connection } = /** @type {import("./types.js").Thrifty} */ (navigator);
  const canAsk = engine.ready || !connection?.saveData;
  return { fields, canAsk, key: changed.length ? JSON.stringify([fields, canAsk]) : "" };
}

/**
 * Calls back whenever `chosenGame` may have changed.
 * @type {(follow: () => void, signal?: AbortSignal) => void}
 */
export function onChosenGame(follow, signal) {
  addEventListener("cardlore-options", follow, { signal });
  engine.addEventListener("change", () => engine.ready && follow(), { signal });
}

/** The engine's answer, or undefined if it refuses or cannot be reached. @param {object} request */
export const verdictOf = (request) =>
  ask(request).catch((error) => {
    if (!(error instanceof Rejection || error instanceof EngineFailure)) throw error;
  });
