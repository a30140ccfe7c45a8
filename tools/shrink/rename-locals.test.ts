import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { renameLocals } from "./rename-locals.ts";

test("locals that are used alike get the same name", () => {
  expect(renameLocals("[1].map(a=>a.length+1);[2].map(b=>b.length+1)")).toMatch(/\((\w)=>\1\.length.*\(\1=>\1\.length/);
});

test.each([
  ["an outer variable", "[(a=>a*10+1)(1),(a=>(b=>b*10+a)(2))(3),(b=>(a=>a*10+b)(4))(5)]"],
  ["a second parameter", "[((a,b)=>a*10+b)(1,2),((b,a)=>b*10+a)(3,4),((c,a)=>c*10+c+a)(5,6)]"],
  ["a property's shorthand", "[(x=>({x,y:x+1}))(1),(z=>({z,y:z+1}))(2),(({x})=>x+1)({x:3})]"],
  ["a top-level variable", "var a=7;[(a=>a*10+1)(1),(b=>b*10+a)(2),a*10+1]"],
])("no name is taken from %s", (_, code) => {
  expect(JSON.stringify(runInNewContext(renameLocals(code)))).toBe(JSON.stringify(runInNewContext(code)));
});

test("hiding a global stops the build", () => {
  expect(() => renameLocals("[(b=>b*10+g)(2),(g=>g*10+1)(1)]")).toThrow("hides another");
});
