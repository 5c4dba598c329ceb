// The comparison's own words.
import { _, ngettext } from "../gettext.js";

export const COMPARE = {
  chooseGames: _("Choose two to four games."),
  chooseAnother: _("Now choose a game to compare it with."),
  tooManyGames: _("At most four games can be compared at once."),
  findGame: _("Find a game by name"),
  addGame: _("Add a game"),
  showAll: (/** @type {number} */ n) => ngettext("Show the {n} game", "Show all {n} games", n),
  noSuchGame: _("No game has that name. Try a part of it."),
  remove: (/** @type {string} */ game) => _("Take out {game}", { game }),
  games: _("The games compared"),
  differences: (/** @type {number} */ n) => ngettext("{n} rule differs", "{n} rules differ", n),
  noDifference: _("No rule differs"),
  tapForMore: _("Tap a line to read its rule in full."),
  noSuchRule: _("No such rule."),
  shared: (/** @type {number} */ n) => ngettext("{n} rule in common", "{n} rules in common", n),
  bySection: _("The rules, part by part"),
  facts: _("Facts"),
  playDifference: _("Play the difference"),
  whoseDifference: _("Whose difference to play"),
  searching: _("Looking for a position where they part ways…"),
  unrelated: _("This game has no position in common with the others, so here is how it begins."),
};
