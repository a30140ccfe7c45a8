/** One user's share of the browser's storage, so that two seats side by side are as separate as two computers. */
export function userStorage(shared: Storage, userId: string): Storage {
  const prefix = `${userId}/`;
  const keys = () => Object.keys(shared).filter((key) => key.startsWith(prefix));
  return {
    get length() {
      return keys().length;
    },
    key: (index) => keys()[index]?.slice(prefix.length) ?? null,
    getItem: (key) => shared.getItem(prefix + key),
    setItem: (key, value) => shared.setItem(prefix + key, value),
    removeItem: (key) => shared.removeItem(prefix + key),
    clear: () => keys().forEach((key) => shared.removeItem(key)),
  };
}
