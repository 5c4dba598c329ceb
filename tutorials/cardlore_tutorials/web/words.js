// The interface's own words. Sentences about the game come from the engine and the pages.
import { _, byAge, inflected, ngettext, pgettext, pieces } from "./gettext.js";

/** Among the names that the engine is given, this one stands for the reader in any language. */
export const YOU = "You";
/** The learner that a browser starts with, as it is stored in any language. */
export const FIRST_LEARNER = "Me";
const you = () => _("you").replace(/^./, (letter) => letter.toUpperCase());
/** What the engine then calls the reader, whom it takes for an adult. */
const ADULT_YOU = you();

/** A seat's name, as this reader is to see it. @param {string} name From the engine. */
export const nameOfSeat = (name) => (name === ADULT_YOU ? you() : name);

/** @type {Record<string, string>} */
export const SUITS = {
  S: pgettext("suits", "spades"),
  H: pgettext("suits", "hearts"),
  D: pgettext("suits", "diamonds"),
  C: pgettext("suits", "clubs"),
};
/** @type {Record<string, string>} */
const RANKS = {
  2: pgettext("rank", "two"),
  3: pgettext("rank", "three"),
  4: pgettext("rank", "four"),
  5: pgettext("rank", "five"),
  6: pgettext("rank", "six"),
  7: pgettext("rank", "seven"),
  8: pgettext("rank", "eight"),
  9: pgettext("rank", "nine"),
  10: pgettext("rank", "ten"),
  J: pgettext("rank", "jack"),
  Q: pgettext("rank", "queen"),
  K: pgettext("rank", "king"),
  A: pgettext("rank", "ace"),
};
/** What the corners of cards show in this language. @type {Record<string, string>} */
export const LETTERS = {
  J: pgettext("index", "J"),
  Q: pgettext("index", "Q"),
  K: pgettext("index", "K"),
  A: pgettext("index", "A"),
};
// Translators: For reading aloud, a line for each case in order. It lists the words after which a
// card's name takes that case. A word that ends in * stands for any that starts so. The first line
// has words such as "and", after which a card takes the case of the card before.
export const CASES_AFTER = pgettext("cases after", "and or").split("\n");
// Translators: Words that tell nothing of a rule by themselves, with spaces between them.
export const SMALL_WORDS = pgettext("small words", "a an the").split(" ");
/** @type {Record<string, string>} */
export const SPECIAL_CARDS = {
  RJ: pgettext("name", "red joker"),
  BJ: pgettext("name", "black joker"),
  W: pgettext("name", "wild card"),
  MJ: pgettext("name", "mega joker"),
};

/** @type {Record<string, string>} */
const CARDS_OF_SUIT = {
  S: _("{rank:rank} of spades"),
  H: _("{rank:rank} of hearts"),
  D: _("{rank:rank} of diamonds"),
  C: _("{rank:rank} of clubs"),
};
/** What readers see, by the heading that a page's source has. */
export const SECTIONS = Object.entries({
  Goal: _("Goal"),
  "Set-up": _("Set-up"),
  Play: _("Play"),
  "End and scoring": _("End and scoring"),
  "House rules": _("House rules"),
});

/** @param {string} name As it is stored. */
export const nameOfLearner = (name) => (name === FIRST_LEARNER ? _("Me") : name);

export const WORDS = byAge(() => ({
  // The felt.
  table: _("Card table"),
  faceDown: _("face-down card"),
  trumps: _("Trumps"),
  lowToHigh: _("Low to high"),
  withPoints: _("Order and points"),
  onlyPoints: _("Card points"),
  toMove: _("to move"),
  partner: _("your partner"),
  addMore: _("Tap more cards to play them together."),
  choosePlace: _("Tap where it goes."),
  confirmCards: _("Play them with the button, or tap one to put it back."),
  playable: _("can be played"),
  cards: (/** @type {number} */ n) => ngettext("{n} card", "{n} cards", n),
  cardName: (/** @type {string} */ card, inCase = 0) =>
    inflected(
      SPECIAL_CARDS[card] ??
        pieces(CARDS_OF_SUIT[card.slice(-1)], { rank: RANKS[card.slice(0, -1)] }).join(""),
      inCase,
    ),
  letters: _("Letters on the cards"),
  owned: (/** @type {string} */ name, /** @type {string} */ label) => {
    const zone = label.toLowerCase();
    return name === you() ? _("Your {zone}", { zone }) : _("{name}'s {zone}", { name, zone });
  },
  coveredBy: (/** @type {string} */ card, /** @type {string} */ cover) =>
    _("{card}, covered by {cover}", { card, cover }),
  waitingFor: (/** @type {string} */ name) => _("{name} is thinking…", { name }),
  rule: (/** @type {unknown} */ rule) => pieces(_("Rule: {rule}"), { rule }),
  more: _("More"),
  fullScreen: _("Full screen"),
  sortHand: _("Sort my hand"),
  sorts: {
    game: pgettext("order of a hand", "The usual way"),
    suit: pgettext("order of a hand", "By suit"),
    rank: pgettext("order of a hand", "By rank"),
  },

  // Lessons.
  step: (/** @type {number} */ at, /** @type {number} */ of) => _("Step {at} of {of}", { at, of }),
  back: _("Back"),
  restart: _("Restart"),
  playOn: _("Play on from here"),
  next: _("Next"),
  finish: _("Finish"),
  tryAgain: _("Try again"),
  notAllowed: _("Not allowed"),
  closeExample: _("Close"),
  exampleFailed: _("The example could not be loaded. Check your connection."),
  notTheGoal: _("Allowed, but not the goal"),
  wellDone: _("Well done!"),
  hint: _("Hint"),
  answer: _("Answer"),
  lessonOver: _("You have finished the lesson."),
  toQuiz: _("Take the quiz"),
  toTable: _("Play a game"),
  leftStep: (/** @type {number} */ at) => _("You had reached step {at}.", { at }),
  returnThere: _("Return there"),
  watchWhy: _("Watch what happens now."),
  buildsOn: _("This lesson builds on another game."),
  iAmNew: _("I am new to this"),
  fromScratch: _("This lesson starts from scratch."),
  skipBasics: _("Skip the basics"),
  partFailed: _("This part could not be loaded. Check your connection."),

  // Puzzles.
  puzzle: (/** @type {number} */ at) => _("Puzzle {at}", { at }),
  grades: [pgettext("puzzle", "Easy"), pgettext("puzzle", "Medium"), pgettext("puzzle", "Hard")],
  puzzleInvitation: _(
    "The end of a deal, with the cards face up. Can you find the one way to win?",
  ),
  oneMove: _("Only one first move does it."),
  tryPuzzle: _("Try a puzzle"),
  puzzleSolved: _("You found the win."),
  notTheWin: _("Not the winning move"),
  canBeStopped: _("That is allowed, but now you can be stopped, even if you play your best."),
  showAnswer: _("Show the answer"),
  nextPuzzle: _("Next puzzle"),
  skipPuzzle: pgettext("a puzzle", "Skip"),
  morePuzzles: _("More puzzles"),
  learnIt: _("Learn this game"),
  puzzlesSolved: (/** @type {number} */ solved, /** @type {number} */ of) =>
    _("Solved: {solved} of {of}", { solved, of }),
  puzzleCount: (/** @type {number} */ n) => ngettext("{n} puzzle solved", "{n} puzzles solved", n),

  // The coach.
  review: pgettext("a deal", "Review"),
  reviewFor: (/** @type {string} */ name) => _("Review for {name}", { name }),
  reviewing: _("The coach is looking through your moves…"),
  reviewOver: _("That is the end of the review."),
  mistake: (/** @type {number} */ at, /** @type {number} */ of) =>
    of ? _("Mistake {at} of {of}", { at, of }) : _("Mistake {at}", { at }),
  atMove: (/** @type {number} */ at) => _("Move {at}", { at }),
  coachIsSure: _("The coach is sure"),
  coachEstimates: _("An estimate, not a proof"),
  youChose: (/** @type {string} */ move) => _("You chose “{move}”. Find a better move.", { move }),
  skipMistake: pgettext("a mistake", "Skip"),
  showMe: _("Show me"),
  playOut: _("See what follows"),
  betterIs: (/** @type {string} */ move) => _("Better: {move}", { move }),
  secondTry: {
    better: _("Yes, that is the coach's move!"),
    sound: _("The coach finds nothing clearly wrong with that."),
    played: _("That is the move you made."),
    poor: _("There is still a better move."),
  },
  noMistakes: _("The coach found no clear mistake in this deal."),
  noMoreMistakes: _("The coach has no more to show from this deal."),
  unlucky: _("Just unlucky"),

  // Quizzes.
  question: (/** @type {number} */ at, /** @type {number} */ of) =>
    _("Question {at} of {of}", { at, of }),
  onceMore: (/** @type {number} */ at) => _("Once more: question {at}", { at }),
  forAStar: (/** @type {number} */ right) => _("Get {right} right to earn the star.", { right }),
  quizAgain: _("Try the quiz again"),
  due: (/** @type {number} */ n) =>
    ngettext(
      "You missed {n} rule on an earlier day.",
      "You missed {n} rules on an earlier day.",
      n,
    ),
  toReview: _("Ready for review"),
  reviewRules: pgettext("rules that were missed", "Review"),
  practice: _("Practice"),
  morePractice: _("More practice"),
  noPractice: _("No fresh question turned up this time."),
  tapAll: _("Tap every card that fits, then Check."),
  tapOne: _("Tap your answer."),
  check: pgettext("an answer", "Check"),
  right: _("Right!"),
  wrong: _("Not quite"),
  rightAnswer: _("right answer"),
  wrongAnswer: _("wrong answer"),
  alsoRight: (/** @type {string} */ move) => _("You missed this: {move}", { move }),
  theAnswerIs: (/** @type {unknown} */ answer) => pieces(_("The answer: {answer}"), { answer }),
  quizOver: (/** @type {number} */ right, /** @type {number} */ of) =>
    _("You got {right} of {of} right.", { right, of }),
  leftQuestion: (/** @type {number} */ at) => _("You had reached question {at}.", { at }),
  leftResult: (/** @type {number} */ right, /** @type {number} */ of) =>
    _("You finished the quiz with {right} of {of}.", { right, of }),

  // Free play.
  players: pgettext("at a table", "Players"),
  people: _("People on this device"),
  opponents: _("Computer"),
  levels: {
    easy: pgettext("opponent", "Gentle"),
    normal: pgettext("opponent", "Normal"),
    strong: pgettext("opponent", "Strong"),
  },
  openHands: _("Play with open hands"),
  houseRules: _("House rules"),
  player: (/** @type {number} */ number) => _("Player {number}", { number }),
  namesake: (/** @type {string} */ name, /** @type {number} */ seat) =>
    _("{name} ({seat})", { name, seat }),
  deal: pgettext("button", "Deal"),
  invitation: _("Choose who plays, then deal."),
  invitationAlone: _("This is a game for one. Deal when you are ready."),
  thinking: _("Thinking…"),
  undo: _("Undo"),
  newGame: _("New game"),
  backToGame: _("Back to the game"),
  gameKept: _("Your unfinished game is kept."),
  backToKept: _("Back to that game"),
  unfinished: (/** @type {number} */ games) => _("Unfinished games ({games})", { games }),
  resume: _("Continue"),
  delete: _("Delete"),
  movesMade: (/** @type {number} */ n) => ngettext("{n} move", "{n} moves", n),
  visiting: _("from a link or a lesson"),
  copyLink: _("Copy the link"),
  confirmDelete: _("Delete this unfinished game? It can't be brought back."),
  autoPlay: _("Auto-play"),
  pause: _("Pause"),
  skip: _("Skip to the end"),
  pace: _("Pace"),
  paces: {
    slow: pgettext("pace", "Slow"),
    normal: pgettext("pace", "Normal"),
    fast: pgettext("pace", "Fast"),
    instant: pgettext("pace", "Instant"),
  },
  log: _("Moves so far"),
  sheet: _("Score sheet"),
  dealNumber: pgettext("column of a score sheet", "Deal"),
  total: _("Total"),
  stopHere: _("Stop here"),
  confirmStop: _("Stop the match here? The scores will stand, and no more deals can be played."),
  carryOn: _("Next deal"),
  passTo: (/** @type {string} */ name) => _("Pass it on to {name}.", { name }),
  iAm: (/** @type {string} */ name) => _("I am {name}: show my cards", { name }),
  share: _("Link to this deal"),
  shareHelp: _("Everyone who opens this link gets the same cards."),
  draft: _("Copy as a lesson step"),
  draftHelp: _(
    "For authors: paste this under “## Lesson” in a rules page. Its goal is your last move.",
  ),
  draftCopied: _("Copied."),
  draftNotCopied: _("This browser would not copy it."),
  draftUnshown: _("It names every card, so it is not shown during the game."),
  draftLater: _("A lesson step names everyone's cards, so it can be copied once the game is over."),
  downloadDraft: _("Download the step"),
  badLink: _("This link to a deal is cut off, changed, or for another game."),
  newerLink: _("This link was made by a newer Cardlore."),
  badSave: (/** @type {string} */ cause) =>
    _("The saved game could not be opened. {cause}", { cause }),

  // The House rules panel.
  houseRule: _("House rule"),
  setHouseRules: _("Play it your way"),
  houseRulesSet: (/** @type {number} */ n) => ngettext("{n} house rule", "{n} house rules", n),
  whatFollows: _(
    "The rules, the printed card and the table follow what you choose, and a link to this page holds it.",
  ),
  lessonKeepsUsual: _("The lesson and the quiz keep the usual rules."),
  backToUsual: _("Back to the usual rules"),
  anotherNumber: _("Another number"),
  rewords: pgettext("the rules that an option rewords", "Changes:"),
  wordingRules: _("Working out the rules…"),
  usualShown: _("The usual rules are shown."),
  noWordings: _("The rules for these house rules could not be loaded. Check your connection."),
  playersFact: (/** @type {unknown} */ counts, /** @type {number} */ most) =>
    pieces(ngettext("{counts} player", "{counts} players", most), { counts }),
  cardsFact: (/** @type {unknown} */ count, /** @type {number} */ n) =>
    pieces(ngettext("{count} card", "{count} cards", n), { count }),

  // The finder, the comparison, the chooser, house rules and the referee.
  noPlayableGames: _("This needs a game that can be played here, and this site has none."),
  tableCustom: _("Table custom."),
  noLibrary: _("The library could not be loaded. Check your connection, and reload the page."),
  badChoices: _("This link is cut off or changed, or names a game that is not here."),
  game: _("Game"),
  none: _("None"),
  allowed: _("Allowed"),
  playIt: _("Do it"),
  stepThrough: _("Step through this game"),

  // The engine.
  loading: _("Getting the card table ready…"),
  loadFailed: _("The game engine could not be loaded. Check your connection."),
  engineDamaged: _("The game engine could not start. One of its files may have arrived damaged."),
  noWebAssembly: _("The game engine needs WebAssembly, which is switched off in this browser."),
  timedOut: _("The game engine took too long to answer."),
  siteUpdated: _("This site has been updated, so the page must be reloaded. Your game is saved."),
  stillWorks: _("The lesson and the quiz work without it."),

  // The offline copy.
  saveSite: (/** @type {number} */ megabytes) =>
    _("Save for offline use ({megabytes} MB)", { megabytes }),
  updateCopy: (/** @type {number} */ megabytes) =>
    _("Update the saved copy ({megabytes} MB)", { megabytes }),
  removeCopy: _("Remove the saved copy"),
  saving: _("Saving. Keep this page open."),
  saved: _("The whole site is saved, and works offline."),
  savedOlder: _("An older version of the site is saved, and works offline."),
  savedInPart: (/** @type {number} */ n) =>
    ngettext(
      "The site is saved and works offline, but for one page that its host does not give out.",
      "The site is saved and works offline, but for {n} pages that its host does not give out.",
      n,
    ),
  hostUnreachable: _("Saving for offline use needs a connection."),
  saveFailed: _("The site could not be saved. Check your connection, and try again."),
  changedMeanwhile: _("The site changed while it was being saved. Try again."),
  noRoom: _("This browser has no room to save the site."),
  noOffline: _("Saving for offline use needs an https address, and a browser that allows it."),

  // Settings and progress.
  childMode: _("Children's mode"),
  settings: _("Settings"),
  fourColours: _("Four-colour pack"),
  readAloud: _("Read aloud"),
  noVoice: _("This browser has no English voice, so it can't read aloud."),
  voice: _("Voice"),
  noVoiceChosen: _("No voice"),
  chooseVoice: _("Choose a voice to read aloud."),
  remoteVoice: (/** @type {string} */ name) => _("{name} (may be remote)", { name }),
  remoteWarning: _(
    "A remote voice sends what it reads, names too, to its maker over the internet.",
  ),
  glossary: _("Glossary"),
  learner: _("Learner"),
  allProgress: _("Stars and learners"),
  stars: (/** @type {number} */ n) => ngettext("{n} star", "{n} stars", n),
  noStars: _("No stars yet. Finish a lesson, a quiz or a game to earn one."),
  whatNext: _("What next"),
  /** @type {Record<string, (game: string) => string>} */
  suggestions: {
    lesson: (game) => _("Take the lesson: {game}", { game }),
    quiz: (game) => _("Try the quiz: {game}", { game }),
    game: (game) => _("Play a game: {game}", { game }),
    puzzles: (game) => _("Solve a puzzle: {game}", { game }),
  },
  newLearner: _("New learner's name"),
  add: _("Add"),
  nameTaken: _("There is a learner of that name already."),
  export: _("Export to a file"),
  import: _("Import a file"),
  imported: (/** @type {string[]} */ names) =>
    _("Progress has been added for {names}.", { names: names.map(nameOfLearner).join(", ") }),
  emptyImport: _("That file holds no progress."),
  othersHaveStars: _("Choose a learner to see their stars."),
  storageKept: _("This browser has agreed to keep your progress until you clear it yourself."),
  storageAtRisk: _(
    "This browser may clear your progress: Safari does after seven days without a visit. An exported file is safe from that.",
  ),
  unexported: (/** @type {number} */ stars) => _("Stars not yet exported: {stars}.", { stars }),
  keepACopy: _("Browsers can clear stars, so keep a copy."),
  badImport: _("That is not a Cardlore progress file. Nothing was changed."),
  newerImport: _("That file is from a newer Cardlore. Nothing was changed."),
  reset: (/** @type {string} */ name) => _("Reset {name}", { name }),
  confirmReset: (/** @type {string} */ name) =>
    _("Delete the stars and saved games of {name}?", { name }),
  notSaved: _(
    "This browser is not letting Cardlore save, so progress lasts only while the page is open.",
  ),
}));
