import { readFileSync } from "node:fs";

// Foundry's art may not be shipped, so each path that it is known to have gets a Font Awesome glyph instead.
const GLYPHS: Record<string, string> = {
  aura: "sun",
  blind: "eye-slash",
  book: "book",
  combat: "shield-halved",
  "d20-black": "dice-d20",
  "d20-grey": "dice-d20",
  daze: "face-dizzy",
  deaf: "ear-deaf",
  degen: "heart-crack",
  "dice-target": "dice",
  down: "arrow-down",
  downgrade: "angles-down",
  explosion: "burst",
  eye: "eye",
  fire: "fire",
  "fire-shield": "fire-flame-curved",
  frozen: "snowflake",
  hazard: "triangle-exclamation",
  "holy-shield": "shield-heart",
  "ice-shield": "icicles",
  invisible: "ghost",
  "item-bag": "sack-xmark",
  light: "lightbulb",
  lightning: "bolt",
  "mage-shield": "shield",
  "mystery-man": "user",
  net: "border-all",
  paralysis: "person-rays",
  poison: "flask",
  portal: "dungeon",
  regen: "heart-pulse",
  silenced: "volume-xmark",
  skull: "skull",
  sleep: "moon",
  sword: "khanda",
  target: "bullseye",
  teleport: "shuffle",
  terror: "face-flushed",
  unconscious: "bed",
  up: "arrow-up",
  upgrade: "angles-up",
  wing: "feather",
  wingfoot: "person-running",
};

function glyph(name: string, box: string, paint: string): string {
  const source = readFileSync(`node_modules/@fortawesome/fontawesome-free/svgs-full/solid/${name}.svg`, "utf8");
  return source.replace("<svg ", `<svg ${box} `).replaceAll('fill="currentColor"', paint);
}

const drawing = (content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 100 100">${content}</svg>`;

/** Pale on nothing, as Foundry's own small icons are. */
const symbol = (name: string) =>
  drawing(glyph(name, 'width="100" height="100"', 'fill="#eee" stroke="#222" stroke-width="24" paint-order="stroke"'));

const tile = (name: string, hue: string | number) =>
  drawing(
    `<radialGradient id="g" cy="35%" r="75%"><stop stop-color="hsl(${hue} 45% 46%)"/><stop offset="1" stop-color="hsl(${hue} 50% 18%)"/></radialGradient>` +
      `<rect width="100" height="100" fill="url(#g)"/>` +
      glyph(name, 'x="17" y="17" width="66" height="66"', `fill="hsl(${hue} 60% 93%)"`),
  );

/** The picture for an icon of Foundry or dnd5e, or for `portraits/GLYPH-HUE.svg`. An unknown core symbol has none. */
export function drawIcon(path: string): string | undefined {
  const [, portrait, hue] = /^portraits\/([a-z-]+)-(\d+)\.svg$/.exec(path) ?? [];
  if (portrait) return tile(portrait, hue!);
  const core = /^icons\/svg\/([\w-]+)\.svg$/.exec(path)?.[1];
  if (core) return Object.hasOwn(GLYPHS, core) ? symbol(GLYPHS[core]!) : undefined;
  if (!/^(icons|systems\/dnd5e)\/.*\.(svg|webp|png)$/.test(path)) return undefined;
  const nearest = Object.entries(GLYPHS).findLast(([word]) => new RegExp(`[/-]${word}`).test(path))?.[1] ?? "star";
  return path.endsWith(".svg") ? symbol(nearest) : tile(nearest, (path.length * 47) % 360);
}
