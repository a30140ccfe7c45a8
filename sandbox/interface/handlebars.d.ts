// The package's main file needs Node's fs; this one is the same library without it.
declare module "handlebars/dist/cjs/handlebars.js" {
  export { default } from "handlebars";
}
