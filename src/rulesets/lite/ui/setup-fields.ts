import { SEATS, type Seat } from "../../../engine/seats.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { seriesOf } from "../../../platform/foundry/language.ts";
import { t } from "../../../platform/foundry/module.ts";
import { draftName } from "../../../ui/outcome.ts";
import { template, type SelectOption, type TileModel } from "../../../ui/template.ts";
import type { Draft, Fields, Html } from "../../../ui/view.ts";
import { allCoins } from "../dnd5e/coins.ts";
import { liteWorld } from "../dnd5e/world.ts";
import { checkCaster } from "../duel/setup.ts";
import { SETUP_DEFAULTS } from "../duel/types.ts";
import type { Coins } from "../rules/coins.ts";
import { LITE_MODES } from "../rules/stances.ts";
import { TERMS_KINDS, type Terms } from "../rules/terms.ts";

interface TermsModel extends TileModel {
  points: { label: string; typed: string } | null;
}

/** Null is a field that this user is not offered. */
type Box = { ticked: boolean } | null;
type Input = { typed: string } | null;

interface StakeModel {
  typed: string;
  coin: string;
  coins: SelectOption[];
  purse: string | null;
  backed: Box;
}

interface DuelistModel {
  seat: Seat;
  name: string;
  stake: StakeModel | null;
  handicap: Input;
  monk: Box;
}

interface SetupModel {
  modes: TileModel[];
  anyCaster: Box;
  terms: TermsModel[];
  duelists: DuelistModel[];
  wagerText: Input;
}

const setupTemplate = template<SetupModel>("lite/setup");

const box = (fields: Fields, name: string): Box => ({ ticked: Boolean(fields[name]) });
const input = (fields: Fields, name: string): Input => ({ typed: fields[name] ?? "" });

function termsModel(kind: Terms["kind"], fields: Fields): TermsModel {
  const title = t(`lite.setup.${kind}`);
  const points = { label: t("lite.setup.pointsFor", { terms: title }), typed: fields[kind] ?? "" };
  return {
    value: kind,
    title,
    hint: t(`lite.setup.needs.${kind}`),
    picked: kind === fields.terms,
    points: kind === "firstBlood" ? null : points,
  };
}

function purseLine(coins: Coins): string {
  const piles = allCoins().flatMap(({ coin, name }) => (coins[coin] ? `${coins[coin]} ${name}` : []));
  return piles.length > 0 ? t("lite.setup.purse", { coins: seriesOf(piles) }) : t("lite.setup.emptyPurse");
}

function stakeModel({ creatures, fields }: Draft, seat: Seat): StakeModel {
  const sheet = liteWorld.fencer(creatures[seat]);
  return {
    typed: fields[`stake.${seat}`] ?? "",
    coin: fields[`coin.${seat}`] ?? SETUP_DEFAULTS.coin,
    coins: allCoins().map(({ coin, name }) => ({ value: coin, label: name })),
    // A challenger sees the purses of their own creatures only.
    purse: isOwn(creatures[seat]) ? purseLine(sheet?.purse.coins ?? {}) : null,
    backed: game.user.isGM && sheet?.npc ? box(fields, `backed.${seat}`) : null,
  };
}

function duelistModel(draft: Draft, seat: Seat): DuelistModel {
  const { creatures, fields, practice } = draft;
  const { isGM } = game.user;
  const trainable = fields.mode !== "magic" && liteWorld.monasticTraining() && !liteWorld.fencer(creatures[seat])?.monk;
  return {
    seat,
    name: draftName(draft, seat),
    stake: practice ? null : stakeModel(draft, seat),
    handicap: isGM || practice ? input(fields, `handicap.${seat}`) : null,
    monk: isGM && trainable ? box(fields, `monk.${seat}`) : null,
  };
}

export function drawFields(draft: Draft): Promise<Html> {
  const { creatures, fields, practice } = draft;
  const waivable =
    game.user.isGM && fields.mode === "magic" && SEATS.some((seat) => checkCaster(creatures[seat], liteWorld));
  return setupTemplate({
    modes: LITE_MODES.map((mode) => ({
      value: mode,
      title: t(`lite.mode.${mode}`),
      hint: t(`lite.modeHint.${mode}`),
      picked: mode === fields.mode,
    })),
    anyCaster: waivable ? box(fields, "anyCaster") : null,
    terms: TERMS_KINDS.map((kind) => termsModel(kind, fields)),
    duelists: SEATS.map((seat) => duelistModel(draft, seat)),
    wagerText: practice ? null : input(fields, "wagerText"),
  });
}
