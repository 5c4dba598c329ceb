// The one table. It draws any game from a frame, and knows no rule.
import { index, suitChip, withChips } from "./cards.js";
import { html, nothing, repeat } from "./lit.js";
import { pegBoard } from "./pegs.js";
import { setting } from "./progress.js";
import { sortedAsChosen } from "./sorting.js";
import { nameOfSeat, WORDS } from "./words.js";
import { drawZone } from "./zones.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Zone} Zone */
/** @typedef {import("./zones.js").Touch} Touch */

/** From so many opponents on, their seats are drawn smaller, and again, and again. */
const CROWDS = [3, 6, 10];
const [CROWD] = CROWDS;

/** @param {Zone} zone */
const isHeap = (zone) => zone.layout === "stack" || zone.layout === "pile";
/** @param {Zone} zone */
const isColumn = (zone) => zone.layout === "column";
/** @param {Frame} frame */
const hasSpots = (frame) => frame.zones.some(({ spot }) => spot);
/**
 * Rows lie in the middle whoever laid them, unless they are a hand that has been laid open.
 * @param {Zone} zone
 */
const isAtSeat = (zone) =>
  zone.owner !== null && (zone.layout !== "row" || zone.id.startsWith("hand-"));

/** @type {(zones: Zone[], frame: Frame, touch: Touch, caption: (zone: Zone) => string) => unknown} */
const drawZones = (zones, frame, touch, caption) =>
  repeat(
    zones,
    (zone) => zone.id,
    (zone) => drawZone(zone, frame, touch, caption(zone)),
  );

/** @param {Zone} zone */
const counted = (zone) => `${zone.label} · ${zone.count}`;
/** For a caption that has only a card's width. @param {Zone} zone */
const countedBelow = (zone) => `${zone.label}\n${zone.count}`;

/**
 * A bare rank counts its own number where several do, and otherwise nothing.
 * @param {import("./types.js").Rung[]} ladder
 */
function rungs(ladder) {
  const [{ unranked }] = ladder;
  if (unranked && setting("child")) return nothing;
  const hasPoints = ladder.some(({ points }) => points !== null);
  const isFaceValue = ladder.filter(({ rank, points }) => `${points}` === rank).length > 1;
  /** @param {import("./types.js").Rung} rung */
  function draw({ rank, points }) {
    const isBare = points === null || `${points}` === (isFaceValue ? rank : "0");
    return html` <b>${index(rank)}${isBare ? nothing : html`<sub>${points}</sub>`}</b>`;
  }
  const ordered = hasPoints ? WORDS.withPoints : WORDS.lowToHigh;
  return html`<span class="cl-ranks">${unranked ? WORDS.onlyPoints : ordered}:
    ${ladder.filter(({ points }) => !unranked || points).map(draw)}</span>`;
}

/** @type {(frame: Frame, ladder: import("./types.js").Rung[]) => unknown} */
const reminders = (frame, ladder) =>
  html`<div class="cl-reminders">
    ${frame.trumps ? html`<span><b>${WORDS.trumps}</b> ${[...frame.trumps].map(suitChip)}</span>` : nothing}
    ${ladder.length ? rungs(ladder) : nothing}
    ${frame.notes.map((note) => html`<span class="cl-note">${withChips(note)}</span>`)}
  </div>`;

/** @type {(frame: Frame, seat: number, touch: Touch) => unknown} */
function drawSeat(frame, seat, touch) {
  const zones = frame.zones.filter(
    (zone) => zone.owner === seat && isAtSeat(zone) && (zone.count || zone.layout === "fan"),
  );
  const fan = zones.find((zone) => zone.layout === "fan");
  const isToMove = frame.turn === seat;
  const isPartner = frame.partners?.includes(seat);
  return html`<div class="cl-seat ${isToMove ? "cl-to-move" : ""} ${isPartner ? "cl-partner" : ""}">
    <p class="cl-who">
      <b class="cl-name">${frame.names[seat]}${isToMove ? html`<span class="cl-unseen">, ${WORDS.toMove}</span>` : nothing}</b>
      ${isPartner ? html`<span class="cl-ally">${WORDS.partner}</span>` : nothing}
      ${fan?.count && seat !== frame.seat ? html`<span>${WORDS.cards(fan.count)}</span>` : nothing}
      ${frame.seats[seat].badges.map((badge) => html`<span class="cl-badge">${withChips(badge.replace(/ (?=\d+$)/, "\u00a0"))}</span> `)}
    </p>
    <div class="cl-holdings">
      ${drawZones(zones, frame, touch, (zone) => (zone === fan ? "" : counted(zone)))}
    </div>
  </div>`;
}

/**
 * Every place keeps its position, even when it is empty: the piles, and the columns below them.
 * @type {(frame: Frame, touch: Touch) => unknown}
 */
function tableau(frame, touch) {
  const zones = frame.zones.filter((zone) => !isAtSeat(zone));
  const columns = zones.filter(isColumn);
  const piles = zones.filter((zone) => !isColumn(zone));
  return html`<div class="cl-tableau" style="--cl-columns: ${columns.length}">
    <div class="cl-piles">${drawZones(piles, frame, touch, (zone) => (zone.layout === "stack" ? countedBelow(zone) : zone.label))}</div>
    <div class="cl-columns">${drawZones(columns, frame, touch, () => "")}</div>
  </div>`;
}

/**
 * Zones in their fixed places, on a board that takes the felt's width.
 * @type {(frame: Frame, touch: Touch) => unknown}
 */
function spots(frame, touch) {
  const zones = frame.zones.filter(({ spot }) => spot);
  const [across, down] = [0, 1].map((way) => Math.max(...zones.map((z) => z.spot?.[way] ?? 0)) + 1);
  return html`<div class="cl-spots" style="--cl-across: ${across}; --cl-down: ${down}">
    ${drawZones(zones, frame, touch, (zone) => (isHeap(zone) ? countedBelow(zone) : ""))}</div>`;
}

/** @type {(frame: Frame, touch: Touch) => unknown} */
function middle(frame, touch) {
  if (frame.zones.some(isColumn)) return tableau(frame, touch);
  const inPlay = frame.zones.filter((zone) => !isAtSeat(zone) && (zone.count || zone.tap));
  const zones = inPlay.filter(({ spot, id }) => !spot && (id !== "discard" || !hasSpots(frame)));
  if (!hasSpots(frame)) return looseZones(zones, frame, touch);
  return html`<div class="cl-board">${spots(frame, touch)}${zones.length ? looseZones(zones, frame, touch) : nothing}</div>`;
}

/** @type {(zones: Zone[], frame: Frame, touch: Touch) => unknown} */
function looseZones(zones, frame, touch) {
  const stacks = zones.filter((zone) => zone.layout === "stack");
  /** @param {Zone} zone */
  function caption(zone) {
    if (zone.owner !== null) return frame.names[zone.owner];
    if (isHeap(zone)) return counted(zone);
    if (zone.layout === "fan") return /-\d+$/.test(zone.id) ? "" : zone.label;
    return (zone.layout === "pairs" || zone.by) && !zone.echo ? "" : zone.label;
  }
  return html`<div class="cl-middle">
    <div class="cl-stacks">${drawZones(stacks, frame, touch, caption)}</div>
    <div class="cl-centre">${drawZones(
      zones.filter((zone) => !stacks.includes(zone)),
      frame,
      touch,
      caption,
    )}</div>
  </div>`;
}

/**
 * On a wide table the first and the last of three or more opponents sit at its sides.
 * @type {(frame: Frame, others: number[], touch: Touch) => unknown}
 */
function drawOthers(frame, others, touch) {
  const sides = others.length < CROWD ? 0 : 1;
  const groups = {
    left: others.slice(0, sides),
    across: others.slice(sides, others.length - sides),
    right: others.slice(others.length - sides),
  };
  const crowds = CROWDS.filter((size) => others.length >= size).map((size) => `cl-crowd-${size}`);
  /** @param {[string, number[]]} group */
  const draw = ([place, seats]) =>
    html`<div class="cl-${place}">${repeat(seats, String, (seat) => drawSeat(frame, seat, touch))}</div>`;
  return html`<div class="cl-others ${crowds.join(" ")}">${Object.entries(groups).map(draw)}</div>`;
}

/**
 * @param {Frame} given
 * @param {import("./types.js").Rung[]} ladder
 * @param {Touch} [touch]
 * @param {unknown} [beneath] Drawn under the hand.
 */
export function drawFelt(given, ladder, touch = {}, beneath = nothing) {
  const frame = { ...given, names: given.names.map(nameOfSeat) };
  const at = frame.circle.indexOf(frame.seat);
  const others = [...frame.circle.slice(at + 1), ...frame.circle.slice(0, at)];
  const hasSeat = others.length > 0 || frame.zones.some(isAtSeat);
  const kind = frame.zones.some(isColumn) || hasSpots(frame) ? "cl-patience" : "";
  const own = drawSeat(sortedAsChosen(frame, ladder), frame.seat, touch);
  return html`<div class="cl-felt cl-game ${kind}" role="group" aria-label=${WORDS.table} tabindex="-1">
    ${reminders(frame, ladder)}${pegBoard(frame)}
    <div class="cl-play">${drawOthers(frame, others, touch)}${middle(frame, touch)}</div>
    ${hasSeat ? html`<div class="cl-own">${own}</div>` : nothing}${beneath}
  </div>`;
}
