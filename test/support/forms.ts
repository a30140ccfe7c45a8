/** As dnd5e's Actor5e#transformInto does: points a linked token at a copy of its sheet, which keeps the flags. */
export async function transformLinked(gm, name, differences = {}) {
  const token = gm.token(name);
  const data = token.actor.toObject();
  const flags = { ...data.flags, dnd5e: { ...data.flags?.dnd5e, isPolymorphed: true, originalActor: data._id } };
  const form = await gm.window.Actor.create({ ...data, ...differences, _id: undefined, flags });
  await token.update({ actorId: form.id });
}

/** As dnd5e's Actor5e#transformInto does for an unlinked token. `keep` is what the form shares with the creature. */
export async function transformUnlinked(gm, name, keep = []) {
  const token = gm.token(name);
  await token.update({ "flags.dnd5e.previousActorData": token.toObject().delta });
  await token.actor.update({ "flags.dnd5e": { isPolymorphed: true, transformOptions: { keep } } });
}

/** As dnd5e's Actor5e#revertOriginalForm does: an unlinked token is made anew, and a linked one's form is deleted. */
export async function endForm(gm, name) {
  const token = gm.token(name);
  const form = token.actor;
  const { transformOptions, originalActor } = form.flags.dnd5e;
  const { value, temp } = form.system.attributes.hp;
  const carried = transformOptions?.keep.includes("hp") ? { system: { attributes: { hp: { value, temp } } } } : {};
  gm.window.Hooks.callAll("dnd5e.revertOriginalForm", form, {});
  if (form.isToken) {
    const data = token.toObject();
    data.delta = gm.window.foundry.utils.mergeObject(data.flags.dnd5e.previousActorData, carried);
    delete data.flags.dnd5e.previousActorData;
    await token.parent.createEmbeddedDocuments("Token", [data]);
    await token.delete();
  } else {
    await token.update({ actorId: originalActor });
    await form.delete();
    await gm.game.actors.get(originalActor).update(carried);
  }
  await gm.table.settle();
}
