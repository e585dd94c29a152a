// Keeps the page in step with the sandbox. The address's fragment names the channel and message.

import { showAccount } from "./account.js";
import { UNREACHABLE, fetchView, perform } from "./api.js";
import { setSkipped } from "./clock.js";
import { Composer } from "./composer.js";
import { part } from "./dom.js";
import { EPHEMERAL, scrollToMessage, scrollToNewest, showMessages } from "./messages.js";
import { openModal } from "./modal.js";
import { setUpDrawer, showNavigation, showTools } from "./navigation.js";
import { animateRichText, updateRelativeTimes } from "./rich-text.js";

/** @import { Act, View } from "./api.js" */

const RETRY_MS = 1500;

const notice = part("notice", HTMLElement);
const line = part("line", HTMLInputElement);
const language = part("language", HTMLSelectElement);

/** @type {View | undefined} */
let view;
let watching = new AbortController();

/** @type {Act} */
async function act(deed, files = []) {
  if (!view) return { error: UNREACHABLE };
  notice.textContent = "";
  if (deed.kind === "command" || deed.kind === "say") scrollToNewest();
  const outcome = await perform(view, deed, files);
  notice.textContent = outcome.error ?? "";
  if (outcome.modal) openModal(outcome.modal, act);
  return outcome;
}

/** @param {string} member */
function become(member) {
  sessionStorage.setItem("member", member);
  watch();
}

/** @param {View} next */
function show(next) {
  const newest = next.messages.at(-1);
  const hasPrivateNews = newest && newest.id !== view?.messages.at(-1)?.id && newest.flags & EPHEMERAL;
  view = next;
  setSkipped(view.skipped_ms);
  showNavigation(view, become);
  showAccount(view, act);
  showTools(view, act);
  showMessages(view, act);
  updateRelativeTimes();
  if (hasPrivateNews) scrollToNewest();
  line.placeholder = `Type / for commands, as ${view.names[view.me]}`;
  Object.assign(document.body.dataset, { member: view.names[view.me], channelId: view.channel });
}

/** Follows the chosen member and channel until either changes. */
async function watch() {
  watching.abort();
  watching = new AbortController();
  const { signal } = watching;
  const [channel, message] = location.hash.slice(1).split("/");
  const member = sessionStorage.getItem("member") ?? "";
  for (let after = ""; !signal.aborted; ) {
    const next = await fetchView({ member, channel, after }, signal).catch(() => null);
    if (signal.aborted) return;
    if (!next || next.error) {
      notice.textContent = next?.error ?? UNREACHABLE;
      after = "";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      continue;
    }
    show(next);
    if (!after) arrive(message);
    after = String(next.version);
  }
}

/** @param {string | undefined} message */
function arrive(message) {
  notice.textContent = "";
  if (!message) return scrollToNewest();
  scrollToMessage(message);
  // Dropping the message from the address lets the same link be followed again.
  history.replaceState(null, "", `#${view?.channel}`);
}

new Composer(() => view, act);
setUpDrawer();
animateRichText();
language.addEventListener("change", () => act({ kind: "speak", locale: language.value }));
line.addEventListener("input", () => notice.replaceChildren());
addEventListener("hashchange", watch);
if (matchMedia("(pointer: fine)").matches) line.focus();
watch();
