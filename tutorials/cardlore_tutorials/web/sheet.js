// The score sheet of a match. Each score opens into its sum, line by line.
import { withChips } from "./cards.js";
import { html, nothing, repeat } from "./lit.js";
import { ruleLink } from "./page.js";
import { nameOfSeat, WORDS } from "./words.js";

/** @param {import("./types.js").Line[]} lines */
function cell(lines) {
  if (!lines.length) return html`<td></td>`;
  const sum = lines.reduce((total, { points }) => total + (points ?? 0), 0);
  const items = lines.map(
    ({ rule, text, points }) =>
      html`<li>${withChips(text)}${points === null ? nothing : html`: <b>${points}</b>`} ${ruleLink(rule)}</li>`,
  );
  if (lines.every(({ points }) => points === null))
    return html`<td>${lines.map(({ text }) => html`${withChips(text)} `)}</td>`;
  return html`<td><details><summary>${sum}</summary><ul>${items}</ul></details></td>`;
}

/**
 * It opens by itself at the end of a deal.
 * @param {import("./types.js").GameFrame} frame
 */
export function drawSheet({ sheet, names, pause, result }) {
  if (!sheet) return nothing;
  const rows = repeat(
    sheet.rows,
    ({ deal }) => deal,
    ({ deal, cells }) => html`<tr><th scope="row">${deal}</th>${cells.map(cell)}</tr>`,
  );
  return html`<details class="cl-drawer" .open=${pause || Boolean(result)}><summary>${WORDS.sheet}</summary>
    <div class="cl-log" role="group" aria-label=${WORDS.sheet} tabindex="0"><table class="cl-sheet">
      <thead><tr><th scope="col">${WORDS.dealNumber}</th>${names.map((name) => html`<th scope="col">${nameOfSeat(name)}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
      <tfoot><tr><th scope="row">${WORDS.total}</th>${sheet.totals.map((total) => html`<td>${total}</td>`)}</tr></tfoot>
    </table></div>
  </details>`;
}
