import { formulaOf, MECHANICS } from "../../engine/features.ts";
import { isRefusal } from "../../engine/text.ts";
import { storedLessons, teach, teachableItems, type Lesson } from "../../platform/dnd5e/taught.ts";
import { t, templatePath } from "../../platform/foundry/module.ts";
import { accepted, say } from "../say.ts";
import type { SelectOption } from "../template.ts";
import { DuelsWindow, fieldsOf, type FormValues, type WindowOptions } from "../window.ts";
import { readLesson } from "./lesson.ts";

interface LessonsModel {
  problem: string;
  lessons: { identifier: string; name: string; does: string; rolls: string; forget: string }[];
}

interface TeachModel {
  items: SelectOption[];
  mechanics: SelectOption[];
}

function describe({ identifier, name, mechanic, rolls, die, reach }: Lesson): LessonsModel["lessons"][number] {
  const does = die
    ? t(`teach.does.${mechanic === "add" && !reach ? "addOwn" : mechanic}`, { die: formulaOf(die), reach: reach ?? 0 })
    : t(`teach.mechanic.${mechanic}`);
  const affects = t(`teach.rolls.${rolls.length > 1 ? "both" : rolls[0]}`);
  return { identifier, name, does, rolls: affects, forget: t("teach.forget", { name }) };
}

/** Lets the GM say what any item does to a d20 roll. */
class TeachWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "dramatic-duels-teach",
    tag: "form",
    classes: ["teach"],
    position: { width: 520 },
    form: { handler: TeachWindow.#submit },
    actions: { forget: TeachWindow.#forget },
  };
  static override PARTS = {
    form: { template: templatePath("checks/teach") },
    lessons: { template: templatePath("checks/lessons") },
  };

  override get title(): string {
    return t("teach.title");
  }

  protected override readonly models = {
    form: (): TeachModel => ({
      items: teachableItems().map(({ identifier, name }) => ({ value: identifier, label: name })),
      mechanics: MECHANICS.map((value) => ({ value, label: t(`teach.mechanic.${value}`) })),
    }),
    lessons(): LessonsModel {
      const stored = storedLessons();
      return isRefusal(stored)
        ? { problem: say(stored.refused), lessons: [] }
        : { problem: "", lessons: stored.map(describe) };
    },
  };

  static async #submit(this: TeachWindow, _event: Event, _form: HTMLFormElement, typedIn: FormValues): Promise<void> {
    const fields = fieldsOf(typedIn);
    const item = teachableItems().find(({ identifier }) => identifier === fields.item);
    const lesson = readLesson(item, fields);
    if (accepted(isRefusal(lesson) ? lesson : await teach(lesson.identifier, lesson)))
      await this.render({ parts: ["lessons"] });
  }

  static async #forget(this: TeachWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (!accepted(await teach(dataset.identifier ?? "", null))) return;
    await this.render({ parts: ["lessons"] });
    this.element.querySelector("select")?.focus();
  }
}

let opened: TeachWindow | undefined;

export async function openTeaching(): Promise<void> {
  await (opened ??= new TeachWindow()).render({ force: true });
}
