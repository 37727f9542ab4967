// Bölümdeki oyun kutusu. "Oyna"ya basılana dek ne terminal iner ne oyun.
import { download, type Packed } from "../machine/download.ts";
import { siteURL } from "../site.ts";
import type { Control } from "../types.ts";
import { button, el, reason } from "../write/dom.ts";
import { splitArgs } from "./args.ts";
import type { Terminal } from "./terminal.ts";

/** Bitmiş oyunlar döngüde kalmaz ama -rekor gibi bayraklarla uzun hesaplar yapar. */
const seconds = 300;

export function mountPlay(section: HTMLElement): void {
  const dir = section.dataset.game ?? "";
  const flags = el("input", { type: "text", placeholder: "-h hepsini gösterir", autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" });
  const start = el("button", { class: "button primary" }, "Oyna");
  const stop = button("Durdur", () => {
    current?.abort();
    start.focus();
  });
  const form = el("form", { class: "play-bar" }, el("label", {}, "Bayraklar", flags), start, stop);
  const bar = el("progress", { "aria-label": "Oyun indiriliyor" });
  const loading = el("p", { class: "play-loading", hidden: "" }, "Oyun indiriliyor", bar);
  const problem = el("div", { class: "notice play-problem", role: "alert", hidden: "" });
  const host = el("div");
  stop.disabled = true;
  section.setAttribute("aria-label", "Oyunu burada oyna");
  section.replaceChildren(form, loading, problem, host);

  let current: AbortController | undefined;
  let finished = Promise.resolve();
  let terminal: Terminal | undefined;
  let game: Uint8Array | undefined;

  async function play(args: string[], signal: AbortSignal): Promise<void> {
    bar.removeAttribute("value");
    loading.hidden = game !== undefined;
    const [module, wasm] = await Promise.all([
      import("./terminal.ts"),
      game ?? fetchGame(dir, { signal, progress: (_, fraction) => (bar.value = fraction ?? 0) }),
    ]);
    game = wasm;
    loading.hidden = true;
    terminal ??= new module.Terminal(host);
    section.scrollIntoView({ block: "nearest" });
    await terminal.run(game, args, { signal, name: `./${dir}`, seconds });
  }

  function complain(error: unknown, ...extras: Node[]): void {
    problem.replaceChildren(el("p", {}, reason(error)), ...extras);
    problem.hidden = false;
  }

  // Oyun sürerken "Oyna", onu yeni bayraklarla baştan başlatır.
  async function restart(args: string[], previous: Promise<void>): Promise<void> {
    current?.abort();
    const life = (current = new AbortController());
    await previous;
    problem.hidden = true;
    stop.disabled = false;
    try {
      if (!life.signal.aborted) await play(args, life.signal);
    } catch (error) {
      if (!life.signal.aborted) complain(error, button("Yeniden dene", () => form.requestSubmit()));
    }
    life.abort();
    loading.hidden = stop.disabled = true;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      finished = restart(splitArgs(flags.value), finished);
    } catch (error) {
      complain(error);
    }
  });
}

async function fetchGame(dir: string, c: Control): Promise<Uint8Array> {
  const index = await fetch(siteURL("oyunlar/oyunlar.json"), { signal: c.signal, cache: "no-cache" })
    .then((response) => response.json() as Promise<Record<string, Packed>>)
    .catch((cause: unknown) => {
      throw new Error("Oyun indirilemedi. Bağlantını denetleyip yeniden dene.", { cause });
    });
  const file = index[dir];
  const [wasm] = file ? await download([file], "Oyun indiriliyor", c) : [];
  if (!wasm) throw new Error("Bu oyun sitede yok. Site yenilenmiş olabilir; sayfayı yenile.");
  return wasm;
}
