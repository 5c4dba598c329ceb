// Reading aloud. Voices drop their events, never start and never end, so nothing waits on one alone.
import { LANGUAGE, withoutRegion } from "./gettext.js";
import { setting } from "./progress.js";
import { CASES_AFTER, SPECIAL_CARDS, WORDS } from "./words.js";

const LOOK_EVERY_MS = 200;
const LONGEST_START_MS = 3000;
/** Half the speed of a slow voice. */
const LONGEST_LETTER_MS = 150;

const synthesis = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);
/**
 * What is being read, and then what waits. Holding an utterance keeps it from being collected.
 * @type {{utterance: SpeechSynthesisUtterance, settle: (wasRead: boolean) => void}[]}
 */
const queue = [];
let watching = 0;

/** The voices that can read a language. */
export const voices = (language = LANGUAGE) =>
  (synthesis?.getVoices() ?? [])
    .filter(({ lang }) => withoutRegion(lang) === withoutRegion(language))
    .sort((one, other) => Number(other.default) - Number(one.default));

/** The reader's choice, or else one on this device: any other may send the text away. */
export function chosenVoice(language = LANGUAGE) {
  const [all, chosen] = [voices(language), setting("voice")];
  return all.find(({ voiceURI }) => voiceURI === chosen) ?? all.find((voice) => voice.localService);
}

// Browsers list their voices only some time after they are first asked.
voices();

export function hush() {
  clearInterval(watching);
  for (const { settle } of queue.splice(0)) settle(false);
  synthesis?.cancel();
}

// Some browsers would read on over the next page.
addEventListener("pagehide", hush);

function readNext() {
  const [reading] = queue;
  if (!reading) return;
  const { utterance, settle } = reading;
  let [hasStarted, waited] = [false, 0];
  /** @param {boolean} wasRead */
  function finish(wasRead) {
    if (queue[0] !== reading) return;
    clearInterval(watching);
    queue.shift();
    settle(wasRead);
    readNext();
  }
  watching = setInterval(() => {
    waited += LOOK_EVERY_MS;
    hasStarted ||= speechSynthesis.speaking;
    const patience =
      LONGEST_START_MS + (hasStarted ? utterance.text.length * LONGEST_LETTER_MS : 0);
    if (hasStarted && !speechSynthesis.speaking) finish(true);
    else if (waited > patience) hush();
  }, LOOK_EVERY_MS);
  utterance.onend = () => finish(true);
  utterance.onerror = () => finish(false);
  speechSynthesis.speak(utterance);
}

/** @typedef {{text: string, language: string}} Phrase */

/**
 * Reads phrases, after those that wait. One that has no voice is left out.
 * @param {Phrase[]} phrases
 * @returns {Promise<boolean>} Whether all were read to the end. It always comes.
 */
export const speak = async (phrases) => (await Promise.all(phrases.map(enqueue))).every(Boolean);

/** @type {(phrase: Phrase) => Promise<boolean>} */
async function enqueue({ text, language }) {
  const voice = chosenVoice(language);
  if (!voice) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 });
  return new Promise((settle) => {
    if (queue.push({ utterance, settle }) === 1) readNext();
  });
}

const CARD_END = "\ufdd0";
const CARDS = [..."23456789JQKA", "10"]
  .flatMap((rank) => [..."SHDC"].map((suit) => rank + suit))
  .concat(Object.keys(SPECIAL_CARDS));

/**
 * The case of a card's name, by the word before it. In a list it is that of the card before.
 * @type {(before: string, last: number) => number}
 */
function caseAfter(before, last) {
  const words = before.toLowerCase().replace(/,\s*$/, "").trim().split(/\s+/);
  /** @type {(line: string, word?: string) => boolean} */
  const lists = (line, word = "") =>
    line.split(" ").some((w) => (w.endsWith("*") ? word.startsWith(w.slice(0, -1)) : w === word));
  const at = CASES_AFTER.findIndex((line) => lists(line, words.at(-1)));
  return words.at(at === 0 ? -2 : -1)?.endsWith(CARD_END) ? last : Math.max(at, 0);
}

/**
 * The text of an element, cut where its language changes.
 * @param {Element} element
 */
function phrasesIn(element) {
  /** @type {Phrase[]} */
  const phrases = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const text = (node.textContent ?? "").replaceAll(CARD_END, "");
    const language = node.parentElement?.closest("[lang]")?.getAttribute("lang") || LANGUAGE;
    const [last, hasWords] = [phrases.at(-1), /[\p{L}\p{N}]/u.test(text)];
    if (last && (last.language === language || !hasWords)) last.text += text;
    else if (hasWords) phrases.push({ text, language });
  }
  return phrases.map(({ text, language }) => ({
    text: text.replace(/\s+/g, " ").trim(),
    language,
  }));
}

/**
 * What an element says. Its cards go by name, which is in the interface's language.
 * @param {Element} element
 */
export function spokenPhrases(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  for (const unread of copy.querySelectorAll(".cl-more, .cl-cite, [aria-hidden]")) unread.remove();
  let inCase = 0;
  for (const card of copy.querySelectorAll("[role=img]")) {
    const before = new Range();
    before.setStart(copy, 0);
    before.setEndBefore(card);
    inCase = caseAfter(`${before}`, inCase);
    const name = card.getAttribute("aria-label");
    const known = inCase && CARDS.find((each) => WORDS.cardName(each) === name);
    const textContent = ` ${known ? WORDS.cardName(known, inCase) : name}${CARD_END} `;
    card.replaceWith(
      Object.assign(document.createElement("span"), { lang: LANGUAGE, textContent }),
    );
  }
  return phrasesIn(copy);
}
