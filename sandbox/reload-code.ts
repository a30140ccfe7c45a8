/** WebSocket's "service restart". The server closes a tab's socket with it to ask for a reload. */
export const RELOAD_CODE = 1012;
