import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { WebSocketServer } from "ws";
import { BUILD_FOLDER } from "../build-folder.ts";
import type { Data, WorldData } from "../core/types.ts";
import { frontPage, gamePage, joinPage } from "../page/documents.ts";
import { drawIcon } from "../page/icons.ts";
import type { Platform } from "../platform.ts";
import { RELOAD_CODE } from "../reload-code.ts";
import { loadModule } from "./module.ts";
import { createWorld, type World } from "./world.ts";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

type Reply = [extension: string, body: string | Buffer];

export interface Sandbox {
  url: string;
  world: World;
  /** Reads `dist/` again and reloads every tab. The world stays as it is. */
  reload(): Promise<void>;
  close(): Promise<void>;
}

// Parsing resolves every ".." and the path is never decoded, so no request can leave the folders that are served.
const addressOf = (request: IncomingMessage) => new URL(`http://sandbox${request.url}`);

function reply({ pathname, searchParams }: URL, users: Data[], manifest: Data, platform: Platform): Reply | undefined {
  const path = pathname.slice(1);
  if (path === "") return [".html", frontPage(users, manifest)];
  if (path === "join") return [".html", joinPage(users, platform === "14-6")];
  if (path === "game") {
    const user = users.find(({ name }) => name.toLowerCase() === searchParams.get("user")?.trim().toLowerCase());
    return user && [".html", gamePage(user, manifest)];
  }
  const icon = drawIcon(path);
  if (icon) return [".svg", icon];
  const folders = {
    [`modules/${manifest.id}/`]: "dist",
    "build/": BUILD_FOLDER,
    "styles/": "sandbox/page/styles",
    "systems/dnd5e/": "sandbox/dnd5e",
    "fontawesome/": "node_modules/@fortawesome/fontawesome-free",
  };
  const [prefix, folder] = Object.entries(folders).find(([start]) => path.startsWith(start)) ?? [];
  const file = prefix && join(folder!, path.slice(prefix.length));
  return file && statSync(file, { throwIfNoEntry: false })?.isFile() ? [extname(file), readFileSync(file)] : undefined;
}

/** Serves one world, with the module built in `dist/`, on loopback. Port 0 takes any free port. */
export async function serveSandbox(platform: Platform, data: WorldData, port = 0, midi = false): Promise<Sandbox> {
  const module = await loadModule("dist");
  const world = createWorld({ platform, data, module, midi });
  const server = createServer((request, response) => {
    try {
      const found = reply(addressOf(request), world.store.users, module.manifest, platform);
      const [extension, body] = found ?? ["", "The sandbox has no such file or user."];
      response
        .writeHead(found ? 200 : 404, { "content-type": TYPES[extension] ?? "text/plain; charset=utf-8" })
        .end(body);
    } catch (error) {
      response.writeHead(500, { "content-type": "text/plain" }).end(String(error));
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const sockets = new WebSocketServer({ server, path: "/socket" });
  sockets.on("connection", (socket, request) => {
    const user = world.store.users.find(({ _id }) => _id === addressOf(request).searchParams.get("user"));
    // Any web page may open a socket to loopback, so only the sandbox's own pages are let in.
    if (!user || request.headers.origin !== `http://${request.headers.host}`) return socket.close();
    const line = world.connect(user._id, (text) => socket.send(text));
    socket.on("message", (text: Buffer) => line.receive(text.toString()));
    socket.on("close", () => line.close());
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    world,
    async reload() {
      Object.assign(module, await loadModule("dist"));
      for (const socket of sockets.clients) socket.close(RELOAD_CODE);
    },
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
