// Progress as a file: the one copy that a browser cannot clear.
import { download, strip, toolButton } from "./controls.js";
import { nothing } from "./lit.js";
import {
  addLearner,
  checkOf,
  isCount,
  isGameItem,
  isName,
  itemsOf,
  learners,
  newGameItem,
  Progress,
  starCount,
} from "./progress.js";
import { isPersistent, read, VERSION, write } from "./store.js";
import { FIRST_LEARNER, WORDS } from "./words.js";

/** @typedef {{game: string, item: string, value: any}} Item */

const FORMAT = "cardlore-progress";
const EXPORTED_STARS = "exported-stars";
const STARS_FOR_A_REMINDER = 3;

function exportAll() {
  const all = learners().map((name) => ({ name, items: itemsOf(name) }));
  const file = { format: FORMAT, version: VERSION, learners: all };
  download("cardlore-progress.json", JSON.stringify(file, null, 1));
  write(EXPORTED_STARS, isCount, starCount());
}

export const exportButton = () => toolButton(WORDS.export, exportAll);

/** How many stars are in no exported file. */
export const unexportedStars = () =>
  Math.max(0, starCount() - (read(EXPORTED_STARS, isCount) ?? 0));

/** Shown where a star has just been earned, once there are enough to be sorry to lose. */
export const exportReminder = () =>
  unexportedStars() >= STARS_FOR_A_REMINDER && !isPersistent()
    ? strip(WORDS.keepACopy, WORDS.export, exportAll)
    : nothing;

/** @param {Item} item */
const isItem = ({ game, item, value }) => /^[a-z0-9-]+$/.test(game) && checkOf(item)?.(value);

/** @type {(name: string, item: Item) => void} */
function add(name, { game, item, value }) {
  const progress = new Progress(game, name);
  if (progress.get(item) === undefined) progress.set(item, value);
  else if (item === "puzzles") progress.set(item, [...new Set([...progress.get(item), ...value])]);
  else if (isGameItem(item) && !progress.games().some(({ record }) => record === value.record))
    progress.set(newGameItem(), value);
}

/**
 * Adds a file's progress, all of it or none. What this browser has already is kept.
 * @param {string} text
 * @returns {string[] | string} Whose progress came in, or why none did.
 */
export function importFrom(text) {
  /** @type {{name: string, items: Item[]}[]} */
  let all;
  try {
    const file = JSON.parse(text);
    if (file.format === FORMAT && file.version > VERSION) return WORDS.newerImport;
    all = file.learners;
    const isSound = all.every(({ name, items }) => isName(name) && items.every(isItem));
    if (file.format !== FORMAT || file.version !== VERSION || !isSound) return WORDS.badImport;
  } catch {
    return WORDS.badImport;
  }
  const unexported = unexportedStars();
  for (const { name, items } of all) {
    addLearner(name);
    for (const item of items) add(name, item);
  }
  write(EXPORTED_STARS, isCount, starCount() - unexported);
  return all
    .filter(({ name, items }) => items.length || name !== FIRST_LEARNER)
    .map(({ name }) => name);
}
