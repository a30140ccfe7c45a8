const WRITE_TIMEOUT_MS = 10_000;

/** A write that is in flight when the connection drops never settles, and would hold up everything behind it. */
export function answered<T>(write: Promise<T>, timeout = WRITE_TIMEOUT_MS): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("The server did not answer.")), timeout);
    write.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
