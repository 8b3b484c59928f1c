// A table's page, kept live. Every form also works without this.

import { morphChildren, parse } from "./morph.js";
import { openPanelsIn } from "./panels.js";
import { pageOf, send } from "./send.js";
import { showStrategy } from "./strategy.js";
import { follow } from "./stream.js";

const NOTICE_TIME = 6000;
const ANSWER_TIME = 2000;
const BUZZ_TIME = 80;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const touch = matchMedia("(pointer: coarse)");
const [live, notice, offline] = ["live", "notice", "offline"].map((id) => document.getElementById(id));
let views = 0;
let wantsFocus = false;
let noticeTimer;

const onReach = (reached) => void (offline.hidden = reached);
const stream = follow(live.dataset.stream, { onView, onReach });

function onView(html) {
  const focused = document.activeElement;
  // On a phone, moving the focus on would keep the keyboard over the result.
  const byKeyboard = !touch.matches && live.contains(focused) && focused.matches(":focus-visible");
  const asked = [...live.querySelectorAll(".ask")];
  const news = live.querySelector(".news").textContent;
  const places = [...live.querySelectorAll(".berth")].map((ship) => [ship, ship.x.baseVal.value]);
  morphChildren(live, parse(html));
  views += 1;
  showStrategy();
  wantsFocus ||= byKeyboard && !focused.isConnected;
  if (wantsFocus) focusNextAsk();
  if (!asked.some((ask) => ask.isConnected)) beckon();
  if (calm.matches) return;
  for (const [ship, from] of places) glide(ship, from);
  if (live.querySelector(".news").textContent !== news) tumble();
}

// A player may be reading their sheet, or looking elsewhere, when their turn comes.
function beckon() {
  if (!live.querySelector(".ask") || document.querySelector("dialog[open]")) return;
  live.querySelector(".asks").scrollIntoView({ block: "nearest", behavior: calm.matches ? "auto" : "smooth" });
  if (live.querySelector(".seat") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_TIME);
}

function focusNextAsk() {
  const control = live.querySelector(".ask :is([tabindex], input:not([type=hidden]), button)");
  if (document.activeElement === document.body) control?.focus({ preventScroll: true });
  wantsFocus = !control;
}

function glide(ship, from) {
  const gap = ship.isConnected ? from - ship.x.baseVal.value : 0;
  if (gap) ship.firstElementChild.animate({ translate: [`${gap}px`, "0"] }, { duration: 900, easing: "ease-in-out" });
}

function tumble() {
  for (const die of live.querySelectorAll(".news .die")) {
    die.animate({ rotate: ["-200deg", "0deg"], scale: [0.4, 1] }, { duration: 400, easing: "ease-out" });
  }
}

function tell(words) {
  notice.textContent = words;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_TIME);
}

live.addEventListener("submit", async (event) => {
  const seen = views;
  const response = await send(event, location.href).catch(() => onReach(false));
  if (!response) return;
  if (views === seen) stream.expectWithin(ANSWER_TIME);
  if (response.ok) return tell("");
  const page = await pageOf(response);
  const field = page.querySelector("[aria-invalid]");
  if (!field) return tell(page.querySelector("#notice, main p")?.textContent);
  document.getElementById(field.form.id)?.replaceWith(field.form);
  field.focus();
  field.select();
});

const dialog = document.querySelector("dialog");
if (dialog) openPanelsIn(dialog, { onDone: () => tell(""), onReach });
showStrategy();
beckon();
