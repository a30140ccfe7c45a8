export { buildPage as default } from "../../../sandbox/page/build.ts";
