// Sayfa (process.ts) ile programın worker'ı (entries/run-worker.ts) arasında gidip gelenler.

export type Stop = "time" | "memory" | "flood" | "stopped";

export interface Size {
  columns: number;
  rows: number;
}

export interface Start {
  type: "start";
  wasm: Uint8Array | WebAssembly.Module;
  argv: string[];
  env: Record<string, string>;
  files: Record<string, Uint8Array | string>;
  cwd: string;
  size?: Size;
  memoryLimit: number;
  reportsChanges: boolean;
}

export type ToWorker =
  | Start
  | { type: "input"; bytes: Uint8Array }
  | { type: "close" | "shown" | "interrupt" }
  | { type: "clipboard"; answer: string | null };

export type FromWorker =
  | { type: "started" | "rested" | "caught" }
  | { type: "output"; fd: 1 | 2; bytes: Uint8Array }
  | { type: "raw"; raw: boolean }
  | { type: "clipboard"; text: string | null }
  | { type: "changed"; path: string; bytes?: Uint8Array }
  | { type: "exit"; code: number; stop?: Stop }
  | { type: "error"; message: string };

/** Sayfa, gösterdiği her bu kadar parça için bir "shown" yollar. */
export const batch = 64;
