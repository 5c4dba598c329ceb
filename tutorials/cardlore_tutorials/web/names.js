// Finding games by what someone calls them, however it is spelt. It touches no page.

/**
 * A game's `title`, the other `names` that its page shows, and those that it only answers to.
 * @typedef {{title: string, names?: string[], search?: string[]}} Named
 */
/**
 * A name as it is written, less case, accents and punctuation; and as it sounds, whole and by word.
 * @typedef {{written: string, sound: string, words: string[]}} Spelling
 */

const CYRILLIC = [..."абвгдежзиіклмнопрстуфхцчшщъыьэєюя"];
const LATIN = "a,b,v,g,d,e,zh,z,i,i,k,l,m,n,o,p,r,s,t,u,f,h,ts,ch,sh,sh,,i,,e,e,iu,ia".split(",");
/** What transliterations and spellings disagree on, in the order that it is settled. @type {[RegExp, string][]} */
const SAME_SOUNDS = [
  [/[jy]/g, "i"],
  [/w/g, "v"],
  [/shch|sch|sh/g, "s"],
  [/t?ch|t[sz]|cz/g, "c"],
  [/zh/g, "z"],
  [/kh|x/g, "h"],
  [/i[eo]/g, "e"],
  [/ou/g, "o"],
  [/(\D)\1+/g, "$1"],
];
/** Words that people put round a name. */
const FILLER = /^(how|to|play|the|of|for|rules?|cards?|games?|как|играть|игр[аы]|правила|в|карты)$/;
const LETTERS_PER_SLIP = 4;
const MOST_SLIPS = 2;
const SHORTEST_STEM = 5;
const LONGEST = 100;

/** @param {string} text */
const wordsOf = (text) =>
  text
    .slice(0, LONGEST)
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’ʹ`]/gu, "")
    .replaceAll("×", "x")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {string} word */
function soundOf(word) {
  const latin = [...word].map((letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter).join("");
  return SAME_SOUNDS.reduce((text, [letters, sound]) => text.replace(letters, sound), latin);
}

/** @type {(words: string[]) => Spelling} */
const spell = (words) => ({
  written: words.join(""),
  sound: soundOf(words.join("")),
  words: words.map(soundOf).filter(Boolean),
});

/**
 * How many letters must be added, dropped, changed or swapped to make one text the other.
 * @type {(one: string, other: string) => number}
 */
function slips(one, other) {
  const rows = [Array.from({ length: other.length + 1 }, (_, at) => at)];
  for (let i = 1; i <= one.length; i++) {
    rows.push([i]);
    for (let j = 1; j <= other.length; j++) {
      const isSwap = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      rows[i][j] = Math.min(
        rows[i - 1][j] + 1,
        rows[i][j - 1] + 1,
        rows[i - 1][j - 1] + Number(one[i - 1] !== other[j - 1]),
        isSwap ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return rows[one.length][other.length];
}

/**
 * How far a name is from what was asked: the less the better, and Infinity for no match.
 * @typedef {(asked: Spelling, name: Spelling) => number} Measure
 */

/** @type {Measure} */
function asWhole(asked, name) {
  if (asked.written === name.written) return 0;
  if (asked.sound === name.sound) return 1;
  return `${asked.words.toSorted()}` === `${name.words.toSorted()}` ? 2 : Infinity;
}

/** @type {Measure} */
function asPart(asked, name) {
  if (asked.words.every((word) => name.words.includes(word))) return 0;
  if (name.written.startsWith(asked.written)) return 1;
  if (name.sound.startsWith(asked.sound)) return 2;
  return asked.words.every((start) => name.words.some((word) => word.startsWith(start)))
    ? 3
    : Infinity;
}

/**
 * A name with a slip or two; failing that, one that starts alike but for an ending; and then one
 * among other words, the longer the better.
 * @type {Measure}
 */
function asNear(asked, name) {
  const allowed = Math.min(MOST_SLIPS, Math.floor(asked.written.length / LETTERS_PER_SLIP));
  const isComparable = Math.abs(asked.sound.length - name.sound.length) <= allowed;
  const orders = isComparable ? [asked.sound, asked.words.toReversed().join("")] : [];
  const found = Math.min(...orders.map((sound) => slips(sound, name.sound)));
  if (found <= allowed) return found;
  const stem = asked.written.slice(0, Math.max(SHORTEST_STEM, asked.written.length - MOST_SLIPS));
  if (stem.length >= SHORTEST_STEM && name.written.startsWith(stem)) return MOST_SLIPS + 1;
  const isAmong = name.words.every((word) => asked.words.includes(word));
  return isAmong ? MOST_SLIPS + LONGEST / name.written.length : Infinity;
}

/**
 * Prepares games to be found. Of two that fit alike, one whose title or shown name fits leads, and
 * then the earlier in the list.
 *
 * `exact` games have that very name, `partial` ones a name that it is part of, and `near` ones, which are
 * sought only if there are no others, a name like it.
 * @template {Named} Game
 * @param {Game[]} games
 * @returns {(text: string) => {exact: Game[], partial: Game[], near: Game[]}}
 */
export function byName(games) {
  const names = [
    games.map((game) => ({ game, texts: [game.title] })),
    games.map((game) => ({ game, texts: game.names ?? [] })),
    games.map((game) => ({ game, texts: game.search ?? [] })),
  ]
    .flat()
    .flatMap(({ game, texts }) => texts.map((text) => ({ game, name: spell(wordsOf(text)) })))
    .filter(({ name }) => name.sound);

  /** @type {(measure: Measure, words: string[]) => Game[]} */
  function best(measure, words) {
    const asked = spell(words);
    const measured = names.map(({ game, name }) => ({ game, far: measure(asked, name) }));
    const fitting = measured.filter(({ far }) => asked.sound && far < Infinity);
    return [...new Set(fitting.sort((a, b) => a.far - b.far).map(({ game }) => game))];
  }

  return (text) => {
    const whole = wordsOf(text);
    const bare = whole.filter((word) => !FILLER.test(word));
    const find = (/** @type {Measure} */ measure) => {
      const found = best(measure, whole);
      return found.length ? found : best(measure, bare);
    };
    const exact = find(asWhole);
    const partial = find(asPart).filter((game) => !exact.includes(game));
    return { exact, partial, near: exact.length || partial.length ? [] : find(asNear) };
  };
}
