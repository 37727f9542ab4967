// Kararın sayfadaki ucu. Kararı ve Türkçesini defterin paketleri verir (tools/site/hakem); burada yalnızca iş görülür.
import { buildTests, exportData } from "../engine/build.ts";
import type { Control, Files, Finding, Task, Verdict, Workspace } from "../types.ts";
import { ask } from "./hakem.ts";
import { runTests, type Ending, type TestRun } from "./run.ts";

/** Bir hatanın Türkçe anlatımı ve kodda işaretlenecek yerleri. */
export interface Explanation {
  text: string;
  findings: Finding[];
}

/** Hakemin, karar verebilmek için sayfadan istedikleri. */
type Request = { imports: string[] } | { test: TestRun };

export function check(task: Task, w: Workspace, files: Files, c: Control): Promise<Verdict> {
  if (task.needsMachine) return Promise.reject(new Error(task.needsMachine));
  // Bir test çökünce hakem aynı programı onsuz yeniden çalıştırır.
  const programs = new Map<string, WebAssembly.Module>();

  async function test(run: TestRun): Promise<Ending | { build: string }> {
    let program = programs.get(run.dir);
    if (!program) {
      const build = await buildTests({ ...w, dir: run.dir }, files, run.tests, c);
      if ("output" in build) return { build: build.output };
      programs.set(run.dir, (program = await WebAssembly.compile(build.wasm)));
    }
    c.progress("Sınanıyor");
    return runTests(program, run, files, c.signal);
  }

  async function types(imports: string[]): Promise<Record<string, string>> {
    const importer = `package vet\n${imports.map((path) => `import _ ${JSON.stringify(path)}\n`).join("")}`;
    const exports = await exportData(w, { [`${w.dir}/vet.go`]: importer }, c);
    return Object.fromEntries(Object.entries(exports).map(([path, bytes]) => [path, base64(bytes)]));
  }

  return ask({ ask: "check", task, bench: w, files }, c, (request: Request) => ("test" in request ? test(request.test) : types(request.imports)));
}

/** gofmt. Dosyanın adı bilinmediği için bulguların file alanı boştur. */
export function format(source: string, c: Control): Promise<{ source: string } | Explanation> {
  return ask<Explanation & { source?: string }>({ ask: "format", text: source }, c).then((a) => (a.source === undefined ? a : { source: a.source }));
}

/** source'ta yalnızca bu alıştırmayı, `defter sifirla` gibi başlangıcına döndürür. */
export async function resetExercise(task: Task, w: Workspace, source: string, c: Control): Promise<string> {
  return (await ask<{ source: string }>({ ask: "reset", task, bench: w, text: source }, c)).source;
}

/** Derleyicinin ilk iletisini anlatır, hepsini işaretler. */
export function explainBuild(output: string, w: Workspace, files: Files, c: Control): Promise<Explanation> {
  return ask({ ask: "build", text: output, bench: w, files }, c);
}

/** stderr'de bir çökme dökümü yoksa text boştur. */
export function explainCrash(stderr: string, w: Workspace, files: Files, c: Control): Promise<Explanation> {
  return ask({ ask: "crash", text: stderr, bench: w, files }, c);
}

function base64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}
