import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import * as whole from "valibot";
import { build } from "vite";
import { expect, test } from "vitest";
import { minimax } from "../../src/rules/odds/mix.ts";
import { cutUnusedParts } from "./unused-parts.ts";

const SEEDED = { seed: 1, numRuns: 500 };

async function builtWithCuts(entry: string, plugins = cutUnusedParts()) {
  const options = { write: false, minify: false, lib: { entry, formats: ["es"] } };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", plugins, build: options });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);
}

test("the hash is SHA-256 at every length", async () => {
  const { digest } = await builtWithCuts("src/duel/secrets.ts");
  for (let length = 0; length < 300; length++) {
    const text = "é🎲" + "x".repeat(length);
    expect(digest(text)).toBe(createHash("sha256").update(text).digest("hex"));
  }
});

test("the solver finds the same mixes", async () => {
  const cut = await builtWithCuts("src/rules/odds/mix.ts");
  const payoff = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.double({ min: -1, max: 1, noNaN: true }));
  const games = fc
    .integer({ min: 1, max: 12 })
    .chain((size) => fc.array(fc.array(payoff, { minLength: size, maxLength: size }), { minLength: 1 }));
  fc.assert(
    fc.property(games, (game) => {
      expect(cut.minimax(game)).toEqual(minimax(game));
    }),
    SEEDED,
  );
});

/** Uses every function of valibot's that the module may use. */
function readings(v, input) {
  const leaves = [
    v.string(),
    v.boolean(),
    v.unknown(),
    v.literal("a"),
    v.picklist(["a", 1]),
    v.pipe(
      v.number(),
      v.check(Number.isInteger),
      v.transform((count) => count + 1),
    ),
  ];
  const wrapped = (inner) => [
    inner,
    v.nullable(inner),
    v.array(inner),
    v.record(v.string(), inner),
    v.union([v.literal(1), inner]),
    v.object({ a: inner, b: v.optional(inner) }),
    v.object({ a: v.optional(inner, "a") }),
  ];
  return leaves
    .flatMap(wrapped)
    .flatMap(wrapped)
    .map((schema) => {
      const { success, output } = v.safeParse(schema, input);
      return JSON.stringify([v.is(schema, input), success, success && [output, v.parse(schema, input)]]);
    });
}

test("valibot accepts, refuses and returns the same", async () => {
  const cut = await builtWithCuts("node_modules/valibot/dist/index.mjs");
  const key = fc.constantFrom("a", "b", "c", "__proto__");
  const values = [fc.constantFrom("a", "b", 1, 1.5, NaN, true, null, undefined)];
  fc.assert(
    fc.property(fc.anything({ key, values, maxDepth: 2, maxKeys: 2 }), (input) => {
      expect(readings(cut, input)).toEqual(readings(whole, input));
    }),
    SEEDED,
  );
  expect(() => cut.parse(cut.number(), "7")).toThrow('Invalid type: Expected number but received "7"');
  expect(() => cut.parse(cut.object({ total: cut.number() }), {})).toThrow('Expected "total"');
});

test("the module uses no function of valibot's that is not compared above", () => {
  const calledIn = (code: string) => code.match(/(?<=\bv\.)[a-z]\w*/g) ?? [];
  const used = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .flatMap((path) => calledIn(readFileSync(`src/${path}`, "utf8")));
  expect(new Set(used)).toEqual(new Set(calledIn(String(readings))));
});

test("a library that has changed stops the build", async () => {
  const update = { name: "update", transform: (code) => code.replaceAll("phase1", "firstPhase") };
  await expect(builtWithCuts("src/rules/odds/mix.ts", [update, ...cutUnusedParts()])).rejects.toThrow(
    "This version of yalps/dist/index.js lacks: phase1",
  );
});
