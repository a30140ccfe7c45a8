_id: duelMacroClash00
_key: "!macros!duelMacroClash00"
name: Start a Spell Clash
type: script
scope: global
author: null
img: icons/svg/lightning.svg
command: |-
  // Select the token of whoever casts first, and target whoever may answer.
  const { api } = game.modules.get("dramatic-duels");
  try {
    await api.start({ kind: "clash" });
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
