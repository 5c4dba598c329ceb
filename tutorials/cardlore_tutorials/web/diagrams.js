// Under the reader's house rules, a line of a diagram is hidden until the engine bears it out.
import { chosenGame, onChosenGame, verdictOf } from "./chosen-game.js";

/** The game that each line was last judged in. @type {WeakMap<Element, string>} */
const judged = new WeakMap();

function judge() {
  const { fields, canAsk, key } = chosenGame();
  for (const figure of document.querySelectorAll("figure[data-line]")) {
    if ((judged.get(figure) ?? "") === key) continue;
    judged.set(figure, key);
    figure.toggleAttribute("hidden", Boolean(key));
    if (!key || !canAsk) continue;
    const line = JSON.parse(figure.getAttribute("data-line") ?? "");
    verdictOf({ ask: "diagram", fields, line }).then((found) => {
      if (judged.get(figure) === key) figure.toggleAttribute("hidden", !found?.holds);
    });
  }
}

export function keepDiagramsTrue() {
  // A rule may be reworded, or the base swapped, just after its event.
  onChosenGame(() => queueMicrotask(judge));
  addEventListener("cardlore-base", () => queueMicrotask(judge));
}
