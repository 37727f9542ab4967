// Terminalin ekranı: sayfaya sığdırılmış, programın sayfaya dokunamadığı 80×24 bir xterm.js.
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { Terminal as Xterm } from "@xterm/xterm";
import { el } from "../write/dom.ts";

export const size = { columns: 80, rows: 24 };

// Oyunların renkleri koyu zemine göre seçilmiştir; ekran açık temada da koyu kalır.
const theme = {
  background: "#12161b", foreground: "#e4e2dc", cursor: "#e4e2dc", selectionBackground: "#3d5a73",
  black: "#12161b", red: "#ff7b72", green: "#7ed491", yellow: "#f0c862", blue: "#6cb0ff", magenta: "#dc9cf2", cyan: "#62d0dc", white: "#d5d3cd",
  brightBlack: "#8b949e", brightRed: "#ffa198", brightGreen: "#a2ecb0", brightYellow: "#ffe08f", brightBlue: "#9ccaff",
  brightMagenta: "#f0b8ff", brightCyan: "#93e8f0", brightWhite: "#ffffff",
};

/** Piksel olarak yazı boyları. */
const largest = 16, readable = 13;

export class Screen {
  private readonly xterm = new Xterm({ cols: size.columns, rows: size.rows, scrollback: 2000, theme, allowProposedApi: true });
  readonly element = el("div", { class: "terminal-screen" });
  /** Dar ekranda yazıyı büyütür; ekran o zaman yana kayar. */
  readonly zoom = el("button", { type: "button", class: "button", "aria-pressed": "false", hidden: "" }, "Büyüt");
  private zoomed = false;
  private readonly waiting: string[] = [];
  private shown = Promise.resolve();

  constructor(private readonly onKeys: (keys: string) => void) {}

  /** element sayfaya eklendikten sonra çağrılır; xterm harflerini ancak orada ölçebilir. */
  open(describedBy: string): void {
    const { xterm } = this;
    Xterm.strings.promptLabel = "Terminal";
    xterm.options.fontFamily = getComputedStyle(this.element).fontFamily;
    xterm.loadAddon(new Unicode11Addon());
    xterm.unicode.activeVersion = "11"; // emojiler iki hücre tutsun
    xterm.open(this.element);
    xterm.textarea?.setAttribute("aria-describedby", describedBy);
    xterm.textarea?.setAttribute("inputmode", "none"); // karta dokununca telefonun klavyesi açılmasın
    xterm.onData(this.onKeys);
    xterm.attachCustomKeyEventHandler((event) => !this.belongsToBrowser(event));
    xterm.attachCustomWheelEventHandler(() => !this.isFull); // xterm tekerleği ok tuşuna çevirirdi
    this.restrain();
    this.scrollByTouch();
    this.zoom.addEventListener("click", () => {
      this.zoomed = !this.zoomed;
      this.zoom.setAttribute("aria-pressed", String(this.zoomed));
      this.fit();
    });
    this.fit();
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(this.element);
  }

  /** Program yedek ekrana geçmiş mi? */
  get isFull(): boolean {
    return this.xterm.buffer.active.type === "alternate";
  }

  write(text: string): Promise<void> {
    // xterm bir parçayı işlerken gelenler birleşir: binlerce küçük yazı, tek bir büyük yazıdan çok daha pahalıdır.
    if (this.waiting.push(text) === 1) {
      this.shown = this.shown.then(() => new Promise((done) => this.xterm.write(this.waiting.splice(0).join(""), done)));
    }
    return this.shown;
  }

  focus(): void {
    this.xterm.focus();
  }

  /** Yarıda kesilen programın açık bıraktığı kipleri kapatır ve imleci boş bir satıra getirir. */
  async tidy(): Promise<void> {
    await this.write("\x18"); // yarım kalmış bir kaçış dizisi sonraki yazıyı yutmasın
    await this.write(`${this.isFull ? "\x1b[?1049l" : ""}\x1b[?1000l\x1b[!p\x1b[?25l`);
    if (this.xterm.buffer.active.cursorX > 0) await this.write("\r\n");
    this.xterm.scrollToBottom();
  }

  private fit(): void {
    const { element, xterm } = this;
    const style = getComputedStyle(element);
    const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    if (room <= 0) return; // gizliyken ölçülemez
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    if (!ruler) return;
    ruler.font = `100px ${style.fontFamily}`;
    const letter = ruler.measureText("W").width / 100;
    const fitting = Math.min(largest, Math.floor((10 * room) / (size.columns * letter)) / 10);
    this.zoom.hidden = fitting >= readable;
    xterm.options.fontSize = this.zoomed ? Math.max(fitting, readable) : fitting;
  }

  /** Tab terminalden çıkarır; kopyalamak, yapıştırmak ve sayfayı yenilemek de her yerdeki gibi çalışır. */
  private belongsToBrowser({ key, ctrlKey, altKey }: KeyboardEvent): boolean {
    if (key === "Tab" || /^F\d+$/.test(key)) return true;
    if (!ctrlKey || altKey) return false; // Windows'ta AltGr, Ctrl ile Alt'tır
    return key.toLowerCase() === "c" ? this.xterm.hasSelection() : !/^[du]$/i.test(key);
  }

  private restrain(): void {
    const { parser } = this.xterm;
    // Başlık, bağlantı, renk tablosu ve pano kodları hiçbir şey yapmaz.
    for (const code of [0, 1, 2, 4, 8, 10, 11, 12, 52]) parser.registerOscHandler(code, () => true);
    // xterm bu komutları istenen sayıda yineler; milyarlık bir sayı sayfayı dondururdu.
    for (const final of "bILMSTZ") parser.registerCsiHandler({ final }, ([count]) => Number(count) > 200);
  }

  /** xterm parmakla kaymaz. Eski satırlar bitince hareket sayfaya kalır. */
  private scrollByTouch(): void {
    const { element, xterm } = this;
    let last = { clientX: 0, clientY: 0 };
    element.addEventListener("touchstart", ({ touches }) => (last = touches[0] ?? last), { passive: true });
    element.addEventListener("touchmove", (event) => {
      const [finger, second] = event.touches;
      if (!finger || second) return;
      const up = last.clientY - finger.clientY;
      const { viewportY, baseY } = xterm.buffer.active;
      if (Math.abs(last.clientX - finger.clientX) > Math.abs(up) || viewportY === (up < 0 ? 0 : baseY)) return;
      if (event.cancelable) event.preventDefault();
      const lines = Math.trunc((up * size.rows) / element.clientHeight);
      if (lines === 0) return;
      xterm.scrollLines(lines);
      last = finger;
    }, { passive: false });
  }
}
