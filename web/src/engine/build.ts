// Derlemenin sayfadaki ucu. İş, derleyiciyi bellekte tutan uzun ömürlü bir worker'da yapılır.
import { siteURL } from "../site.ts";
import type { Build, Control, Files, Workspace } from "../types.ts";

/** İmport yolundan, o paketin yalnızca tür bilgisini taşıyan arşivine. */
export type ExportData = Record<string, Uint8Array>;

/** Worker'ın yapabildiği işler ve sonuçları. */
interface Results {
  program: Build;
  tests: Build;
  exports: ExportData;
}

export interface Order<Job extends keyof Results = keyof Results> {
  job: Job;
  workspace: Workspace;
  files: Files;
  tests: string[];
}

export type Reply<Job extends keyof Results = keyof Results> = { what: string; fraction?: number } | { result: Results[Job] } | { error: string };

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** w.dir'deki programı derler. files, çalışma alanının şu anki bütün dosyalarıdır. */
export function buildProgram(w: Workspace, files: Files, c: Control): Promise<Build> {
  return enqueue({ job: "program", workspace: w, files, tests: [] }, c);
}

/** w.dir'deki paketi, tests'in andığı _test.go dosyalarıyla (yolları ya da yalnızca adları) bir test programına derler. */
export function buildTests(w: Workspace, files: Files, tests: string[], c: Control): Promise<Build> {
  return enqueue({ job: "tests", workspace: w, files, tests }, c);
}

/** w.dir'deki Go dosyalarının (testler de) doğrudan import ettiği paketler; derlenemeyenler atlanır. go/importer bunları okur. */
export function exportData(w: Workspace, files: Files, c: Control): Promise<ExportData> {
  return enqueue({ job: "exports", workspace: w, files, tests: [] }, c);
}

function enqueue<Job extends keyof Results>(order: Order<Job>, c: Control): Promise<Results[Job]> {
  const result = queue.then(() => send(order, c));
  queue = result.catch(() => undefined);
  return result;
}

function send<Job extends keyof Results>(order: Order<Job>, { signal, progress }: Control): Promise<Results[Job]> {
  signal.throwIfAborted();
  const builder = (worker ??= new Worker(siteURL("betik/build-worker.js"), { type: "module" }));
  const finished = new AbortController();
  const untilFinished = { signal: finished.signal };
  return new Promise<Results[Job]>((resolve, reject) => {
    // Derleyici yarıda kesilemez; ancak worker'ıyla birlikte durur. Sonraki iş yenisini açar.
    const abandon = (reason: Error) => {
      builder.terminate();
      worker = undefined;
      reject(reason);
    };
    signal.addEventListener("abort", () => { abandon(signal.reason as Error); }, untilFinished);
    builder.addEventListener("error", () => { abandon(new Error("Derleyici başlatılamadı. Bağlantını denetleyip yeniden dene.")); }, untilFinished);
    builder.addEventListener("message", ({ data }: MessageEvent<Reply<Job>>) => {
      if ("result" in data) resolve(data.result);
      else if ("error" in data) abandon(new Error(data.error));
      else progress(data.what, data.fraction);
    }, untilFinished);
    builder.postMessage(order);
  }).finally(() => { finished.abort(); });
}
