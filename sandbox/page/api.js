// The sandbox's side of the page. Messages come in Discord's own format.

/**
 * @typedef {{ id: string, global_name: string, bot: boolean }} User
 * @typedef {{ name?: string, id?: string }} Emoji
 * @typedef {{ label: string, value: string, description?: string, emoji?: Emoji, default?: boolean }} MenuOption
 * @typedef {{ type: number, custom_id?: string, label?: string, style?: number, url?: string, emoji?: Emoji,
 *   disabled?: boolean, placeholder?: string, options?: MenuOption[], min_values?: number, max_values?: number,
 *   default_values?: { id: string }[], channel_types?: number[] }} Control
 * @typedef {{ id: string, filename: string, description: string | null, url: string, size: number,
 *   width: number | null, height: number | null, content_type: string }} Attachment
 * @typedef {{ title?: string, description?: string, url?: string, color?: number, timestamp?: string,
 *   author?: { name: string }, footer?: { text: string }, image?: { url: string }, thumbnail?: { url: string },
 *   fields?: { name: string, value: string, inline?: boolean }[] }} Embed
 * @typedef {{ id: string, author: User, content: string, timestamp: string, edited_timestamp: string | null,
 *   type: number, mentions: User[], flags: number, pinged: string[], pinned: boolean, attachments: Attachment[], embeds: Embed[],
 *   components: { components: Control[] }[], interaction?: { name: string, user: User },
 *   message_reference?: { message_id: string }, thread?: { id: string, name: string } }} Message
 * @typedef {{ id: string, name: string, kind: number, server: string | null, parent: string | null,
 *   archived: boolean, locked: boolean, newest: string | null }} Channel
 * @typedef {{ id: string, name: string, locale: string, administrator: boolean,
 *   pings: { channel: string, message: string }[] }} Member
 * @typedef {{ version: number, me: string, channel: string, hint: string, languages: string[],
 *   names: Record<string, string>, members: Member[], servers: { id: string, name: string, has_bot: boolean }[],
 *   roles: Record<string, string>, commands: Record<string, string>, user_commands: string[],
 *   buttons: string[], skipped_ms: number, present: string[],
 *   account: { roles: string[], accepts_dms: boolean, has_app: boolean | null },
 *   channels: Channel[], messages: Message[], error?: string }} View
 * @typedef {{ label: string, style: number, value: string | null, placeholder: string | null,
 *   required: boolean | null, min_length: number | null, max_length: number | null, custom_id: string }} TextInput
 * @typedef {{ title: string, inputs: TextInput[] }} Modal
 * @typedef {{ option: string, value: string }} Pick
 * @typedef {{ label: string, detail: string, erase: string, insert: string, pick: Pick | null }} Item
 * @typedef {{ command: string | null, description: string, items: Item[],
 *   options: { name: string, description: string, required: boolean, file: boolean }[] }} Offer
 * @typedef {{ kind: string } & Record<string, unknown>} Deed
 * @typedef {{ error?: string, modal?: Modal, channel?: string }} Outcome
 * @typedef {(deed: Deed, files?: File[]) => Promise<Outcome>} Act
 */

export const UNREACHABLE = "The sandbox cannot be reached. Is it still running?";

/**
 * Waits until there is a version other than `after`.
 * @param {Record<string, string>} wanted `member`, `channel` and `after`, each optional
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function fetchView(wanted, signal) {
  const query = new URLSearchParams(Object.entries(wanted).filter(([, value]) => /^\d{1,19}$/.test(value)));
  const response = await fetch(`/page/view?${query}`, { signal, cache: "no-store" });
  return response.json();
}

/**
 * @param {View} view
 * @param {Deed} deed
 * @param {File[]} files
 * @returns {Promise<Outcome>}
 */
export async function perform(view, deed, files) {
  const body = new FormData();
  body.append("payload_json", JSON.stringify({ member: view.me, channel: view.channel, ...deed }));
  files.forEach((file, index) => body.append(`files[${index}]`, file));
  const response = fetch("/page/act", { method: "POST", body });
  return response.then((reply) => reply.json()).catch(() => ({ error: UNREACHABLE }));
}

/**
 * @param {View} view
 * @param {{ line: string, picks: Pick[] }} typing
 * @param {AbortSignal} signal
 * @returns {Promise<Offer | null>}
 */
export async function fetchOffer(view, typing, signal) {
  const body = JSON.stringify({ member: view.me, channel: view.channel, ...typing });
  const headers = { "content-type": "application/json" };
  const response = fetch("/page/suggest", { method: "POST", headers, body, signal });
  const offer = await response.then((reply) => reply.json()).catch(() => null);
  return offer?.items ? offer : null;
}

/** @param {View} view */
export function localeOf(view) {
  return view.members.find((member) => member.id === view.me)?.locale;
}
