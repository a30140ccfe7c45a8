import type { Check } from "../../../engine/checks/contest.ts";
import { signed } from "../../../engine/numbers.ts";
import type { Play } from "../../../engine/record.ts";
import type { Rolled } from "../../../engine/script.ts";
import { other, SEATS, type Seat } from "../../../engine/seats.ts";
import { lossesIn, lossOf, type Loss } from "../../../engine/taken.ts";
import { damageTypeName } from "../../../platform/dnd5e/globals.ts";
import { t } from "../../../platform/foundry/module.ts";
import { reckoningModel, type ReckoningModel } from "../../../ui/checks/reckoning.ts";
import { lossNote } from "../../../ui/notices.ts";
import { seatName } from "../../../ui/outcome.ts";
import { say } from "../../../ui/say.ts";
import { template } from "../../../ui/template.ts";
import type { Html } from "../../../ui/view.ts";
import { rowDescription, rowImage, titleOf } from "../dnd5e/tables.ts";
import type { MageDuel, MageInput, MageTypes } from "../duel/types.ts";
import { stanceWins, type MageStance } from "../rules/basics.ts";
import type { Cost } from "../rules/costs.ts";
import type { Draw } from "../rules/draws.ts";
import type { Harm } from "../rules/exchange.ts";
import { damageOf } from "../rules/house.ts";
import type { Exchange } from "../rules/snapshot.ts";
import type { TableRoll, Tables } from "../rules/tables.ts";
import { slotName, STANCE_ICONS } from "./choice.ts";
import { isOwnRoll, lossRows, spilledRows, type SpilledRowModel } from "./spilled.ts";

interface CheckModel extends ReckoningModel {
  hint: string;
}

interface HarmModel {
  takes: string;
  sources: string;
  spoken(name: string): string;
}

interface TableRollModel {
  text: string;
  sum: string;
}

interface DrawModel {
  kind: string;
  label: string;
  undecided: boolean;
  rows: { name: string; image: string; description: Html; named: boolean }[];
  results: { dropped: boolean; rolls: TableRollModel[] }[];
}

interface SeatModel {
  seat: Seat;
  name: string;
  stance: MageStance;
  stanceName: string;
  icon: string;
  slot: string;
  won: boolean;
  check: CheckModel | null;
  harm: HarmModel | null;
  costs: string[];
  draws: DrawModel[];
  spilled: SpilledRowModel[];
}

interface ExchangeModel {
  round: string;
  seats: SeatModel[];
}

export const drawExchange = template<ExchangeModel>("mage/exchange");

function checkModel({ roll, total }: Check, { duelists }: Exchange, seat: Seat, publicly: boolean): CheckModel {
  const { stance } = duelists[seat];
  const opposing = duelists[other(seat)].stance;
  const mode = roll.mode === "normal" ? "" : t(`common.rollsWith.${roll.mode}`);
  const hint = stanceWins(stance, opposing)
    ? t(`mage.beats.${roll.mode}`, { stance: t(`mage.stance.${opposing}`) })
    : mode;
  return { ...reckoningModel(roll, total, publicly), hint };
}

function harmModel({ slot, attack, total }: Harm, exchange: Exchange, harmless = false, loss?: Loss): HarmModel {
  const damage = damageOf(exchange);
  const how = harmless ? "counted" : "takes";
  const words = { damage: loss?.taken ?? total, type: damageTypeName(damage.type) };
  const source = (key: string, rolled: Rolled, dice: string): string[] =>
    rolled.total > 0 ? [t(key, { dice, total: rolled.total })] : [];
  return {
    takes: t(`mage.${how}`, words),
    spoken: (name) => t(`mage.spoken.${how}`, { ...words, name }),
    sources: [
      ...source("mage.fromSlot", slot, `${slot.dice.length}d${damage.slotDie}`),
      ...source("mage.fromAttack", attack, damage.attack),
      ...(loss ? [say(lossNote(loss), true)] : []),
    ].join(" "),
  };
}

const countedLoss = (who: string, { total }: Harm, taken = total): Loss | undefined =>
  taken === total ? undefined : { who, dealt: total, taken, failed: false };

const costLines = ({ refunded, toll, unable }: Cost): string[] => [
  ...(refunded ? [t("mage.refunded")] : []),
  ...(toll === "none" ? [] : [t(`mage.paid.${unable ? "unable" : toll}`)]),
];

/** While any pick is open no rows are settled, but a result that needs no pick is known. */
const rowsShown = ({ rows, results, kept }: Draw): Draw["rows"] =>
  rows.length > 0 || kept === null ? rows : (results[kept]?.rows ?? []);

function tableRollModel({ rolled, modifier, total, row }: TableRoll): TableRollModel {
  const sum = rolled + modifier;
  return {
    text: t("mage.tableRoll", { total, name: titleOf(row) }),
    sum: t(sum === total ? "mage.tableSum" : "mage.tableSumOff", { rolled, modifier: signed(modifier), sum, total }),
  };
}

function drawModel(draw: Draw, tables: Tables): DrawModel {
  const { kind, kept, results } = draw;
  const rows = rowsShown(draw);
  return {
    kind,
    label: t(`mage.draw.${kind}`),
    undecided: kept === null && results.length > 1,
    rows: rows.map((row) => ({
      name: titleOf(row),
      image: rowImage(tables[kind].uuid, row.id),
      description: rowDescription(tables[kind].uuid, row.id),
      named: rows.length > 1,
    })),
    results: results.map(({ rolls }, index) => ({
      dropped: kept !== null && index !== kept,
      rolls: rolls.map(tableRollModel),
    })),
  };
}

/** One exchange, seat by seat, for the stage and the card. The report is null while the dice are in the air. */
export function exchangeModel(
  duel: MageDuel,
  play: Play<MageInput>,
  reported: MageTypes["report"] | null,
  publicly: boolean,
): ExchangeModel | null {
  const { number, input } = play;
  if (input.type !== "exchange") return null;
  const { exchange } = input;
  const report = reported && "draws" in reported ? reported : null;
  const losses = lossesIn(play, (batch) => !isOwnRoll(batch));
  const seats = SEATS.map((seat): SeatModel => {
    const { creature, stance, slot, madeFor } = exchange.duelists[seat];
    const made = madeFor ? [t("mage.sorcery.made", { count: madeFor })] : [];
    const harm = report?.harm?.[seat];
    const draws = report?.draws.filter((draw) => draw.seat === seat) ?? [];
    const spilled = report?.spilled?.filter((each) => each.seat === seat && !each.personal) ?? [];
    return {
      seat,
      name: seatName(duel, seat, publicly),
      stance,
      stanceName: t(`mage.stance.${stance}`),
      icon: STANCE_ICONS[stance] ?? "",
      slot: slotName(slot),
      won: report?.winner === seat,
      check: report && checkModel(report.checks[seat], exchange, seat, publicly),
      harm: harm?.total
        ? harmModel(
            harm,
            exchange,
            duel.setup.harmless,
            countedLoss(creature, harm, report?.counted?.[seat]) ?? lossOf(play, creature),
          )
        : null,
      costs: [...made, ...(report?.costs ? costLines(report.costs[seat]) : [])],
      draws: draws.map((draw) => drawModel(draw, exchange.tables)),
      spilled: [
        ...spilledRows(spilled, publicly),
        ...lossRows(losses.filter(({ who }) => input.members[seat].includes(who))),
      ],
    };
  });
  return { round: t(report?.winner === "tie" ? "mage.tiedRound" : "mage.round", { number }), seats };
}

interface SpokenModel {
  sentences: string[];
}

const drawSpoken = template<SpokenModel>("mage/spoken");

/** The same exchange for screen readers. */
export function speakExchange({ round, seats }: ExchangeModel): Promise<Html> {
  const sentencesOf = ({ name, stanceName, slot, check, won, harm, draws }: SeatModel): string[] => [
    t("mage.spoken.choice", { name, stance: stanceName, slot, total: check?.total ?? "" }),
    ...(won ? [t("mage.spoken.wins", { name })] : []),
    ...(harm ? [harm.spoken(name)] : []),
    ...draws.flatMap(({ kind, rows }) => rows.map((row) => t(`mage.spoken.${kind}`, { name, effect: row.name }))),
  ];
  return drawSpoken({ sentences: [`${round}.`, ...seats.flatMap(sentencesOf)] });
}
