import { isUnseen, tokenOf } from "./creatures.ts";
import { MODULE_ID } from "./module.ts";

/** In both the free and the full JB2A collection. */
const BEAM = "jb2a.eldritch_blast.purple";

interface Effect {
  file(path: string): Effect;
  atLocation(token: Token): Effect;
  stretchTo(token: Token): Effect;
  play(): Promise<unknown>;
}

declare global {
  interface Window {
    /** Both come from Sequencer, where it is installed. */
    Sequencer?: { Database: { entryExists(path: string): unknown } };
    Sequence: new (options: { moduleName: string; softFail: boolean }) => { effect(): Effect };
  }
}

/** Sequencer shows it to everyone, so only one browser calls this, and never for a hidden token. */
export async function castBeam(from: string, to: string): Promise<void> {
  const [source, target] = [from, to].map(tokenOf).map((token) => token && !isUnseen(token) && token.object);
  if (!source || !target || !window.Sequencer?.Database.entryExists(BEAM)) return;
  const sequence = new window.Sequence({ moduleName: MODULE_ID, softFail: true });
  await sequence.effect().file(BEAM).atLocation(source).stretchTo(target).play();
}
