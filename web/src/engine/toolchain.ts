// Go'nun derleyicisi ile bağlayıcısı ve onların çalıştığı disk.
import { Disk } from "../machine/disk.ts";
import { download } from "../machine/download.ts";
import { runGo } from "../machine/go.ts";
import type { Control } from "../types.ts";
import { type Library, withDependencies } from "./library.ts";

type Tool = "compile" | "link";

export const archivePath = (importPath: string) => `/pkg/${encodeURIComponent(importPath)}.a`;

export class Toolchain {
  readonly disk = new Disk();
  private modules?: Record<Tool, WebAssembly.Module>;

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
  async run(tool: Tool, args: string[]): Promise<string | undefined> {
    if (!this.modules) throw new Error("Derleyici henüz indirilmedi.");
    let output = "";
    const decoder = new TextDecoder();
    const collect = (bytes: Uint8Array) => { output += decoder.decode(bytes, { stream: true }); };
    const env = { GOOS: "js", GOARCH: "wasm", GOGC: "off", GOMEMLIMIT: "400MiB" };
    const code = await runGo(this.modules[tool], { argv: [tool, ...args], env, disk: this.disk, stdout: collect, stderr: collect });
    return code === 0 ? undefined : output;
  }
}
