// Looks messages up. The build fills the catalogue in, and for English leaves it empty.

/** Keyed as a .mo file is. The empty key gives each number's plural form. @type {Record<string, any>} */
const CATALOGUE = {};

/** @typedef {Record<string, unknown>} Values */

/**
 * A message in pieces, with values of any kind, such as links, for its placeholders.
 * @type {(text: string, values: Values) => unknown[]}
 */
export const pieces = (text, values) =>
  text.split(/\{(\w+)[^}]*\}/).map((piece, at) => (at % 2 ? values[piece] : piece));

/** @type {(text: string, values?: Values) => string} */
const filled = (text, values) => (values ? pieces(text, values).join("") : text);

/** @type {(text: string, values?: Values) => string} */
export const _ = (text, values) => filled(CATALOGUE[text] ?? text, values);

/** @type {(context: string, text: string) => string} */
export const pgettext = (context, text) => CATALOGUE[`${context}\x04${text}`] ?? text;

/**
 * It fills in `{n}`, and leaves any other placeholder for `pieces`.
 * @type {(one: string, many: string, n: number) => string}
 */
export const ngettext = (one, many, n) =>
  (
    CATALOGUE[one]?.[CATALOGUE[""][n < 100 ? n : 100 + (n % 100)]] ?? (n === 1 ? one : many)
  ).replace(/\{n\b[^}]*\}/g, n);
