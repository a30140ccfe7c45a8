export function firstDifference(one, another, path = "") {
  if (JSON.stringify(one) === JSON.stringify(another)) return null;
  const keys = [one, another].every((each) => each && typeof each === "object")
    ? Object.keys({ ...one, ...another })
    : [];
  const inner = keys.map((key) => firstDifference(one[key], another[key], `${path}/${key}`)).find(Boolean);
  if (keys.length > 0) return inner ?? null;
  return `${path} is ${JSON.stringify(another)?.slice(0, 200)}, not ${JSON.stringify(one)?.slice(0, 200)}`;
}
