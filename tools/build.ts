import { buildModule } from "./build-module.ts";

await buildModule();
