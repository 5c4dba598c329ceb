// A link to a rule opens the folded note that holds it, as not every browser does by itself.

/** @param {string} hash */
function unfold(hash) {
  const note = document.getElementById(hash.slice(1))?.closest("details.cl-safeguards");
  note?.setAttribute("open", "");
}

export function unfoldLinkedRules() {
  unfold(location.hash);
  addEventListener("hashchange", () => unfold(location.hash));
}
