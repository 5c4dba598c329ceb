// Settings, and each named learner's stars, places in lessons and quizzes, missed rules and games.
import { addressChild } from "./gettext.js";
import { askToPersist, changes, keysFrom, read, removeFrom, write } from "./store.js";
import { FIRST_LEARNER, WORDS } from "./words.js";

export const LONGEST_NAME = 30;

/** @typedef {import("./store.js").Check} Check */
/** @type {Check} */
export const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @type {Check} */
const isObject = (value) => value?.constructor === Object;
/** @type {Check} */
export const isName = (value) =>
  typeof value === "string" && /\S/.test(value) && value.length <= LONGEST_NAME;
/** @type {Check} */
const isTrue = (value) => value === true;

const DEFAULTS = {
  child: false,
  fourColours: false,
  letters: "",
  readAloud: false,
  voice: "",
  pace: "normal",
  sort: "game",
  learner: FIRST_LEARNER,
};
/** @type {(name: keyof typeof DEFAULTS) => Check} */
const settingCheck = (name) =>
  name === "learner" ? isName : (v) => typeof v === typeof DEFAULTS[name];

/** @type {<K extends keyof typeof DEFAULTS>(name: K) => (typeof DEFAULTS)[K]} */
export const setting = (name) => read(`setting:${name}`, settingCheck(name)) ?? DEFAULTS[name];

/** @type {<K extends keyof typeof DEFAULTS>(name: K, value: (typeof DEFAULTS)[K]) => void} */
export const choose = (name, value) => write(`setting:${name}`, settingCheck(name), value);

// This listens before anything that redraws.
const followAge = () => addressChild(setting("child"));
changes.addEventListener("change", followAge);
followAge();

/** @type {Check} */
const isNames = (names) => Array.isArray(names) && names.every((name) => typeof name === "string");
/** @type {Check} */
const isMisses = (misses) => isObject(misses) && Object.values(misses).every(isCount);
/** @type {Check} */
const isGiven = (given) => given === undefined || (Array.isArray(given) && given.every(isCount));
/** @type {Check} */
const isAsked = (asked) => asked === undefined || (Array.isArray(asked) && asked.every(isNames));
/** @type {Check} */
const isPractice = (practice) =>
  isCount(practice?.seed) &&
  isMisses(practice.misses) &&
  isGiven(practice.given) &&
  isAsked(practice.asked) &&
  isCount(practice.own ?? 0);
/** @type {Check} */
const isQuizPlace = (place) =>
  isCount(place?.at) &&
  isCount(place.score) &&
  isGiven(place.given) &&
  isGiven(place.missed) &&
  (place.practice === undefined || isPractice(place.practice));
/** @type {Check} */
const isSavedGame = (game) =>
  typeof game?.record === "string" &&
  Number.isInteger(game.seed) &&
  Object.hasOwn(WORDS.levels, game.level) &&
  isNames(game.people) &&
  game.people.some(Boolean) &&
  isCount(game.at ?? 0);

/** What can be kept for one learner and one game, besides its saved games. @type {Map<string, Check>} */
const ITEMS = new Map([
  ["star-lesson", isTrue],
  ["star-quiz", isTrue],
  ["star-game", isTrue],
  ["step", isCount],
  ["newcomer-step", isCount],
  ["puzzles", isNames],
  ["quiz", isQuizPlace],
  ["misses", isMisses],
  ["asked-on", isMisses],
  ["seats", (seats) => isCount(seats?.players) && isCount(seats.people) && seats.people > 0],
  ["names", isNames],
  ["unopened-games", (games) => Array.isArray(games) && games.every(isSavedGame)],
]);

/** @param {string} item */
export const isGameItem = (item) => /^game(-[a-z0-9]+)?$/.test(item);
export const newGameItem = () =>
  `game-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
/** @param {string} item */
export const checkOf = (item) => (isGameItem(item) ? isSavedGame : ITEMS.get(item));

/** @param {string} learner */
const folder = (learner) =>
  `learner:${encodeURIComponent(learner.replace(/\p{Surrogate}/gu, "\uFFFD"))}:`;

/** One learner's progress in one game. With no game, nothing is kept. */
export class Progress {
  /** @param {string} game */
  constructor(game, learner = setting("learner")) {
    this.learner = learner;
    this.key = game && `${folder(learner)}${game}:`;
  }

  /** @param {string} item */
  get(item) {
    const check = checkOf(item);
    return this.key && check ? read(this.key + item, check) : undefined;
  }

  /** @type {(item: string, value: unknown) => void} */
  set(item, value) {
    if (!this.key) return;
    write(this.key + item, /** @type {Check} */ (checkOf(item)), value);
    askToPersist();
  }

  /** @returns {import("./saved-games.js").Listed[]} */
  games() {
    return keysFrom(`${this.key}game`).flatMap((key) => {
      const item = key.slice(this.key.length);
      const game = this.get(item);
      return game ? { ...game, item } : [];
    });
  }
}

/** In the order of the alphabet, whoever is chosen. */
export function learners() {
  const names = new Set(keysFrom("learner:").map((key) => key.split(":")[1]));
  const decoded = [...names].map((name) => new URLSearchParams(`name=${name}`).get("name") ?? "");
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const sorted = [setting("learner"), ...decoded.filter(isName)].sort(compare);
  return [...new Set([FIRST_LEARNER, ...sorted])];
}

/** @param {string} [learner] Everyone, if not given. */
export const starCount = (learner) =>
  keysFrom(learner ? folder(learner) : "learner:").filter((key) => /:star-\w+$/.test(key)).length;

/** @param {string} learner */
export const itemsOf = (learner) =>
  keysFrom(folder(learner)).flatMap((key) => {
    const [, , game, item] = key.split(":");
    const value = new Progress(game, learner).get(item);
    return value === undefined ? [] : [{ game, item, value }];
  });

/** @param {string} name */
export const addLearner = (name) => write(`${folder(name)}known`, isTrue, true);

/** @param {string} name */
export function resetLearner(name) {
  removeFrom(folder(name));
  choose("learner", FIRST_LEARNER);
}
