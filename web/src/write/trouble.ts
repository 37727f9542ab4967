import { el, notice } from "./dom.ts";
import { trouble, watch } from "./store.ts";

/** Saklama sorununu, sürdükçe gösterir. */
export function storageAlert(): HTMLElement {
  const alert = el("div", { role: "alert", class: "work-trouble" });
  watch(() => {
    const text = trouble();
    if ((text ?? "") !== alert.textContent) alert.replaceChildren(...(text ? [notice(text)] : []));
  });
  return alert;
}
