export const BUDGETS = {
  roundTripsToResult: 6,
  roundTripsToSettled: 14,
  tenfoldTimeRatio: 10,
  idleRollRatio: 1.05,
  forecastMs: 150,
  recordBytes: 65_536,
  boutTrafficRatio: 1.5,
};

/** Gzipped bytes. */
export const SCRIPT_BUDGETS = { scriptAtStart: 8000 };
