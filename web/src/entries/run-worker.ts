// Tek bir programı çalıştıran worker. Sayfadaki ucu machine/process.ts'tir.
import { Disk } from "../machine/disk.ts";
import { OutOfMemory, runGo, type Tty } from "../machine/go.ts";
import { batch, type FromWorker, type Size, type Start, type ToWorker } from "../machine/messages.ts";

// fetch yokken net/http, Go'nun bellekteki ağını kullanır: httptest çalışır, dışarıya istek gitmez.
Reflect.set(globalThis, "fetch", undefined);

const send = (message: FromWorker) => postMessage(message);

const typed: Uint8Array[] = [];
let inputClosed = false;
let wakeReader: (() => void) | undefined;

async function stdin(): Promise<Uint8Array> {
  while (typed.length === 0 && !inputClosed) await new Promise<void>((wake) => (wakeReader = wake));
  return typed.shift() ?? new Uint8Array();
}

// Her yazı hemen yola çıkar, çünkü ardından sonsuz bir döngü gelebilir. Sayfa geride kalırsa program bekler.
let unshown = 0;
const writers: (() => void)[] = [];
// println bekletilemez; sayfayı boğmasın diye bu kadar parçadan sonra program durdurulur.
const mostUnshown = 20_000;

function output(fd: 1 | 2, bytes: Uint8Array): Promise<void> | undefined {
  if (unshown > mostUnshown) return;
  send(++unshown > mostUnshown ? { type: "exit", code: 137, stop: "flood" } : { type: "output", fd, bytes });
  if (unshown >= 2 * batch) return new Promise((wake) => writers.push(wake));
}

let terminal: Tty | undefined;
const clipboardAnswers: ((answer: string | null) => void)[] = [];

function newTerminal(size: Size): Tty {
  return {
    ...size,
    raw: false,
    setRaw(raw) {
      this.raw = raw;
      send({ type: "raw", raw });
    },
    clipboard(text, done) {
      this.waiting = true;
      clipboardAnswers.push((answer) => {
        this.waiting = clipboardAnswers.length > 0;
        done(answer);
      });
      send({ type: "clipboard", text });
    },
  };
}

/** Program ara sıra durup bekliyorsa sayfaya haber verir; hesaba dalmış bir worker'ın saati zaten çalmaz. */
function reportRests(): (resting: boolean) => void {
  let now = false, lately = false;
  setInterval(() => {
    if (lately) send({ type: "rested" });
    lately = now;
  }, 100);
  return (resting) => {
    now = resting;
    lately ||= resting;
  };
}

async function run({ wasm, argv, env, files, cwd, size, memoryLimit, reportsChanges }: Start): Promise<number> {
  const disk = new Disk(256 << 20);
  for (const [path, data] of Object.entries(files)) disk.set(path, typeof data === "string" ? new TextEncoder().encode(data) : data);
  terminal = size && newTerminal(size);
  const module = wasm instanceof Uint8Array ? await WebAssembly.compile(wasm as Uint8Array<ArrayBuffer>) : wasm;
  send({ type: "started" });
  return runGo(module, {
    argv, env, disk, cwd, stdin, terminal, memoryLimit, deadlocks: true,
    stdout: (bytes) => output(1, bytes),
    stderr: (bytes) => output(2, bytes),
    resting: terminal && reportRests(),
    changed: reportsChanges ? (path) => send({ type: "changed", path, bytes: disk.get(path) }) : undefined,
  });
}

function failed(error: unknown): FromWorker {
  if (error instanceof OutOfMemory) return { type: "exit", code: 137, stop: "memory" };
  const reason = error instanceof Error ? error.message : String(error);
  if (reason.includes("command line")) return { type: "error", message: "Bayraklar çok uzun: hepsi birlikte 8 KB'ı geçemez." };
  return { type: "error", message: `Program çalıştırılamadı: ${reason}` };
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  switch (data.type) {
    case "start":
      run(data).then((code) => send({ type: "exit", code }), (error: unknown) => send(failed(error)));
      break;
    case "input":
      typed.push(data.bytes);
      wakeReader?.();
      break;
    case "close":
      inputClosed = true;
      wakeReader?.();
      break;
    case "shown":
      unshown -= batch;
      for (const wake of writers.splice(0)) wake();
      break;
    case "clipboard":
      clipboardAnswers.shift()?.(data.answer);
      break;
    case "interrupt":
      send(terminal?.interrupt?.() ? { type: "caught" } : { type: "exit", code: 130, stop: "stopped" });
  }
};
