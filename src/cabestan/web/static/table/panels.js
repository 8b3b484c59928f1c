// The GM's panels are pages of their own. With scripts, they open over the screen instead.

import "./copy.js";
import { pageOf, send } from "./send.js";

export function openPanelsIn(dialog, { onDone, onReach }) {
  let address;

  async function show(response) {
    const panel = (await pageOf(response)).querySelector("main > .sheet");
    address = response.url;
    dialog.replaceChildren(panel);
    if (!dialog.open) dialog.showModal();
    const first = ["[aria-invalid]", "[autofocus]", "form :is(select, textarea, input:not([type=hidden]))", "a"];
    first.map((selector) => panel.querySelector(selector)).find(Boolean)?.focus();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-panel], dialog a[data-close]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if ("close" in link.dataset) dialog.close();
    else fetch(link.href).then(show, () => onReach(false));
  });

  dialog.addEventListener("submit", async (event) => {
    const response = await send(event, address).catch(() => onReach(false));
    if (response?.status === 204) {
      dialog.close();
      onDone();
    } else if (response?.redirected && !response.url.startsWith(location.origin + location.pathname)) {
      location.assign(response.url); // The GM's own link has been replaced.
    } else if (response) {
      await show(response);
    }
  });
}
