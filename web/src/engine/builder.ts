// go komutunun ikinci işi: paketleri sırayla derlemek ve bağlamak. Değişmeyen paket yeniden derlenmez.
import type { Build, Control, Files, Workspace } from "../types.ts";
import type { ExportData } from "./build.ts";
import { isPrebuilt, withDependencies } from "./library.ts";
import { BuildError, Loader, type Package, root } from "./load.ts";
import { readSource } from "./source.ts";
import { testMain, testMainImports } from "./testmain.ts";
import { archivePath, type Toolchain } from "./toolchain.ts";

/** Derlenmiş bir paket. serial, her derlemede değişir; import edenler eskidiklerini oradan anlar. */
interface Compiled {
  inputs: string;
  serial: number;
}

/** Arşivin diskteki yolundan son derlemesine. Her yolun yalnızca son hâli durur; bellek büyümez. */
const compiled = new Map<string, Compiled>();
let serial = 0;

const encode = (text: string) => new TextEncoder().encode(text);

/** Tek bir derleme işi. */
export class Builder {
  private readonly loader: Loader;
  private readonly files: Files;

  constructor(private readonly tools: Toolchain, private readonly w: Workspace, files: Files, private readonly c: Control) {
    this.files = { ...files };
    this.loader = new Loader(w, this.files, tools.library);
  }

  program(): Promise<Build> {
    return this.build(() => this.loader.program(), []);
  }

  tests(wanted: string[]): Promise<Build> {
    return this.build(() => {
      const local = this.loader.tests(wanted);
      const path = "_testmain.go"; // w.dir'de dursaydı çökme dökümünde okurun dosyası sanılırdı
      const text = (this.files[path] = testMain(this.loader, this.w.modulePath, local));
      return { path: `${this.loader.path}.test`, dir: this.w.dir, name: "main", sources: [readSource(path, text)], embeds: {}, local, prebuilt: testMainImports };
    }, ["-X", "testing.testBinary=1"]);
  }

  async exports(): Promise<ExportData> {
    const imports = this.loader.imports();
    await this.tools.fetch(imports, this.c);
    const data: ExportData = {};
    for (const path of imports) {
      try {
        const pkg = this.loader.local(path);
        if (pkg) await this.compileAll(pkg, false);
        const file = pkg ? this.archiveOf(pkg, false) : isPrebuilt(this.tools.library, path) && archivePath(path);
        if (file) data[path] = firstMember(this.read(file));
      } catch (error) {
        if (!(error instanceof BuildError)) throw error;
      }
    }
    return data;
  }

  private async build(load: () => Package, linkFlags: string[]): Promise<Build> {
    try {
      const main = load();
      await this.compileAll(main, true);
      return { wasm: await this.link(main, linkFlags) };
    } catch (error) {
      if (error instanceof BuildError) return { output: error.message };
      throw error;
    }
  }

  private async compileAll(top: Package, isMain: boolean): Promise<void> {
    const packages = inOrder(top);
    await this.tools.fetch(packages.flatMap((pkg) => pkg.prebuilt), this.c);
    this.c.progress("Derleniyor");
    for (const pkg of packages) await this.compile(pkg, isMain && pkg === top);
  }

  /** Aynı paketin program, kütüphane ve testli hâlleri birbirini ezmez. */
  private archiveOf(pkg: Package, isMain: boolean): string {
    return archivePath(`${pkg.path} ${isMain ? "main" : hasTests(pkg) ? "test" : "lib"}`);
  }

  private async compile(pkg: Package, isMain: boolean): Promise<void> {
    const { disk, library } = this.tools;
    const archive = this.archiveOf(pkg, isMain);
    const sources = pkg.sources.map((s) => s.path);
    const embeds = Object.values(pkg.embeds).flat();
    const used = [...sources, ...embeds.map((name) => `${pkg.dir}/${name}`)];
    const inputs = JSON.stringify([used.map((path) => [path, this.files[path]]), pkg.local.map((p) => compiled.get(this.archiveOf(p, false))?.serial)]);
    if (compiled.get(archive)?.inputs === inputs) return;

    compiled.delete(archive);
    for (const path of used) disk.set(`${root}/${path}`, encode(this.files[path] ?? ""));
    this.writeImports(pkg.prebuilt, pkg.local);
    disk.set("/embedcfg", encode(JSON.stringify({ Patterns: pkg.embeds, Files: Object.fromEntries(embeds.map((name) => [name, `${root}/${pkg.dir}/${name}`])) })));
    const output = await this.tools.run("compile", [
      "-o", archive, "-p", isMain ? "main" : pkg.path, `-lang=${library.lang}`, "-complete", "-dwarf=false", "-nolocalimports", "-pack",
      "-importcfg", "/importcfg", "-embedcfg", "/embedcfg", ...sources.map((path) => `${root}/${path}`),
    ]);
    for (const path of used) disk.delete(`${root}/${path}`);
    if (output !== undefined) {
      const title = hasTests(pkg) ? `${pkg.path} [${this.loader.path}.test]` : pkg.path;
      throw new BuildError(`# ${title}\n${output.replaceAll(`${root}/${pkg.dir}/`, `${this.loader.relative(pkg.dir)}/`)}`);
    }
    compiled.set(archive, { inputs, serial: ++serial });
  }

  private async link(main: Package, flags: string[]): Promise<Uint8Array<ArrayBuffer>> {
    this.c.progress("Bağlanıyor");
    const packages = inOrder(main);
    this.writeImports(withDependencies(this.tools.library, ["runtime", ...packages.flatMap((pkg) => pkg.prebuilt)]), packages.slice(0, -1));
    const output = await this.tools.run("link", ["-o", "/a.wasm", "-s", "-w", "-importcfg", "/importcfg", ...flags, this.archiveOf(main, true)]);
    if (output !== undefined) throw new BuildError(`# ${main.path}\n${output}`);
    const wasm = this.read("/a.wasm").slice();
    this.tools.disk.delete("/a.wasm");
    return wasm;
  }

  private writeImports(prebuilt: string[], local: Package[]): void {
    const lines = [...prebuilt.map((path) => `${path}=${archivePath(path)}`), ...local.map((pkg) => `${pkg.path}=${this.archiveOf(pkg, false)}`)];
    this.tools.disk.set("/importcfg", encode(lines.map((line) => `packagefile ${line}\n`).join("")));
  }

  private read(path: string): Uint8Array {
    const data = this.tools.disk.get(path);
    if (!data) throw new Error(`Derleyicinin diskinde ${path} yok.`);
    return data;
  }
}

const hasTests = (pkg: Package) => pkg.sources.some((s) => s.path.endsWith("_test.go"));

/** Paket ve import ettiği yerel paketler; her biri kendi import'larından sonra gelir. */
function inOrder(pkg: Package, done = new Set<Package>()): Package[] {
  for (const next of pkg.local) if (!done.has(next)) inOrder(next, done);
  return [...done.add(pkg)];
}

/** Arşivi ilk üyesinden, yani tür bilgisini taşıyan __.PKGDEF'ten sonra keser. Üyenin boyu başlığında yazar. */
function firstMember(archive: Uint8Array): Uint8Array {
  const headerEnd = "!<arch>\n".length + 60;
  const size = parseInt(new TextDecoder().decode(archive.subarray(headerEnd - 12, headerEnd - 2)), 10);
  return archive.slice(0, headerEnd + size);
}
