import { Chooser } from "./chooser.js";
import { Compare } from "./compare.js";
import { Finder } from "./finder.js";
import { HouseRules } from "./house-rules.js";
import { Lost } from "./lost.js";
import { Matrix } from "./matrix.js";
import { Referee } from "./referee.js";

export const TOOLS = {
  finder: Finder,
  lost: Lost,
  matrix: Matrix,
  compare: Compare,
  chooser: Chooser,
  "house-rules": HouseRules,
  referee: Referee,
};
