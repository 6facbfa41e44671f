// Asks the type checker which names in the player's modules are not the player's own to shorten.

import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";

export const playerFolder = fileURLToPath(new URL("../../resources/player/", import.meta.url));

/** Keywords, the browser's names, and those of the page's data. */
export function foreignNames() {
  const files = readdirSync(playerFolder).filter((name) => name.endsWith(".mjs")).map((name) => playerFolder + name);
  const program = ts.createProgram(files, { allowJs: true, checkJs: true, strict: true, target: ts.ScriptTarget.ES2020, types: [] });
  const checker = program.getTypeChecker();
  const isSetup = (declaration) => ts.findAncestor(declaration, ts.isJSDocTypedefTag)?.name.text === "Setup";
  const isOwn = (symbol) =>
    symbol?.declarations?.length > 0 && symbol.declarations.every((one) => files.includes(one.getSourceFile().fileName) && !isSetup(one));
  const propertyOf = (type, name) => type && checker.getNonNullableType(type).getProperty(name);

  function isForeign(node) {
    const { parent, text } = node;
    if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && node === (parent.propertyName ?? parent.name))
      return !isOwn(propertyOf(checker.getTypeAtLocation(parent.parent), text));
    const expected = ts.isObjectLiteralExpression(parent.parent) && node === parent.name && checker.getContextualType(parent.parent);
    if (!expected) return !isOwn(checker.getSymbolAtLocation(node));
    // The key of a record is looked up by a string.
    const properties = (expected.types ?? [expected]).map((type) => type.getProperty(text)).filter(Boolean);
    return !!expected.getStringIndexType() || !properties.every(isOwn);
  }

  const names = new Set();
  function visit(node) {
    const isKeyword = node.kind >= ts.SyntaxKind.FirstKeyword && node.kind <= ts.SyntaxKind.LastKeyword;
    if (isKeyword || (ts.isIdentifier(node) && isForeign(node))) names.add(node.getText());
    if (!ts.isJSDoc(node) && !ts.isImportDeclaration(node)) node.getChildren().forEach(visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return [...names].sort();
}
