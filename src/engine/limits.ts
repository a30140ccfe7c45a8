export const LIMITS = {
  liveDuels: 20,
  membersPerSide: 250,
  /** Ended duels kept for their recap and undo. */
  endedDuels: 8,
  historyEntries: 20,
  intentCharacters: 64_000,
  lettersPerUser: 40,
  handicap: { min: -30, max: 30 },
} as const;
