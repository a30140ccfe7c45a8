import { SEATS } from "../../engine/seats.ts";
import { isRefusal, type Refusal } from "../../engine/text.ts";
import { MODULE_ID, t, templatePath } from "../../platform/foundry/module.ts";
import { seatCandidates } from "../candidates.ts";
import { accepted } from "../say.ts";
import { drawPicker, listenToPickers, type Picker } from "../picker.ts";
import type { Html } from "../view.ts";
import { DuelsWindow, fieldsOf, type FormValues, type WindowOptions } from "../window.ts";
import { baseActorOf, planOf, type Plan, type Prepared } from "./store.ts";
import { missingFrom, startOnce, startTonight, type StandIns } from "./tonight.ts";

interface MissingModel {
  intro: string;
  pickers: Html[];
}

/** Each picker starts on a token of the same actor that has no other part in the duel. */
function pickersFor(prepared: Prepared, plan: Plan, standIns: StandIns): Picker[] {
  const { a, b } = startTonight(prepared, plan, standIns).seats;
  const candidates = seatCandidates({ a: a.creature, b: b.creature });
  const taken = new Set([a.creature, b.creature, ...plan.cast.map(({ creature }) => creature)]);
  return missingFrom(plan, standIns).map(({ creature, name, actor }) => {
    const selected = candidates.tokens.find((uuid) => !taken.has(uuid) && !!actor && baseActorOf(uuid) === actor) ?? "";
    taken.add(selected);
    const isSeated = SEATS.some((seat) => plan.seats[seat].creature === creature);
    const blank = t(isSeated ? "setup.pick" : "prepared.leaveOut");
    return { name: creature, label: t("prepared.inPlaceOf", { name }), blank, selected, candidates };
  });
}

/** The setup of a prepared duel whose tokens are not all there. It asks for those, and nothing else. */
class MissingWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["missing"],
    position: { width: 400, top: 80 },
    form: { handler: MissingWindow.#submit },
  };

  static override PARTS = { missing: { template: templatePath("prepared/missing") } };

  readonly #pickers: Picker[];

  constructor(
    readonly prepared: Prepared,
    readonly plan: Plan,
    readonly standIns: StandIns,
  ) {
    super({ id: `${MODULE_ID}-missing-${prepared.id}` });
    this.#pickers = pickersFor(prepared, plan, standIns);
  }

  override get title(): string {
    return t("prepared.start", { title: this.prepared.name });
  }

  protected override readonly models = {
    missing: async (): Promise<MissingModel> => ({
      intro: t("prepared.missing", { count: this.#pickers.length }),
      pickers: await Promise.all(this.#pickers.map(drawPicker)),
    }),
  };

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToPickers(this.element, () => this.#pickers);
  }

  static async #submit(this: MissingWindow, _event: Event, _form: HTMLFormElement, values: FormValues): Promise<void> {
    const fields = fieldsOf(values);
    const picked = this.#pickers.map(({ name }) => [name, fields[name] ?? ""] as const);
    const start = startTonight(this.prepared, this.plan, new Map([...this.standIns, ...picked]));
    if (accepted(await startOnce(start))) await this.close();
  }
}

export async function askForMissing(prepared: Prepared, plan: Plan, standIns: StandIns = new Map()): Promise<void> {
  const asking = new MissingWindow(prepared, plan, standIns);
  await foundry.applications.instances.get(asking.id)?.close({ animate: false });
  await asking.render({ force: true });
}

/** Starts it, or asks for whoever is missing. */
export async function playPrepared(prepared: Prepared): Promise<Refusal | null> {
  const plan = planOf(prepared);
  if (isRefusal(plan)) return plan;
  if (missingFrom(plan).length === 0) return startOnce(startTonight(prepared, plan));
  await askForMissing(prepared, plan);
  return null;
}
