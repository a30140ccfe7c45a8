import { declarable, declaredIn, reachesFoe, readFace, type Wish } from "../../engine/declarations.ts";
import { naming, type Feature } from "../../engine/features.ts";
import { grantsOf } from "../../engine/grants.ts";
import type { Duel } from "../../engine/record.ts";
import type { Seat } from "../../engine/seats.ts";
import { isRefusal, type Refusal } from "../../engine/text.ts";
import { world } from "../../platform/dnd5e/world.ts";
import { t } from "../../platform/foundry/module.ts";
import { say } from "../say.ts";
import { template, type SelectOption } from "../template.ts";
import type { Fields, Html } from "../view.ts";

const ON_FOE = "/foe";

interface DeclaringModel {
  id: string;
  seat: Seat;
  granted: string[];
  advantage: { options: SelectOption[]; selected: string } | null;
  set: { options: SelectOption[]; selected: string; face: string } | null;
}

const drawDeclaring = template<DeclaringModel>("checks/declaring");

const optionFor = (feature: Feature, key: string, suffix = ""): SelectOption => ({
  value: feature.id + suffix,
  label: say(naming(feature, { key })),
});

/** What a duelist can spend with the secret choice, and what the GM has granted. Empty for most. */
export async function declaringPanel(duel: Duel, seat: Seat, picked: Fields): Promise<Html> {
  const features = declarable(duel, seat, world);
  const { edge, die } = grantsOf(duel)[seat];
  if (features.length === 0 && !edge && !die) return "";
  const none = { value: "", label: t("features.spendNothing") };
  const advantages = features
    .filter(({ mechanic }) => mechanic === "advantage")
    .map((feature) => optionFor(feature, "features.offer.advantage"));
  const sets = features
    .filter(({ mechanic }) => mechanic === "set")
    .flatMap((feature) => [
      optionFor(feature, "features.offer.set"),
      ...(reachesFoe(duel, seat, feature, world) ? [optionFor(feature, "features.offer.setFoe", ON_FOE)] : []),
    ]);
  return drawDeclaring({
    id: `${duel.id}-${seat}`,
    seat,
    granted: [...(edge ? [t(`grant.note.${edge}`)] : []), ...(die ? [t("grant.note.die", { faces: die })] : [])],
    advantage: advantages.length > 0 ? { options: [none, ...advantages], selected: picked.advantage ?? "" } : null,
    set: sets.length > 0 ? { options: [none, ...sets], selected: picked.set ?? "", face: picked.face ?? "" } : null,
  });
}

function wishIn({ advantage, set, face: typed = "" }: Fields): Wish | Refusal {
  const wish: Wish = advantage ? { advantage } : {};
  if (!set) return wish;
  const face = readFace(typed);
  return isRefusal(face) ? face : { ...wish, set: { id: set.replace(ON_FOE, ""), face, foe: set.endsWith(ON_FOE) } };
}

/** The ruleset's choice with what is declared beside it, or why that cannot be. */
export function withDeclarations(duel: Duel, seat: Seat, choice: unknown, picked: Fields): unknown {
  if (isRefusal(choice) || !(picked.advantage || picked.set)) return choice;
  const spends = wishIn(picked);
  if (isRefusal(spends)) return spends;
  const whole = Object.assign({}, choice, { spends });
  const declared = declaredIn(duel, seat, whole, world);
  return isRefusal(declared) ? declared : whole;
}

/** For the sealed choice, which only its chooser's browser can read. */
export function describeDeclarations(duel: Duel, seat: Seat, choice: unknown): string[] {
  const declared = declaredIn(duel, seat, choice, world);
  if (isRefusal(declared)) return [say(declared.refused)];
  return declared.map(({ feature, face = 0 }) =>
    say(naming(feature, { key: `features.sealed.${feature.mechanic}`, data: { face } })),
  );
}
