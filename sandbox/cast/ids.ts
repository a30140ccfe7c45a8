/** A stable document id that shows the name it was made from. A hash keeps long names that start alike apart. */
export function idOf(name: string): string {
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = (hash * 31 + name.charCodeAt(index)) % 36 ** 4;
  return (
    name
      .replace(/[^a-z0-9]/gi, "")
      .slice(0, 12)
      .padEnd(12, "0") + hash.toString(36).padStart(4, "0")
  );
}
