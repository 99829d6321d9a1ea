// The bot's answers to a tap.

const TOAST_MILLISECONDS = 4000;
const banner = document.querySelector("#toast");
const dialog = document.querySelector("#alert");
let timer;

export function toast(text, over = document.body) {
  const { left, width } = over.getBoundingClientRect();
  banner.style.setProperty("--centre", width ? `${left + width / 2}px` : "50%");
  banner.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => banner.replaceChildren(), TOAST_MILLISECONDS);
}

export function showAlert(text) {
  dialog.querySelector("p").textContent = text;
  dialog.showModal();
}
