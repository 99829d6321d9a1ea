// The page's two lines to the playground: actions out, state in.

import { toast } from "./toast.js";

// Resolves to the action's result, or to nothing once its failure has been shown.
export async function act(action, details) {
  try {
    const response = await fetch(`/actions/${action}`, { method: "POST", body: JSON.stringify(details) });
    if (response.ok) return (await response.json()) ?? {};
    toast(response.status === 413 ? "That file is too big." : await response.text());
  } catch {
    toast("The playground is not answering.");
  }
}

export function watch(onState) {
  const state = {};
  const offline = document.querySelector("#offline");
  const events = new EventSource("/events");
  events.onerror = () => (offline.hidden = false);
  events.onmessage = ({ data }) => {
    offline.hidden = true;
    onState(Object.assign(state, JSON.parse(data)));
  };
}
