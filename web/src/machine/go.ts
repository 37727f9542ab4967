// Bir Go programını bulunduğu worker'da çalıştırır. Program hesap yaparken worker başka iş göremez.
import { siteURL } from "../site.ts";
import { DiskError, type Disk } from "./disk.ts";
import { constants, fileCalls } from "./files.ts";

/** tools/site/_yedek altındaki yedeklerin konuştuğu terminal. */
export interface Tty {
  columns: number;
  rows: number;
  raw: boolean;
  /** Panonun yanıtı bekleniyor; program kilitlenmiş değil. */
  waiting?: boolean;
  setRaw(raw: boolean): void;
  /** text null ise panoyu okur, değilse yazar. İzin çıkmazsa yanıt null'dır. */
  clipboard(text: string | null, done: (answer: string | null) => void): void;
  /** os/signal kullanan program bunu doldurur; Ctrl-C'yi kendisi karşılayacaksa true döner. */
  interrupt?: () => boolean;
}

export interface GoOptions {
  /** İlki programın adıdır. */
  argv: string[];
  env: Record<string, string>;
  disk: Disk;
  cwd?: string;
  /** Baytlar artık alanındır. Bir Promise dönerse program, dolu bir boruya yazmış gibi onu bekler. */
  stdout: (bytes: Uint8Array) => unknown;
  stderr: (bytes: Uint8Array) => unknown;
  /** Girdinin sıradaki parçası; boş parça girdinin sonudur. */
  stdin?: () => Promise<Uint8Array>;
  terminal?: Tty;
  /** Bayt; aşılırsa runGo OutOfMemory fırlatır. */
  memoryLimit?: number;
  /** Program bir dosyayı yazıp kapatınca, silince ya da taşıyınca çağrılır. */
  changed?: (path: string) => void;
  /** Program girdi ya da saat beklemeye başlayınca true, yeniden çalışınca false ile çağrılır. */
  resting?: (resting: boolean) => void;
  /** Programı uyandırabilecek tek şey girdi ve saatse true ver: kilitlenen program, makinedeki gibi çöker. */
  deadlocks?: boolean;
}

export class OutOfMemory extends Error {
  constructor() {
    super("Program, tarayıcının verebileceğinden çok bellek istedi.");
  }
}

/** Go ile gelen wasm_exec.js'in sınıfı. */
interface Runtime {
  argv: string[];
  env: Record<string, string>;
  exit: (code: number) => void;
  importObject: { gojs: { "runtime.resetMemoryDataView": (sp: number) => void } };
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume: () => void;
  _pendingEvent: { id: number } | null;
  _scheduledTimeouts: Map<number, number>;
}

type Callback = (error: DiskError | null, result?: unknown) => void;

async function newRuntime(): Promise<Runtime> {
  const scope = globalThis as unknown as { Go: new () => Runtime };
  await import(siteURL("oyunlar/wasm_exec.js").href).catch((cause: unknown) => {
    throw new Error("Go'nun tarayıcıdaki parçası indirilemedi. Bağlantını denetleyip yeniden dene.", { cause });
  });
  return new scope.Go();
}

/** Programın çıkış kodunu verir. Aynı worker'da birkaç program birlikte çalışabilir. */
export async function runGo(module: WebAssembly.Module, o: GoOptions): Promise<number> {
  const go = await newRuntime();
  const { gojs } = go.importObject;
  const grown = gojs["runtime.resetMemoryDataView"];
  gojs["runtime.resetMemoryDataView"] = (sp) => {
    // Go yeni belleğe henüz dokunmadı; burada kesersek makine onu hiç vermemiş olur.
    if ((instance.exports.mem as WebAssembly.Memory).buffer.byteLength > (o.memoryLimit ?? Infinity)) throw new OutOfMemory();
    grown(sp);
  };
  const instance = await WebAssembly.instantiate(module, go.importObject);
  return new Promise((resolve, reject) => new Run(go, o, resolve, reject).start(instance));
}

class Run {
  private ended = false;
  /** Yanıtı yolda olan dosya çağrıları ve klavyeyi bekleyen okumalar. */
  private calls = 0;
  private reads = 0;
  private unread: Uint8Array = new Uint8Array();
  /** Çalışma zamanı (println, panic) her sözcüğü ayrı yazar; satır dolana dek burada birikir. */
  private line: number[] = [];
  private readonly files;
  private readonly globals;

  constructor(
    private readonly go: Runtime,
    private readonly o: GoOptions,
    private readonly resolve: (code: number) => void,
    private readonly reject: (error: unknown) => void,
  ) {
    this.files = fileCalls(o.disk, o.cwd ?? "/", o.terminal ? "terminal" : "pipe", o.changed);
    this.globals = { fs: this.nodeFS(), process: this.files.process, path: this.files.path, terminal: o.terminal };
  }

  start(instance: WebAssembly.Instance): void {
    const { go, o } = this;
    const resume = go._resume.bind(go);
    go.argv = o.argv;
    go.env = o.env;
    go.exit = (code) => this.end(() => this.resolve(code));
    go._resume = () => this.enter(resume);
    this.enter(() => {
      // run hatasını fırlatmaz, Promise ile verir; o gelene dek program kilitlenmiş sayılmasın.
      this.calls++;
      go.run(instance).catch((error: unknown) => this.crash(error));
      queueMicrotask(() => this.enter(() => this.calls--));
    });
  }

  /** Go'ya her giriş buradan geçer; program bekleyecek bir şey bulunca ya da bitince döner. */
  private enter(step: () => void): void {
    if (this.ended) return;
    const { go, o } = this;
    Object.assign(globalThis, this.globals);
    o.resting?.(false);
    try {
      step();
    } catch (error) {
      this.crash(error);
    }
    this.flushLine();
    if (this.ended || this.calls > 0) return;
    o.resting?.(true);
    const canWake = this.reads > 0 || go._scheduledTimeouts.size > 0 || o.terminal?.interrupt !== undefined || o.terminal?.waiting;
    if (o.deadlocks && !canWake) this.deadlock();
  }

  private deadlock(): void {
    if (this.globals.fs.traceback) {
      this.go._pendingEvent = { id: 0 }; // syscall/js bunu "başka olay gelmeyecek" diye anlar ve çöker
      this.go._resume();
    } else {
      // syscall'a hiç uğramayan programda olayı karşılayacak kimse yoktur.
      this.complain("fatal error: all goroutines are asleep - deadlock!\n");
      this.end(() => this.resolve(2));
    }
  }

  private complain(text: string): void {
    this.o.stderr(new TextEncoder().encode(text));
  }

  private crash(error: unknown): void {
    // Yığın taşınca Chromium ve Safari RangeError, Firefox InternalError fırlatır.
    if (!this.ended && error instanceof Error && /call stack|recursion/.test(error.message)) {
      const { traceback } = this.globals.fs;
      this.globals.fs.traceback = undefined;
      this.complain("runtime: goroutine stack exceeds the browser's limit\nfatal error: stack overflow\n\n");
      traceback?.((trace) => this.complain(trace.replace(/^syscall[./].*\n\t.*\n/gm, "")));
      this.end(() => this.resolve(2));
    }
    this.end(() => this.reject(error));
  }

  private end(settle: () => void): void {
    if (this.ended) return;
    this.ended = true;
    this.flushLine();
    this.files.closeAll();
    // Bekleyen saatler ve küresel adlar, programın bütün belleğini canlı tutardı.
    this.go._scheduledTimeouts.forEach((timer) => clearTimeout(timer));
    this.go._scheduledTimeouts.clear();
    for (const name of Object.keys(this.globals)) Reflect.set(globalThis, name, undefined);
    settle();
  }

  private flushLine(): void {
    if (this.line.length > 0) this.o.stderr(Uint8Array.from(this.line.splice(0)));
  }

  private nodeFS() {
    const { fs } = this.files;
    const calls = {
      ...fs,
      read: (...args: Parameters<typeof fs.read>) => (args[0] === 0 ? this.readInput(args[1]) : fs.read(...args)),
      write: (...args: Parameters<typeof fs.write>) => {
        const [fd, bytes, , length] = args;
        if (fd !== 1 && fd !== 2) return fs.write(...args);
        this.flushLine();
        const wait = fd === 1 ? this.o.stdout(bytes) : this.o.stderr(bytes);
        return wait instanceof Promise ? wait.then(() => length) : length;
      },
    };
    return {
      ...Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, this.withCallback(call)])),
      constants,
      writeSync: (_fd: number, bytes: Uint8Array) => {
        for (const byte of bytes) this.line.push(byte);
        if (bytes.includes(10) || this.line.length > 4096) this.flushLine();
      },
      /** Bunu syscall paketinin yedeği doldurur. */
      traceback: undefined as ((report: (trace: string) => void) => void) | undefined,
    };
  }

  /** Yanıt hemen hazır olsa da sonraya kalır: Go'nun içinden Go'ya girmek tarayıcının yığınını tüketirdi. */
  private withCallback(call: (...args: never[]) => unknown) {
    return (...args: unknown[]) => {
      const callback = args.pop() as Callback;
      const answer: Callback = (error, result) => {
        this.calls--;
        callback(error, result);
      };
      this.calls++;
      new Promise((done) => done(call(...(args as never[])))).then(
        (result) => answer(null, result),
        (error: unknown) => (error instanceof DiskError ? answer(error) : this.crash(error)),
      );
    };
  }

  private async readInput(buffer: Uint8Array): Promise<number> {
    if (this.unread.length === 0 && this.o.stdin) {
      this.calls--;
      this.reads++;
      this.unread = await this.o.stdin();
      this.reads--;
      this.calls++;
    }
    const bytes = this.unread.subarray(0, buffer.length);
    buffer.set(bytes);
    this.unread = this.unread.subarray(bytes.length);
    return bytes.length;
  }
}
