import { analyze, type Scope } from "eslint-scope";
import type { Node, Program } from "estree";
import { parseSync, Visitor } from "vite";

export interface Analysis {
  program: Program;
  /** The module's own scope, then every scope within it. */
  scopes: Scope[];
  /** Where a name is also a property's, as in `{ x }`. */
  shorthands: Set<number>;
}

export function analyse(code: string): Analysis {
  const parsed = parseSync("chunk.js", code, { sourceType: "module", range: true, showSemanticErrors: true });
  if (parsed.errors[0]) throw new Error(parsed.errors[0].message);
  // oxlint-disable-next-line typescript/consistent-type-assertions -- Oxc declares its own types for the same ESTree.
  const program = parsed.program as Program;
  const { scopes } = analyze(program, { ecmaVersion: 2023, sourceType: "module" });
  const shorthands = new Set<number>();
  new Visitor({
    Property({ shorthand, start }): void {
      if (shorthand) shorthands.add(start);
    },
  }).visit(parsed.program);
  return { program, scopes: scopes.slice(1), shorthands };
}

export function rangeOf({ range }: Pick<Node, "range">): [start: number, end: number] {
  if (!range) throw new Error("The parser gave no position.");
  return range;
}

export const startOf = (node: Pick<Node, "range">): number => rangeOf(node)[0];

/** How far back gzip looks for something to repeat. */
export const GZIP_WINDOW = 32_000;
