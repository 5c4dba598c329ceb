// A term's definition appears on hover, focus or tap, and goes with Escape or a tap elsewhere.
import { html, render } from "./lit.js";
import { WORDS } from "./words.js";

const MARGIN = 8;
const GRACE_MS = 250;

export function explainTerms() {
  const bubble = document.createElement("div");
  Object.assign(bubble, { id: "cl-definition", hidden: true }).setAttribute("role", "tooltip");
  /** @type {Element | null} */
  let explained = null;
  let hiding = 0;
  let isPinned = false;

  function hide() {
    bubble.hidden = true;
    explained?.removeAttribute("aria-describedby");
    explained = null;
  }

  /** @param {HTMLAnchorElement} term */
  function show(term) {
    hide();
    explained = term;
    term.setAttribute("aria-describedby", bubble.id);
    render(
      html`${term.dataset.says} <a href=${term.href} tabindex="-1">${WORDS.glossary}</a>`,
      bubble,
    );
    (term.closest("main") ?? document.body).append(bubble);
    bubble.hidden = false;
    const { left, bottom } = term.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - bubble.offsetWidth - MARGIN;
    bubble.style.left = `${Math.max(MARGIN, Math.min(left, furthest)) + scrollX}px`;
    bubble.style.top = `${bottom + scrollY + 4}px`;
  }

  /** @param {Event} event */
  function follow(event) {
    if (!(event.target instanceof Element)) return;
    const term = event.target.closest("a.cl-term");
    // A term that turns up under a resting pointer stays shut, or it would cover the way on.
    if (event.type === (term ? "mouseover" : "mousemove")) return;
    clearTimeout(hiding);
    if (term instanceof HTMLAnchorElement) {
      // A tap explains the term. Enter, which has no click count, follows the link.
      if (event.type === "click" && /** @type {MouseEvent} */ (event).detail) {
        event.preventDefault();
        event.stopPropagation(); // The theme's instant navigation would follow it all the same.
      }
      isPinned = event.type !== "mousemove" || (isPinned && term === explained);
      if (term !== explained) show(term);
    } else if (!bubble.contains(event.target) && !(isPinned && event.type === "mouseover")) {
      hiding = setTimeout(hide, event.type === "mouseover" ? GRACE_MS : 0);
    }
  }

  for (const type of ["click", "mouseover", "mousemove", "focusin"])
    addEventListener(type, follow, true);
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
}
