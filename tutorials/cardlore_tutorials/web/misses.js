// The rules that a learner got wrong, and which of them are due for review.

/** @typedef {import("./progress.js").Progress} Progress */

/** The reader's own date, as in 20261231. */
function today() {
  const now = new Date();
  return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
}

/** @type {(progress: Progress, rules: string[]) => void} */
export function noteAsked(progress, rules) {
  const days = Object.fromEntries(rules.map((rule) => [rule, today()]));
  progress.set("asked-on", { ...progress.get("asked-on"), ...days });
}

/** @type {(progress: Progress, rules: string[], isRight: boolean) => void} */
export function noteAnswer(progress, rules, isRight) {
  const misses = { ...progress.get("misses") };
  for (const rule of rules) misses[rule] = Math.max(0, (misses[rule] ?? 0) + (isRight ? -1 : 1));
  progress.set("misses", misses);
  noteAsked(progress, rules);
}

/** Rules that are missed, and were last asked about on an earlier day. @param {Progress} progress */
export function dueRules(progress) {
  const misses = progress.get("misses") ?? {};
  const days = progress.get("asked-on") ?? {};
  return Object.keys(misses).filter((rule) => misses[rule] && (days[rule] ?? 0) < today());
}
