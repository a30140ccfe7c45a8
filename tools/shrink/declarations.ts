import type { Node } from "estree";
import { analyse, rangeOf, startOf } from "./scopes.ts";

/** One top-level variable, function, class or statement. */
export interface Declaration {
  node: Node;
  text: string;
  /** What must have run before it. */
  needs: Set<Declaration>;
}

const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"];
const DECLARING = ["VariableDeclarator", "FunctionDeclaration", "ClassDeclaration"];

const isFunction = (node: Node): boolean =>
  FUNCTIONS.includes((node.type === "VariableDeclarator" && node.init ? node.init : node).type);

function within(part: Pick<Node, "range">, whole: Node): boolean {
  const [start, end] = rangeOf(whole);
  return start <= startOf(part) && startOf(part) < end;
}

/** Where an initialiser stores a function without calling it, as a table of handlers or a class's methods do. */
function storedFunctions(node: Node | null | undefined): Node[] {
  if (!node) return [];
  if (FUNCTIONS.includes(node.type)) return [node];
  if (node.type === "VariableDeclarator") return node.id.type === "Identifier" ? storedFunctions(node.init) : [];
  if (node.type === "ObjectExpression") return node.properties.flatMap(storedFunctions);
  if (node.type === "Property") return storedFunctions(node.value);
  if (node.type !== "ClassDeclaration" && node.type !== "ClassExpression") return [];
  const runsItself = node.body.body.some((member) => member.type === "StaticBlock");
  return runsItself ? [] : node.body.body.filter((member) => member.type === "MethodDefinition");
}

/**
 * Lists them in the order of the source. An initialiser needs everything that it might reach. It is taken to change
 * nothing that another one reads, whereas a bare statement keeps its place among them.
 */
export function declarationsIn(code: string): Declaration[] {
  const { program, scopes } = analyse(code);
  const all = program.body
    .filter(({ type }) => !/^(Import|Export)/.test(type))
    .flatMap((node): Node[] => (node.type === "VariableDeclaration" ? node.declarations : [node]))
    .map((node): Declaration => ({ node, text: code.slice(...rangeOf(node)), needs: new Set() }));
  const holding = (part: Pick<Node, "range">): Declaration | undefined => all.find(({ node }) => within(part, node));
  const uses = new Map(all.map((each) => [each, new Set<Declaration>()]));

  for (const { identifiers, references } of scopes[0]?.variables ?? []) {
    const used = identifiers[0] && holding(identifiers[0]);
    for (const { identifier } of references) {
      const user = holding(identifier);
      if (!used || !user || user === used) continue;
      uses.get(user)?.add(used);
      if (!storedFunctions(user.node).some((stored) => within(identifier, stored))) user.needs.add(used);
    }
  }

  const isBare = ({ node }: Declaration): boolean => !DECLARING.includes(node.type);
  for (const each of all.filter(({ node }) => !isFunction(node))) {
    const { needs } = each;
    const isLater = ({ node }: Declaration): boolean => startOf(node) >= startOf(each.node);
    for (const needed of needs) for (const further of uses.get(needed) ?? []) needs.add(further);
    for (const other of all) {
      if (isLater(other) && other.node.type !== "FunctionDeclaration") needs.delete(other);
      if (!isLater(other) && !isFunction(other.node) && (isBare(each) || isBare(other))) needs.add(other);
    }
  }
  return all;
}
