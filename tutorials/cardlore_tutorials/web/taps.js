// The second half of a double tap, or of a repeated key, acts on nothing that the first brought up.
//
// For a moment after a tap, a small unseen shield lies under the finger, unless the same control
// still does. A tap anywhere else acts at once, a script's click() is never held up, and a program
// that drives the browser can see that the control is covered, and wait.

const DOUBLE_TAP_MS = 400;
/** Nobody passes a device on, or reads a new hand, sooner. So there a slow second tap is held too. */
const HANDOVER_MS = 1200;
const REVEAL = "reveal";
/** How far the second half may land from the first, in pixels. */
const REACH = { mouse: 8, finger: 24 };
const OURS = `.cl-widget, .cl-tool-page, .cl-settings, .cl-jumps,
  cardlore-examples, cardlore-learners, cardlore-bases, cardlore-matrix`;
const PRESSED = "button, a[href], summary";
const CONTROLS = `${PRESSED}, label`;
const KEYS = ["Enter", " "];

/** The last control used, what it said then, and where the focus went. */
const last = {
  control: /** @type {Element | null} */ (null),
  meaning: "",
  focused: /** @type {Element | null} */ (null),
};
let pointer = "mouse";
let isKeyDropped = false;
/** The time for a double tap is up, and only a handover is still shielded. */
let isLate = false;
let stopWatching = () => {};

/** @param {EventTarget | null | undefined} target */
const controlAt = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);
/** @param {Element} control */
const meaningOf = (control) => control.getAttribute("data-move") ?? control.textContent;

/**
 * Whether this is still the control that was last used, as Undo is. A card or a move is new after
 * every tap, however like the last it looks, except under `data-repeats`, where nothing is chosen.
 * @param {Element | null} control
 */
function isUnchanged(control) {
  if (!control || meaningOf(control) !== last.meaning) return false;
  if (!control.matches("[data-card], [data-move]")) return control === last.control;
  return Boolean(control.closest("[data-repeats]"));
}

/** @param {Element | null} control */
const mayAct = (control) =>
  isUnchanged(control) ||
  (isLate && ![last.meaning, control && meaningOf(control)].includes(REVEAL));

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Calls `follow` whenever the page changes or moves, until the time for a double tap is up.
 * @type {(follow: () => void, end: () => void) => void}
 */
function watch(follow, end) {
  const observer = new MutationObserver(follow);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  addEventListener("scroll", follow);
  isLate = false;
  function timeIsUp() {
    if (!document.querySelector("[data-shared]")) return stopWatching();
    isLate = true;
    follow();
  }
  const timers = [
    setTimeout(follow),
    setTimeout(timeIsUp, DOUBLE_TAP_MS),
    setTimeout(() => stopWatching(), HANDOVER_MS),
  ];
  stopWatching = () => {
    observer.disconnect();
    removeEventListener("scroll", follow);
    timers.forEach(clearTimeout);
    end();
  };
}

/** @param {MouseEvent} tap */
function shieldFinger({ clientX: x, clientY: y }) {
  const reach = pointer === "mouse" ? REACH.mouse : REACH.finger;
  const shield = document.createElement("div");
  Object.assign(shield, { className: "cl-shield", onmousedown: drop, onclick: drop });
  shield.style.cssText = `left: ${x - reach}px; top: ${y - reach}px; padding: ${reach}px`;
  document.body.append(shield);
  // It stays over an empty place too, because a card may be sliding there.
  function follow() {
    shield.hidden = true;
    shield.hidden = mayAct(controlAt(document.elementFromPoint(x, y)));
  }
  follow();
  watch(follow, () => shield.remove());
}

function shieldFocus() {
  const follow = () => (last.focused = document.activeElement);
  follow();
  watch(follow, () => (last.focused = null));
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = controlAt(event.target);
  if (!event.isTrusted || !control) return;
  // The reader's system may allow a double click more time than we do.
  const isSecondClick = pointer === "mouse" && event.detail === 2 && last.control;
  if (isSecondClick && !isUnchanged(control)) return drop(event);
  // A label passes its click on to its field, which is not another tap.
  if (event.target instanceof HTMLInputElement && !event.detail) return;
  stopWatching();
  last.control = control.closest(OURS) && control;
  last.meaning = meaningOf(control);
  if (last.control && event.detail) shieldFinger(event);
  else if (last.control) shieldFocus();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, repeat, target } = event;
  if (!KEYS.includes(key)) return stopWatching();
  const control = target instanceof Element && target.matches(PRESSED) ? target : null;
  const isSecond = control && last.control && (repeat || control === last.focused);
  if (!isSecond || (repeat ? isUnchanged : mayAct)(control)) return;
  // A held space bar has yet to act: it does so when it is let go.
  if (!repeat) isKeyDropped = true;
  drop(event);
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  if (isKeyDropped) drop(event);
  isKeyDropped = false;
}

export function guardTaps() {
  addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", onKeyUp, true);
}
