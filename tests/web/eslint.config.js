import js from "@eslint/js";

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

// The tests run in Node, and the functions that they hand to the page run in the browser.
const globals = readonly("URL", "process", "axe", "document", "getComputedStyle");
const playerGlobals = readonly(
  "ImageData", "IntersectionObserver", "MutationObserver", "Option", "ResizeObserver", "addEventListener", "atob", "btoa",
  "cancelAnimationFrame", "devicePixelRatio", "document", "getComputedStyle", "matchMedia", "navigator", "performance",
  "requestAnimationFrame",
);

export default [
  js.configs.recommended,
  { files: ["tests/web/*.js"], languageOptions: { globals } },
  { files: ["resources/**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["resources/player/*.mjs"], languageOptions: { globals: playerGlobals } },
  { files: ["resources/replay/*.mjs"], languageOptions: { globals: readonly("HTMLInputElement", "addEventListener", "document") } },
];
