import { readFileSync } from "node:fs";
import { BUILD_FOLDER } from "../../../sandbox/build-folder.ts";
import type { Connection } from "../../../sandbox/server/world.ts";
import { enabled, findControl, setValue, textOf } from "./controls.ts";
import { createRealm, MemoryStorage, type Realm } from "./realm.ts";
import type { Table } from "./table.ts";

export interface TabOptions {
  /** Tabs of one user share their local storage, unless they name different browsers. */
  browser?: string;
  /** Foundry's language setting in that browser, such as "de". */
  language?: string;
  /** Runs just before the module's script, as another module's script would. */
  before?: (window: any) => void;
}

export class Tab {
  /** Every message that left this tab, as JSON text, across reloads. */
  readonly sent: string[] = [];
  readonly #sessionStorage = new MemoryStorage();
  #realm!: Realm;
  #connection: Connection | undefined;
  #isDeaf = false;
  /** What waits to be sent while the connection is down. */
  #buffered: (() => void)[] | null = null;

  constructor(
    readonly table: Table,
    readonly userName: string,
    readonly storage: MemoryStorage,
    readonly options: TabOptions,
  ) {}

  get window(): any {
    return this.#realm.window;
  }

  get document(): Document {
    return this.window.document;
  }

  get game(): any {
    return this.window.game;
  }

  get api(): any {
    return this.game.modules.get(this.table.module.manifest.id).api;
  }

  get isOpen(): boolean {
    return !!this.#connection;
  }

  get notifications(): { type: string; message: string }[] {
    return this.window.ui.notifications.history;
  }

  /** The token document of that name or id, on any scene. */
  token(name: string): any {
    const tokens = this.game.scenes.contents.flatMap((scene: any) => scene.tokens.contents);
    const token = tokens.find((candidate: any) => candidate.name === name || candidate.id === name);
    if (!token) throw new Error(`There is no token called ${name}`);
    return token;
  }

  find(selector: string): HTMLElement | null {
    return this.document.querySelector(selector);
  }

  findAll(selector: string): HTMLElement[] {
    return [...this.document.querySelectorAll<HTMLElement>(selector)];
  }

  /** The text of everything that matches, with spaces tidied. */
  text(selector = "body"): string {
    return this.findAll(selector).map(textOf).join(" ");
  }

  async click(target: string | Element, within?: string | Element): Promise<void> {
    enabled(this.#control(target, within)).click();
    await this.table.settle();
  }

  async fill(target: string | Element, value: string | number | boolean, within?: string | Element): Promise<void> {
    setValue(enabled(this.#control(target, within)), value);
    await this.table.settle();
  }

  async close(): Promise<void> {
    this.crash();
    await this.table.settle();
  }

  /** Also reopens a closed tab. Everything read from the old page, such as `game`, is stale afterwards. */
  async reload(): Promise<void> {
    await this.close();
    await this.open();
  }

  /** Stops the tab at once. What it has already sent still arrives. */
  crash(): void {
    const connection = this.#connection;
    if (!connection) return;
    this.#connection = undefined;
    this.#realm.close();
    this.table.scheduler.post(() => connection.close());
  }

  /** Runs `work`, and never hears what the server says meanwhile. */
  miss(work: () => void): void {
    this.#isDeaf = true;
    work();
    this.#isDeaf = false;
  }

  /** Loses the connection while `meanwhile` runs. As in socket.io's "Delivery guarantees", only the tab keeps a buffer. */
  async dropWhile(meanwhile: () => Promise<unknown>): Promise<void> {
    const tell = (event: string) => this.game.socket.listeners(event).forEach((listener: () => void) => listener());
    const buffered = (this.#buffered = []);
    tell("disconnect");
    await meanwhile();
    this.#buffered = null;
    for (const send of buffered) send();
    tell("connect");
    await this.table.settle();
  }

  async open(): Promise<void> {
    const { table } = this;
    const userId = table.userId(this.userName);
    const alive = () => this.#connection === connection;
    let listener: (text: string) => void;
    const deliver = (text: string) => {
      if (!this.#isDeaf && !this.#buffered) table.scheduler.post(() => alive() && listener(text));
    };
    const connection = (this.#connection = table.world.connect(userId, deliver));
    const realm = (this.#realm = createRealm({
      scheduler: table.scheduler,
      random: table.random,
      localStorage: this.storage,
      sessionStorage: this.#sessionStorage,
      report: (error) => alive() && table.report(error, this.userName),
    }));
    const send = (text: string) => {
      if (!alive()) return;
      if (this.#buffered) return void this.#buffered.push(() => send(text));
      this.sent.push(text);
      table.scheduler.post(() => table.carry(this, text, connection, deliver), true);
    };
    if (this.options.language) this.storage.setItem("core.language", JSON.stringify(this.options.language));
    realm.run(`${BUILD_FOLDER}/client.js`);
    await realm.window.Sandbox.bootClient({
      userId,
      transport: { send, onMessage: (given: typeof listener) => (listener = given) },
      storage: this.storage,
      fetchText: async (path: string) =>
        readFileSync(path.replace(`modules/${table.module.manifest.id}/`, "dist/"), "utf8"),
      importScript: async () => {
        realm.window.foundry.dice.terms.Die.prototype.randomFace = function () {
          return table.dice.roll(this.faces);
        };
        realm.shareTemplates();
        this.options.before?.(realm.window);
        if (table.loadsModule) realm.run(`${BUILD_FOLDER}/module.js`);
      },
    });
    await table.settle();
  }

  #control(target: string | Element, within?: string | Element): any {
    return findControl(within ? findControl(this.document, within) : this.document, target);
  }
}
