// A link to a deal: #deal=1.<base64url of the JSON [seed, record]>, with a seat last unless it is 0.
import { WORDS } from "./words.js";

const START = "#deal=";
const VERSION = 1;
const LONGEST = 200_000;
const MOST_SEATS = 64;

/** @type {(seed: number, record: string, seat?: number) => string} */
export function fragmentOf(seed, record, seat = 0) {
  const bytes = new TextEncoder().encode(
    JSON.stringify(seat ? [seed, record, seat] : [seed, record]),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCodePoint(byte)).join(""));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${START}${VERSION}.${safe}`;
}

/**
 * The deal that the address holds, or why it cannot be read. Undefined if it holds none.
 * @returns {{seed: number, record: string, seat?: number} | string | undefined}
 */
export function linkedDeal() {
  if (!location.hash.startsWith(START)) return undefined;
  const [version, safe] = location.hash.slice(START.length).split(".");
  if (Number(version) > VERSION) return WORDS.newerLink;
  try {
    if (Number(version) !== VERSION || safe.length > LONGEST) return WORDS.badLink;
    const text = atob(safe.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    const [seed, record, seat] = JSON.parse(new TextDecoder().decode(bytes));
    const isSeat = seat === undefined || (Number.isInteger(seat) && seat >= 0 && seat < MOST_SEATS);
    const isSound = Number.isInteger(seed) && typeof record === "string" && isSeat;
    return isSound ? { seed, record, seat } : WORDS.badLink;
  } catch {
    return WORDS.badLink;
  }
}

/** Takes a deal out of the address, so that a reload finds the game as it stands. */
export function forgetLink() {
  if (location.hash.startsWith(START)) history.replaceState(null, "", "#table");
}
