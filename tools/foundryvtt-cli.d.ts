// The package ships without types.
declare module "@foundryvtt/foundryvtt-cli" {
  interface PackOptions<Entry> {
    yaml?: boolean;
    recursive?: boolean;
    transformEntry?: (entry: Entry) => unknown;
  }
  export function compilePack<Entry>(source: string, pack: string, options?: PackOptions<Entry>): Promise<void>;
  export function extractPack<Entry>(pack: string, folder: string, options?: PackOptions<Entry>): Promise<void>;
}
