// What a player may write: foundry-vtt-types, `metadata.permissions` in common/documents/*.
import type { Step } from "../core/data/store.ts";
import type { Data, Operation, Store } from "../core/types.ts";

const onlyChanges = (changes: Data, allowed: string[]): boolean =>
  Object.keys(changes).every((key) => key === "_id" || allowed.includes(key));

/** `path` runs from a world document down to the one that is written. */
export function mayWrite(store: Store, user: Data, action: Operation["action"], path: Step[], changes: Data): boolean {
  if (user.role >= 3) return true;
  const owns = (source?: Data): boolean => (source?.ownership[user._id] ?? source?.ownership.default) === 3;
  const ownsActorOf = (source: Data): boolean => owns(store.actors.find(({ _id }) => _id === source.actorId));
  const [root, child] = path as [Step, Step?];
  const updates = action === "update";
  switch (root.type) {
    case "ChatMessage":
      return root.source.author === user._id && (changes.author ?? user._id) === user._id;
    case "Setting":
      return root.source.user === user._id;
    case "User":
      return updates && root.source._id === user._id && onlyChanges(changes, ["flags", "color", "avatar", "character"]);
    case "Scene":
      return child?.type === "Token" && (updates || path.length > 2) && ownsActorOf(child.source);
    case "Combat":
      if (!child) return updates && onlyChanges(changes, ["round", "turn"]);
      return updates && ownsActorOf(child.source) && onlyChanges(changes, ["initiative", "flags", "defeated"]);
    default:
      return (updates || !!child) && owns(root.source);
  }
}
