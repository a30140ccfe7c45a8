import * as v from "valibot";
import { migrate } from "./migrations.ts";
import { DuelSchema, emptyRecord, RecordSchema, storedPlays, type Duel, type DuelRecord } from "./record.ts";
import { rulesetOf, type Rulesets } from "./ruleset.ts";
import { refuse, type Refusal } from "./text.ts";
import { FORMAT_VERSION } from "./version.ts";

const VersionedSchema = v.object({ version: v.number() });

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Adds what `stored` lacks, at any depth, and changes nothing that it has. */
function fillIn(stored: unknown, parsed: unknown): void {
  if (stored === parsed || !isObject(stored) || !isObject(parsed)) return;
  for (const [key, value] of Object.entries(parsed)) {
    if (key in stored) fillIn(stored[key], value);
    else stored[key] = value;
  }
}

/** Throws on the first part that its ruleset would not have stored. Then gives each part its schema's defaults. */
function fitToRuleset(duel: Duel, rulesets: Rulesets): void {
  const { schemas } = rulesetOf(duel, rulesets);
  const parts = [
    [duel.setup, v.parse(schemas.setup, duel.setup)],
    [duel.state, v.parse(schemas.state, duel.state)],
    duel.latest ? [duel.latest.state, v.parse(schemas.state, duel.latest.state)] : [],
    ...storedPlays(duel).map(({ input }) => [input, v.parse(schemas.input, input)]),
  ];
  for (const [stored, parsed] of parts) fillIn(stored, parsed);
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
      if (rulesets) fitToRuleset(duel, rulesets);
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
