// Go'nun derleyicisi ile bağlayıcısı ve onların çalıştığı disk.
import { Disk } from "../machine/disk.ts";
import { download } from "../machine/download.ts";
import { runGo } from "../machine/go.ts";
import type { Control } from "../types.ts";
import { type Library, withDependencies } from "./library.ts";

type Tool = "compile" | "link";
type Waiting = (args: string[]) => Promise<string | undefined>;

// Araç birazdan bütün belleğiyle birlikte atılacak; sınıra yaklaşmadıkça çöp toplaması boşa zaman alır.
const env = { GOOS: "js", GOARCH: "wasm", GOGC: "off", GOMEMLIMIT: "400MiB" };

export const archivePath = (importPath: string) => `/pkg/${encodeURIComponent(importPath)}.a`;

export class Toolchain {
  readonly disk = new Disk();
  private modules?: Record<Tool, WebAssembly.Module>;
  private readonly spares: Record<Tool, Waiting[]> = { compile: [], link: [] };

  constructor(readonly library: Library) {}

  /** Araçlardan, bu paketlerden ve onların import ettiklerinden eksik olanları indirir. */
  async fetch(imports: string[], c: Control): Promise<void> {
    const { library } = this;
    const missing = withDependencies(library, [...library.common, ...imports]).filter((path) => !this.disk.get(archivePath(path)));
    const tools = this.modules ? [] : [library.compile, library.link];
    const files = [...tools, ...missing.flatMap((path) => library.packages[path] ?? [])];
    if (files.length === 0) return;
    const contents = await download(files, this.modules ? "Paketler indiriliyor" : "Go derleyicisi indiriliyor", c);
    const [compile, link] = await Promise.all(contents.splice(0, tools.length).map((wasm) => WebAssembly.compile(wasm)));
    if (compile && link) this.modules = { compile, link };
    contents.forEach((archive, i) => { this.disk.set(archivePath(missing[i] ?? ""), archive); });
  }

  /** Aracı çalıştırır; başarısız olursa yazdıklarını döndürür. */
  run(tool: Tool, args: string[]): Promise<string | undefined> {
    return (this.spares[tool].pop() ?? this.start(tool))(args);
  }

  /** Sıradaki sınamanın araçlarını okur yazarken başlatır: biri paketi, biri testlerin main'ini derler, biri bağlar. */
  warmUp(): void {
    if (!this.modules) return;
    while (this.spares.compile.length < 2) this.spares.compile.push(this.start("compile"));
    if (this.spares.link.length === 0) this.spares.link.push(this.start("link"));
  }

  /** Araç açılır ve argümanlarını girdisinden bekler (tools/site/toolchain.go). */
  private start(tool: Tool): Waiting {
    if (!this.modules) throw new Error("Derleyici henüz indirilmedi.");
    let output = "";
    const decoder = new TextDecoder();
    const collect = (bytes: Uint8Array) => { output += decoder.decode(bytes, { stream: true }); };
    let send: (bytes: Uint8Array) => void;
    const input = [new Promise<Uint8Array>((resolve) => (send = resolve))];
    const stdin = () => input.pop() ?? Promise.resolve(new Uint8Array());
    const done = runGo(this.modules[tool], { argv: [tool], env, disk: this.disk, stdin, stdout: collect, stderr: collect });
    done.catch(() => undefined); // açılamadıysa bunu, ona iş veren öğrenir
    return async (args) => {
      send(new TextEncoder().encode(args.join("\0")));
      if ((await done) === 0) return undefined;
      // Tarayıcının yığını taşınca araç hiçbir şey yazamadan biter.
      return output || "Bu kod tarayıcıdaki derleyiciye fazla geldi; çok uzun ya da çok iç içe bir ifade varsa böl.\n";
    };
  }
}
