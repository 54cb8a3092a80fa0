import js from "@eslint/js";
import globals from "globals";

export default [
  // tsconfig.json leaves out the same files.
  { ignores: ["web/{mixer,offline,page,sound}.js"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    // The page's scripts share one scope, so a top-level name may be used only by another file.
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  // TypeScript checks these files' names, and knows what the other scripts declare.
  { files: ["web/*.js"], rules: { "no-undef": "off" } },
  { files: ["benches/probe.js"], languageOptions: { globals: { canvas: "readonly" } } },
];
