/** Bundled in place of the heap that yalps imports. It builds one only for integer variables, and the odds have none. */
export default function Heap(): never {
  throw new Error("The build leaves out the heap that yalps needs for integer variables.");
}
