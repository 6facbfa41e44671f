import js from "@eslint/js";

// The tests run in Node, and the functions that they hand to the page run in the browser.
const globals = Object.fromEntries(
  ["URL", "process", "axe", "document", "getComputedStyle"].map((name) => [name, "readonly"]),
);

export default [
  js.configs.recommended,
  { files: ["tests/web/*.js"], languageOptions: { globals } },
  { files: ["resources/**/*.js"], languageOptions: { sourceType: "script" } },
];
