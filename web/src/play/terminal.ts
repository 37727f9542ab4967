// Sayfadaki terminal: bir programı ekrana, klavyeye, panoya ve dosyalarına bağlar.
import { spawn, type Exit } from "../machine/process.ts";
import { siteURL } from "../site.ts";
import { el } from "../write/dom.ts";
import { joinArgs } from "./args.ts";
import { home, loadHome, saveHome } from "./home.ts";
import { Keypad } from "./keypad.ts";
import { escapeSequence, Line } from "./line.ts";
import { Screen, size } from "./screen.ts";

export { splitArgs } from "./args.ts";

export interface RunOptions {
  signal: AbortSignal;
  /** Programın, go run'a yazılacak klasörü: ./lessons/05-life */
  name: string;
  /** Program hiç beklemeden en çok kaç saniye hesap yapabilir; verilmezse 15. */
  seconds?: number;
}

/** Bölümlerdeki komutlar deponun kökünde yazılır; programlar da orada başlar. */
const root = "/gogiller";
const mostStderr = 64 << 10;
const encoder = new TextEncoder();

export class Terminal {
  private press?: (keys: string) => void;
  private readonly screen = new Screen((keys) => this.press?.(keys));
  private readonly keypad = new Keypad((keys) => this.press?.(keys));
  /** Ekran okuyucular xterm'in satırlarını görmez; yazılanı onlara bu okur. */
  private readonly spoken = el("div", { class: "terminal-spoken", role: "log", "aria-label": "Programın yazdıkları" });
  private unspoken = "";
  private readonly alert = el("p", { class: "notice", role: "alert", hidden: "" });
  /** Programların ev klasörü dışında yazdıkları; sayfa kapanana dek durur. */
  private readonly written = new Map<string, Uint8Array>();
  private samples?: Record<string, string>;

  constructor(host: HTMLElement) {
    const { screen, keypad } = this;
    const hint = el("p", { id: "terminal-hint" },
      el("span", { class: "for-keys" }, "Tab ile terminalden çıkarsın. Ctrl-C programı durdurur, Ctrl-D girdiyi bitirir."),
      el("span", { class: "for-touch" }, "Yanıtını kutuya yaz. Telefonu yan çevirirsen yazı büyür."));
    host.append(el("div", { class: "terminal-box" },
      screen.element, keypad.element, el("div", { class: "terminal-foot" }, hint, screen.zoom), this.alert, this.spoken));
    screen.open(hint.id);
    screen.element.addEventListener("click", () => {
      if (matchMedia("(pointer: coarse)").matches) keypad.invite();
    });
  }

  /** Düz yazı yazar; içindeki denetim kodları işlemez. */
  print(text: string): void {
    this.speak(text);
    void this.screen.write(plain(text).replaceAll("\n", "\r\n"));
  }

  /** Programı temiz bir ekranda çalıştırır. Hata çıktısının sonunu da verir: çökme oradan açıklanır. */
  async run(wasm: Uint8Array | WebAssembly.Module, args: string[], o: RunOptions): Promise<Exit & { stderr: string }> {
    const { screen, keypad } = this;
    const seconds = o.seconds ?? 15;
    const command = joinArgs(["go", "run", o.name, ...args]);
    this.alert.hidden = true;
    this.spoken.replaceChildren();
    await screen.write("\x1bc\x1b[?25h");
    this.remark(`$ ${command}`);
    if (/ --?(sun\b|kaynak[= ]http)/.test(command)) this.remark("Tarayıcıdaki programlar ağa açılamaz; bunu kendi bilgisayarında dene.");

    const homeFiles = loadHome();
    this.samples ??= await fetchSamples(o.signal);
    const decoders = { 1: new TextDecoder(), 2: new TextDecoder() };
    let raw = false, stderr = "";
    const process = spawn(wasm, {
      argv: [o.name, ...args],
      env: { TERM: "xterm-256color", COLORTERM: "truecolor", LANG: "tr_TR.UTF-8", HOME: home },
      cwd: root,
      files: { ...this.samples, ...Object.fromEntries(this.written), ...homeFiles },
      terminal: { ...size, clipboard, setRaw: (on) => keypad.setRaw((raw = on)) },
      timeLimit: seconds * 1000,
      outputLimit: 1 << 20,
      signal: o.signal,
      output: (bytes, fd) => {
        const text = decoders[fd].decode(bytes, { stream: true });
        if (fd === 2) stderr = (stderr + text).slice(-mostStderr);
        if (!raw) this.speak(text);
        return screen.write(raw ? text : text.replaceAll("\n", "\r\n"));
      },
      changed: (path, bytes) => this.keep(path, bytes, homeFiles),
    });

    const send = (text: string) => process.write(encoder.encode(text));
    const line = new Line({ echo: (text) => void screen.write(text), send, interrupt: () => process.interrupt() });
    this.press = (keys) => (raw ? send(keys) : line.type(keys));
    keypad.enable(o.name);
    screen.focus();
    try {
      const exit = await process.done;
      await screen.tidy();
      this.remark(farewell(exit, seconds));
      return { ...exit, stderr };
    } finally {
      this.press = undefined;
      if (keypad.element.contains(document.activeElement)) screen.focus(); // kapanan kutuda odak kaybolurdu
      keypad.disable();
    }
  }

  /** Programın değil, terminalin sözü. */
  private remark(text: string): void {
    void this.screen.write("\x1b[90m");
    this.print(`${text}\n`);
    void this.screen.write("\x1b[0m");
  }

  private speak(text: string): void {
    if (this.unspoken === "" && text !== "") {
      setTimeout(() => {
        this.spoken.append(el("div", {}, plain(this.unspoken)));
        this.unspoken = "";
        if (this.spoken.childElementCount > 20) this.spoken.firstElementChild?.remove();
      }, 300);
    }
    this.unspoken = (this.unspoken + text).slice(-2000);
  }

  /** known, ev klasörünün bu programın bildiği hâlidir. */
  private keep(path: string, bytes: Uint8Array | undefined, known: Record<string, string>): void {
    if (path.startsWith(`${home}/`)) {
      const text = bytes && new TextDecoder().decode(bytes);
      this.alert.hidden = saveHome(path, known[path] ?? "", text);
      if (this.alert.hidden) known[path] = text ?? "";
      this.alert.textContent = "Tarayıcının deposu dolu ya da kapalı; programın kaydettikleri (puanların gibi) saklanamadı.";
    } else if (bytes) {
      this.written.set(path, bytes);
    } else {
      this.written.delete(path);
    }
  }
}

function plain(text: string): string {
  return text.replace(escapeSequence, "").replace(/[^\P{Cc}\n\t]/gu, "");
}

async function clipboard(text: string | null): Promise<string> {
  if (text === null) return navigator.clipboard.readText();
  await navigator.clipboard.writeText(text);
  return "";
}

/** Örnek dosyalar inmezse de program çalışır; onları arayan, bulamadığını kendisi söyler. */
async function fetchSamples(signal: AbortSignal): Promise<Record<string, string> | undefined> {
  try {
    const samples = (await (await fetch(siteURL("oyunlar/ornekler.json"), { signal })).json()) as Record<string, string>;
    return Object.fromEntries(Object.entries(samples).map(([path, text]) => [`${root}/${path}`, text]));
  } catch {
    return undefined;
  }
}

function farewell({ code, stop }: Exit, seconds: number): string {
  switch (stop) {
    case "stopped": return "Program durduruldu.";
    case "time": return `Süre doldu: program ${seconds} saniyedir hiç beklemeden çalışıyordu, durduruldu.\nSonsuz bir döngüye girmiş olabilir.`;
    case "memory": return "Program çok fazla bellek istedi, durduruldu.";
    case "flood": return "Program çok fazla çıktı yazdı, durduruldu.";
    case undefined: return code === 0 ? "Program bitti." : `Program ${code} koduyla bitti.`;
  }
}
