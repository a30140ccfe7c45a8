export const LIMITS = {
  liveDuels: 20,
  membersPerSide: 250,
  /** Ended duels kept for their recap and undo. */
  endedDuels: 8,
  /** Ended duels that left nothing to undo, such as a declined spell. They have places of their own. */
  slightDuels: 8,
  historyEntries: 20,
  intentCharacters: 64_000,
  lettersPerUser: 40,
  titleCharacters: 100,
  handicap: { min: -30, max: 30 },
} as const;
