import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

/** Shorthand that saves a line and costs the reader a minute. */
const GOLF = [
  {
    selector: "VariableDeclarator[id.type='ArrayPattern'] > ArrayExpression.init",
    message: "Declare one name at a time.",
  },
  {
    selector: "AssignmentExpression[left.type='ArrayPattern'] > ArrayExpression.right",
    message: "Assign one name at a time.",
  },
  {
    selector: "SpreadElement > :matches(ObjectExpression, ArrayExpression).argument",
    message: "Write the members in place of spreading a literal.",
  },
  {
    selector: "LogicalExpression > LogicalExpression > LogicalExpression > LogicalExpression",
    message: "Name the parts of this condition.",
  },
  {
    selector: "UnaryExpression[operator='void'] > :matches(LogicalExpression, AssignmentExpression)",
    message: "Write a statement.",
  },
];

const BARE_OBJECT = {
  selector: "TSObjectKeyword:not(TSTypeParameter > .constraint)",
  message: "Say which members this has.",
};

/** Tests are not type-checked, so nothing else would notice. */
const UNAWAITED_DICE = {
  selector:
    "ExpressionStatement > CallExpression:matches([callee.name='nextDice'], [callee.property.name=/^script(Dice|Tens)$/])",
  message: "Await this, or the dice may be scripted after the roll.",
};

export default defineConfig(
  globalIgnores(["dist", "dist-modules", "cli", "types", "release", ".cache", "test-results", "playwright-report"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-restricted-syntax": ["error", ...GOLF],
      "no-sequences": ["error", { allowInParentheses: false }],
      // Global names are the compiler's to check; in browser tests they belong to the page.
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.ts", "modules/**/*.ts", "tools/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["src/**/*.ts", "modules/**/*.ts"], rules: { "no-restricted-syntax": ["error", ...GOLF, BARE_OBJECT] } },
  { files: ["tests/**/*.ts"], rules: { "no-restricted-syntax": ["error", ...GOLF, UNAWAITED_DICE] } },
);
