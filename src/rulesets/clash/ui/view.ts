import * as v from "valibot";
import { bySeat, SeatSchema } from "../../../engine/seats.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { TAB } from "../../../platform/foundry/lease.ts";
import { ownTargets } from "../../../ui/candidates.ts";
import { accepted, makeMove } from "../../../ui/say.ts";
import { render } from "../../../ui/template.ts";
import type { Button, RulesetView } from "../../../ui/view.ts";
import { clash, clashWorld, editBook } from "../dnd5e/world.ts";
import { withRuling } from "../duel/book.ts";
import { awaited, entriesOf, isOpen } from "../duel/entering.ts";
import { readCasts } from "../duel/snapshot.ts";
import { CastMethodSchema, type ClashAction, type ClashDuel, type ClashTypes } from "../duel/types.ts";
import { DIVISION } from "../rules/division.ts";
import { VerdictSchema } from "../rules/spell.ts";
import { CorrectionWindow } from "./correction-window.ts";
import { browsing, declaringContext, isExpected } from "./declaring.ts";
import { divisionContext, resultContext } from "./result.ts";
import { act, canGoOn, goOn } from "../held/resuming.ts";

async function roll(duel: ClashDuel, verdict: unknown, keep: boolean): Promise<void> {
  const ruled = v.is(VerdictSchema, verdict) ? verdict : null;
  const casts = readCasts(duel, clashWorld);
  if (!(await act(duel, { type: "roll", verdict: ruled })) || !ruled || !keep) return;
  const spells = bySeat((seat) => {
    const { identifier = "", name = "" } = casts[seat][0]?.spell ?? {};
    return { identifier, name };
  });
  accepted(await editBook((book) => withRuling(book, { spells, verdict: ruled })));
}

async function onAction(duel: ClashDuel, action: string, target: HTMLElement): Promise<unknown> {
  const { who = "", side, verdict } = target.dataset;
  const inputs = (selector: string, within = ".stage"): HTMLInputElement[] => [
    ...(target.closest(within)?.querySelectorAll<HTMLInputElement>(selector) ?? []),
  ];
  if (action === "browse") return browsing.set(duel.id, `${side}|${who}`);
  if (action === "pass") return act(duel, { type: "decline", who });
  if (action === "roll") return roll(duel, verdict, inputs(".keep:checked").length > 0);
  if (action === "divide") {
    const value = inputs(".share")
      .map((input) => input.value)
      .join(";");
    return makeMove(duel, { type: "decide", play: duel.latest?.play.id ?? "", key: DIVISION, value });
  }
  if (action === "cast" && v.is(SeatSchema, side)) {
    const way = v.parse(v.pipe(v.string(), v.parseJson(), CastMethodSchema), inputs(".way", "li")[0]?.value);
    const targets = [...inputs(".aim").map(({ value }) => value), ...ownTargets()];
    return act(duel, { type: "cast", who, seat: side, way, targets, tab: TAB });
  }
  const way = entriesOf(duel).find((entry) => entry.who === who)?.way;
  const spell = way && clashWorld.spell(who, way);
  return spell && new CorrectionWindow(spell).render({ force: true });
}

function buttons(duel: ClashDuel): Button<ClashAction>[] {
  const { stage, sides } = duel.state;
  const [opening] = sides.a;
  if (duel.phase !== "between" || !opening || !isOwn(opening.who)) return [];
  const { isGM } = game.user;
  const isUnpaid = !opening.card && !clashWorld.wentAhead(opening.who, duel.id);
  const button = (key: string, icon: string, isOffered: unknown, run: () => unknown): Button<ClashAction>[] =>
    isOffered ? [{ label: { key: `clash.button.${key}` }, icon, run }] : [];
  const isArea = isOpen(duel) && clashWorld.spell(opening.who, opening.way)?.area;
  return [
    ...button("allow", "fa-lock-open", isGM && stage === "barred", () => act(duel, { type: "allow" })),
    ...button("goOn", "fa-play", canGoOn(duel) && (isUnpaid || game.users.activeGM), () => goOn(duel, opening)),
    ...button("aim", "fa-bullseye", isArea, () => act(duel, { type: "aim", targets: ownTargets() })),
    ...button("withdraw", "fa-xmark", isUnpaid && (isGM || !sides.b[0]), () => act(duel, { type: "withdraw" })),
  ];
}

export const clashView: RulesetView<ClashTypes> = {
  ruleset: clash,
  icon: "fa-burst",
  page: "duelPageClash000",
  setup: {
    offered: (practice) => game.user.isGM && !practice,
    read: () => ({ opening: null }),
    insight: ({ creatures }) => render("clash/insight", creatures),
  },
  stage: {
    async draw(duel, report, picked) {
      const context = report
        ? {
            duel,
            result: resultContext(report, duel.phase === "ended"),
            shares: divisionContext(duel, report, picked.b),
          }
        : { duel, ...declaringContext(duel), picked: picked.b };
      return {
        html: await render("clash/stage", context),
        spoken: report ? await render("clash/spoken", context) : "",
      };
    },
    actions: Object.fromEntries(
      ["browse", "pass", "roll", "divide", "cast", "correct"].map((name) => [
        name,
        (duel, target) => onAction(duel, name, target),
      ]),
    ),
    buttons,
    endButton: { label: "clash.button.end" },
  },
  attention: {
    summons(duel) {
      const { stage, sides } = duel.state;
      if (duel.phase !== "between" || stage === "released") return null;
      const called = isOpen(duel) ? awaited(duel).flatMap(({ who }) => (isExpected(who) ? who : [])) : [];
      // The GM follows every held spell, to answer for an absent player and to roll.
      return [...called, ...(game.user.isGM ? [stage, sides.b.length > 0] : [])].join() || null;
    },
    awaitsOthers: (duel) => isOpen(duel) && awaited(duel).some(({ who }) => !isExpected(who)),
    dismissed: ({ phase, state }) => phase === "ended" && state.stage === "released",
  },
  async card(duel, played) {
    const { report, undone } = played ?? {};
    if (!duel.state.announced || (!played && duel.latest)) return null;
    const common = { publicly: true, duel, undone };
    const html =
      report && !undone
        ? await render("clash/stage", { ...common, result: resultContext(report, true) })
        : await render("clash/card", { ...common, casts: readCasts(duel, clashWorld), open: isOpen(duel) });
    return { key: "clash", html };
  },
};
