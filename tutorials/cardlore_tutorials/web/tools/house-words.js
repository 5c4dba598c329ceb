// The words of the House rules tool.
import { _, byAge, ngettext, pgettext, pieces } from "../gettext.js";

export const HOUSE = byAge(() => ({
  // The form.
  invitation: _("Start from a game, and switch on what your table does differently."),
  name: _("Name your rules"),
  baseGame: _("Start from"),
  find: _("Find a rule"),
  findExample: _("jokers, trumps, 52…"),
  noneFound: _("No switch or choice has those words."),
  noChoices: _("This game has no house rules to choose from."),
  options: _("Options"),
  relatives: _("Another basic game"),
  startFrom: (/** @type {string} */ game) => _("Start from {game}", { game }),
  otherTwists: _("Other twists"),
  choices: (/** @type {number} */ n) => ngettext("{n} choice", "{n} choices", n),
  done: _("See the rules"),

  // Clashes.
  leftOut: (/** @type {string} */ choice) => _("Your rules leave out {choice}.", { choice }),
  useInstead: _("Use it instead"),
  withdraw: _("Take it off"),
  unknownLeftOut: _("This link has a house rule that is not offered here. It is left out."),

  // The rulebook.
  ourRules: _("Our rules"),
  asUsual: (/** @type {string} */ game) => _("{game}, by the usual rules.", { game }),
  changed: (/** @type {string} */ game, /** @type {number} */ n) =>
    pieces(ngettext("{game}, with {n} change.", "{game}, with {n} changes.", n), { game }).join(""),
  chosen: (/** @type {string} */ option, /** @type {string} */ choice) =>
    _("{option}: {choice}", { option, choice }),
  ourChanges: _("What we do differently"),
  inShort: _("The rules in a minute"),
  safeguards: _("If a game will not end"),
  whySafeguards: _("Nobody needs to learn this. It only stops a game that would go on for ever."),

  // What can be done with it.
  change: _("Change these rules"),
  play: pgettext("link to the table", "Play"),
  print: _("Print"),
  download: _("Download"),
  send: pgettext("a link", "Share"),
  linkCopied: _("The link is copied. It holds all of these rules."),
  copyThis: _("Copy this link. It holds all of these rules."),
  notDownloaded: _("The rulebook could not be put together. Check your connection, and try again."),
  online: _("Play by these rules, or change them"),
  pageSource: _("Page source, for a site of your own"),
  asWePlay: (/** @type {string} */ game) => _("{game}, as we play it.", { game }),
}));
