import * as v from "valibot";
import { migrate } from "./migrations.ts";
import { DuelSchema, emptyRecord, RecordSchema, storedPlays, type Duel, type DuelRecord } from "./record.ts";
import { rulesetOf, type Rulesets } from "./ruleset.ts";
import { refuse, type Refusal } from "./text.ts";
import { FORMAT_VERSION } from "./version.ts";

const VersionedSchema = v.object({ version: v.number() });

/** Throws on the first part that its ruleset would not have stored. */
function checkAgainstRuleset(duel: Duel, rulesets: Rulesets): void {
  const { schemas } = rulesetOf(duel, rulesets);
  v.assert(schemas.setup, duel.setup);
  v.assert(schemas.state, duel.state);
  if (duel.latest) v.assert(schemas.state, duel.latest.state);
  for (const { input } of storedPlays(duel)) v.assert(schemas.input, input);
}

/**
 * Validates and migrates what storage holds. A world that has never had a duel holds null. Without `rulesets`, the
 * parts that belong to them go unchecked.
 */
export function openRecord(stored: unknown, rulesets?: Rulesets): DuelRecord | Refusal {
  if (stored === null) return emptyRecord();
  if (v.is(VersionedSchema, stored) && stored.version > FORMAT_VERSION) {
    return refuse("record.newer", { data: { version: stored.version } });
  }
  const parsed = v.safeParse(RecordSchema, stored);
  if (!parsed.success) return refuse("record.damaged");

  const { version, duels } = parsed.output;
  const record: DuelRecord = { ...parsed.output, version: FORMAT_VERSION, duels: [] };
  for (const each of duels) {
    try {
      const duel = v.parse(DuelSchema, migrate(each, version));
      if (rulesets) checkAgainstRuleset(duel, rulesets);
      record.duels.push(duel);
    } catch (error) {
      record.setAside.push({
        version,
        reason: v.isValiError(error) ? v.summarize(error.issues) : String(error),
        duel: each,
      });
    }
  }
  return record;
}
