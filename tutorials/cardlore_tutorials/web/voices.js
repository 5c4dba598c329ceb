// Choosing the voice that reads aloud.
import { select } from "./controls.js";
import { html, nothing } from "./lit.js";
import { choose } from "./progress.js";
import { chosenVoice, voices } from "./speech.js";
import { WORDS } from "./words.js";

/**
 * The list of voices, with a warning if any may be remote. Firefox on Linux says so of them all.
 * @param {() => void} [onChosen]
 */
export function voiceField(onChosen) {
  const all = voices();
  if (!all.length) return nothing;
  /** @type {[string, string][]} */
  const choices = all.map(({ voiceURI, name, localService }) => [
    voiceURI,
    localService ? name : WORDS.remoteVoice(name),
  ]);
  if (!all.some(({ localService }) => localService)) choices.unshift(["", WORDS.noVoiceChosen]);
  const field = select(WORDS.voice, choices, chosenVoice()?.voiceURI ?? "", (voice) => {
    choose("voice", voice);
    onChosen?.();
  });
  const isAnyRemote = all.some(({ localService }) => !localService);
  return html`${field}${isAnyRemote ? html`<p class="cl-aside">${WORDS.remoteWarning}</p>` : nothing}`;
}

/**
 * What a reader gets who asks to be read to, when no voice can be used unasked.
 * @param {() => void} onChosen
 */
export const voiceOffer = (onChosen) =>
  voices().length
    ? html`<p>${WORDS.chooseVoice}</p>${voiceField(onChosen)}`
    : html`<p>${WORDS.noVoice}</p>`;
