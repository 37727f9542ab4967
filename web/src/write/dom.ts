// Öge kurmanın kısa yolları. Yazılar hep yazı olarak eklenir, HTML olarak okunmaz.

type Child = Node | string;

export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K, attributes: Record<string, string> = {}, ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(label: string, act: () => unknown, primary = false): HTMLButtonElement {
  const element = el("button", { type: "button", class: primary ? "button primary" : "button" }, label);
  element.addEventListener("click", () => void act());
  return element;
}

/** Bir cümle ve altında onunla ilgili düğmeler. */
export function notice(text: string, ...extras: Child[]): HTMLElement {
  return el("div", { class: "work-notice" }, el("p", {}, text), ...extras);
}

export function reason(error: unknown): string {
  // Tarayıcı, ulaşamadığı bir betiği İngilizce bir TypeError ile bildirir.
  if (error instanceof TypeError && /fetch|import|network|load/i.test(error.message)) return "Gereken bir dosya indirilemedi. Bağlantını denetle.";
  return error instanceof Error ? error.message : String(error);
}
