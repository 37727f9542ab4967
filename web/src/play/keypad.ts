// Klavyesi olmayanlar için: satır kipinde bir yazı kutusu, tek tuşlu oyunlarda ekrandaki tuşlar.
import { button, el } from "../write/dom.ts";

/** Tuşun yazısı, programa giden kod ve, yazı okunamıyorsa, adı. */
type Key = [label: string, code: string, name?: string];

const arrows: Key[] = [["←", "\x1b[D", "Sol"], ["↑", "\x1b[A", "Yukarı"], ["↓", "\x1b[B", "Aşağı"], ["→", "\x1b[C", "Sağ"]];
const space: Key = ["Boşluk", " "], enter: Key = ["Enter", "\r"];
const letters = (text: string) => [...text].map((letter): Key => [letter, letter]);

const gameKeys: [folder: string, Key[]][] = [
  ["lessons/05-life", [space, ...letters("n+-rq")]],
  ["lessons/07-robots", [...arrows, ...letters("stehq")]],
  ["projects/memory", [...arrows, enter, ...letters("q")]],
];

export class Keypad {
  private readonly box = el("input", {
    type: "text", "aria-label": "Programa yaz", placeholder: "Programa yaz", autocomplete: "off", autocapitalize: "off", autocorrect: "off",
    spellcheck: "false", enterkeyhint: "send",
  });
  private readonly keys = el("div", { class: "terminal-keys", role: "group", "aria-label": "Tuşlar", hidden: "" });
  private readonly endInput = button("Ctrl-D", () => this.press("\x04"));
  readonly element = el("fieldset", { class: "terminal-pad", "aria-label": "Girdi", disabled: "" });
  private raw = false;

  constructor(private readonly press: (keys: string) => void) {
    const form = el("form", {}, this.box, el("button", { class: "button" }, "Gönder"), this.endInput);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const { value } = this.box;
      press(this.raw && value ? value : `${value}\r`);
      this.box.value = "";
    });
    this.endInput.title = "Girdiyi bitir";
    this.element.append(this.keys, form);
    // Odak düğmeye geçseydi telefonun klavyesi her yanıtta kapanır, boşluk tuşu da o düğmeye basardı.
    this.element.addEventListener("mousedown", (event) => {
      if (event.target !== this.box) event.preventDefault();
    });
  }

  /** program, çalışan programın klasörüdür; tuşlar ona göre seçilir. */
  enable(program: string): void {
    const own = gameKeys.find(([folder]) => program.includes(folder))?.[1];
    this.keys.replaceChildren(...(own ?? [...arrows, space, enter, ...letters("q")]).map(([label, code, name]) => {
      const key = button(label, () => this.press(code));
      if (name) key.setAttribute("aria-label", name);
      return key;
    }));
    this.element.disabled = false;
  }

  disable(): void {
    this.setRaw(false);
    this.element.disabled = true;
  }

  setRaw(raw: boolean): void {
    this.raw = raw;
    this.keys.hidden = !raw;
    this.endInput.hidden = raw;
    if (raw) this.keys.scrollIntoView({ block: "nearest" });
  }

  /** Program satır bekliyorsa yazı kutusuna geçer. */
  invite(): void {
    if (!this.raw) this.box.focus({ preventScroll: true });
  }
}
