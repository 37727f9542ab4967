// Hakem programıyla konuşur. İlk soruda indirilir ve açık kalır; kütüphanelerin türlerini her seferinde okumaz.
import { download, type Packed } from "../machine/download.ts";
import { spawn } from "../machine/process.ts";
import { siteURL } from "../site.ts";
import type { Control } from "../types.ts";

/** Derleyici, deponun kökünü programlara bu adla yazar. */
export const root = "/gogiller";

class Judge {
  private readonly life = new AbortController();
  private readonly process;
  private readonly ended: Promise<Error>;
  private listener?: { resolve(line: string): void; reject(error: Error): void };

  constructor(module: WebAssembly.Module) {
    const decoder = new TextDecoder();
    const text = { 1: "", 2: "" };
    this.process = spawn(module, {
      argv: ["hakem", root],
      signal: this.life.signal,
      output: (bytes, fd) => {
        text[fd] += decoder.decode(bytes, { stream: true });
        if (!text[1].endsWith("\n")) return;
        this.listener?.resolve(text[1]);
        text[1] = "";
      },
    });
    this.ended = this.process.done.then(
      ({ stop }) => new Error(`Sınama yarıda kaldı: ${stop === "memory" ? "bellek yetmedi" : text[2].split("\n")[0]}. Yeniden dene.`),
      (error: Error) => error,
    );
    void this.ended.then((error) => {
      this.life.abort(error);
      this.listener?.reject(error);
    });
  }

  get alive(): boolean {
    return !this.life.signal.aborted;
  }

  /** Bir satır yazar, hakemin sıradaki satırını verir. */
  async exchange(message: unknown): Promise<unknown> {
    this.life.signal.throwIfAborted();
    this.process.write(new TextEncoder().encode(`${JSON.stringify(message)}\n`));
    return JSON.parse(await new Promise<string>((resolve, reject) => (this.listener = { resolve, reject })));
  }

  stop(): void {
    this.life.abort();
  }
}

let module: WebAssembly.Module | undefined;
let judge: Judge | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function load(c: Control): Promise<WebAssembly.Module> {
  const index = await fetch(siteURL("hakem/dizin.json"), { signal: c.signal, cache: "no-cache" })
    .then((response) => response.json() as Promise<Packed>)
    .catch((cause: unknown) => {
      throw new Error("Defter indirilemedi. Bağlantını denetleyip yeniden dene.", { cause });
    });
  const [wasm] = await download([index], "Defter indiriliyor", c);
  return WebAssembly.compile(wasm!);
}

/** Soruları sırayla sorar. Hakem yanıt vermeden önce bir şey isterse onu serve karşılar. */
export function ask<Answer>(question: object, c: Control, serve?: (request: never) => Promise<unknown>): Promise<Answer> {
  const stop = () => judge?.stop();
  const result = queue.then(async () => {
    c.signal.throwIfAborted();
    c.signal.addEventListener("abort", stop);
    try {
      module ??= await load(c);
      c.signal.throwIfAborted();
      if (!judge?.alive) judge = new Judge(module);
      for (let message: unknown = question; ; ) {
        const reply = (await judge.exchange(message)) as { answer?: Answer };
        if (reply.answer) return reply.answer;
        message = await serve?.(reply as never);
      }
    } catch (error) {
      stop(); // konuşma yarıda kaldı; sonraki soru yeni bir hakem açar
      c.signal.throwIfAborted();
      throw error;
    } finally {
      c.signal.removeEventListener("abort", stop);
    }
  });
  queue = result.catch(() => undefined);
  return result;
}
