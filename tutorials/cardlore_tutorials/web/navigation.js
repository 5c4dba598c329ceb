// Living with a theme that swaps pages in without loading them: Material's `navigation.instant`.
// The theme takes the reader from page to page. Within a page, the browser does as it always does.
import { usualRules } from "./page.js";

const theme = /** @type {import("./types.js").Theme} */ (window);
const BOOT = new URL("boot.js", import.meta.url).href;
const SWAPPED_LINKS = ":is([data-md-component=container], [data-md-component=skip]) a";

/** The page on show. The address runs ahead of it while the next is fetched. */
let shownPath = location.pathname;
/** Until it has been somewhere, the theme takes any change of address for a new page. */
let isThemeLost = false;

/** Sends "change" when Back, Forward or a link changes the address, but not the page. */
export const address = new EventTarget();

addEventListener("cardlore-popstate", (event) => {
  if (location.pathname !== shownPath) return;
  if (isThemeLost) /** @type {CustomEvent<Event>} */ (event).detail.stopImmediatePropagation();
  address.dispatchEvent(new Event("change"));
});

/** The theme makes every link absolute, which would pin "#rule" to the choices now in the address. */
function restoreAnchors() {
  const here = `${location.href.split("#")[0]}#`;
  const links = [...document.querySelectorAll(SWAPPED_LINKS), ...usualRules.querySelectorAll("a")];
  for (const link of /** @type {HTMLAnchorElement[]} */ (links)) {
    if (link.href.startsWith(here)) link.setAttribute("href", link.hash || "#");
  }
}

/**
 * The theme leaves alone a link that has a target.
 * @param {Event} event
 */
function keepLinkFromTheme({ target }) {
  const link = target instanceof Element && target.closest("a");
  if (link && link.pathname === shownPath && !link.target) {
    link.target = "_self";
    setTimeout(() => link.removeAttribute("target")); // A link in the header outlasts the page.
  }
}

function isInstant() {
  const settings = JSON.parse(document.getElementById("__config")?.textContent ?? "{}");
  return Boolean(settings.features?.includes("navigation.instant"));
}

/**
 * Runs a function for the page on show, and again for each that takes its place.
 * @param {() => void} arrive
 */
export function onEveryPage(arrive) {
  if (!theme.document$ || !isInstant()) return arrive();
  isThemeLost = true;
  theme.location$?.subscribe(() => {
    isThemeLost = false;
  });
  addEventListener("click", keepLinkFromTheme, true);
  theme.document$.subscribe(() => {
    // A page of a newer build, or of another edition, must not run on this one's scripts.
    if (![...document.scripts].some(({ src }) => src === BOOT)) return location.reload();
    shownPath = location.pathname;
    restoreAnchors();
    arrive();
  });
}
