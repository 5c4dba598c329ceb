// The build's data files, which a page fetches when they are first wanted.
import { EngineFailure } from "./engine.js";
import { WORDS } from "./words.js";

/** Links in a file lead from the file. @type {(text: string, url: URL) => string} */
export const rebased = (text, url) =>
  text.replace(/( (?:href|src)=")([^"#][^"]*)/g, (whole, start, to) =>
    /^[a-z]+:/i.test(to) ? whole : start + new URL(to, url).href,
  );

/**
 * A widget's work that fails here can be tried again, as when the engine does not load.
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function fetchData(path) {
  const url = new URL(path, location.href);
  try {
    const text = await (await fetch(url)).text();
    return JSON.parse(text, (_, value) =>
      typeof value === "string" ? rebased(value, url) : value,
    );
  } catch (cause) {
    throw new EngineFailure(WORDS.partFailed, { cause });
  }
}
