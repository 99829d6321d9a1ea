// Times, in the reader's own zone.

import { element } from "./dom.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const STYLES = {
  w: { weekday: "long" },
  d: { day: "numeric", month: "numeric", year: "numeric" },
  D: { day: "numeric", month: "long", year: "numeric" },
  t: { hour: "numeric", minute: "2-digit" },
  T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
};

// `format` is that of Telegram's date_time entity.
export function localTime(unix, format, language) {
  const moment = new Date(unix * 1000);
  const time = element("time", { datetime: moment.toISOString(), title: moment.toLocaleString(), lang: language });
  if (format === "r") {
    time.className = "relative";
    showDistance(time);
  } else {
    const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
    time.textContent = moment.toLocaleString(locale, Object.assign({}, ...[...format].map((key) => STYLES[key])));
  }
  return time;
}

function showDistance(time) {
  const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  const text = new Intl.RelativeTimeFormat(time.lang).format(Math.round(seconds / size), unit);
  if (time.textContent !== text) time.textContent = text;
  // A screen reader should not read out every tick.
  time.ariaLive = "off";
}

setInterval(() => document.querySelectorAll("time.relative").forEach(showDistance), 1000);
