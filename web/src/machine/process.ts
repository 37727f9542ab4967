// Bir Go programını kendi worker'ında başlatır. Sonsuz döngüyü durdurmanın tek yolu worker'ı bitirmektir.
import { siteURL } from "../site.ts";
import { batch, type FromWorker, type Size, type Stop, type ToWorker } from "./messages.ts";

export interface Exit {
  code: number;
  stop?: Stop;
}

export interface SpawnOptions {
  /** İlki programın adıdır. */
  argv: string[];
  env?: Record<string, string>;
  /** Programın diskinde hazır bulacağı dosyalar, tam yollarıyla. /tmp ve cwd hep vardır. */
  files?: Record<string, Uint8Array | string>;
  cwd?: string;
  /** Yoksa program borulara bağlıdır. */
  terminal?: Size & { setRaw(raw: boolean): void; clipboard(text: string | null): Promise<string> };
  /** Milisaniye ve bayt. Terminalde ikisi de program her girdi ya da saat bekleyişinde baştan sayılır. */
  timeLimit?: number;
  outputLimit?: number;
  /** Bayt; verilmezse 768 MB. */
  memoryLimit?: number;
  signal: AbortSignal;
  /** Bir Promise dönerse program, o bitene dek ancak biraz daha yazabilir. */
  output(bytes: Uint8Array, fd: 1 | 2): unknown;
  /** Program bir dosyayı yazdı ya da (bytes yoksa) sildi. */
  changed?: (path: string, bytes?: Uint8Array) => void;
}

export interface Process {
  /** Boş bir parça Ctrl-D gibidir: o okuma girdinin bittiğini görür, sonraki yine bekler. */
  write(bytes: Uint8Array): void;
  closeInput(): void;
  /** Ctrl-C: sinyali karşılamayan program durur. */
  interrupt(): void;
  /** Yalnızca program hiç çalıştırılamazsa reddedilir. */
  done: Promise<Exit>;
}

const tick = 250;
const killed = 137;

export function spawn(wasm: Uint8Array | WebAssembly.Module, o: SpawnOptions): Process {
  const worker = new Worker(siteURL("betik/run-worker.js"), { type: "module" });
  const send = (message: ToWorker) => worker.postMessage(message);
  let uncaught = Infinity; // Ctrl-C'ye yanıt için kalan süre

  const done = new Promise<Exit>((resolve, reject) => {
    let started = false, busy = 0, written = 0, pieces = 0;
    const end = (result: Exit | Error) => {
      worker.onmessage = null;
      worker.terminate();
      clearInterval(clock);
      o.signal.removeEventListener("abort", abort);
      if (result instanceof Error) reject(result);
      else resolve(result);
    };
    const abort = () => end({ code: killed, stop: "stopped" });
    // Saate bakmak yerine tık sayarız: telefon uykudayken geçen süre programa yazılmasın.
    const clock = setInterval(() => {
      if ((uncaught -= tick) < 0) abort();
      else if (started && (busy += tick) > (o.timeLimit ?? Infinity)) end({ code: killed, stop: "time" });
    }, tick);

    const show = (bytes: Uint8Array, fd: 1 | 2) => {
      const room = (o.outputLimit ?? Infinity) - written;
      const shown = o.output(bytes.subarray(0, room), fd);
      written += bytes.length;
      if (bytes.length > room) end({ code: killed, stop: "flood" });
      else if (++pieces % batch === 0) void Promise.resolve(shown).then(() => send({ type: "shown" }));
    };

    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      switch (data.type) {
        case "started": started = true; break;
        case "rested": busy = written = 0; break;
        case "caught": uncaught = Infinity; break;
        case "output": show(data.bytes, data.fd); break;
        case "raw": o.terminal?.setRaw(data.raw); break;
        case "changed": o.changed?.(data.path, data.bytes); break;
        case "clipboard":
          void o.terminal?.clipboard(data.text).catch(() => null).then((answer) => send({ type: "clipboard", answer }));
          break;
        case "exit": end(data.stop ? { code: data.code, stop: data.stop } : { code: data.code }); break;
        case "error": end(new Error(data.message)); break;
      }
    };
    worker.onerror = (event) => {
      event.preventDefault();
      end(new Error("Program başlatılamadı. Bağlantını denetleyip yeniden dene."));
    };
    o.signal.addEventListener("abort", abort);
    if (o.signal.aborted) abort();
  });

  send({
    type: "start", wasm, argv: o.argv, env: o.env ?? {}, files: o.files ?? {}, cwd: o.cwd ?? "/",
    size: o.terminal && { columns: o.terminal.columns, rows: o.terminal.rows },
    memoryLimit: o.memoryLimit ?? 768 << 20, reportsChanges: o.changed !== undefined,
  });
  return {
    write: (bytes) => send({ type: "input", bytes }),
    closeInput: () => send({ type: "close" }),
    interrupt() {
      uncaught = Math.min(uncaught, 4 * tick);
      send({ type: "interrupt" });
    },
    done,
  };
}
