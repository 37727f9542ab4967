// Düzenleyicinin üstündeki dosya sekmeleri ve yeni dosya açma kutusu.
import { button, el } from "./dom.ts";
import type { Work } from "./work.ts";

export interface Tab {
  path: string;
  label: string;
  changed: boolean;
  faulty: boolean;
}

export class Tabs {
  readonly element = el("div", { role: "tablist", "aria-label": "Dosyalar", class: "file-tabs" });
  private paths: string[] = [];
  private drawn = "";

  constructor(private readonly panel: HTMLElement, private readonly choose: (path: string) => void) {
    this.element.addEventListener("keydown", (event) => {
      const at = [...this.element.children].indexOf(event.target as Element);
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % this.paths.length, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      choose(this.paths.at(to) ?? "");
    });
  }

  draw(tabs: Tab[], open: string): void {
    if (this.drawn === (this.drawn = JSON.stringify([tabs, open]))) return;
    const focused = this.element.contains(document.activeElement);
    this.paths = tabs.map(({ path }) => path);
    this.element.replaceChildren(...tabs.map(({ path, label, changed, faulty }) => {
      const selected = path === open;
      const tab = el("button", { type: "button", role: "tab", "aria-selected": String(selected), "aria-controls": this.panel.id }, label);
      tab.tabIndex = selected ? 0 : -1;
      if (faulty || changed) {
        tab.className = faulty ? "faulty" : "changed";
        tab.title = faulty ? "Bu dosyada hata var" : "Bu dosyayı değiştirdin";
      }
      tab.addEventListener("click", () => { this.choose(path); });
      return tab;
    }));
    const current = this.element.children[this.paths.indexOf(open)] as HTMLElement;
    this.panel.setAttribute("aria-label", current.textContent);
    // scrollIntoView sayfayı da kaydırırdı.
    const { scrollLeft, clientWidth } = this.element;
    this.element.scrollLeft = Math.min(current.offsetLeft, Math.max(scrollLeft, current.offsetLeft + current.offsetWidth - clientWidth));
    if (focused) current.focus({ preventScroll: true });
  }
}

/** "Yeni dosya" düğmesi ve açtığı form. */
export function newFileForm(work: Work, created: (path: string) => void): { opener: HTMLElement; form: HTMLElement } {
  const name = el("input", { type: "text", placeholder: "hesap/hesap.go", autocapitalize: "off", autocomplete: "off", spellcheck: "false", maxlength: "100" });
  const problem = el("p", { role: "alert" });
  const show = (shown: boolean) => {
    form.hidden = !shown;
    name.value = problem.textContent = "";
    (shown ? name : opener).focus();
  };
  const opener = button("Yeni dosya", () => { show(form.hidden); });
  const form = el(
    "form", { class: "new-file", hidden: "" },
    el("label", {}, "Dosyanın adı ", name), el("button", { class: "button" }, "Oluştur"), button("Vazgeç", () => { show(false); }), problem,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const wanted = name.value.trim().replaceAll("\\", "/");
    problem.textContent = work.refuse(wanted) ?? "";
    if (problem.textContent) return;
    show(false);
    created(work.create(wanted));
  });
  return { opener, form };
}
