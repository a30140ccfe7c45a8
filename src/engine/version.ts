/** Apart from the record's schemas, so that a world can check it at start-up without fetching them. */
export const FORMAT_VERSION = 2;
