import { TRIAL_SCENE } from "../../engine/trial.ts";
import { t } from "../../platform/foundry/module.ts";
import { castData, type Role } from "./dnd5e/cast.ts";
import { MARK } from "./steps/mark.ts";
import { present, type Stage } from "./steps/step.ts";

/** Foundry's types know neither dnd5e's kinds of actor nor the check's flag. */
interface Maker<Made> {
  create(data: object, options?: object): Promise<Made | undefined>;
}

const SQUARE = 100;
const UNSEEN = { flags: MARK, ownership: { default: 0 } };

/** The scene comes first and goes last, since it tells the next page load that there is something to clear up. */
export async function setStage(): Promise<Stage> {
  const scenes: Maker<Scene.Implementation> = CONFIG.Scene.documentClass;
  const actors: Maker<Actor.Implementation> = CONFIG.Actor.documentClass;
  const map = { width: 20 * SQUARE, height: 10 * SQUARE, padding: 0 };
  const grid = { type: 1, size: SQUARE, distance: 5, units: "ft" };
  // Left to itself, the first scene of a world would become the active one.
  const data = { _id: TRIAL_SCENE, name: t("worldCheck.name.scene"), active: false, navigation: false, grid };
  const scene = present("Scene.create", await scenes.create({ ...data, ...map, ...UNSEEN }, { keepId: true }));
  const cast = castData((key) => t(`worldCheck.name.${key}`));

  async function place(role: Role, column: number): Promise<string> {
    const { id, name } = present("Actor.create", await actors.create({ ...cast[role], ...UNSEEN }));
    const isHero = role === "hero";
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const token = { name, actorId: id, actorLink: isHero, disposition: isHero ? FRIENDLY : HOSTILE };
    const made = await scene.createEmbeddedDocuments("Token", [{ ...token, x: column * SQUARE, y: 4 * SQUARE }]);
    return present("Token.create", made?.[0]?.uuid);
  }
  return { scene, hero: await place("hero", 6), rival: await place("rival", 9), dummy: await place("dummy", 12) };
}
