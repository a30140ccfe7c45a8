import { bossFight } from "./cast/index.ts";
import { PLATFORMS, wantsMidi } from "./platform.ts";
import { type Sandbox, serveSandbox } from "./server/http.ts";

function stop(reason: string): never {
  console.error(reason);
  process.exit(1);
}

/** Serves the boss fight as `PLATFORM`, `MIDI` and `PORT` ask, and says where. */
export async function launchSandbox(): Promise<Sandbox> {
  const wanted = process.env.PLATFORM?.trim() || "14-5.3";
  const platform =
    PLATFORMS.find((name) => name === wanted) ?? stop(`PLATFORM must be one of ${PLATFORMS.join(", ")}.`);
  const port = process.env.PORT?.trim() || "30001";
  if (!/^\d+$/.test(port) || Number(port) > 65535) stop("PORT must be a whole number from 0 to 65535.");

  const midi = wantsMidi(process.env.MIDI);
  const sandbox = await serveSandbox(platform, bossFight(platform), Number(port), midi).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code === "EADDRINUSE") stop(`Port ${port} is in use. Set PORT to another.`);
      throw error;
    },
  );
  console.log(
    `The sandbox (${platform}${midi ? ", with Midi-QOL" : ""}) is at ${sandbox.url}\nPress Ctrl+C to stop it. Nothing is saved.`,
  );
  return sandbox;
}
