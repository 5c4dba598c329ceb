// House rules as files: the rulebook, which needs nothing beside it, and the source of a rules page.
import { html, render } from "../lit.js";
import { drawFront, drawRules } from "./house-book.js";
import { HOUSE } from "./house-words.js";
import { fieldsOf } from "./mixes.js";

/** @typedef {import("./house-book.js").Book} Book */
/** @typedef {{file: string, text: string}} Download */

const PAGE_FORMAT = 2;
const STYLESHEETS = ["../cardlore.css", "../paper.css"];
const NOT_IN_FILE_NAMES = /[\\/:*?"<>|\s]+/g;
const CYRILLIC = "абвгґдеєжзиіклмнопрстуфхцчшщъыьэюя";
const LATIN = "a b v g g d e ye zh z i i k l m n o p r s t u f kh ts ch sh shch  y  e yu ya".split(
  " ",
);

/** @param {URL | string} url */
async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new TypeError(response.statusText);
  return response;
}

/** @param {HTMLImageElement} image */
async function embed(image) {
  const reader = new FileReader();
  const url = new URL(image.getAttribute("src") ?? "", location.href);
  if (url.origin !== location.origin) return;
  reader.readAsDataURL(await (await fetched(url)).blob());
  await new Promise((done) => reader.addEventListener("loadend", done));
  image.src = `${reader.result}`;
}

/** The page's card art, less the cards that are not drawn. @param {string} drawn */
function spriteFor(drawn) {
  const sprite = /** @type {Element} */ (document.querySelector(".cl-sprite")?.cloneNode(true));
  for (const card of sprite.querySelectorAll("defs > g")) {
    if (/^cl-[A-Z\d]+$/.test(card.id) && !drawn.includes(`"#${card.id}"`)) card.remove();
  }
  return sprite;
}

/**
 * It is worded as the page is, for adults or for children. A TypeError means that the site could not be reached.
 * @type {(book: Book, title: string, link: string) => Promise<Download>}
 */
export async function asRulebook(book, title, link) {
  const sheets = STYLESHEETS.map(async (path) =>
    (await fetched(new URL(path, import.meta.url))).text(),
  );
  const styles = await Promise.all(sheets);
  const page = document.implementation.createHTMLDocument(title);
  const isForChild = document.documentElement.hasAttribute("data-cl-child");
  page.documentElement.lang = document.documentElement.lang;
  page.documentElement.toggleAttribute("data-cl-child", isForChild);
  page.head.insertAdjacentHTML(
    "afterbegin",
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,">',
  );
  page.head.append(Object.assign(page.createElement("style"), { textContent: styles.join("\n") }));
  page.body.className = "cl-rulebook-file";
  render(
    html`<main><h1>${title}</h1>${drawFront(book)}${drawRules(book)}</main><nav><a href=${link}>${HOUSE.online}</a></nav>`,
    page.body,
  );
  const unread = isForChild ? ".cl-adult:not(.cl-child)" : ".cl-child:not(.cl-adult)";
  for (const passage of page.querySelectorAll(unread)) passage.remove();
  for (const each of page.querySelectorAll('main a:not([href^="#"])'))
    each.replaceWith(...each.childNodes);
  await Promise.all([...page.images].map(embed));
  page.body.append(spriteFor(page.body.innerHTML));
  const name = title.replace(NOT_IN_FILE_NAMES, " ").replace(/^[ .]+|[ .]+$/g, "");
  return {
    file: `${name || HOUSE.ourRules}.html`,
    text: `<!doctype html>\n${page.documentElement.outerHTML}`,
  };
}

/** An id has only Latin letters and digits. Its first word keeps it from a built-in game's. @param {string} title */
function idFor(title) {
  const letters = title
    .toLowerCase()
    .replaceAll("й", "y")
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "");
  const latin = [...letters].map((letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter).join("");
  return ["our", ...(latin.match(/[a-z0-9]+/g) ?? ["game"])].join("-").replace(/^our-our-/, "our-");
}

/** @type {(book: Book, title: string) => Download} */
export function asPageSource({ played, base }, title) {
  const { twists, options } = fieldsOf(played);
  const front = {
    format: PAGE_FORMAT,
    game: idFor(title),
    title: JSON.stringify(title),
    summary: JSON.stringify(HOUSE.asWePlay(base.title)),
    extends: base.id,
    twists,
    options,
  };
  const lines = Object.entries(front).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
  return { file: `${front.game}.md`, text: ["---", ...lines, "---", ""].join("\n") };
}
