import { expect, test } from "vitest";
import { identify } from "./identity.ts";

const item = (identifier, rules, compendiumSource = null) => ({
  identifier,
  system: { source: { rules } },
  _stats: { compendiumSource },
});

test.each(["Compendium.dnd5e.spells.Item.41JIhpDyM9Anm7cs", "Compendium.dnd5e.spells.41JIhpDyM9Anm7cs"])(
  "a translated spell is known by the source %s",
  (source) => {
    expect(identify(item("projectile-magique", "", source))).toEqual({
      identifier: "magic-missile",
      edition: "2014",
      erratum: { rays: 3 },
    });
  },
);

test("spells named in another script are told apart, though dnd5e makes no identifier of them", () => {
  expect(identify({ ...item("", "2024"), name: "Иней" }).identifier).toBe("Иней");
  expect(identify({ ...item("-", "2024"), name: "Ледяное копьё" }).identifier).toBe("Ледяное копьё");
});

test("each edition has its own erratum", () => {
  expect(identify(item("disintegrate", "2014")).erratum).toEqual({ half: false });
  expect(identify(item("disintegrate", "2024")).erratum).toEqual({});
});

test("a spell that names no edition is known only where that makes no difference", () => {
  expect(identify(item("hold-person", "")).erratum).toEqual({ only: ["humanoid"] });
  expect(identify(item("disintegrate", "")).erratum).toBeNull();
});

test.each([
  ["frost-lance", "2024"],
  ["constructor", "2024"],
  ["ice-knife", "2014"],
])("%s is not in the %s SRD", (identifier, rules) => {
  expect(identify(item(identifier, rules))).toEqual({ identifier, edition: rules, erratum: null });
});
