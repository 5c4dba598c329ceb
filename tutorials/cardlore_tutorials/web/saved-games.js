// A learner's games at one table. Each has an item of its own, so that no game replaces another.
import { newGameItem } from "./progress.js";
import { tabNote } from "./store.js";

/** @typedef {import("./types.js").SavedGame} SavedGame */
/** @typedef {SavedGame & {item: string}} Listed */

/** @param {SavedGame} game */
const stateOf = ({ record, isOver = false }) => `${isOver} ${record}`;

export class SavedGames {
  /** The item of the game on the table. */
  #item = "";
  /** That game, as this tab last read or wrote it. */
  #known = "";

  /** @param {import("./progress.js").Progress} progress */
  constructor(progress) {
    this.progress = progress;
    this.lastInTab = tabNote(`${progress.key}game`);
  }

  /** The last played comes first. */
  get #all() {
    return this.progress.games().sort((one, other) => (other.at ?? 0) - (one.at ?? 0));
  }

  /** The unfinished games that are not on the table. */
  get others() {
    return this.#all.filter(({ item, isOver }) => item !== this.#item && !isOver);
  }

  /**
   * The game to open a page with: the one that this tab had, or else the last played.
   * @param {(game: SavedGame) => boolean} fits
   */
  toResume(fits) {
    const fitting = this.#all.filter(fits);
    return fitting.find(({ item }) => item === this.lastInTab.get()) ?? fitting.at(0);
  }

  /**
   * The game on the table, if another tab has since played on in it.
   * @returns {Listed | undefined}
   */
  get newer() {
    const stored = this.#item && this.progress.get(this.#item);
    return stored && stateOf(stored) !== this.#known ? { ...stored, item: this.#item } : undefined;
  }

  /** @param {Listed} game */
  resume(game) {
    this.#item = game.item;
    this.#known = stateOf(game);
    this.lastInTab.set(game.item);
  }

  /**
   * Makes room for a new game. Only finished games go, and one that stands just where this starts.
   * @param {string} record
   */
  begin(record) {
    for (const game of this.#all) if (game.isOver || game.record === record) this.remove(game.item);
    this.#item = newGameItem();
    this.#known = "";
    this.lastInTab.set(this.#item);
  }

  /** @param {SavedGame} game The game on the table. */
  save(game) {
    if (stateOf(game) === this.#known) return;
    this.#known = stateOf(game);
    this.progress.set(this.#item, { ...game, at: Date.now() });
  }

  /** @param {string} item */
  putFirst(item) {
    const game = this.progress.get(item);
    if (game) this.progress.set(item, { ...game, at: Date.now() });
  }

  remove(item = this.#item) {
    this.progress.set(item, undefined);
  }

  /**
   * Puts away a game that will not open, for a later Cardlore or its author to mend.
   * @param {Listed} game
   */
  giveUp({ item, ...game }) {
    this.progress.set("unopened-games", [...(this.progress.get("unopened-games") ?? []), game]);
    this.remove(item);
  }
}
