_id: duelMacroLite000
_key: "!macros!duelMacroLite000"
name: Start Dueling Lite
type: script
scope: global
author: null
img: icons/svg/combat.svg
command: |-
  // Select one duelist's token, and target the other's.
  const { api } = game.modules.get("dramatic-duels");
  try {
    await api.start({ kind: "lite", mode: "martial", terms: "score", points: 3 });
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
