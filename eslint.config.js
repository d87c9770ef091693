import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "cli", "release", ".cache", "test-results", "playwright-report"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      // Global names are the compiler's to check; in browser tests they belong to the page.
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["tests/**/*.ts"],
    rules: {
      // Tests are not type-checked, so nothing else would notice.
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "ExpressionStatement > CallExpression:matches([callee.name='nextDice'], [callee.property.name=/^script(Dice|Tens)$/])",
          message: "Await this, or the dice may be scripted after the roll.",
        },
      ],
    },
  },
);
