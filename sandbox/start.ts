import { launchSandbox } from "./launch.ts";
import { buildPage } from "./page/build.ts";

await buildPage();
await launchSandbox();
