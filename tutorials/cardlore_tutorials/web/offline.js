// The offer to save the site, in the settings. Saving goes on while pages are swapped in and out.
import { toolButton } from "./controls.js";
import { html, nothing, render } from "./lit.js";
import { liveListing, removeCopy, SiteChanged, savedCopy, saveSite } from "./site-copy.js";
import { WORDS } from "./words.js";

/** @typedef {import("./site-copy.js").Listing} Listing */

/** Undefined while the host cannot be reached. @type {Listing | undefined} */
let live;
/** @type {Awaited<ReturnType<typeof savedCopy>>} */
let saved;
/** @type {{done: number, size: number} | undefined} */
let saving;
let problem = "";

/** @param {Listing} listing */
const bytesOf = (listing) => Object.values(listing.files).reduce((sum, size) => sum + size, 0);

async function look() {
  saved = await savedCopy().catch(() => undefined);
  live = await liveListing().catch(() => undefined);
  draw();
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof SiteChanged) return WORDS.changedMeanwhile;
  const kind = error instanceof DOMException && error.name;
  if (kind === "QuotaExceededError") return WORDS.noRoom;
  return kind === "SecurityError" ? WORDS.noOffline : WORDS.saveFailed;
}

async function save() {
  const progress = { done: 0, size: 1 };
  [saving, problem] = [progress, ""];
  draw();
  try {
    live = await liveListing();
    progress.size = bytesOf(live);
    await saveSite(live, (bytes) => {
      progress.done += bytes;
      draw();
    });
    saved = await savedCopy();
  } catch (error) {
    problem = explain(error);
  }
  saving = undefined;
  draw();
}

async function remove() {
  await removeCopy();
  [saved, problem] = [undefined, ""];
  draw();
}

function state() {
  if (!saved) return live ? "" : WORDS.hostUnreachable;
  if (live && live.version !== saved.version) return WORDS.savedOlder;
  return saved.missingPages ? WORDS.savedInPart(saved.missingPages) : WORDS.saved;
}

function offer() {
  /** @type {(label: string, act: () => void) => unknown} */
  const button = (label, act) => html`<button class="cl-button" @click=${act}>${label}</button>`;
  if (problem) return button(WORDS.tryAgain, save);
  if (!live) return saved ? nothing : button(WORDS.tryAgain, look);
  if (live.version === saved?.version) return nothing;
  return button((saved ? WORDS.updateCopy : WORDS.saveSite)(Math.ceil(bytesOf(live) / 1e6)), save);
}

function draw() {
  const controls = saving
    ? html`<progress aria-label=${WORDS.saving} max=${saving.size} value=${saving.done}></progress>`
    : [offer(), saved ? toolButton(WORDS.removeCopy, remove) : nothing];
  const view = html`<p role="status">${saving ? WORDS.saving : problem || state()}</p>${controls}`;
  for (const host of document.querySelectorAll("cardlore-offline"))
    render(view, /** @type {HTMLElement} */ (host));
}

customElements.define(
  "cardlore-offline",
  class extends HTMLElement {
    connectedCallback() {
      if (!("serviceWorker" in navigator && "caches" in self))
        this.replaceChildren(WORDS.noOffline);
      else if (saving) draw();
      else look();
    }
  },
);
