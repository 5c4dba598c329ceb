// Holds the scripts and styles to the oldest browsers that Cardlore supports. Biome does the rest of
// the linting, and tsconfig.json's `lib` holds the methods of strings, arrays and the like.
import { createRequire } from "node:module";
import css from "@eslint/css";

const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 112, chrome_android: 112, firefox: 115 };
/** The last year whose JavaScript syntax, and the last whose CSS, they have in full. */
const SYNTAX_YEAR = 2023;
const CSS_YEAR = 2022;
/** Types whose members are known by name alone, such as `ariaLabel` on any element. */
const COMMON_TYPES = /^(Window|Navigator|Node|Document|(HTML\w*)?Element|Response|Blob|URL\w*)$/;
/** Names that our own data uses too, and one that is read only where it is there. */
const EXEMPT = ["bytes", "share", "connection"];

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const message = "It is missing from Safari 16.4, Chrome 112 or Firefox 115.";

const isSupported = ({ __compat }) =>
  Object.entries(OLDEST).every(([browser, oldest]) =>
    [__compat.support[browser]].flat().some((support) => {
      const isPlain = !(support.prefix || support.flags || support.alternative_name);
      const since = Number.parseFloat(`${support.version_added}`.replace("≤", ""));
      return isPlain && since <= oldest && !(Number(support.version_removed) <= oldest);
    }),
  );

const types = Object.entries({ ...api, ...javascript.builtins });
const members = types.flatMap(([type, features]) =>
  Object.entries(features)
    .filter(([, feature]) => feature.__compat)
    .map(([name, feature]) => ({ type, name, isThere: isSupported(feature) })),
);
const familiar = new Set(members.filter(({ isThere }) => isThere).map(({ name }) => name));
const missing = members.filter(({ isThere }) => !isThere);
const unfamiliar = missing.filter(
  ({ type, name }) => COMMON_TYPES.test(type) && !familiar.has(name) && !EXEMPT.includes(name),
);

const globals = new Set([
  ...types.filter(([, type]) => !isSupported(type)).map(([name]) => name),
  ...unfamiliar.filter(({ type }) => type === "Window").map(({ name }) => name),
]);
const properties = [
  ...missing.map(({ type, name }) => ({ object: type, property: name.replace(/_static$/, "") })),
  ...[...new Set(unfamiliar.map(({ name }) => name))].map((property) => ({
    property,
    allowObjects: ["WORDS"],
  })),
];

export default [
  { ignores: ["build", ".venv"] },
  {
    files: ["{tutorials/cardlore_tutorials/web,docs}/**/*.js"],
    languageOptions: { ecmaVersion: SYNTAX_YEAR },
    rules: {
      "no-restricted-globals": ["error", ...[...globals].map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", ...properties.map((each) => ({ ...each, message }))],
    },
  },
  { files: ["**/boot.js"], languageOptions: { ecmaVersion: 2015, sourceType: "script" } },
  {
    files: ["{tutorials,docs}/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      // Anything newer goes inside `@supports`, or is listed here.
      "css/use-baseline": [
        "error",
        {
          available: CSS_YEAR,
          // They all have these, but for @page, which Safari passes over.
          allowAtRules: ["container", "page"],
          allowFunctions: ["color-mix", "fit-content"],
          // They all have the first two, and nothing is lost where the rest are passed over.
          allowProperties: [
            "container-name",
            "container-type",
            "accent-color",
            "forced-color-adjust",
            "outline",
            "print-color-adjust",
          ],
          allowPropertyValues: { "break-after": ["avoid"] },
        },
      ],
    },
  },
];
