import { game } from "../core/globals.ts";

/** Puts `theme-light` or `theme-dark` on the body, as chosen in the settings or else by the browser. */
export function followTheme(): void {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const theme = game.settings.get("core", "colorScheme") || (prefersDark.matches ? "dark" : "light");
    document.body.className = `game theme-${theme}`;
  };
  const choices = { "": "As the browser", light: "Light", dark: "Dark" };
  const setting = { name: "Theme", scope: "client", config: true, type: String, default: "", choices, onChange: apply };
  game.settings.register("core", "colorScheme", setting);
  prefersDark.addEventListener("change", apply);
  apply();
}
