// The comparison's own words.
import { _, byAge, ngettext } from "../gettext.js";

export const COMPARE = byAge(() => ({
  chooseGames: _("Choose two to four games."),
  chooseAnother: _("Now choose a game to compare it with."),
  tooManyGames: _("At most four games can be compared at once."),
  findGame: _("Find a game by name"),
  addGame: _("Add a game"),
  showAll: (/** @type {number} */ n) => ngettext("Show the {n} game", "Show all {n} games", n),
  noSuchGame: _("This site has no game of that name."),
  alreadyChosen: _("You have already chosen that game."),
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
  whoseDifference: _(
    "Each of these games changes the rules. Choose whose change to try on the tables below.",
  ),
  searching: _("Looking for a move where the games differ…"),
  unrelated: _(
    "This game is too unlike the others to try the same move, so here is how it begins.",
  ),
}));
