// A plain phone, which plays by text.

import { smsBubble } from "./bubbles.js";
import { Pane } from "./pane.js";
import { act } from "./server.js";

const sendText = (text) => act("send-text", { text });

export function phoneChat({ phone }) {
  return { id: "phone", messages: phone.messages.map((each) => ({ ...each, own: each.author === "phone" })) };
}

export class PhonePane extends Pane {
  constructor() {
    super("phone", sendText);
  }

  update(state) {
    const { owner, service, suggestion } = state.phone;
    this.describe({
      title: `${owner}’s phone`,
      subtitle: `SMS with ${service}`,
      empty: `${owner} has no Telegram. Once a lobby is open, she can text its code and play too.`,
      prompt: "Text message",
    });
    this.suggest(suggestion ? { [suggestion]: () => sendText(suggestion) } : {});
    this.show(phoneChat(state), smsBubble);
  }
}
