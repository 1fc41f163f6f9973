import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const NEEDS_HTTPS = ["subtle", "randomUUID", "wakeLock", "clipboard"];

export default [
  { ignores: ["resources/phone/libraries.js"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "max-len": ["error", 110],
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "A name stays text." })),
        ...NEEDS_HTTPS.map((property) => ({ property, message: "A page on plain HTTP does not have it." })),
      ],
    },
  },
];
