import { signed } from "../../../engine/numbers.ts";
import type { Preview } from "../../../engine/preview.ts";
import { SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { previewTest, proficiencyOf } from "../../../platform/dnd5e/d20.ts";
import { abilityName } from "../../../platform/dnd5e/globals.ts";
import { seriesOf } from "../../../platform/foundry/language.ts";
import { t } from "../../../platform/foundry/module.ts";
import { draftName } from "../../../ui/outcome.ts";
import { template } from "../../../ui/template.ts";
import type { Draft, Html } from "../../../ui/view.ts";
import { mageWorld } from "../dnd5e/world.ts";
import { abilityFor, poolsFromCounts } from "../duel/duelists.ts";
import type { MageSetup } from "../duel/types.ts";
import { slotName } from "./choice.ts";

interface CheckModel {
  headline: string;
  /** Added dice, and advantage or disadvantage. */
  extras: string;
  /** Where the bonus comes from. */
  parts: string;
}

interface BreakdownModel {
  check: CheckModel | null;
  summary: string;
  pools: { name: string; left: number }[];
  warnings: string[];
}

interface InsightModel {
  duelists: (BreakdownModel | null)[];
}

const drawInsight = template<InsightModel>("mage/insight");

interface Bonuses {
  ability: string;
  mod: number;
  proficiency: number;
  handicap: number;
}

function checkModel(name: string, { flat, dice, mode }: Preview, bonuses: Bonuses): CheckModel {
  const { ability, mod, proficiency, handicap } = bonuses;
  const part = (key: string, bonus: number): string[] => (bonus === 0 ? [] : [`${t(key)} ${signed(bonus)}`]);
  const extras = dice.map(({ count, faces }) => `${signed(count)}d${faces}`);
  if (mode !== "normal") extras.push(`(${t(`common.${mode}`)})`);
  return {
    headline: t("mage.setup.check", { name, bonus: signed(flat) }),
    extras: extras.join(" "),
    parts: seriesOf([
      `${abilityName(ability)} ${signed(mod)}`,
      ...part("mage.setup.proficiency", proficiency),
      ...part("mage.setup.other", flat - mod - proficiency - handicap),
      ...part("setup.handicap", handicap),
    ]),
  };
}

async function breakDown(creatures: BySeat<string>, setup: MageSetup, seat: Seat): Promise<BreakdownModel | null> {
  const who = creatures[seat];
  const sheet = mageWorld.caster(who);
  if (!sheet) return null;
  const name = draftName({ creatures }, seat);
  const { ability: chosen, handicap, pool } = setup.duelists[seat];
  const ability = abilityFor(sheet, chosen, null);
  const preview = await previewTest({ who, type: "arcana", ability, bonus: handicap });
  const { mod = 0, dc = "" } = sheet.abilities[ability] ?? {};
  const pools = (pool ? poolsFromCounts(pool) : sheet.pools).filter(({ left }) => left > 0);

  const warnings: string[] = [];
  if (!sheet.arcanaProficient) warnings.push(t("mage.setup.unskilled", { name }));
  if (pool && sheet.pools.length === 0) warnings.push(t("mage.setup.slotless", { name }));
  if (pools.length === 0) warnings.push(t("mage.setup.noSlots", { name }));
  return {
    check: preview && checkModel(name, preview, { ability, mod, proficiency: proficiencyOf(who, "arc"), handicap }),
    summary: t("mage.setup.summary", { dc, count: setup.members[seat].length }),
    pools: pools.map((slots) => ({ name: slotName(slots), left: slots.left })),
    warnings,
  };
}

export const setupInsight = async ({ creatures }: Draft, setup: MageSetup): Promise<Html> =>
  drawInsight({ duelists: await Promise.all(SEATS.map((seat) => breakDown(creatures, setup, seat))) });
