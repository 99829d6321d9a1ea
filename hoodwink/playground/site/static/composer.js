// The box in which one types, replies, edits and attaches.

import { element, showList } from "./dom.js";

export class Composer {
  #menu;
  #box;
  #context;
  // What goes with the text: a message to reply to or to edit, or a file.
  #extra = {};

  // `send(text, extra)` resolves to whether the message went.
  constructor(form, send) {
    this.#menu = form.querySelector(".menu");
    this.#box = form.querySelector("textarea");
    this.#context = form.querySelector(".context");
    const picker = form.querySelector("[type=file]");

    form.onsubmit = async (event) => {
      event.preventDefault();
      const [text, extra, caption] = [this.#box.value, this.#extra, this.#context.firstElementChild.textContent];
      if (!text.trim() && !extra.file) return;
      this.clear();
      if (await send(text, extra)) return;
      this.#setExtra(extra, caption);
      this.fill(text);
    };
    form.onkeydown = (event) => {
      if (event.key === "Escape") this.#cancel();
      if (event.target === this.#box && event.key === "Enter" && !event.shiftKey && !event.isComposing) {
        event.preventDefault();
        form.requestSubmit();
      }
    };
    document.addEventListener("click", ({ target }) => {
      if (!this.#menu.contains(target)) this.#menu.open = false;
    });
    this.#context.querySelector("button").onclick = () => this.#cancel();
    form.querySelector(".attach").onclick = () => picker.click();
    picker.onchange = () => {
      const [file] = picker.files;
      picker.value = "";
      this.#setExtra({ file, replyTo: this.#extra.replyTo }, `Attached: ${file.name}`);
      this.#box.focus();
    };
  }

  set prompt(text) {
    this.#box.placeholder = this.#box.ariaLabel = text;
  }

  showMenu(commands, onCommand) {
    const items = commands.map((entry) => ({ id: entry.command, ...entry }));
    showList(this.#menu.lastElementChild, items, ({ command, description }) => {
      const onclick = () => {
        this.#menu.open = false;
        this.#box.focus();
        onCommand(`/${command}`);
      };
      return element("button", { type: "button", onclick }, element("b", {}, `/${command}`), description);
    });
  }

  fill(text) {
    this.#box.value = text;
    this.#box.focus();
  }

  reply(message) {
    this.#setExtra({ replyTo: message.id }, `Reply to ${message.sender.name}: ${message.text}`);
    this.#box.focus();
  }

  edit(message) {
    this.#setExtra({ edit: message.id }, `Edit: ${message.text}`);
    this.fill(message.text);
  }

  clear() {
    this.#box.value = "";
    this.#setExtra({}, "");
  }

  #cancel() {
    this.#menu.open = false;
    if (this.#extra.edit) this.#box.value = "";
    this.#setExtra({}, "");
    this.#box.focus();
  }

  #setExtra(extra, caption) {
    this.#extra = extra;
    this.#context.firstElementChild.textContent = caption;
    this.#context.hidden = !caption;
  }
}
