/** Asks for a yes or no in plain text. The keyboard then goes back to `opener`. */
export async function isConfirmed(title: string, question: string, opener?: HTMLElement | null): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
  });
  opener?.focus();
  return answer === true;
}
