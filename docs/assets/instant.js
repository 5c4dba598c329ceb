// Material swaps in only the pages of its sitemap, which is empty without a `site_url`. This site is
// served from anywhere, so it hands its pages to the theme itself: they are all its folders.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("..", script.src).href;
  const { location$, document$ } = /** @type {any} */ (window);

  /** The anchor that a link on its way leads to. */
  let anchor = "";

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const isPlain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    if (!link || link.target || event.defaultPrevented || !isPlain) return;
    const isPage = link.href.startsWith(root) && link.pathname.endsWith("/");
    if (!isPage || link.pathname === location.pathname) return;
    event.preventDefault();
    const url = new URL(link.href);
    history.replaceState({ x: scrollX, y: scrollY }, "");
    history.pushState(null, "", url);
    anchor = decodeURIComponent(url.hash.slice(1));
    location$.next(url);
  });

  // No page loads, so it is the focus that tells a screen reader of the new one.
  let isFirst = true;
  document$.subscribe(() => {
    const title = document.querySelector("h1");
    if (title && !isFirst && !location.hash) {
      title.tabIndex = -1;
      title.focus({ preventScroll: true });
    }
    isFirst = false;
    // The theme notes a scroll late, and would then take the last page's place for this one's.
    const target = document.getElementById(anchor);
    if (target) setTimeout(() => target.scrollIntoView());
    anchor = "";
  });
}
