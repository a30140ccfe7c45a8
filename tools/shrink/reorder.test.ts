import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { seeded } from "../../test/support/seeded.ts";
import { reorder } from "./reorder.ts";

function logOf(code: string): string[] {
  const logged: string[] = [];
  runInNewContext(`"use strict";${code}`, { log: (value) => logged.push(String(value)) });
  return logged;
}

/** Each declaration reads earlier ones, and shares a phrase with others, which draws it towards them. */
function programOf(seed: number): string {
  const random = seeded(seed);
  const anyOf = <T>(list: T[]): T => list[Math.floor(random() * list.length)];
  const reads = ["1"];
  const hoisted: string[] = [];
  const lines = Array.from({ length: 24 }, (_, index) => {
    const name = `name${index}`;
    const value = `${anyOf(reads)}+${anyOf(reads)}+"${anyOf(["red dragon", "blue wizard", "green goblin"])}".length`;
    if (random() < 0.15) {
      hoisted.push(`function ${name}(){return ${value}}`);
      reads.push(`${name}()`);
      return "";
    }
    const [line, read] = anyOf([
      [`const ${name}=${value};`, name],
      [`let ${name}=${value},twin${index}=${name}+1;`, `twin${index}`],
      [`const ${name}=()=>${value};`, `${name}()`],
      [`const ${name}={get(){return ${value}}};`, `${name}.get()`],
      [`class ${name}{static own=${value};get(){return ${anyOf(reads)}}}`, `${name}.own+new ${name}().get()`],
      [`const ${name}=[];${name}.push(${value});log(${name});`, `${name}[0]`],
    ]);
    reads.push(read);
    return line;
  });
  return [...lines, `log([${reads.join()}]);`, ...hoisted].join("");
}

test("programs do the same in their new order", () => {
  const declared = (code: string) => code.match(/(?<=(const|let|var|class|function) )name\d+/g)!.join();
  for (let seed = 1; seed <= 15; seed++) {
    const code = programOf(seed);
    const reordered = reorder(code).toString();
    expect(declared(reordered)).not.toBe(declared(code));
    expect(logOf(reordered)).toEqual(logOf(code));
  }
});

test("the same code gets the same order", () => {
  expect(reorder(programOf(1)).toString()).toBe(reorder(programOf(1)).toString());
});

test.each([
  ["its own this", "function own(){return this.size}log(own.call({size:3}))"],
  ["its arguments", "function count(){return arguments.length}log(count(1,2))"],
  ["a yield", "function*steps(){yield 1}log([...steps()])"],
  ["its own name", "log((function down(n){return n?down(n-1):9})(2))"],
  ["a call from above", "const outer=()=>{return inner();function inner(){return 4}};log(outer())"],
])("a function that needs %s stays a function", (_, code) => {
  expect(logOf(reorder(code).toString())).toEqual(logOf(code));
});
