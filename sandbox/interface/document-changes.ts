import { Hooks } from "../core/hooks.ts";

/** Calls the listener after any document of the named kinds is created, updated or deleted. */
export function onDocumentChange(documentNames: string[], listener: (document: any) => unknown): void {
  for (const name of documentNames) {
    // A hook that returns false stops the later ones, so nothing is returned.
    for (const action of ["create", "update", "delete"])
      Hooks.on(`${action}${name}`, (document) => void listener(document));
  }
}
