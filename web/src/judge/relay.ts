// "Kendin yaz" denetimi, programı ayrı bir süreçte oynar. Tarayıcıda o süreci onun adına sayfa başlatır
// ve ikisinin arasında aracılık eder. Öbür uç tools/site/_yedek/player/launch.go'dur.
import { spawn, type Process } from "../machine/process.ts";

const mark = "\x17";
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Yazının okura değil, aracıya olduğunu söyler. */
export function isMessage(bytes: Uint8Array, fd: number): boolean {
  return fd === 2 && bytes[0] === mark.charCodeAt(0) && bytes.at(-1) === 10;
}

const toHex = (field: Uint8Array | string) =>
  Array.from(typeof field === "string" ? encoder.encode(field) : field, (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (word: string) => Uint8Array.from(word.match(/../g) ?? [], (pair) => parseInt(pair, 16));

export class Relay {
  /** Sıradaki programın klasöründe bulacağı dosyalar. */
  private files: Record<string, Uint8Array> = {};
  private running?: { process: Process; life: AbortController };

  constructor(
    private readonly program: WebAssembly.Module,
    ended: AbortSignal,
    private readonly write: (bytes: Uint8Array) => void,
    private readonly fail: (error: Error) => void,
  ) {
    ended.addEventListener("abort", () => this.running?.life.abort());
  }

  hear(message: Uint8Array): void {
    const [verb, ...words] = decoder.decode(message.subarray(1, -1)).split(" ");
    const [first = new Uint8Array(), ...rest] = words.map(fromHex);
    switch (verb) {
      case "file": this.files[decoder.decode(first)] = rest[0] ?? new Uint8Array(); break;
      case "start": this.start(decoder.decode(first), rest.map((arg) => decoder.decode(arg))); break;
      case "input": this.running?.process.write(first); break;
      case "close": this.running?.process.closeInput(); break;
      case "kill": this.running?.life.abort(); break;
    }
  }

  private tell(verb: string, ...fields: (Uint8Array | string)[]): void {
    this.write(encoder.encode(`${[mark + verb, ...fields.map(toHex)].join(" ")}\n`));
  }

  private start(cwd: string, args: string[]): void {
    this.running?.life.abort();
    const life = new AbortController();
    const process = spawn(this.program, {
      argv: ["program", ...args],
      env: { GOGILLER_PROGRAM: "1" },
      cwd,
      files: this.files,
      outputLimit: 2 << 20, // denetim 1 MB'tan sonra okumayı bırakır
      signal: life.signal,
      output: (bytes, fd) => (isMessage(bytes, fd) ? this.tell("ready") : this.tell("output", bytes)),
      changed: (path, bytes) => (bytes ? this.tell("file", path, bytes) : this.tell("removed", path)),
    });
    this.files = {};
    this.running = { process, life };
    process.done.then(({ code, stop }) => {
      if (stop === "memory") this.tell("output", "\nbellek sınırı aşıldı: 512 MB\n");
      this.tell("exit", String(code));
    }, this.fail);
  }
}
