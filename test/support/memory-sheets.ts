import { pilesAfter, pilesMoved, pilesMovedBack } from "../../src/rulesets/lite/rules/coins.ts";
import { clamp, sum } from "../../src/engine/numbers.ts";
import { refuse } from "../../src/engine/text.ts";

export const COIN_WORTH = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };

export const newSheet = ({ mods, hp = 50, ...rest }) => ({
  hp,
  maxHp: hp,
  tempHp: 0,
  mods: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0, ...mods },
  prof: 2,
  /** Slots left by key: `spell3`, or `pact` at `pactLevel`. */
  slots: {},
  pactLevel: 1,
  /** Uses left by item, or by `item/activity`. The item `sorcery` holds sorcery points. */
  uses: {},
  coins: {},
  owners: [],
  monk: false,
  casting: "feature",
  /** Changes of the kinds that have no row here, such as effects, each with its stamp. */
  marks: [],
  receipts: {},
  ...rest,
});

export const purseOf = (sheet) => ({ held: sheet.coins, worth: COIN_WORTH });

function add(counts, key, by) {
  const before = counts[key] ?? 0;
  counts[key] = Math.max(0, before + by);
  return counts[key] - before;
}

function moveCoins(sheet, moved, key, { who, coin, by }) {
  if (!moved) return refuse(key, { who, data: { coin, amount: Math.abs(by) } });
  Object.assign(sheet.coins, pilesAfter(purseOf(sheet), moved));
  return moved;
}

const usesKey = ({ item, activity }) => (activity ? `${item}/${activity}` : item);

/** By kind of change. `apply` returns the receipt that `revert` is given. Either may return a refusal. */
export const CHANGE_ROWS = {
  damage: {
    apply(sheet, { parts }) {
      const amount = sum(parts.map(({ value }) => value));
      const tempHp = -add(sheet, "tempHp", -amount);
      return { tempHp, hp: -add(sheet, "hp", tempHp - amount) };
    },
    revert(sheet, _, { hp, tempHp }) {
      sheet.hp = clamp(sheet.hp + hp, { min: 0, max: sheet.maxHp });
      sheet.tempHp += tempHp;
    },
  },
  tempHp: {
    apply: (sheet, { value }) => add(sheet, "tempHp", Math.max(0, value - sheet.tempHp)),
    revert: (sheet, _, gained) => add(sheet, "tempHp", -gained),
  },
  slot: {
    apply: (sheet, { slot, by }) => add(sheet.slots, slot, by),
    revert: (sheet, { slot }, by) => add(sheet.slots, slot, -by),
  },
  uses: {
    apply: (sheet, change) => add(sheet.uses, usesKey(change), change.by),
    revert: (sheet, change, by) => add(sheet.uses, usesKey(change), -by),
  },
  coins: {
    apply: (sheet, change) => moveCoins(sheet, pilesMoved(purseOf(sheet), change), "lite.failure.short", change),
    revert: (sheet, change, moved) =>
      moveCoins(sheet, pilesMovedBack(purseOf(sheet), change, moved), "lite.failure.spent", change),
  },
};

const MARK_ROW = {
  apply: (sheet, change, stamp) => sheet.marks.push({ ...change, stamp }),
  revert: (sheet, _, __, stamp) => (sheet.marks = sheet.marks.filter((mark) => mark.stamp.id !== stamp.id)),
};

/** The `Sheets` port. A change and its receipt are one write, as they are on an actor. */
export function memorySheets({ sheets, sheetOf, rows, write }) {
  const step = (method) => async (change, stamp) => {
    const sheet = sheetOf(change.target);
    if (!sheet) return [{ key: "refusal.noToken" }];
    if (stamp.id in sheet.receipts === (method === "apply")) return [];
    const row = rows[change.kind] ?? MARK_ROW;
    return write(`${method} ${change.kind}`, () => {
      const outcome =
        method === "apply"
          ? row.apply(sheet, change, stamp)
          : row.revert(sheet, change, sheet.receipts[stamp.id], stamp);
      if (outcome?.refused) return [outcome.refused];
      if (method === "apply") sheet.receipts[stamp.id] = outcome ?? null;
      else delete sheet.receipts[stamp.id];
      return [];
    });
  };
  return {
    apply: step("apply"),
    revert: step("revert"),
    async sweep(duel) {
      const swept = ({ kind, stamp }) => kind === "effect" && stamp.duel === duel.id;
      for (const sheet of Object.values(sheets).filter(({ marks }) => marks.some(swept))) {
        await write("sweep", () => (sheet.marks = sheet.marks.filter((mark) => !swept(mark))));
      }
      return [];
    },
  };
}
