import { usualController } from "../../../engine/authority.ts";
import { readSpell } from "../duel/eligibility.ts";
import { awaited, joiners, isOpen, castableFor } from "../duel/entering.ts";
import { lapseOf, readCasts } from "../duel/snapshot.ts";
import type { ClashDuel } from "../duel/types.ts";
import { clashWorld, storedBook } from "../dnd5e/world.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { decidingRule } from "../rules/deciding-rule.ts";
import { SPELL_KINDS, VERDICTS, type Cast } from "../rules/spell.ts";
import { bySeat, other, type BySeat, type Seat } from "../../../engine/seats.ts";
import { isRefusal } from "../../../engine/text.ts";
import { controllerName, isMine } from "../../../ui/controllers.ts";

/** By clash, whose spells this user has asked to see, as `seat|creature`. */
export const browsing = new Map<string, string>();

export const isExpected = (who: string): boolean => isMine(usualController(clashWorld.creature(who)));

function picker(duel: ClashDuel, casts: BySeat<Cast[]>, { who, seat }: { who: string; seat: Seat }): object {
  const { rulings } = clashWorld.book();
  const foes = casts[other(seat)];
  const rows = castableFor(duel, clashWorld, who, seat)
    .flatMap((offer) => {
      const ways = offer.ways.flatMap(({ way, left }) => {
        const spell = readSpell(clashWorld, who, way);
        const pact = way.slot && !/^spell\d$/.test(way.slot);
        return spell ? { spell, way, left, pact, value: JSON.stringify(way) } : [];
      });
      const [first] = ways;
      if (!first) return [];
      const rule = foes[0] && decidingRule({ ...casts, [seat]: [...casts[seat], first] }, rulings);
      return { ...first, ways, rule, rank: rule === "ruling" ? -1 : SPELL_KINDS.indexOf(first.spell.kind) };
    })
    .sort((one, another) => one.rank - another.rank || another.spell.level - one.spell.level);
  const verb = !foes[0] ? "declare" : duel.state.asked.includes(who) ? "answer" : "join";
  return { who, seat, rows, verb, foes };
}

/** The window before the roll. */
export function declaringContext(duel: ClashDuel): object {
  const { stage, sides } = duel.state;
  const { isGM } = game.user;
  const casts = readCasts(duel, clashWorld);
  const open = isOpen(duel);
  const rule = casts.a.length > 0 && casts.b.length > 0 ? decidingRule(casts, clashWorld.book().rulings) : null;
  const ownTokens =
    game.scenes
      .get(duel.scene ?? "")
      ?.tokens.map(({ uuid }) => uuid)
      .filter(isOwn) ?? [];
  const [waiting, joining] = open ? [awaited(duel), joiners(duel, clashWorld, ownTokens)] : [[], []];
  const mine = [...waiting.filter(({ who }) => isOwn(who)), ...joining];
  const shown =
    mine.find(({ who, seat }) => `${seat}|${who}` === browsing.get(duel.id)) ??
    waiting.find(({ who }) => isExpected(who));
  const book = storedBook();
  const [opening] = sides.a;
  return {
    isGM,
    open,
    stage: duel.phase === "between" && stage,
    rule,
    lapse:
      opening &&
      duel.phase === "between" &&
      !clashWorld.wentAhead(opening.who, duel.id) &&
      lapseOf(duel, opening, clashWorld),
    bookProblem: isGM && isRefusal(book) && book.refused,
    sides: bySeat((seat) =>
      casts[seat].map(({ who, spell, targets }) => ({
        who,
        spell,
        // A hidden creature's place in the list would give it away.
        targets: targets.filter((target) => isGM || !clashWorld.creature(target)?.hidden),
        own: isOwn(who),
      })),
    ),
    waiting: waiting.map((each) => ({
      ...each,
      own: isOwn(each.who),
      shown: each === shown,
      person: controllerName(usualController(clashWorld.creature(each.who))),
    })),
    joining: joining.filter((each) => each !== shown),
    picker: shown && picker(duel, casts, shown),
    verdicts: VERDICTS,
  };
}
