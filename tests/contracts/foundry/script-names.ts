// What our source asks of Foundry. Every name is taken from our own text: of a declaration, only its file is looked at.
import { join, relative } from "node:path";
import ts from "typescript";
import { Uses } from "./uses";

/** Declared beside Foundry's members in our descriptions of its classes, but ours. */
const OURS = new Set([
  "styles",
  "isHero",
  "changesForCopy",
  "readSheet",
  "readState",
  "changesToStore",
  "tokenDefaults",
  "onTableChange",
  "recordView",
  "renderIfChanged",
  "clickAttribute",
  "whileTyping",
  "actorUuid",
  "skill",
]);
/** What lies under these keys is the system's own. */
const OPAQUE = new Set(["system", "flags", "actions", "handler", "default"]);
/** How many steps of a path from each global make one name. Later steps are members. */
const PATH_LENGTHS: Record<string, number> = { foundry: 4, CONFIG: 3 };
const SELECTING = new Set(["querySelector", "querySelectorAll", "closest", "matches"]);

export interface ScriptNames {
  api: Uses;
  hooks: Uses;
  selectors: Uses;
  /** Keys read from an element's dataset. */
  dataRead: Uses;
  dataWritten: Uses;
  /** Those that our own windows handle. */
  actions: Set<string>;
}

export function programOf(root: string, extra: Record<string, string> = {}): ts.Program {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => undefined };
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(join(root, "tsconfig.json"), {}, host);
  const files = ts.createCompilerHost(options);
  const read = files.readFile;
  files.readFile = (file) => extra[file] ?? read(file);
  return ts.createProgram([...fileNames, ...Object.keys(extra)], options, files);
}

function walk(node: ts.Node, visit: (node: ts.Node) => unknown): void {
  if (visit(node) !== false) ts.forEachChild(node, (child) => walk(child, visit));
}

function bare(node: ts.Expression): ts.Expression {
  const wraps =
    ts.isAsExpression(node) ||
    ts.isParenthesizedExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isAwaitExpression(node);
  return wraps ? bare(node.expression) : node;
}

export function scriptNames(program: ts.Program, root: string, files: readonly ts.SourceFile[]): ScriptNames {
  const checker = program.getTypeChecker();
  const found: ScriptNames = {
    api: new Uses(),
    hooks: new Uses(),
    selectors: new Uses(),
    dataRead: new Uses(),
    dataWritten: new Uses(),
    actions: new Set(),
  };
  const fileOf = (node: ts.Node) => relative(root, node.getSourceFile().fileName).replaceAll("\\", "/");
  const isOurs = (node: ts.Node) => fileOf(node).startsWith("src/");
  const isOutside = (node: ts.Node) =>
    !isOurs(node) &&
    !/node_modules\/(typescript|vite|zod|dequal|dompurify|markdown-it|@types\/node)\//.test(fileOf(node));
  const note = (uses: Uses, name: string, node: ts.Node) => uses.add(name, fileOf(node));
  const member = (name: string, node: ts.Node) => OURS.has(name) || note(found.api, `#${name}`, node);

  /** Foundry adds to the standard classes too, but a member that the standard has is not Foundry's. */
  const isForeign = (symbol: ts.Symbol | undefined) =>
    !!symbol?.declarations?.length && symbol.declarations.every(isOutside);
  const typeOf = (node: ts.Node) => checker.getNonNullableType(checker.getTypeAtLocation(node));
  const isForeignType = (type: ts.Type): boolean => {
    if (type.isUnionOrIntersection()) return type.types.some(isForeignType);
    return checker.isArrayType(type)
      ? isForeignType(checker.getTypeArguments(type as ts.TypeReference)[0])
      : isForeign(type.symbol);
  };
  const declarationOf = (node: ts.Node) => {
    const symbol = ts.isShorthandPropertyAssignment(node)
      ? checker.getShorthandAssignmentValueSymbol(node)
      : checker.getSymbolAtLocation(node);
    return (symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
      ?.declarations?.[0];
  };
  const initializerOf = (node: ts.Node) => {
    const declaration = declarationOf(node);
    return declaration && ts.isVariableDeclaration(declaration) && isOurs(declaration)
      ? declaration.initializer
      : undefined;
  };

  /** Our own descriptions of Foundry's objects, through which its types are bypassed. */
  const described = new Set<ts.Node>();
  function describe(type: ts.Node | undefined): void {
    if (!type || described.has(type) || !isOurs(type) || fileOf(type).startsWith("src/rules/")) return;
    described.add(type);
    walk(type, (node) => {
      if (ts.isTypeReferenceNode(node)) {
        const named = declarationOf(node.typeName);
        if (named && (ts.isInterfaceDeclaration(named) || ts.isTypeAliasDeclaration(named))) describe(named);
      }
      if ((ts.isTypeElement(node) || ts.isClassElement(node)) && node.name) member(node.name.getText(), node);
    });
  }

  function pathOf(node: ts.Expression): string[] | undefined {
    const inner = bare(node);
    if (ts.isIdentifier(inner)) return isForeign(checker.getSymbolAtLocation(inner)) ? [inner.text] : undefined;
    const before = ts.isPropertyAccessExpression(inner) ? pathOf(inner.expression) : undefined;
    return before && ts.isPropertyAccessExpression(inner) ? [...before, inner.name.text] : undefined;
  }
  const lengthOf = (path: string[]) => (path[1] === "utils" ? 3 : (PATH_LENGTHS[path[0]] ?? 2));

  function noteAccess(owner: ts.Expression | ts.Type, name: string, node: ts.Node): void {
    const path = "kind" in owner ? pathOf(owner) : undefined;
    const type = "kind" in owner ? typeOf(owner) : checker.getNonNullableType(owner);
    const property = type.getProperty(name);
    if (type.symbol?.name === "DOMStringMap") note(found.dataRead, name, node);
    else if (path && path.length < lengthOf(path)) note(found.api, [...path, name].join("."), node);
    // A field of a document is a mapped type's member, which may have no declaration of its own.
    else if (isForeign(property) || (!property?.declarations?.length && isForeignType(type))) member(name, node);
  }

  /** The keys of options and data, as far as they are written out at the call or in a constant. */
  function noteKeys(value: ts.Expression | undefined): void {
    const node = value && bare(value);
    if (!node) return;
    if (ts.isIdentifier(node)) noteKeys(initializerOf(node));
    else if (ts.isArrayLiteralExpression(node)) node.elements.forEach(noteKeys);
    else if (ts.isSpreadElement(node)) noteKeys(node.expression);
    else if (ts.isBinaryExpression(node)) noteKeys(node.right);
    else if (ts.isConditionalExpression(node)) [node.whenTrue, node.whenFalse].forEach(noteKeys);
    else if (ts.isCallExpression(node) && /\.map$/.test(node.expression.getText())) noteReturned(node.arguments[0]);
    else if (ts.isObjectLiteralExpression(node)) node.properties.forEach(noteKey);
  }

  function noteReturned(maker: ts.Node | undefined): void {
    if (maker && ts.isArrowFunction(maker) && !ts.isBlock(maker.body)) noteKeys(maker.body);
    else if (maker)
      walk(maker, (node) => {
        if (ts.isReturnStatement(node)) noteKeys(node.expression);
      });
  }

  function noteKey(property: ts.ObjectLiteralElementLike): void {
    if (ts.isSpreadAssignment(property)) return noteKeys(property.expression);
    if (ts.isComputedPropertyName(property.name)) return;
    const key = property.name.getText();
    const value = ts.isPropertyAssignment(property) ? property.initializer : initializerOf(property);
    if (!OURS.has(key)) note(found.api, `${key}:`, property);
    if (!OPAQUE.has(key)) noteKeys(value);
    else if (key === "actions" && value && ts.isObjectLiteralExpression(value))
      for (const { name } of value.properties) found.actions.add(name.getText());
  }

  function textsOf(node: ts.Expression): string[] {
    if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
    if (ts.isTemplateExpression(node)) {
      const extend = (starts: string[], { expression, literal }: ts.TemplateSpan) =>
        starts.flatMap((start) => textsOf(expression).map((text) => start + text + literal.text));
      return node.templateSpans.reduce(extend, [node.head.text]);
    }
    const type = checker.getTypeAtLocation(node);
    return (type.isUnion() ? type.types : [type]).map((each) => (each.isStringLiteral() ? each.value : "?"));
  }

  function noteAssigned(target: ts.Expression, values: ts.Expression[]): void {
    const keys = values
      .filter(ts.isObjectLiteralExpression)
      .flatMap(({ properties }) => properties.flatMap(({ name }) => name?.getText() ?? []));
    for (const key of keys) {
      if (target.getText().endsWith(".dataset")) note(found.dataWritten, key, target);
      else if (pathOf(target) && !target.getText().endsWith(".dataModels")) noteAccess(target, key, target);
    }
  }

  function noteCall(call: ts.CallExpression | ts.NewExpression): void {
    const callee = bare(call.expression);
    const nameNode = ts.isPropertyAccessExpression(callee) ? callee.name : callee;
    const name = nameNode.getText();
    const declaration = declarationOf(nameNode);
    const given = [...(call.arguments ?? [])];
    if (pathOf(callee)?.[0] === "Hooks") {
      for (const hook of textsOf(bare(given[0]))) note(found.hooks, hook, call);
      const listener = given[1] && (ts.isIdentifier(given[1]) ? declarationOf(given[1]) : given[1]);
      if (listener && ts.isFunctionLike(listener)) for (const { type } of listener.parameters) describe(type);
      return;
    }
    if (SELECTING.has(name.replace("#find", "querySelector")))
      for (const text of given.flatMap(textsOf)) note(found.selectors, text, call);
    if (name === "readSetting" && textsOf(given[0])[0] === "core")
      for (const key of textsOf(given[1])) note(found.api, `core.${key}`, call);
    if (callee.getText() === "Object.assign") noteAssigned(given[0], given.slice(1));
    if (!declaration) return;
    const isDescribed = !!ts.findAncestor(declaration, (node) => described.has(node));
    const isWriter = fileOf(declaration) === "src/platform/foundry/documents.ts" && /^(update|create)/.test(name);
    const isField =
      ts.isBindingElement(declaration) &&
      !!pathOf((declaration.parent.parent as ts.VariableDeclaration).initializer ?? callee);
    const isFoundrys = isOutside(declaration) || pathOf(callee) || isDescribed;
    if (isFoundrys || isWriter || isField) {
      if (!/\.(emit|loadTemplates|renderTemplate|format)$/.test(callee.getText())) given.forEach(noteKeys);
      for (const text of given.filter(ts.isStringLiteral))
        if (/^[A-Z_]+$/.test(text.text)) note(found.api, `"${text.text}"`, call);
    }
    if (isOurs(declaration) && ts.isFunctionLike(declaration)) {
      for (const [index, value] of given.entries())
        if (isForeignType(typeOf(value))) describe(declaration.parameters[index]?.type);
    }
  }

  function noteDescriptions(node: ts.Node): void {
    const comesFromFoundry = (value: ts.Expression) => isForeignType(typeOf(bare(value))) || !!pathOf(value);
    if (ts.isClassDeclaration(node) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient) describe(node);
    else if (ts.isAsExpression(node) && comesFromFoundry(node.expression)) describe(node.type);
    else if (ts.isVariableDeclaration(node) && node.type && node.initializer && comesFromFoundry(node.initializer))
      describe(node.type);
  }

  function noteUse(node: ts.Node): boolean {
    if (ts.isImportDeclaration(node) || (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node))) return false;
    if (ts.isPropertyAccessExpression(node)) noteAccess(node.expression, node.name.text, node);
    else if (ts.isElementAccessExpression(node) && ts.isStringLiteral(node.argumentExpression))
      noteAccess(node.expression, node.argumentExpression.text, node);
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken) {
      const { initializer } = ts.isVariableDeclaration(node.parent.parent)
        ? node.parent.parent
        : { initializer: undefined };
      noteAccess(
        initializer ?? checker.getTypeAtLocation(node.parent),
        (node.propertyName ?? node.name).getText(),
        node,
      );
    } else if (
      ts.isBinaryExpression(node) &&
      node.operatorToken.kind === ts.SyntaxKind.InKeyword &&
      ts.isStringLiteral(node.left)
    ) {
      if (isForeignType(typeOf(node.right))) noteAccess(node.right, node.left.text, node);
    } else if (ts.isCallExpression(node) || ts.isNewExpression(node)) noteCall(node);
    else if (ts.isStringLiteral(node) || ts.isTemplateHead(node)) {
      // A selector that is handed on before it is used.
      for (const [attribute] of node.text.matchAll(/\[data-(?!action)[\w-]+/g))
        note(found.selectors, `${attribute}]`, node);
    } else if (
      ts.isIdentifier(node) &&
      node !== (node.parent as ts.NamedDeclaration).name &&
      node !== (node.parent as ts.BindingElement).propertyName
    ) {
      if (pathOf(node)) note(found.api, node.text, node);
    } else if (ts.isClassElement(node) && node.name && ts.isClassLike(node.parent)) {
      const name = node.name.getText();
      if (name === "DEFAULT_OPTIONS" && ts.isPropertyDeclaration(node)) noteKeys(node.initializer);
      if (name === "tokenDefaults") noteReturned(node);
      // Foundry calls this one, though our description of its class cannot declare it.
      if (name === "defineSchema") member(name, node);
      const bases = node.parent.heritageClauses?.flatMap(({ types }) =>
        types.flatMap((base) => [typeOf(base), typeOf(base.expression)]),
      );
      if (bases?.some((base) => isForeign(base.getProperty(name)))) member(name, node);
    }
    return true;
  }

  for (const file of files) walk(file, noteDescriptions);
  for (const file of files) walk(file, noteUse);
  // `game.user` stands for `game` too, but `Actor.implementation` is not all that is asked of `Actor`.
  for (const name of found.api.names())
    if (/^[a-z]|^CON/.test(name) && found.api.names().some((other) => other.startsWith(`${name}.`)))
      found.api.delete(name);
  return found;
}
