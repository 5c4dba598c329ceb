// The words of search, the finder and the 404 page.
import { _, byAge, ngettext, pgettext } from "./gettext.js";

export const ENDINGS = pgettext("endings", "s").split(" ");

export const WORDS = byAge(() => ({
  found: (/** @type {number} */ n) =>
    n ? ngettext("{n} game", "{n} games", n) : _("No game fits all of that."),
  noSuchName: _("No game here has that name."),
  didYouMean: _("Did you mean:"),
  alsoCalled: (/** @type {string} */ name) => _("Also called {name}.", { name }),
  byHiddenName: _("Found by another of its names, perhaps a foreign one."),
  noNames: _("The names could not be loaded. Check your connection, and type again."),
}));
