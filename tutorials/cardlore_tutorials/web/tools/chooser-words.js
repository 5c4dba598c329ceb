// The chooser's own words. Its questions and answers come from the engine and the pages.
import { _, byAge } from "../gettext.js";

export const CHOOSER = byAge(() => ({
  whichFamily: _("What do you call your game?"),
  unsure: _("Not sure"),
  back: _("Back"),
  startAgain: _("Start again"),
  thatIsAll: _("No, that is all"),
  yesUnder: _("Yes, it has to do with…"),
  noneOfThese: _("None of these"),
  otherNumber: _("Another number"),
  useNumber: _("Next"),
  leftOut: _("Left out"),
  keepInstead: _("Keep this one instead"),
  read: _("Read the rules"),
  play: _("Play it here"),
  print: _("Print the rules"),
  openMix: _("Read, play or print these rules"),
  somethingElse: _("We do something else as well"),
}));
