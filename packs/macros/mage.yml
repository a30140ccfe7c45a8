_id: duelMacroMage000
_key: "!macros!duelMacroMage000"
name: Start a Mage Duel
type: script
scope: global
author: null
img: icons/svg/explosion.svg
command: |-
  // Select one duelist's token, and target the other's.
  const { api } = game.modules.get("dramatic-duels");
  try {
    await api.start({ kind: "mage", handicap: { a: 0, b: 0 } });
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
