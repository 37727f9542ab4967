// Derlenmiş bir test programını, sınırları içinde çalıştırır.
import { spawn, type Exit } from "../machine/process.ts";
import type { Files } from "../types.ts";
import { root } from "./hakem.ts";
import { isMessage, Relay } from "./relay.ts";

export interface TestRun {
  dir: string;
  tests: string[];
  args: string[];
  /** Milisaniye. */
  timeLimit: number;
}

export type Ending = Exit & { output: string };

// Defterin sınırı da kabaca 200.000 satırdır; burada yazmak yavaş olduğu için süre ondan önce dolardı.
const mostBytes = 4 << 20;
const mostWrites = 50_000;
// Bir programın denetimine uzun süre tanınır ama denetim o sırada hep konuşur; susmuşsa bir döngüde kalmıştır.
const longestSilence = 15_000;

export async function runTests(program: WebAssembly.Module, run: TestRun, files: Files, signal: AbortSignal): Promise<Ending> {
  signal.throwIfAborted();
  const life = new AbortController();
  const end = () => life.abort();
  signal.addEventListener("abort", end);
  const decoder = new TextDecoder();
  let output = "", writes = 0, failure: Error | undefined, stop: Exit["stop"], silence: ReturnType<typeof setTimeout> | undefined;
  const stopFor = (reason: Exit["stop"]) => {
    stop = reason;
    end();
  };
  const relay = new Relay(program, life.signal, (bytes) => tests.write(bytes), (error) => {
    failure = error;
    end();
  });
  const tests = spawn(program, {
    argv: ["test", ...run.args],
    env: { GOGILLER_CAGRI: "1" },
    cwd: `${root}/${run.dir}`,
    files: Object.fromEntries(Object.entries(files).map(([name, text]) => [`${root}/${name}`, text])),
    timeLimit: run.timeLimit,
    outputLimit: mostBytes,
    signal: life.signal,
    output(bytes, fd) {
      clearTimeout(silence);
      silence = setTimeout(stopFor, longestSilence, "time");
      if (isMessage(bytes, fd)) relay.hear(bytes);
      else if (++writes > mostWrites) stopFor("flood");
      else output += decoder.decode(bytes, { stream: true });
    },
  });
  try {
    const exit = await tests.done;
    signal.throwIfAborted();
    if (failure) throw failure;
    return { code: exit.code, stop: stop ?? exit.stop, output };
  } finally {
    end();
    clearTimeout(silence);
    signal.removeEventListener("abort", end);
  }
}
