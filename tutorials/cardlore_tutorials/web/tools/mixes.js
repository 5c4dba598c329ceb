// A set of house rules as a link and as a rules page.
import { Rejection } from "../engine.js";
import { WORDS } from "../words.js";

/** @typedef {{name: string, game: string, twists: string[], options: Record<string, string>}} Mix */

const VERSION = 1;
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

/** @type {(search: URLSearchParams) => Mix} */
export function readMix(search) {
  const list = (/** @type {string} */ name) => (search.get(name) ?? "").split(",").filter(Boolean);
  if (Number(search.get("v")) > VERSION) throw new Rejection(WORDS.newerLink);
  if (Number(search.get("v")) !== VERSION || `${search}`.length > LONGEST_LINK)
    throw new Rejection(WORDS.badChoices);
  return {
    name: (search.get("name") ?? "").slice(0, LONGEST_TITLE),
    game: search.get("game") ?? "",
    twists: list("twists"),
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

/** @type {(mix: Mix, title: string) => {file: string, text: string}} */
export function asPage(mix, title) {
  const id = ["our", ...(title.toLowerCase().match(/[a-z0-9]+/g) ?? ["game"])]
    .join("-")
    .replace(/^our-our-/, "our-");
  const { twists, options } = fieldsOf(mix);
  const front = {
    format: 1,
    game: id,
    title: JSON.stringify(title),
    extends: mix.game,
    twists,
    options,
  };
  const lines = Object.entries(front).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
  return { file: `${id}.md`, text: ["---", ...lines, "---", ""].join("\n") };
}
