// The house rules that the reader has chosen. They live in the address: ?options=cap=5,pack=52.

/** @typedef {import("./types.js").Setup} Setup */
/** @typedef {Record<string, string>} Options Values by name, as records write them. */

const NUMBER = /^[1-9]\d{0,8}$/;

/** Sends "change" as soon as a choice is made, before the page has been worded for it. */
export const choice = new EventTarget();

/** @type {(text: string, between: string) => Options} */
export const readOptions = (text, between) =>
  Object.fromEntries(text.split(between).map((pair) => pair.split("=")));

/** @type {(options: Options, between: string) => string} */
export const writeOptions = (options, between) =>
  Object.entries(options)
    .map((pair) => pair.join("="))
    .join(between);

/**
 * Those that a game offers and does not usually play, in its own order.
 * @type {(setup: Setup, options: Options) => Options}
 */
export const unusual = (setup, options) =>
  Object.fromEntries(
    setup.options.flatMap(({ name, choices, takesNumbers }) => {
      const value = options[name];
      const isKnown = choices.some(([known]) => known === value);
      const isOffered = isKnown || (takesNumbers && NUMBER.test(value));
      return isOffered && value !== choices[0][0] ? [[name, value]] : [];
    }),
  );

/**
 * An option's choices, with a number that the address has added to them.
 * @type {(choices: [string, string][], value: string) => [string, string][]}
 */
export const choicesWith = (choices, value) =>
  choices.some(([known]) => known === value) ? choices : [...choices, [value, value]];

const inAddress = () => new URLSearchParams(location.search).get("options");

/** Whether the address says anything, even that the rules are the usual ones. */
export const hasChosen = () => inAddress() !== null;

/** @param {Setup} setup */
export const chosenOptions = (setup) => unusual(setup, readOptions(inAddress() ?? "", ","));

/** @type {(setup: Setup, options: Options) => boolean} */
export const areChosen = (setup, options) =>
  writeOptions(unusual(setup, options), ",") === writeOptions(chosenOptions(setup), ",");

/** @type {(address: string, options: Options) => string} */
export function withOptions(address, options) {
  const url = new URL(address);
  url.searchParams.set("options", writeOptions(options, ","));
  url.search = url.search.replaceAll("%3D", "=").replaceAll("%2C", ",");
  return url.href;
}

/** @type {(setup: Setup, options: Options) => void} */
export function chooseOptions(setup, options) {
  if (areChosen(setup, options)) return;
  history.replaceState(history.state, "", withOptions(location.href, unusual(setup, options)));
  choice.dispatchEvent(new Event("change"));
}

/**
 * Each choice with its option, in words.
 * @type {(setup: Setup, options: Options) => [string, string][]}
 */
export const labelled = (setup, options) =>
  setup.options
    .filter(({ name }) => name in options)
    .map(({ name, label, choices }) => [
      label,
      new Map(choices).get(options[name]) ?? options[name],
    ]);
