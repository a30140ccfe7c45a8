import { MODULE_ID } from "../../../platform/foundry/module.ts";

/** The flags of every document that the check makes, by which it is found again after a reload. */
export const MARK = { [MODULE_ID]: { throwaway: true } };

/** The name of the check's throwaway setting. */
export const SETTING = "throwaway";

/** A duplicate has the mark too, but belongs to whoever made it. */
export const isMarked = (document: object | null | undefined): boolean =>
  foundry.utils.getProperty(document ?? {}, `flags.${MODULE_ID}.throwaway`) === true &&
  !foundry.utils.getProperty(document ?? {}, "_stats.duplicateSource");
