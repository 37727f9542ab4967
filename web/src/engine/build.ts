// Derlemenin sayfadaki ucu. İş, derleyiciyi bellekte tutan uzun ömürlü bir worker'da yapılır.
import { siteURL } from "../site.ts";
import type { Build, Control, Files, Workspace } from "../types.ts";

/** Worker'a verilen iş; tests yoksa program derlenir. */
export interface Order {
  workspace: Workspace;
  files: Files;
  tests?: string[];
}

export type Reply = { what: string; fraction?: number } | { build: Build } | { error: string };

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** w.dir'deki programı derler. files, çalışma alanının şu anki bütün dosyalarıdır. */
export function buildProgram(w: Workspace, files: Files, c: Control): Promise<Build> {
  return enqueue({ workspace: w, files }, c);
}

/** w.dir'deki paketi, tests'in andığı _test.go dosyalarıyla (yolları ya da yalnızca adları) bir test programına derler. */
export function buildTests(w: Workspace, files: Files, tests: string[], c: Control): Promise<Build> {
  return enqueue({ workspace: w, files, tests }, c);
}

function enqueue(order: Order, c: Control): Promise<Build> {
  const result = queue.then(() => send(order, c));
  queue = result.catch(() => undefined);
  return result;
}

function send(order: Order, { signal, progress }: Control): Promise<Build> {
  signal.throwIfAborted();
  const builder = (worker ??= new Worker(siteURL("betik/build-worker.js"), { type: "module" }));
  const finished = new AbortController();
  const untilFinished = { signal: finished.signal };
  return new Promise<Build>((resolve, reject) => {
    // Derleyici yarıda kesilemez; ancak worker'ıyla birlikte durur. Sonraki iş yenisini açar.
    const abandon = (reason: Error) => {
      builder.terminate();
      worker = undefined;
      reject(reason);
    };
    signal.addEventListener("abort", () => { abandon(signal.reason as Error); }, untilFinished);
    builder.addEventListener("error", () => { abandon(new Error("Derleyici başlatılamadı. Bağlantını denetleyip yeniden dene.")); }, untilFinished);
    builder.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("build" in data) resolve(data.build);
      else if ("error" in data) abandon(new Error(data.error));
      else progress(data.what, data.fraction);
    }, untilFinished);
    builder.postMessage(order);
  }).finally(() => { finished.abort(); });
}
