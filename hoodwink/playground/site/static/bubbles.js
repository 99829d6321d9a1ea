// One message, drawn.

import { avatar, coloured, element, icon } from "./dom.js";
import { formatted } from "./entities.js";
import { localTime } from "./times.js";

export function telegramBubble(message, bot, actions) {
  const { sender, own } = message;
  if (message.joined.length) {
    const added = message.joined[0] === sender.name ? [" joined"] : [" added ", element("bdi", {}, message.joined)];
    return notice(element("bdi", {}, sender.name), ...added);
  }
  const named = message.inGroup && !own;
  const name = element("bdi", { class: "sender" }, sender.name);
  const bubble = element(
    "div",
    { class: "bubble" },
    named && (sender.id === bot.id ? name : coloured(name, sender)),
    message.quote && quote(message.quote),
    message.photo && photo(message.photo),
    message.document && attachment(message.document),
    element("span", { class: "text", lang: actions.language() }, formatted(message.text, message.entities, actions)),
    meta(message, message.silent && "silent", message.edited && "edited"),
  );
  const keys = message.buttons.map((row) =>
    element("div", { class: "keys" }, row.map((button) => key(message, button, actions))),
  );
  const [action, label] = own ? ["edit", "Edit"] : ["reply", "Reply"];
  return element(
    "li",
    { class: own ? "message own" : "message" },
    named && avatar(sender, bot),
    element("div", { class: "stack" }, bubble, keys),
    element("button", { class: "round", "aria-label": label, onclick: () => actions[action](message) }, icon(action)),
  );
}

export function smsBubble(message) {
  if (message.author === "carrier") return notice(`Carrier: ${message.text}`);
  const cost = `${message.segments} ${message.segments === 1 ? "segment" : "segments"}`;
  const text = element("span", { class: "text" }, message.text);
  const bubble = element("div", { class: "bubble" }, text, meta(message, !message.own && cost));
  return element("li", { class: message.own ? "message own" : "message" }, element("div", { class: "stack" }, bubble));
}

function notice(...content) {
  return element("li", { class: "notice" }, content);
}

function meta(message, ...notes) {
  const prefix = notes.filter(Boolean).map((note) => `${note} · `);
  return element("span", { class: "meta" }, prefix, localTime(message.time, "t", navigator.language));
}

function quote({ name, text }) {
  return element("div", { class: "quote" }, element("b", {}, element("bdi", {}, name)), " ", text);
}

function photo({ id, width, height }) {
  const picture = element("img", { class: "photo", src: `/files/${id}`, width, height, alt: "Picture from the bot" });
  return element("a", { href: `/files/${id}`, target: "_blank" }, picture);
}

function attachment({ id, name, size }) {
  const label = `${name} (${Math.ceil(size / 1024)} KB)`;
  return element("a", { class: "document", href: `/files/${id}`, download: name }, icon("attach"), label);
}

function key(message, button, actions) {
  const onclick = async ({ currentTarget }) => {
    currentTarget.ariaBusy = true;
    await (button.url ? actions.open(button.url) : actions.tap(message, button));
    currentTarget.ariaBusy = false;
  };
  return element("button", { class: button.style, "data-callback": button.data, onclick }, button.label);
}
