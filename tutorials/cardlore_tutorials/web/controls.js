// Buttons, fields and the parts of a status line that the widgets share.
import { withChips } from "./cards.js";
import { html, live, nothing, repeat } from "./lit.js";
import { ruleLink, ruleQuote } from "./page.js";
import { setting } from "./progress.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").Sentence} Sentence */

/**
 * A way forward.
 * @type {(move: string, label: string, act: () => void, isMain?: boolean) => unknown}
 */
export const moveButton = (move, label, act, isMain = true) =>
  html`<button class="cl-button ${isMain ? "cl-main" : ""}" data-move=${move} @click=${act}>${withChips(label)}</button>`;

/**
 * Undo, restart and the like. One that cannot be used can still hold the focus.
 * @type {(label: string, act: () => void, isEnabled?: boolean) => unknown}
 */
export const toolButton = (label, act, isEnabled = true) =>
  html`<button class="cl-tool" aria-disabled=${!isEnabled} @click=${() => isEnabled && act()}>${label}</button>`;

/**
 * A sentence and its button, across the foot of a widget.
 * @type {(sentence: string, label: string, act: () => void) => unknown}
 */
export const strip = (sentence, label, act) =>
  html`<p class="cl-strip"><span>${sentence}</span>${toolButton(label, act)}</p>`;

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @type {(label: string, choices: [string, string][], chosen: string, choose: (value: string) => void, isWrong?: boolean) => unknown} */
export const select = (label, choices, chosen, choose, isWrong) =>
  html`<label class="cl-field"><span>${label}</span>
    <select aria-invalid=${isWrong || nothing} @change=${(/** @type {Event} */ event) => choose(fieldOf(event).value)}>
      ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select></label>`;

/** @type {(label: string, isOn: boolean, set: (isOn: boolean) => void, isWrong?: boolean) => unknown} */
export const toggle = (label, isOn, set, isWrong) =>
  html`<label class="cl-toggle"><input type="checkbox" role="switch" aria-invalid=${isWrong || nothing} .checked=${live(isOn)}
    @change=${(/** @type {Event} */ event) => set(fieldOf(event).checked)}>${label}</label>`;

export const star = (isEarned = true) =>
  html`<svg class="cl-star ${isEarned ? "cl-earned" : ""}" viewBox="-1 -1 22 22" aria-hidden="true"
    ><path d="M10 .5l2.8 6.3l6.7.7l-5 4.6l1.4 6.7l-5.9-3.4l-5.9 3.4l1.4-6.7l-5-4.6l6.7-.7z"></path></svg>`;

/** @param {Pick<Sentence, "text" | "child">} sentence */
export const worded = (sentence) => (setting("child") && sentence.child) || sentence.text;

/** A button's words, with a full stop unless they end as a sentence does. @param {string} label */
export const asSentence = (label) => (/[.!?…]$/.test(label) ? label : `${label}.`);

/** @type {(tone: "good" | "bad" | "near", text: string) => unknown} */
export const verdict = (tone, text) =>
  html`<p class="cl-verdict cl-${tone}" ?data-unstopped=${asSentence(text) !== text} data-speak>${withChips(text)}</p>`;

/**
 * What happened. Children get the sentence that matters most, or else how it began and ended.
 * @param {Sentence[]} said
 */
export function happenings(said) {
  const main = said.find((sentence) => sentence.main);
  const ends = said.filter((_, at) => at === 0 || at === said.length - 1);
  const told = setting("child") ? (main ? [main] : ends) : said;
  if (!told.length) return nothing;
  const texts = told.map(worded);
  /** @type {(text: string, at: number) => string} */
  const key = (text, at) => text + texts.slice(0, at).filter((other) => other === text).length;
  return html`<p>${repeat(texts, key, (text) => html`<span data-speak>${withChips(text)}</span> `)}</p>`;
}

/**
 * A "no", with its reason and its rule.
 * @param {Sentence} refusal
 * @param {unknown} [help]
 */
export const refused = (refusal, help = nothing) => [
  verdict("bad", WORDS.notAllowed),
  html`<p data-speak>${withChips(worded(refusal))}</p>`,
  help,
  ruleQuote(refusal.rule, setting("child")),
];

/**
 * What the rules say of a move, or of a deal, with the rule that matters most.
 * @param {{allowed?: boolean, said: Sentence[]}} found
 */
export function ruling({ allowed, said }) {
  if (allowed === false) return refused(said[0]);
  const [rule, ...others] = new Set(
    [...said.filter(({ main }) => main), ...said].map((sentence) => sentence.rule),
  );
  return [
    allowed ? verdict("good", WORDS.allowed) : nothing,
    happenings(said),
    ruleQuote(rule, setting("child")),
    others.map((id) => html`<p>${WORDS.rule(ruleLink(id))}</p>`),
  ];
}

/** @type {(file: string, text: string) => void} */
export function download(file, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
