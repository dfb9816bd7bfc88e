// Reads Pokémon GO's game master. The package has no data files: it declares each entry as a
// literal type, `Group<"TEMPLATE_ID", { ... }>`, so the figures are read off the declarations.
import { readFileSync, readdirSync } from 'node:fs';
import ts from 'typescript';

const DIST = new URL('node_modules/pogo-masterfile-types/dist/', import.meta.url);

const parse = (url) =>
  ts.createSourceFile(url.pathname, readFileSync(url, 'utf8'), ts.ScriptTarget.Latest, true);

/** The outermost nodes that pass `test`. */
const search = (node, test) =>
  test(node) ? [node] : node.getChildren().flatMap((child) => search(child, test));

/** The one value that a literal type admits. */
function valueOf(type) {
  if (ts.isTypeLiteralNode(type)) {
    return Object.fromEntries(type.members.map((field) => [field.name.text, valueOf(field.type)]));
  }
  if (ts.isTupleTypeNode(type)) return type.elements.map(valueOf);
  if (type.kind === ts.SyntaxKind.ObjectKeyword) return {};
  if (ts.isLiteralTypeNode(type)) return JSON.parse(type.getText());
  throw new Error(`${type.getSourceFile().fileName}: not a literal: ${type.getText()}`);
}

/**
 * The entries of one folder of `dist`, such as `pokemon-settings` or `move-settings`, as plain
 * objects in order of `templateId`. A field that is zero is left out.
 */
export function entries(group) {
  const folder = new URL(`${group}/entries/`, DIST);
  const isEntry = (node) => node.typeArguments && ts.isLiteralTypeNode(node.typeArguments[0]);
  return readdirSync(folder)
    .flatMap((file) => search(parse(new URL(file, folder)), isEntry))
    .map((entry) => entry.typeArguments.map(valueOf))
    .map(([templateId, fields]) => ({ templateId, ...fields }))
    .sort((a, b) => (a.templateId < b.templateId ? -1 : 1));
}

/**
 * A field that stands once in a file of `dist`. Settings are read this way, and so is what all the
 * entries of a group share, which is in its `types.d.ts`.
 */
export function field(file, name) {
  const isField = (node) => ts.isPropertySignature(node) && node.name.text === name;
  const found = search(parse(new URL(file, DIST)), isField);
  if (found.length !== 1) throw new Error(`${file} has ${name} ${found.length} times`);
  return valueOf(found[0].type);
}
