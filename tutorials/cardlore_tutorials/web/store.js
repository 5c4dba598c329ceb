// The browser's storage, one versioned item to a key, so that two tabs never write over each other.
//
// Sites on one origin share a storage, so each keeps its items under its own address.
// An item that cannot be read is left as it is, and its place is taken by the same key with a "~".
// What cannot be written stays in memory.

export const VERSION = 1;
const ORIGIN = "cardlore:";
const SITE = `cardlore@${new URL("../../../", import.meta.url).pathname}:`;
const SPARE = "~";
const INHERITED = "inherited";
/** Another tab's writes come one event each, and an import makes thousands. */
const OTHER_TAB_SETTLES_MS = 30;

/** @typedef {(value: any) => boolean} Check */

/**
 * How a reader likes things shown holds for every site on the origin.
 * @param {string} key
 */
const isPreference = (key) => key.startsWith("setting:") && !key.startsWith("setting:learner");

/** @type {Map<string, unknown>} */
const unsaved = new Map();
/** Sends one "change" after any run of writes, in this tab or another. */
export const changes = new EventTarget();
let isAnnouncing = false;
let settling = 0;

function announce() {
  if (isAnnouncing) return;
  isAnnouncing = true;
  queueMicrotask(() => {
    isAnnouncing = false;
    changes.dispatchEvent(new Event("change"));
  });
}

addEventListener("storage", () => {
  clearTimeout(settling);
  settling = setTimeout(announce, OTHER_TAB_SETTLES_MS);
});
// A page that Back brings out of the browser's memory has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && announce());

/** @type {(key: string, isValid: Check) => {slot: string, value?: any}} */
function find(key, isValid) {
  for (let slot = (isPreference(key) ? ORIGIN : SITE) + key; ; slot += SPARE) {
    const text = localStorage.getItem(slot);
    if (text === null) return { slot };
    try {
      const item = JSON.parse(text);
      if (item.v === VERSION && isValid(item.value)) return { slot, value: item.value };
    } catch {
      // It is corrupt, so look in the next slot.
    }
  }
}

/** @type {(key: string, isValid: Check) => any} */
export function read(key, isValid) {
  try {
    if (!unsaved.has(key)) return find(key, isValid).value;
    return isValid(unsaved.get(key)) ? unsaved.get(key) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Writes an item, or with `undefined` removes it.
 * @type {(key: string, isValid: Check, value: unknown) => void}
 */
export function write(key, isValid, value) {
  try {
    const { slot } = find(key, isValid);
    if (value === undefined) localStorage.removeItem(slot);
    else localStorage.setItem(slot, JSON.stringify({ v: VERSION, value }));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  announce();
}

export const isSaving = () => unsaved.size === 0;

/** @param {string} start */
function slotsFrom(start) {
  try {
    return Object.keys(localStorage).filter((slot) => slot.startsWith(start));
  } catch {
    return [];
  }
}

/** @param {string} start */
export function keysFrom(start) {
  const stored = slotsFrom(SITE + start).map((slot) => slot.slice(SITE.length).replace(/~+$/, ""));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start)).sort();
}

/**
 * Removes every item whose key starts so, readable or not.
 * @param {string} start
 */
export function removeFrom(start) {
  for (const slot of slotsFrom(SITE + start)) localStorage.removeItem(slot);
  for (const key of unsaved.keys()) if (key.startsWith(start)) unsaved.delete(key);
  announce();
}

/**
 * Release 0.1.0 kept progress for the whole origin, and nothing says which site an item was from.
 * So each site takes a copy of each item, once, and leaves the original for the others.
 */
function inherit() {
  const taken = new Set(read(INHERITED, Array.isArray));
  const keys = slotsFrom(ORIGIN)
    .map((slot) => slot.slice(ORIGIN.length))
    .filter((key) => !isPreference(key) && !taken.has(key));
  for (const key of keys) {
    const text = localStorage.getItem(ORIGIN + key) ?? "";
    try {
      if (localStorage.getItem(SITE + key) === null) localStorage.setItem(SITE + key, text);
      taken.add(key);
    } catch {
      holdInMemory(key, text);
    }
  }
  if (keys.length) write(INHERITED, Array.isArray, [...taken]);
}

/** @type {(key: string, text: string) => void} */
function holdInMemory(key, text) {
  try {
    unsaved.set(key.replace(/~+$/, ""), JSON.parse(text).value);
  } catch {
    // It is corrupt, and stays where it is.
  }
}

inherit();

/**
 * A note that this tab alone keeps, across reloads. Nothing is lost where it cannot.
 * @param {string} key
 */
export function tabNote(key) {
  /** @type {<T>(use: () => T) => T | undefined} */
  const ifAllowed = (use) => {
    try {
      return use();
    } catch {
      return undefined;
    }
  };
  return {
    get: () => ifAllowed(() => sessionStorage.getItem(SITE + key)),
    set: (/** @type {string} */ text) => ifAllowed(() => sessionStorage.setItem(SITE + key, text)),
  };
}

let persists = false;
/** Whether the browser has promised not to clear the storage by itself. */
export const isPersistent = () => persists;

/** @param {Promise<boolean> | undefined} answer */
async function notePersistence(answer) {
  persists = Boolean(await answer?.catch(() => false));
  if (persists) announce();
}

notePersistence(navigator.storage?.persisted());

/** Asks for that promise. Firefox passes the question on to the reader, so a tab asks only once. */
export function askToPersist() {
  const asked = tabNote("asked-to-persist");
  if (persists || asked.get()) return;
  asked.set("yes");
  notePersistence(navigator.storage?.persist());
}
