import type { Node } from "estree";
import MagicString from "magic-string";
import { arrange } from "./arrange.ts";
import { declarationsIn } from "./declarations.ts";
import { analyse, rangeOf, startOf } from "./scopes.ts";

/** With one way to write a function, there is more for gzip to repeat. */
function toArrow(output: MagicString, node: Node): void {
  if ((node.type !== "FunctionDeclaration" && node.type !== "FunctionExpression") || node.generator) return;
  const text = output.original.slice(...rangeOf(node));
  const head = /^(async )?function\b[^(]*/.exec(text)?.[0];
  if (!head || /\b(this|arguments)\b/.test(text)) return;
  const declared = node.type === "FunctionDeclaration";
  if (!declared && node.id) return;
  const [start, end] = rangeOf(node);
  const [open, close] = declared ? [`var ${node.id.name}=`, ""] : ["(", ")"];
  output.update(start, start + head.length, open + (node.async ? "async" : ""));
  output.appendLeft(startOf(node.body), "=>").appendLeft(end, close);
}

/** Puts a chunk's top-level declarations where they compress best. */
export function reorder(code: string): MagicString {
  const output = new MagicString(`${code}\n`);
  const { program, scopes } = analyse(code);
  for (const { type, block } of scopes) {
    if (type === "function" && (block.type !== "FunctionDeclaration" || program.body.includes(block)))
      toArrow(output, block);
  }
  for (const statement of program.body) {
    if (statement.type !== "VariableDeclaration") continue;
    const edges = [startOf(statement), ...statement.declarations.flatMap(rangeOf), rangeOf(statement)[1]];
    for (let at = 0; at < edges.length; at += 2) output.remove(edges[at] ?? 0, edges[at + 1] ?? 0);
  }
  for (const { node } of arrange(declarationsIn(code))) {
    const [start, end] = rangeOf(node);
    output.prependRight(start, node.type === "VariableDeclarator" ? "var " : "").appendLeft(end, ";");
    output.move(start, end, output.original.length);
  }
  return output;
}
