// The page's questions, and then fresh ones from the engine.
import { face, nameOf, withChips } from "./cards.js";
import { happenings, moveButton, star, strip, toolButton, verdict, worded } from "./controls.js";
import { ask } from "./engine.js";
import { drawFelt } from "./felt.js";
import { html, nothing } from "./lit.js";
import { dueRules, noteAnswer, noteAsked } from "./misses.js";
import { asUsual, ruleLink, ruleQuote, ruleTitle } from "./page.js";
import { setting } from "./progress.js";
import { wayOn } from "./stage.js";
import { Widget } from "./widget.js";
import { WORDS } from "./words.js";
import { beyondHand, cardOf } from "./zones.js";

/** @typedef {import("./types.js").Question} Question */
/** @typedef {import("./types.js").Answer} Answer */
/** @typedef {import("./types.js").QuizPlace} QuizPlace */

/** @type {QuizPlace} */
const START = { at: 0, score: 0 };
const REMEMBERED = 9;
const PULL_OF_A_REVIEW = 1000;

/** @param {Answer} answer */
function wordsOf({ card, rule, says, child, label = "" }) {
  const words = worded({ text: says ?? label, child });
  if (card) return words;
  if (!says) return withChips(rule ? ruleTitle(rule) : words);
  // A link, such as a term's, would take the tap that is meant for its button.
  return html`<span .innerHTML=${words.replace(/<\/?a\b[^>]*>/g, "")}></span>`;
}

export class Quiz extends Widget {
  cites = asUsual;
  #place = START;
  /** The place that Restart left, so that it can be undone. @type {QuizPlace | undefined} */
  #left;
  /** @type {Question | undefined} */
  #question;
  /** @type {string[]} */
  #selected = [];
  #foundNone = false;
  /** The place that is stored, as this tab last saw it. */
  #kept = "";

  /** @returns {QuizPlace} */
  get #stored() {
    return this.progress.get("quiz") ?? START;
  }

  begin() {
    const { practice, ...place } = this.#stored;
    this.#kept = JSON.stringify(this.#stored);
    this.#left = undefined;
    const { length } = this.data.questions;
    const fits = place.at <= length && (place.missed ?? []).every((at) => at < length);
    this.#pose(fits ? place : START);
    if (!practice || (!this.data.playable && practice.own === undefined)) return;
    // A question from play is kept as its seed, from which the engine makes it again.
    this.run(async (isCurrent) => {
      const question = await this.#questionFrom(practice);
      if (question && isCurrent()) this.#pose({ ...this.#place, practice }, question);
    });
  }

  catchUp() {
    if (JSON.stringify(this.#stored) !== this.#kept) this.begin();
  }

  /** @type {(place: QuizPlace) => Question | undefined} */
  #questionAt({ at, missed = [] }) {
    return this.data.questions[at] ?? this.data.questions[missed[0]];
  }

  /** @param {QuizPlace} place */
  #pose(place, question = this.#questionAt(place)) {
    this.#place = place;
    this.#question = question;
    this.#selected = [];
    this.#foundNone = false;
    this.rewind();
    this.run(() => {});
  }

  #keep() {
    this.#kept = JSON.stringify(this.#place);
    this.progress.set("quiz", this.#place);
  }

  /** @type {(place: QuizPlace, question?: Question) => void} */
  #goTo(place, question) {
    this.#pose(place, question);
    this.#keep();
    if (this.#left && place.at >= this.#left.at) this.#left = undefined;
  }

  get #isPractice() {
    return Boolean(this.#place.practice);
  }

  /** The place among the page's own questions, which practice leaves as it is. */
  get #placeInQuiz() {
    return { ...this.#place, practice: undefined };
  }

  /** Undefined until the question is answered. The page may have lost an option since then. */
  get #given() {
    const { given } = this.#place.practice ?? this.#place;
    const options = given?.map((at) => this.#question?.options[at]);
    const fits = options?.every(Boolean) && (options.length || this.#question?.many);
    return fits ? /** @type {Answer[]} */ (options) : undefined;
  }

  #next() {
    if (this.#isPractice) return this.#due.length ? this.#review() : this.#practise();
    const { at, score, missed = [] } = this.#place;
    const { length } = this.data.questions;
    if (this.#isLast && score >= this.#enough) this.progress.set("star-quiz", true);
    this.#goTo(
      at < length ? { at: at + 1, score, missed } : { at, score, missed: missed.slice(1) },
    );
  }

  /** Whether the result comes next. */
  get #isLast() {
    const { at, missed = [] } = this.#place;
    return !this.#isPractice && this.data.questions.length - at + missed.length === 1;
  }

  /** How many right first answers earn the star. */
  get #enough() {
    return Math.floor(this.data.questions.length / 2) + 1;
  }

  /** @param {string} rule */
  #ownAbout(rule) {
    return this.data.questions.findIndex(({ rules }) => rules.includes(rule));
  }

  get #due() {
    return dueRules(this.progress).filter(
      (rule) => this.data.playable || this.#ownAbout(rule) >= 0,
    );
  }

  #review() {
    const [rule] = this.#due;
    const own = this.#ownAbout(rule);
    noteAsked(this.progress, [rule]);
    if (own < 0) return this.#practise({ [rule]: PULL_OF_A_REVIEW });
    const practice = { seed: 0, misses: {}, own };
    this.#goTo({ ...this.#place, practice }, this.data.questions[own]);
  }

  #restart() {
    const { at } = this.#place;
    if (at > (this.#left?.at ?? 0)) this.#left = this.#placeInQuiz;
    this.#goTo(START);
  }

  /** @type {(practice: import("./types.js").Practice) => Promise<Question | undefined>} */
  async #questionFrom({ seed, misses, asked, own }) {
    if (own !== undefined) return this.data.questions[own];
    const { game, twists, fixed: options } = this.data.setups[""];
    this.needEngine();
    return (await ask({ ask: "practice", game, twists, options, misses, asked, seed })).question;
  }

  /** @param {Record<string, number>} misses */
  #practise(misses = this.progress.get("misses") ?? {}) {
    if (!this.data.playable) return this.#goTo(this.#placeInQuiz);
    const last = this.#question?.key ? [[this.#question.rules[0], this.#question.key]] : [];
    const asked = [...(this.#place.practice?.asked ?? []), ...last].slice(-REMEMBERED);
    const practice = { seed: Math.floor(Math.random() * 2 ** 31), misses, asked };
    this.run(async (isCurrent) => {
      const question = await this.#questionFrom(practice);
      if (question && isCurrent()) return this.#goTo({ ...this.#place, practice }, question);
      this.#foundNone = isCurrent();
    });
  }

  /** @param {Question} question */
  #mistakes(question) {
    const given = this.#given ?? [];
    return question.options.filter((option) => option.right !== given.includes(option));
  }

  /** @param {Question} question */
  #isRight(question) {
    return question.many ? !this.#mistakes(question).length : Boolean(this.#given?.[0].right);
  }

  /**
   * Marks an answer, and counts its rules towards what practice will favour.
   * @type {(question: Question, answers: Answer[]) => void}
   */
  #answer(question, answers) {
    if (this.#given) return;
    const given = answers.map((answer) => question.options.indexOf(answer));
    const { practice } = this.#place;
    this.#place = {
      ...this.#place,
      ...(practice ? { practice: { ...practice, given } } : { given }),
    };
    const isRight = this.#isRight(question);
    const { at, missed = [] } = this.#place;
    const isFirstTry = at < this.data.questions.length;
    // An answer that has just been shown proves little, so the rule stays due for review.
    if (practice || isFirstTry) noteAnswer(this.progress, question.rules, isRight);
    if (!practice && isFirstTry) {
      if (isRight) this.#place.score++;
      else this.#place.missed = [...missed, at];
    }
    this.#keep();
    this.update(true);
  }

  /**
   * Cards are picked in the hand.
   * @param {Question} question
   * @returns {import("./zones.js").Touch}
   */
  #handTouch(question) {
    const selected = this.#selected;
    const asked = question.options.flatMap(({ card }) => card ?? []);
    const reach = question.table && beyondHand(question.table, asked);
    if (this.#given) {
      const judged = question.options.filter(
        (option) => option.right || this.#given?.includes(option),
      );
      const marks = judged.map(({ card, right }) => [card, right ? "right" : "wrong"]);
      return { selected, reach, marks: Object.fromEntries(marks) };
    }
    /** @param {string} key */
    const tap = (key) => {
      this.#selected = selected.includes(key)
        ? selected.filter((other) => other !== key)
        : [...selected, key];
      this.update();
    };
    return { zone: `hand-${question.table?.turn}`, tap, selected, reach };
  }

  /** @param {Question} question */
  #answers(question) {
    const isOpen = !this.#given;
    return question.options.map((option) => {
      const { card, right } = option;
      const mark =
        !isOpen && (right || this.#given?.includes(option)) && (right ? "right" : "wrong");
      return html`<button class="cl-button cl-answer" data-mark=${mark || nothing} aria-disabled=${!isOpen}
        data-card=${(isOpen && card) || nothing} data-move=${isOpen && !card ? "answer" : nothing}
        @click=${() => this.#answer(question, [option])}>
        ${card ? html`<span class="cl-card" role="img" aria-label=${nameOf(card)}>${face(card)}</span>` : nothing}
        <span data-speak>${wordsOf(option)}</span>
      </button>`;
    });
  }

  /** @param {Question} question */
  #explanation(question) {
    const isRight = this.#isRight(question);
    const forChild = setting("child");
    const correct = /** @type {Answer} */ (question.options.find(({ right }) => right));
    const wrongCards = question.options.filter(({ right }) => !right);
    const discussed = isRight ? wrongCards : this.#mistakes(question);
    const reasons = question.many
      ? discussed.flatMap(({ why, right }) =>
          why ? { ...why, text: right ? WORDS.alsoRight(why.text) : why.text } : [],
        )
      : [];
    const judged = [...(this.#given ?? []), correct];
    const feedback = new Set(judged.map((to) => (forChild && to.childFeedback) || to.feedback));
    const rules = question.rules.length ? question.rules : question.why.map(({ rule }) => rule);
    const [rule, ...others] = new Set([...reasons.map((reason) => reason.rule), ...rules]);
    const reason =
      question.why.find((why) => why.rule === rule) ?? question.why.find(({ main }) => main);
    return [
      verdict(isRight ? "good" : "bad", isRight ? WORDS.right : WORDS.wrong),
      isRight || question.many
        ? nothing
        : html`<p data-speak>${WORDS.theAnswerIs(html`<b>${wordsOf(correct)}</b>`)}</p>`,
      [...feedback].map((text) => text && html`<p data-speak .innerHTML=${text}></p>`),
      reasons
        .slice(0, forChild ? 1 : undefined)
        .map((why) => html`<p data-speak>${withChips(worded(why))}</p>`),
      happenings(question.why.map((why) => ({ ...why, text: worded(why), main: why === reason }))),
      this.say(question.more),
      ruleQuote(rule, forChild),
      forChild ? nothing : others.map((id) => html`<p>${WORDS.rule(ruleLink(id))}</p>`),
    ];
  }

  /** @param {Question} question */
  #body(question) {
    const picked = question.options.filter(({ card }) =>
      this.#selected.some((key) => cardOf(key) === card),
    );
    const check = question.many
      ? moveButton("check", WORDS.check, () => this.#answer(question, picked))
      : nothing;
    const onward = this.#given
      ? moveButton("next", this.#isLast ? WORDS.finish : WORDS.next, () => this.#next())
      : check;
    const prompt = question.many ? WORDS.tapAll : WORDS.tapOne;
    const way = wayOn(this.#given ? "" : prompt, onward);
    const answers = question.many
      ? nothing
      : html`<div class="cl-answers">${this.#answers(question)}</div>`;
    const frame = (this.#given && question.after) || question.table;
    if (!frame)
      return { body: html`<div class="cl-felt cl-bare" tabindex="-1">${answers}</div>`, way };
    const touch = question.many ? this.#handTouch(question) : {};
    return { body: drawFelt(frame, this.data.ladder, touch, answers), way };
  }

  /** The way back to the place that practice or Restart left. */
  #wayBack() {
    const place = this.#isPractice ? this.#placeInQuiz : this.#left;
    const { length } = this.data.questions;
    if (!place || !length) return nothing;
    const at = place.at < length ? place.at : place.missed?.[0];
    const where =
      at === undefined ? WORDS.leftResult(place.score, length) : WORDS.leftQuestion(at + 1);
    return strip(where, WORDS.returnThere, () => this.#goTo(place));
  }

  /** @param {Question | undefined} question */
  #reflect(question) {
    const facts = { ask: question?.kind, rule: question?.rules[0] };
    for (const [name, value] of Object.entries(facts)) {
      if (value) this.dataset[name] = value;
      else delete this.dataset[name];
    }
  }

  #heading() {
    const { at, missed = [] } = this.#place;
    const { length } = this.data.questions;
    if (this.#isPractice) return WORDS.practice;
    return at < length ? WORDS.question(at + 1, length) : WORDS.onceMore(missed[0] + 1);
  }

  #result() {
    const { questions, playable } = this.data;
    const { score } = this.#place;
    const isShort = questions.length > 0 && score < this.#enough;
    const hasStar = this.progress.get("star-quiz") || (questions.length > 0 && !isShort);
    /** @type {(label: string, isMain: boolean, act: () => void) => unknown} */
    const button = (label, isMain, act) =>
      html`<button class="cl-button ${isMain ? "cl-main" : ""}" @click=${act}>${label}</button>`;
    const body = html`<div class="cl-felt cl-finale" tabindex="-1">${star(hasStar)}
      <div class="cl-actions">
        ${isShort ? button(WORDS.quizAgain, true, () => this.#restart()) : nothing}
        ${playable ? button(WORDS.morePractice, !isShort, () => this.#practise()) : nothing}
      </div>
    </div>`;
    const status = [
      verdict(isShort ? "near" : "good", WORDS.quizOver(score, questions.length)),
      hasStar ? nothing : html`<p data-speak>${WORDS.forAStar(this.#enough)}</p>`,
    ];
    return { body, status: questions.length ? status : nothing };
  }

  view() {
    const { questions, playable } = this.data;
    const question = this.#question;
    this.#reflect(question);
    const tools = [
      toolButton(WORDS.restart, () => this.#restart()),
      playable && question ? toolButton(WORDS.morePractice, () => this.#practise()) : nothing,
    ];
    const none = this.#foundNone && html`<p>${WORDS.noPractice}</p>`;
    const { length: due } = this.#due;
    const offer =
      due && !this.#isPractice
        ? strip(WORDS.due(due), WORDS.reviewRules, () => this.#review())
        : nothing;
    if (!question) {
      const { body, status } = this.#result();
      const state = questions.length ? "over" : "idle";
      return { state, top: offer, body, status: none || status, tools };
    }
    const top = html`<div class="cl-head">${offer}
      <p class="cl-aside">${this.#heading()}</p>
      <div aria-live="polite">
        <div class="cl-asks">${question.text ? this.say(question.text) : html`<p data-speak>${question.asks && worded(question.asks)}</p>`}</div>
        ${question.story.length ? html`<p data-speak>${withChips(question.story.map(worded).join(" "))}</p>` : nothing}
      </div>
    </div>`;
    const status = none || (this.#given ? this.#explanation(question) : nothing);
    return {
      state: "playing",
      top,
      scene: question,
      ...this.#body(question),
      status,
      tools,
      foot: this.#wayBack(),
    };
  }
}
