import type { Data } from "../core/types.ts";
import { html, Markup } from "../interface/html.ts";

// Foundry's order, in which a module's rule beats any other (foundryvtt.wiki, guides/css-cascade-layers).
const LAYERS = "reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions";
const OWN_STYLES = ["variables", "elements", "applications", "layouts"];

const page = (title: string, head: Markup, body: Markup): string =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="icons/svg/combat.svg" />
        ${head}
      </head>
      ${body}
    </html>`.text;

/** One user's seat at the table. */
export function gamePage(user: Data, manifest: Data): string {
  const sheets = [
    ["fontawesome/css/all.min.css", "variables"],
    ...OWN_STYLES.map((layer) => [`styles/${layer}.css`, layer]),
    ["styles/board.css", "layouts"],
    ["systems/dnd5e/system.css", "system"],
    ...manifest.styles.map(({ src }: Data) => [`modules/${manifest.id}/${src}`, "modules"]),
  ];
  const imports = sheets.map(([path, layer]) => `@import "${path}" layer(${layer});`).join("\n");
  return page(
    `${user.name} · ${manifest.title} sandbox`,
    html`${new Markup(`<style>@layer ${LAYERS};\n${imports}</style>`)}
      <script defer src="build/page.js"></script>`,
    html`<body class="game theme-dark" data-user-id="${user._id}">
      <header id="seat"><h1>${user.name}</h1></header>
    </body>`,
  );
}

/** Foundry lists the users until 14.366, and then has the name typed (TheFehr/foundry-playwright, src/setup). */
export function joinPage(users: Data[], isTyped: boolean): string {
  const options = users.map(({ name }) => html`<option>${name}</option>`);
  return page(
    "Join",
    html``,
    html`<form
      action="game"
      onformdata="event.formData.set('user', this.elements[0].value); event.formData.delete('password')"
    >
      <label
        >User
        ${
          isTyped
            ? html`<input name="username" />`
            : html`<select name="userid">
                ${options}
              </select>`
        }</label
      >
      <label>Password <input type="password" name="password" /></label>
      <button name="join">Join</button>
    </form>`,
  );
}

function seat(frame: string, users: Data[], seated: Data): Markup {
  const option = ({ name }: Data) => html`<option ${name === seated.name && "selected"}>${name}</option>`;
  return html`<section>
    <form action="game" target="${frame}">
      <label
        >Seat
        <select name="user" onchange="form.submit()">
          ${users.map(option)}
        </select></label
      >
      <button formtarget="_blank" onclick="frames['${frame}'].location = 'about:blank'">Move to its own tab</button>
    </form>
    <div>
      <iframe name="${frame}" title="${frame} seat" src="game?user=${encodeURIComponent(seated.name)}"></iframe>
    </div>
  </section>`;
}

/** The GM's seat and a player's, side by side. */
export function frontPage(users: Data[], manifest: Data): string {
  const gm = users.find(({ role }) => role === 4) ?? users[0]!;
  const player = users.find(({ role }) => role < 3) ?? gm;
  return page(
    `${manifest.title} sandbox`,
    html`<link rel="stylesheet" href="styles/front.css" />`,
    html`<body>
      <header>
        <h1>${manifest.title} <small>in a stand-in for Foundry VTT</small></h1>
        <ol>
          <li>As the GM, point at the sorcerer and press <kbd>T</kbd> to target.</li>
          <li>Right-click the archmage, click the duel button, then Start.</li>
          <li>Choose in both seats.</li>
        </ol>
      </header>
      <main>${seat("Left", users, gm)} ${seat("Right", users, player)}</main>
    </body>`,
  );
}
