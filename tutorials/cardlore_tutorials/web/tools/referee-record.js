// Stepping through a record, with every hand open and a ruling on any move.
import { withChips } from "../cards.js";
import { happenings, ruling, toolButton } from "../controls.js";
import { ask, Rejection } from "../engine.js";
import { drawFelt } from "../felt.js";
import { html, nothing } from "../lit.js";
import { wayOn } from "../stage.js";
import { WORDS } from "../words.js";
import { query } from "./library.js";
import { SAYS } from "./referee-words.js";

/**
 * @typedef {object} Step
 * @property {string} game
 * @property {Record<string, string>} fields
 * @property {import("../types.js").Frame} frame
 * @property {import("../types.js").Rung[]} ladder
 * @property {number} turns
 * @property {number} length
 * @property {string} record As far as this step.
 * @property {import("../types.js").Offer[]} tries
 * @property {{allowed: boolean, said: import("../types.js").Sentence[]}} [verdict]
 */

/** @type {(linked: {seed: number, record: string}) => Promise<Step>} */
export async function askStep(linked) {
  const turns = Math.trunc(Number(query().get("turns"))) || undefined;
  try {
    return await ask({ ask: "record", ...linked, turns, move: query().get("move") });
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    throw new Rejection(error.field === "move" ? SAYS.badMove : SAYS.badRecord);
  }
}

/** @type {(step: Step, open: (choices: Record<string, string>, record?: string) => void) => unknown} */
export function drawStep({ frame, ladder, tries, turns, length, record, verdict }, open) {
  const step = (/** @type {number} */ to) => open({ turns: `${to}` });
  const asked = query().get("move") ?? "";
  const actions = tries.map(
    ({ move, label }) =>
      html`<button class="cl-button" aria-pressed=${move === asked} @click=${() => open({ turns: `${turns}`, move })}>${withChips(label)}?</button>`,
  );
  const playIt = html`<p><button class="cl-button cl-main" @click=${() => open({}, record + asked)}>${WORDS.playIt}</button></p>`;
  const said = frame.verdict ? [...frame.said, frame.verdict] : frame.said;
  return html`<div class="cl-widget"><div>
    <div class="cl-tools">
      ${toolButton(SAYS.first, () => step(1), turns > 1)}${toolButton(WORDS.back, () => step(turns - 1), turns > 1)}
      <span>${SAYS.moveOf(turns - 1, length - 1)}</span>${toolButton(WORDS.next, () => step(turns + 1), turns < length)}
    </div>
    <div class="cl-status" role="status">
      ${verdict ? ruling(verdict) : happenings(said)}${verdict?.allowed ? playIt : nothing}
    </div>
    ${drawFelt(frame, ladder)}${tries.length ? wayOn(SAYS.mayI, actions) : nothing}
  </div></div>`;
}
