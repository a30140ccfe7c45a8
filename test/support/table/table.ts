import { readFileSync } from "node:fs";
import { format } from "node:util";
import { BUILD_FOLDER } from "../../../sandbox/build-folder.ts";
import type { ModuleData, Operation, Store, WorldData } from "../../../sandbox/core/types.ts";
import { type Platform, wantsMidi } from "../../../sandbox/platform.ts";
import { type Connection, createWorld, type World } from "../../../sandbox/server/world.ts";
import { Dice, seededRandom } from "./dice.ts";
import { MemoryStorage } from "./realm.ts";
import { Scheduler } from "./scheduler.ts";
import { Tab, type TabOptions } from "./tab.ts";

export interface TableOptions {
  platform?: Platform;
  data: WorldData;
  seed?: number;
  /** False leaves the module's script out, to test the sandbox alone or a world with the module off. */
  module?: boolean;
  /** Whether Midi-QOL is active. The `MIDI` variable decides if this is left out. */
  midi?: boolean;
}

export type Write = Operation & { user: string };

/** "hold" waits for `release`, "drop" is lost on its way, "unanswered" lands unknown to the asking tab, "fail" is refused, and a crash closes the asking tab. */
export type Fate = "hold" | "drop" | "unanswered" | "fail" | "crash-before" | "crash-after";

export interface Interception {
  caught: Write[];
  /** Stops intercepting, and lets held writes through. */
  release(): Promise<void>;
}

export class Table {
  readonly platform: Platform;
  readonly module: ModuleData = JSON.parse(readFileSync(`${BUILD_FOLDER}/module.json`, "utf8"));
  readonly loadsModule: boolean;
  readonly midi: boolean;
  readonly world: World;
  readonly dice: Dice;
  readonly random: () => number;
  readonly scheduler = new Scheduler((error) => this.report(error));
  readonly tabs: Tab[] = [];
  /** Every write that reached the server, in order, refused ones included. */
  readonly writes: Write[] = [];
  /** Uncaught errors, console errors and deprecations. A test that expects some takes them with `splice(0)`. */
  readonly errors: string[] = [];
  readonly #browsers = new Map<string, MemoryStorage>();
  readonly #traps = new Set<(write: Write, pass: () => void) => Fate | undefined>();

  constructor({
    platform = "14-5.3",
    data,
    seed = 1,
    module = true,
    midi = wantsMidi(process.env.MIDI),
  }: TableOptions) {
    this.platform = platform;
    this.loadsModule = module;
    this.midi = midi;
    this.world = createWorld({ platform, data, module: this.module, midi });
    this.dice = new Dice(seed);
    this.random = seededRandom(~seed);
  }

  /** Trips to the server so far that had to wait for one another. */
  get roundTrips(): number {
    return this.scheduler.roundTrips;
  }

  userId(name: string): string {
    const user = this.world.store.users.find((candidate) => candidate.name === name);
    if (!user) throw new Error(`There is no user called ${name}`);
    return user._id;
  }

  async join(userName: string, options: TabOptions = {}): Promise<Tab> {
    const browser = options.browser ?? userName;
    if (!this.#browsers.has(browser)) this.#browsers.set(browser, new MemoryStorage());
    const tab = new Tab(this, userName, this.#browsers.get(browser)!, options);
    this.tabs.push(tab);
    await tab.open();
    return tab;
  }

  settle(): Promise<void> {
    return this.scheduler.settle();
  }

  advance(ms: number): Promise<void> {
    return this.scheduler.advance(ms);
  }

  /** The server's copy of the world. It can be the `data` of another table. */
  snapshot(): Store {
    return structuredClone(this.world.store);
  }

  /** Gives a fate to the next matching write, or to `times` of them after letting `skip` through. */
  intercept(fate: Fate, matches: (write: Write) => unknown = () => true, { skip = 0, times = 1 } = {}): Interception {
    const caught: Write[] = [];
    const held: (() => void)[] = [];
    const trap = (write: Write, pass: () => void) => {
      if (caught.length >= times || !matches(write) || skip-- > 0) return undefined;
      caught.push(write);
      if (fate === "hold") held.push(pass);
      return fate;
    };
    this.#traps.add(trap);
    const release = () => {
      this.#traps.delete(trap);
      for (const pass of held.splice(0)) this.scheduler.post(pass, true);
      return this.settle();
    };
    return { caught, release };
  }

  /** Takes a tab's message to the server, past the interceptions. */
  carry(tab: Tab, text: string, connection: Connection, reply: (text: string) => void): void {
    const { kind, requestId, operation } = JSON.parse(text);
    if (kind !== "write") return connection.receive(text);
    const write = { ...operation, user: tab.userName };
    const pass = () => {
      this.writes.push(write);
      connection.receive(text);
    };
    let fate: Fate | undefined;
    for (const trap of this.#traps) fate ??= trap(write, pass);
    if (fate?.startsWith("crash")) tab.crash();
    if (fate === "fail") reply(JSON.stringify({ kind: "refused", requestId, reason: "The server refused the write" }));
    if (fate === "unanswered") tab.miss(pass);
    if (!fate || fate === "crash-after") pass();
  }

  report(error: unknown, where = "A tab"): void {
    // A line of minified source, which Node puts before some stacks, would bury the message.
    this.errors.push(`${where}: ${format(error).replace(/^.{2000,}$/gm, "")}`);
  }

  async close(): Promise<void> {
    await this.settle();
    for (const tab of this.tabs) tab.crash();
    await this.settle();
  }
}
