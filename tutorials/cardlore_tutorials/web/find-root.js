// Written into the 404 page of a site that has no `site_url`, whose links start from the host's root.
// If the site lies in a folder, this finds which, and draws the page again with links from there.
(async () => {
  const { root, known } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  if (root?.length !== 1) return;
  const MOST_FOLDERS = 8;
  let folder = "";
  for (const part of location.pathname.split(root).slice(0, -1).slice(0, MOST_FOLDERS)) {
    folder += part + root;
    if (!(await fetch(location.origin + folder + known, { method: "HEAD" })).ok) continue;
    if (folder === root || folder.startsWith(root + root)) return;
    const page = await (await fetch(`${location.origin}${folder}404.html`)).text();
    document.open();
    document.write(page.replace(/(?<=["])\/(?![/>])/g, () => folder));
    return document.close();
  }
})();
