// Reading aloud. Only voices on this device are used, since the others send the text away.

const localVoice = () =>
  globalThis.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith("en"))
    .sort((one, other) => Number(other.default) - Number(one.default))[0];

// Browsers list their voices only some time after they are first asked.
localVoice();

export const canSpeak = () => Boolean(localVoice());
export const hush = () => globalThis.speechSynthesis?.cancel();

/**
 * What an element says, with its cards by name.
 * @param {Element} element
 */
export function spokenText(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  for (const unread of copy.querySelectorAll(".cl-more, .cl-cite, [aria-hidden]")) unread.remove();
  for (const card of copy.querySelectorAll("[role=img]"))
    card.replaceWith(` ${card.getAttribute("aria-label")} `);
  return copy.textContent.replace(/\s+/g, " ").trim();
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was read to its end.
 */
export function speak(text) {
  const voice = localVoice();
  return new Promise((resolve) => {
    if (!voice) return resolve(false);
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, rate: 0.95 });
    utterance.onend = () => resolve(true);
    utterance.onerror = () => resolve(false);
    speechSynthesis.speak(utterance);
  });
}
