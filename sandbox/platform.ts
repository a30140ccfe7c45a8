/** The Foundry generation and dnd5e line of each pairing in use. */
export const PLATFORMS = ["13-5.3", "14-5.3", "14-6"] as const;

export type Platform = (typeof PLATFORMS)[number];

/** Reads the `MIDI` variable, which adds Midi-QOL to any platform. */
export const wantsMidi = (typed = ""): boolean => ["1", "on", "true", "yes"].includes(typed.trim().toLowerCase());

export interface Versions {
  generation: 13 | 14;
  build: number;
  system: string;
}

export const VERSIONS: Record<Platform, Versions> = {
  "13-5.3": { generation: 13, build: 351, system: "5.3.3" },
  "14-5.3": { generation: 14, build: 371, system: "5.3.3" },
  "14-6": { generation: 14, build: 371, system: "6.1.2" },
};
