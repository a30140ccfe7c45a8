import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import type { Random } from "../../src/rules/odds/mix.ts";
import { seeded } from "../../test/support/seeded.ts";
import { renameLocals } from "./rename-locals.ts";

test("locals that are used alike get the same name", () => {
  expect(renameLocals("[1].map(a=>a.length+1);[2].map(b=>b.length+1)")).toMatch(/\((\w)=>\1\.length.*\(\1=>\1\.length/);
});

/** Calls within calls, whose parameters hide one another and the top-level variable. */
function expressionOf(random: Random, known: string[], depth: number): string {
  const anyOf = (list: string[]) => list[Math.floor(random() * list.length)];
  if (depth === 0) return `${anyOf(known)}*10+${anyOf(known)}`;
  const own = [anyOf(["a", "b", "c"]), anyOf(["d", "e"])].toSorted(() => random() - 0.5);
  const inner = () => expressionOf(random, [...known, ...own], depth - 1);
  return `((${own.join()})=>[${inner()},${inner()}])(${depth},${anyOf(known)}+4)`;
}

test("nested functions give the same results under their new names", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const code = `var a=7;JSON.stringify(${expressionOf(seeded(seed), ["a"], 4)})`;
    const renamed = renameLocals(code);
    expect(renamed).not.toBe(code);
    expect(runInNewContext(renamed)).toBe(runInNewContext(code));
  }
});

test("a name that is also a property's stays", () => {
  const code = "JSON.stringify([(x=>({x,y:x+1}))(1),(z=>({z,y:z+1}))(2)])";
  expect(runInNewContext(renameLocals(code))).toBe('[{"x":1,"y":2},{"z":2,"y":3}]');
});

test("hiding a global stops the build", () => {
  expect(() => renameLocals("[(b=>b*10+g)(2),(g=>g*10+1)(1)]")).toThrow("hides another");
});
