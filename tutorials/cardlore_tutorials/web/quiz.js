// The page's questions, and then fresh ones from the engine.
import { face, nameOf, withChips } from "./cards.js";
import { happenings, moveButton, star, strip, toolButton, verdict, worded } from "./controls.js";
import { ask } from "./engine.js";
import { drawFelt } from "./felt.js";
import { html, nothing } from "./lit.js";
import { asUsual, ruleLink, ruleQuote, ruleTitle } from "./page.js";
import { setting } from "./progress.js";
import { Widget } from "./widget.js";
import { WORDS } from "./words.js";
import { beyondHand, cardOf } from "./zones.js";

/** @typedef {import("./types.js").Question} Question */
/** @typedef {import("./types.js").Answer} Answer */
/** @typedef {import("./types.js").QuizPlace} QuizPlace */

/** @type {QuizPlace} */
const START = { at: 0, score: 0 };
const MOST_SIMULATIONS = 10;

/** @param {Answer} answer */
function wordsOf({ card, rule, says, label = "" }) {
  if (card) return label;
  return says ? html`<span .innerHTML=${says}></span>` : withChips(rule ? ruleTitle(rule) : label);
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
    this.#pose(place.at <= this.data.questions.length ? place : START);
    if (!practice || !this.data.playable) return;
    // A question from play is kept as its seed, from which the engine makes it again.
    this.run(async (isCurrent) => {
      const question = await this.#questionFrom(practice);
      if (question && isCurrent()) this.#pose({ ...this.#place, practice }, question);
    });
  }

  catchUp() {
    if (JSON.stringify(this.#stored) !== this.#kept) this.begin();
  }

  /** @param {QuizPlace} place */
  #pose(place, question = this.data.questions.at(place.at)) {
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
    if (place !== START && this.getBoundingClientRect().top < 0) this.scrollIntoView();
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
    if (this.#isPractice) return this.#practise();
    const { at, score } = this.#place;
    if (at + 1 === this.data.questions.length) this.progress.set("star-quiz", true);
    this.#goTo({ at: at + 1, score });
  }

  #restart() {
    const { at } = this.#place;
    if (at > (this.#left?.at ?? 0)) this.#left = this.#placeInQuiz;
    this.#goTo(START);
  }

  /** @type {(practice: import("./types.js").Practice) => Promise<Question | undefined>} */
  async #questionFrom({ seed, misses }) {
    const { game, twists, fixed } = this.data.setups[""];
    this.needEngine();
    return (await ask({ ask: "practice", game, twists, options: fixed, misses, seed })).question;
  }

  #practise() {
    const misses = this.progress.get("misses") ?? {};
    this.run(async (isCurrent) => {
      for (let tries = 0; tries < MOST_SIMULATIONS && isCurrent(); tries++) {
        const practice = { seed: Math.floor(Math.random() * 2 ** 31), misses };
        const question = await this.#questionFrom(practice);
        if (question && isCurrent()) return this.#goTo({ ...this.#place, practice }, question);
      }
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
    const misses = { ...this.progress.get("misses") };
    for (const rule of question.rules)
      misses[rule] = Math.max(0, (misses[rule] ?? 0) + (isRight ? -1 : 1));
    this.progress.set("misses", misses);
    if (isRight && !practice) this.#place.score++;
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
    if (question.many) {
      const picked = question.options.filter(({ card }) =>
        this.#selected.some((key) => cardOf(key) === card),
      );
      return this.#given
        ? nothing
        : moveButton("check", WORDS.check, () => this.#answer(question, picked));
    }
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
    const feedback = new Set([...(this.#given ?? []), correct].map((option) => option.feedback));
    const rules = question.rules.length ? question.rules : question.why.map(({ rule }) => rule);
    const [rule, ...others] = new Set([...reasons.map((reason) => reason.rule), ...rules]);
    return [
      verdict(isRight ? "good" : "bad", isRight ? WORDS.right : WORDS.wrong),
      isRight || question.many
        ? nothing
        : html`<p data-speak>${WORDS.theAnswerIs(html`<b>${wordsOf(correct)}</b>`)}</p>`,
      [...feedback].map((text) => text && html`<p data-speak .innerHTML=${text}></p>`),
      reasons
        .slice(0, forChild ? 1 : undefined)
        .map((why) => html`<p data-speak>${withChips(worded(why))}</p>`),
      happenings(question.why.map((why) => ({ ...why, text: worded(why) }))),
      this.say(question.more),
      ruleQuote(rule, forChild),
      forChild ? nothing : others.map((id) => html`<p>${WORDS.rule(ruleLink(id))}</p>`),
    ];
  }

  /** @param {Question} question */
  #body(question) {
    const isLast = !this.#isPractice && this.#place.at === this.data.questions.length - 1;
    const onward = this.#given
      ? moveButton("next", isLast ? WORDS.finish : WORDS.next, () => this.#next())
      : nothing;
    const actions = html`<div class="cl-answers">${this.#answers(question)}</div>${onward}`;
    const frame = (this.#given && question.after) || question.table;
    if (!frame)
      return html`<div class="cl-felt" tabindex="-1"><div class="cl-actions">${actions}</div></div>`;
    const touch = question.many ? this.#handTouch(question) : {};
    const prompt = question.many && !this.#given ? WORDS.tapAll : "";
    return drawFelt(frame, { ladder: this.data.ladder, touch, prompt, actions });
  }

  /** The way back to the place that practice or Restart left. */
  #wayBack() {
    const place = this.#isPractice ? this.#placeInQuiz : this.#left;
    const { length } = this.data.questions;
    if (!place || !length) return nothing;
    const where =
      place.at < length ? WORDS.leftQuestion(place.at + 1) : WORDS.leftResult(place.score, length);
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

  view() {
    const { questions, playable } = this.data;
    const question = this.#question;
    this.#reflect(question);
    const tools = [
      toolButton(WORDS.restart, () => this.#restart()),
      playable && question ? toolButton(WORDS.morePractice, () => this.#practise()) : nothing,
    ];
    const none = this.#foundNone && html`<p>${WORDS.noPractice}</p>`;
    if (!question) {
      const body = html`<div class="cl-felt cl-finale" tabindex="-1">${star(questions.length > 0)}
        <div class="cl-actions">${playable ? html`<button class="cl-button cl-main" @click=${() => this.#practise()}>${WORDS.morePractice}</button>` : nothing}</div>
      </div>`;
      const score = questions.length
        ? verdict("good", WORDS.quizOver(this.#place.score, questions.length))
        : nothing;
      return { state: questions.length ? "over" : "idle", body, status: none || score, tools };
    }
    const top = html`<div class="cl-head">
      <p class="cl-aside">${this.#isPractice ? WORDS.practice : WORDS.question(this.#place.at + 1, questions.length)}</p>
      <div aria-live="polite">
        <div class="cl-asks">${question.text ? this.say(question.text) : html`<p data-speak>${question.asks}</p>`}</div>
        ${question.story.length ? html`<p data-speak>${withChips(question.story.join(" "))}</p>` : nothing}
      </div>
    </div>`;
    const status = none || (this.#given ? this.#explanation(question) : nothing);
    return {
      state: "playing",
      top,
      body: this.#body(question),
      status,
      tools,
      foot: this.#wayBack(),
    };
  }
}
