// A set of house rules, and its link.
import { Rejection } from "../engine.js";
import { WORDS } from "../words.js";

/** @typedef {{name: string, game: string, twists: string[], options: Record<string, string>}} Mix */

const VERSION = 1;
const PARTS = ["name", "game", "twists", "options"];
const LONGEST_LINK = 4000;
export const LONGEST_TITLE = 60;

/** @param {Mix} mix */
const optionPairs = ({ options }) => Object.entries(options).map((pair) => pair.join("="));

/**
 * The version comes last, so a link that has been cut off lacks it.
 * @param {Mix} mix
 */
export const mixQuery = (mix) => ({
  name: mix.name,
  game: mix.game,
  twists: mix.twists.join(),
  options: optionPairs(mix).join(),
  v: `${VERSION}`,
});

/**
 * Whether an address speaks of house rules at all. Messengers add parameters of their own.
 * @param {URLSearchParams} search
 */
export const holdsMix = (search) => PARTS.some((part) => search.has(part));

/** @type {(search: URLSearchParams) => Mix} */
export function readMix(search) {
  const list = (/** @type {string} */ name) => (search.get(name) ?? "").split(",").filter(Boolean);
  if (Number(search.get("v")) > VERSION) throw new Rejection(WORDS.newerLink);
  const { length } = PARTS.map((part) => search.get(part)).join();
  if (Number(search.get("v")) !== VERSION || length > LONGEST_LINK)
    throw new Rejection(WORDS.badChoices);
  return {
    name: (search.get("name") ?? "").slice(0, LONGEST_TITLE),
    game: search.get("game") ?? "",
    twists: [...new Set(list("twists"))],
    options: Object.fromEntries(list("options").map((pair) => [...pair.split("="), ""])),
  };
}

/** @param {Mix} mix */
export const fieldsOf = (mix) => ({
  game: mix.game,
  twists: mix.twists.join(" "),
  options: optionPairs(mix).join(" "),
});

/**
 * What a mix's games and practice are kept under. Its name, and the order of choosing, play no part.
 * @param {Mix} mix
 */
export const idOf = (mix) =>
  ["mix", mix.game, ...mix.twists.toSorted(), ...optionPairs(mix).sort()]
    .join("--")
    .replace(/[^a-z0-9-]/g, "-");

/** @typedef {{name: string, isTwist: boolean}} Choice A twist or an option. */

/** @type {(mix: Mix, choices: Choice[]) => Mix} */
export function without(mix, choices) {
  /** @type {(name: string, isTwist: boolean) => boolean} */
  const stays = (name, isTwist) => !choices.some((c) => c.name === name && c.isTwist === isTwist);
  return {
    ...mix,
    twists: mix.twists.filter((twist) => stays(twist, true)),
    options: Object.fromEntries(Object.entries(mix.options).filter(([name]) => stays(name, false))),
  };
}
