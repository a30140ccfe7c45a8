import type { Variable } from "eslint-scope";
import { analyse, GZIP_WINDOW, startOf } from "./scopes.ts";

/** A variable with a name of one letter. */
interface Local {
  name: string;
  places: number[];
  /** Those that it cannot share a name with. */
  rivals: Set<Local>;
  /** Those that stand in the same surroundings, and what sharing a name with each is worth. */
  lookalikes: Map<Local, number>;
  pinned: boolean;
}

/** How many characters before a name, and how many after it, must be alike. */
const SURROUNDINGS: [number, number][] = [
  [0, 3],
  [3, 0],
  [2, 2],
  [2, 4],
  [4, 2],
  [0, 6],
  [6, 0],
  [5, 5],
  [2, 7],
  [7, 2],
  [10, 10],
];
const NEIGHBOURS = 4;
const PASSES = 8;
const MAX_SWAP = 6;

const placesOf = ({ identifiers, references }: Variable): number[] => [
  ...new Set([...identifiers, ...references.map(({ identifier }) => identifier)].map(startOf)),
];

function localsIn(code: string): Local[] {
  const { scopes, shorthands } = analyse(code);
  const locals = new Map<Variable | null, Local>();
  for (const variable of scopes.flatMap(({ variables }) => variables)) {
    const { name, scope } = variable;
    if (name.length > 1) continue;
    const places = placesOf(variable);
    const pinned = scope.type === "module" || places.some((at) => shorthands.has(at));
    locals.set(variable, { name, places, rivals: new Set(), lookalikes: new Map(), pinned });
  }
  for (const { variables, through } of scopes) {
    const own = variables.flatMap((variable) => locals.get(variable) ?? []);
    const outer = new Set(through.flatMap(({ resolved }) => locals.get(resolved) ?? []));
    for (const local of own) {
      for (const rival of [...own, ...outer]) {
        local.rivals.add(rival);
        rival.rivals.add(local);
      }
    }
  }
  return [...locals.values()];
}

function findLookalikes(code: string, locals: Local[]): void {
  const uses = locals.flatMap((local) => local.places.map((at) => ({ at, local }))).sort((x, y) => x.at - y.at);
  for (const local of locals) local.lookalikes.clear();
  for (const [before, after] of SURROUNDINGS) {
    const groups = new Map<string, typeof uses>();
    for (const use of uses) {
      const { at, local } = use;
      const key = code.slice(at - before, at) + code.slice(at + 1, at + 1 + after);
      const group = groups.get(key) ?? [];
      const earlier = group.slice(-NEIGHBOURS).filter((each) => at - each.at < GZIP_WINDOW);
      for (const { local: other } of earlier) {
        const worth = (local.lookalikes.get(other) ?? 0) + 1 / earlier.length;
        if (other === local) continue;
        local.lookalikes.set(other, worth);
        other.lookalikes.set(local, worth);
      }
      group.push(use);
      groups.set(key, group);
    }
  }
}

/** Everyone who must trade the two names along with this one. Null when they are too many, or one may not. */
function chainOf(local: Local, wanted: string): Set<Local> | null {
  const chain = new Set([local]);
  for (const link of chain) {
    if (link.pinned || chain.size > MAX_SWAP) return null;
    for (const rival of link.rivals) if (rival.name === wanted || rival.name === local.name) chain.add(rival);
  }
  return chain;
}

function worthOf(chain: Set<Local>): number {
  let total = 0;
  for (const { name, lookalikes } of chain)
    for (const [other, worth] of lookalikes) if (other.name === name) total += worth;
  return total;
}

/** Tries the names of its lookalikes, and keeps each one that is better. */
function improve(local: Local): void {
  for (const wanted of new Set([...local.lookalikes.keys()].map(({ name }) => name))) {
    const { name } = local;
    const chain = wanted !== name && chainOf(local, wanted);
    if (!chain) continue;
    const trade = (): void => chain.forEach((link) => (link.name = link.name === name ? wanted : name));
    const before = worthOf(chain);
    trade();
    if (worthOf(chain) <= before) trade();
  }
}

/** Where each use of a name is declared. */
const bindingsIn = (code: string): string =>
  analyse(code)
    .scopes.flatMap(({ references }) => references.map(({ resolved }) => resolved?.identifiers[0]?.range))
    .join();

/** Gives the same name to locals that are used alike. Every column stays, and so the source map. */
export function renameLocals(code: string): string {
  const locals = localsIn(code);
  const text = code.split("");
  for (let pass = 0; pass < PASSES; pass++) {
    findLookalikes(text.join(""), locals);
    locals.forEach(improve);
    for (const { name, places } of locals) for (const at of places) text[at] = name;
  }
  const renamed = text.join("");
  if (bindingsIn(renamed) !== bindingsIn(code))
    throw new Error("A new name hides another, such as a global of one letter.");
  return renamed;
}
