/** As dnd5e's Actor5e#transformInto does: points a linked token at a copy of its sheet, which keeps the flags. */
export async function transformLinked(gm, name, differences = {}) {
  const token = gm.token(name);
  const data = token.actor.toObject();
  const flags = { ...data.flags, dnd5e: { ...data.flags?.dnd5e, isPolymorphed: true, originalActor: data._id } };
  const form = await gm.window.Actor.create({ ...data, ...differences, _id: undefined, flags });
  await token.update({ actorId: form.id });
}
