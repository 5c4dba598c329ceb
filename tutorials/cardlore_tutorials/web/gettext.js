// Looks messages up. The build fills the catalogue in, and for English leaves it empty.

/**
 * Keyed as a .mo file is. The empty key gives each number's plural form, and "\x04" the language.
 * A key that starts with "\x05" has a wording for children.
 * @type {Record<string, any>}
 */
const CATALOGUE = {};

/** That of the interface and the engine, which need not be the page's. @type {string} */
export const LANGUAGE = CATALOGUE["\x04"] ?? "en";

/** @param {string} language */
export const withoutRegion = (language) => language.toLowerCase().split(/[-_]/)[0];

/** @typedef {Record<string, unknown>} Values */

let isForChild = false;

/** Says whom messages address from now on. @param {boolean} isChild */
export function addressChild(isChild) {
  isForChild = isChild;
}

/** @param {string} key */
const lookUp = (key) => (isForChild && CATALOGUE[`\x05${key}`]) || CATALOGUE[key];

/**
 * A table of words that follows children's mode. It is made once for each age.
 * @type {<Words extends object>(make: () => Words) => Words}
 */
export function byAge(make) {
  /** @type {Map<boolean, ReturnType<typeof make>>} */
  const tables = new Map();
  function current() {
    const table = tables.get(isForChild) ?? make();
    tables.set(isForChild, table);
    return table;
  }
  return new Proxy(current(), { get: (_first, name) => Reflect.get(current(), name) });
}

/** Which of a language's plural forms goes with a number. @param {number} number */
function formOf(number) {
  const n = Math.abs(number);
  return CATALOGUE[""]?.[n < 100 ? n : 100 + (n % 100)] ?? 0;
}

/**
 * What fills a placeholder: its value, or of words such as `карта|карты|карт` the one that agrees.
 * @type {(value: unknown, form?: string) => unknown}
 */
const filling = (value, form) =>
  form?.includes("|") ? form.split("|")[formOf(Number(value))] : value;

/**
 * A message in pieces, with values of any kind, such as links, for its placeholders.
 * @type {(text: string, values: Values) => unknown[]}
 */
export const pieces = (text, values) =>
  text.split(/\{(\w+[^}]*)\}/).map((piece, at) => {
    const [name, form] = piece.split(":");
    return at % 2 ? filling(values[name], form) : piece;
  });

/** @type {(text: string, values?: Values) => string} */
const filled = (text, values) => (values ? pieces(text, values).join("") : text);

/** @type {(text: string, values?: Values) => string} */
export const _ = (text, values) => filled(lookUp(text) ?? text, values);

/** @type {(context: string, text: string) => string} */
export const pgettext = (context, text) => lookUp(`${context}\x04${text}`) ?? text;

/**
 * A rank or a card's name in one case, of those that it lists as `[дама|дамы|даме]`.
 * @type {(text: string, at?: number) => string}
 */
export const inflected = (text, at = 0) =>
  text.replace(/\[([^\]]*)\]/g, (_all, forms) => forms.split("|")[at] ?? forms.split("|")[0]);

/**
 * It fills in `{n}`, and leaves any other placeholder for `pieces`.
 * @type {(one: string, many: string, n: number) => string}
 */
export const ngettext = (one, many, n) =>
  (lookUp(one)?.[formOf(n)] ?? (n === 1 ? one : many)).replace(
    /\{n\b:?([^}]*)\}/g,
    (/** @type {string} */ _all, /** @type {string} */ form) => filling(n, form),
  );
