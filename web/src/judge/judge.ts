// Kararın sayfadaki ucu.
import type { Control, Files, Finding, Task, Verdict, Workspace } from "../types.ts";

/** Bir hatanın Türkçe anlatımı ve kodda işaretlenecek yerleri. */
export interface Explanation {
  text: string;
  findings: Finding[];
}

function ask<T>(question: unknown, c: Control): Promise<T> {
  c.signal.throwIfAborted();
  return Promise.reject(new Error("Hakem hazır değil.", { cause: question }));
}

export function check(task: Task, w: Workspace, files: Files, c: Control): Promise<Verdict> {
  return ask({ task, w, files }, c);
}

export function format(source: string, c: Control): Promise<{ source: string } | Explanation> {
  return ask({ source }, c);
}

export function explainBuild(output: string, w: Workspace, files: Files, c: Control): Promise<Explanation> {
  return ask({ output, w, files }, c);
}

export function explainCrash(stderr: string, w: Workspace, files: Files, c: Control): Promise<Explanation> {
  return ask({ stderr, w, files }, c);
}

export function touched(task: Task, w: Workspace, files: Files): boolean {
  return files[task.file] !== w.files[task.file];
}
