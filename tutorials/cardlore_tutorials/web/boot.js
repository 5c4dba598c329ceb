// A classic script, because it must run before first paint, and from file:// where modules cannot.
// It keeps to the syntax of 2015, so that it can tell an old browser why the games do not run.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const theme = /** @type {import("./types.js").Theme} */ (window);
  const root = document.documentElement;
  /** The build fills this in, as it does that of gettext.js. @type {Record<string, string>} */
  const CATALOGUE = {};
  const isChild = isChildMode();
  const _ = (/** @type {string} */ text) =>
    (isChild && CATALOGUE[`\x05${text}`]) || CATALOGUE[text] || text;
  const MESSAGES = {
    tooOld: _(
      "This browser is too old to run the cards. They need Safari 16.4, Chrome 112, Firefox 115 or anything newer. You can still read the rules."
    ),
    openedAsFile: _(
      "Browsers can't run games from a page opened as a file. Run “python -m http.server” in the site's folder, and open the address it gives."
    ),
    notLoaded: _("This part could not be loaded. Check your connection."),
    tryAgain: _("Try again"),
  };
  const ready = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** The theme's scripts stop at blocked storage, so they get one that is empty and full. */
  function mendBlockedStorage() {
    try {
      localStorage.getItem("");
    } catch (blocked) {
      const setItem = () => {
        throw blocked;
      };
      const value = { getItem: () => null, setItem, removeItem() {} };
      Object.defineProperty(window, "localStorage", { value });
    }
  }

  function isChildMode() {
    try {
      const stored = JSON.parse(localStorage.getItem("cardlore:setting:child") || "{}");
      return stored.value === true;
    } catch (_corrupt) {
      return false;
    }
  }

  /** What came last to each: toSorted to Firefox, colour mixing to Chrome, lookbehind to Safari. */
  function isRecentEnough() {
    try {
      // biome-ignore lint/complexity/useRegexLiterals: a literal would stop this file from parsing.
      new RegExp("(?<=a)");
      return "toSorted" in [] && CSS.supports("color", "color-mix(in srgb, red, red)");
    } catch (_unknownSyntax) {
      return false;
    }
  }

  /** @type {(message: string, canRetry: boolean) => void} */
  function tell(message, canRetry) {
    for (const notice of Array.from(document.querySelectorAll(".cl-fallback"))) {
      const part = /** @type {HTMLElement} */ (notice.parentElement);
      if (part.dataset.state === "failed") continue;
      part.dataset.state = "failed";
      notice.textContent = message;
      if (!canRetry) continue;
      const retry = part.appendChild(document.createElement("button"));
      retry.className = "cl-button";
      retry.textContent = MESSAGES.tryAgain;
      retry.onclick = () => location.reload();
    }
  }

  /**
   * Puts a message in place of every part that has not started, here and on pages swapped in later.
   * @type {(message: string, canRetry: boolean) => void}
   */
  function fail(message, canRetry) {
    ready.then(() => {
      tell(message, canRetry);
      if (theme.document$) theme.document$.subscribe(() => tell(message, canRetry));
    });
  }

  /** To land in the right place, a link into the page or a return to it needs every rule laid out. */
  function postponeLayout() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (location.hash || !visit || visit.type !== "navigate") return;
    root.classList.add("cl-starting");
    addEventListener("load", () => setTimeout(() => root.classList.remove("cl-starting"), 200));
  }

  /** On a first visit the engine's download would hold up the lesson, so then it starts later. */
  function startCachedEngine() {
    const [own] = /** @type {PerformanceResourceTiming[]} */ (
      performance.getEntriesByName(script.src)
    );
    const { connection } = /** @type {import("./types.js").Thrifty} */ (navigator);
    if (!("plays" in script.dataset) || (connection && connection.saveData)) return;
    if (!own || own.transferSize >= own.encodedBodySize) return;
    const worker = new Worker(new URL("worker.js", script.src), { type: "module" });
    const early = { worker, news: /** @type {Event[]} */ ([]) };
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => early.news.push(event);
    Object.assign(window, { cardloreEarlyWorker: early });
  }

  function startModules() {
    // Only a listener that is added before the theme's can keep an event from it: see navigation.js.
    addEventListener("popstate", (detail) =>
      dispatchEvent(new CustomEvent("cardlore-popstate", { detail }))
    );
    addEventListener("cardlore-not-loaded", () => fail(MESSAGES.notLoaded, true));
    const main = document.createElement("script");
    main.type = "module";
    main.src = new URL("main.js", script.src).href;
    main.onerror = () => fail(MESSAGES.notLoaded, true);
    document.head.appendChild(main);
  }

  mendBlockedStorage();
  if (isChild) root.setAttribute("data-cl-child", "");
  if (!isRecentEnough()) return fail(MESSAGES.tooOld, false);
  if (location.protocol === "file:") return fail(MESSAGES.openedAsFile, true);
  postponeLayout();
  startCachedEngine();
  startModules();
})();
