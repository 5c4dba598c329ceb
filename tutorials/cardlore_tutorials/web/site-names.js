// The names of the site's games, which are fetched when someone first looks for one.
import { byName } from "./names.js";

/** @typedef {import("./names.js").Named & {id: string, url: string, summary: string, isUnsearched: boolean}} Listed */
/** @typedef {{title: string, url: string}} Link */

async function load() {
  const { href } = /** @type {HTMLLinkElement} */ (
    document.querySelector("link[rel=cardlore-names]")
  );
  const response = await fetch(href);
  /** @type {{games: Listed[], onward: Link[]}} */
  const { games, onward } = await response.json();
  for (const each of [...games, ...onward]) each.url = new URL(each.url, href).href;
  return { find: byName(games), onward };
}

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** How to `find` games, and the pages that lead `onward` from none. Null if they could not be fetched. */
export function siteNames() {
  loading ??= load();
  return loading.catch(() => {
    loading = undefined;
    return null;
  });
}
