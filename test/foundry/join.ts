import { expect, type Page } from "@playwright/test";

/** Takes the server's address with or without its scheme, or the address of its join or game page. */
function joinPageOf(typed: string): string {
  const address = typed.trim().replace(/(\/(join|game))?\/*([?#].*)?$/, "");
  const page = `${address.includes("://") ? "" : "http://"}${address}/join`;
  if (!URL.canParse(page) || !/^https?:/i.test(page)) throw new Error(`FOUNDRY_URL is not a web address: ${typed}`);
  return page;
}

/** Logs in. The form's fields are those of TheFehr/foundry-playwright. */
export async function joinWorld(
  page: Page,
  address: string,
  user = "Gamemaster",
  password = "",
  asGM = true,
): Promise<void> {
  await page.goto(joinPageOf(address));
  const list = page.locator("select[name=userid]");
  const typed = page.locator("input[name=username]");
  await expect(list.or(typed), "The join page shows a form only once a world is launched").toBeVisible();
  if (await typed.count()) await typed.fill(user);
  else {
    const free = list.locator("option:not([disabled])").getByText(user, { exact: true });
    await expect(free, `The world needs a user called ${user} who is logged out`).toHaveCount(1);
    await list.selectOption({ label: user });
  }
  await page.locator("input[name=password]").fill(password);
  await page.locator("button[name=join]").click();
  await expect(page, "Joining failed: check FOUNDRY_USER and FOUNDRY_PASSWORD").toHaveURL(/\/game\b/);
  await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: 180_000 });
  if (!asGM) return;

  const found = await page.evaluate(() => {
    const { modules, users, user } = globalThis.game;
    return {
      moduleIsEnabled: !!modules.get("dramatic-duels")?.active,
      userIsGM: user.isGM,
      otherGMsOnline: users.filter(({ isGM, active, isSelf }) => isGM && active && !isSelf).length,
    };
  });
  expect(found, "The world is not ready for the test").toEqual({
    moduleIsEnabled: true,
    userIsGM: true,
    otherGMsOnline: 0,
  });
}
