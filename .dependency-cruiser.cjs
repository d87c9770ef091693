/** Each layer may import only itself and those after it. */
const LAYERS = ["main", "api", "house-rules", "features", "ui", "platform", "data", "analysis", "rules"];

const inLayers = (layers) => `^src/(${layers.join("|")})(/|\\.ts$)`;

/** The libraries that pure code uses. */
const PURE_LIBRARIES = "node_modules/(dequal|markdown-it|zod|@noble/hashes)/";

/** A module's tsconfig.json points this at types/index.d.ts. It has no script, so only a type can be imported from it. */
const PUBLISHED_TYPES = "^field-manual-1931$";

const direction = LAYERS.slice(1).map((layer, index) => ({
  name: `${layer}-imports-downwards`,
  comment: `Imports run one way: ${LAYERS.join(" -> ")}.`,
  from: { path: inLayers([layer]) },
  to: { path: inLayers(LAYERS.slice(0, index + 1)) },
}));

const rules = [
  ...direction,
  {
    name: "only-layers",
    comment: "A module outside the layers would be a way around them.",
    from: { path: "^src/" },
    to: { path: "^src/", pathNot: [inLayers(LAYERS), "\\.d\\.ts$"] },
  },
  {
    name: "no-tools-or-tests",
    comment: "The shipped system cannot depend on what builds or tests it.",
    from: { path: "^src/" },
    to: { path: "^(tools|tests)/" },
  },
  {
    name: "rules-are-pure",
    comment: "The game's rules and the tools that analyse them know nothing of Foundry or Node.",
    from: { path: inLayers(["rules", "analysis"]) },
    to: { pathNot: [inLayers(["rules", "analysis"]), PURE_LIBRARIES] },
  },
  {
    name: "house-rules-are-pure",
    comment: "Nothing that a house rule's rule.ts imports, however indirectly, may know of Foundry.",
    from: { path: "^src/house-rules/[^/]+/rule\\.ts$" },
    to: { path: inLayers(["features", "ui", "platform", "data"]), reachable: true },
  },
  {
    name: "modules-use-the-api",
    comment: "An add-on module imports only its own files and the published types. The rest is game.system.api.",
    from: { path: "^modules/([^/]+)/" },
    to: { pathNot: ["^modules/$1/", PUBLISHED_TYPES] },
  },

  {
    name: "module-rules-are-pure",
    from: { path: "^modules/([^/]+)/src/rules/" },
    to: { path: "^modules/", pathNot: "^modules/$1/src/rules/" },
  },
  {
    name: "no-modules-in-the-system",
    from: { path: "^src/" },
    to: { path: "^modules/" },
  },
  {
    name: "no-cycles",
    comment: "Files in a cycle can only be understood together, even where a type closes it.",
    from: { path: "^(src|modules)/" },
    to: { circular: true },
  },
  {
    name: "no-unresolved",
    from: {},
    to: { couldNotResolve: true, pathNot: PUBLISHED_TYPES },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    // Type-only imports count.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["types", "import", "default"] },
  },
};
