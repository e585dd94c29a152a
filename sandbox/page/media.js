// A message's pictures, files and embeds.

import { localeOf } from "./api.js";
import { el } from "./dom.js";
import { linkTo, richText, time } from "./rich-text.js";

/** @import { Attachment, Embed, Message, View } from "./api.js" */

/** The boxes into which Discord fits pictures, in pixels. */
const BOXES = { attachment: [550, 350], image: [400, 300], thumbnail: [80, 80] };
const SUPPRESS_EMBEDS = 1 << 2;

/** @type {(message: Message, view: View) => HTMLElement[]} */
export function media(message, view) {
  const embeds = message.flags & SUPPRESS_EMBEDS ? [] : message.embeds;
  const used = embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const loose = message.attachments.filter((file) => !used.includes(reference(file)));
  const files = loose.map((file) => (isPicture(file) ? picture(file, "attachment") : download(file)));
  return [
    ...(files.length ? [el("div", { class: "files" }, ...files)] : []),
    ...embeds.map((embed) => embedCard(embed, message.attachments, view)),
  ];
}

/** @type {(file: Attachment) => string} */
const reference = (file) => `attachment://${file.filename}`;

/** @type {(file: Attachment) => boolean} */
const isPicture = (file) => file.content_type.startsWith("image/") && Boolean(file.width && file.height);

/**
 * The page may have been opened as localhost, and loads only from its own origin.
 * @type {(file: Attachment) => string}
 */
const path = (file) => new URL(file.url).pathname;

/** @type {(file: Attachment, box: keyof BOXES) => HTMLElement} */
function picture(file, box) {
  const [width, height] = [file.width ?? 1, file.height ?? 1];
  const scale = Math.min(1, BOXES[box][0] / width, BOXES[box][1] / height);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  const image = el("img", { src: path(file), alt: file.description ?? file.filename, title: file.description, ...size });
  return el("a", { class: `picture ${box}`, href: path(file), target: "_blank" }, image);
}

/** @type {(file: Attachment) => HTMLElement} */
function download(file) {
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  const link = { class: "file", href: path(file), download: file.filename, title: file.description };
  return el("a", link, el("span", {}, file.filename), el("small", {}, size));
}

/** @type {(embed: Embed, files: Attachment[], view: View) => HTMLElement} */
function embedCard(embed, files, view) {
  /** @param {"image" | "thumbnail"} box */
  const illustration = (box) => {
    const url = embed[box]?.url;
    const file = files.find((file) => reference(file) === url && isPicture(file));
    return file ? picture(file, box) : url && el("small", {}, `Not loaded: ${url}`);
  };
  const title = embed.title && richText(embed.title, view);
  const fields = embed.fields?.map(({ name, value, inline }) =>
    el("div", { class: inline && "inline" }, el("strong", {}, richText(name, view)), richText(value, view)),
  );
  const moment = Date.parse(embed.timestamp ?? "");
  const when = !Number.isNaN(moment) && time(moment / 1000, "s", localeOf(view));
  const card = el(
    "div",
    { class: "embed" },
    illustration("thumbnail"),
    embed.author && el("strong", {}, embed.author.name),
    title && el("strong", { class: "title" }, embed.url ? el("a", linkTo(embed.url), title) : title),
    embed.description && richText(embed.description, view),
    fields && el("div", { class: "fields" }, ...fields),
    illustration("image"),
    (embed.footer || when) && el("small", {}, embed.footer?.text, embed.footer && when && " • ", when),
  );
  if (embed.color) card.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return card;
}
