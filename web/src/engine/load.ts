// go komutunun ilk işi: paketlerin dosyalarını ve import'larını bulmak. Hatalar onun sözleriyle yazılır,
// çünkü Türkçe açıklamalar o sözleri tanır.
import type { Files, Workspace } from "../types.ts";
import { isBuilt } from "./constraints.ts";
import { embedded } from "./embed.ts";
import { isPrebuilt, type Library } from "./library.ts";
import { readSource, type Source } from "./source.ts";

/** Derlenen programlar deponun burada durduğunu sanır. */
export const root = "/gogiller";

/** Kodun neden derlenmediği; iletisi go komutunun çıktısıdır. */
export class BuildError extends Error {}

/** Tarayıcıda, kaynağından derlenecek bir paket. */
export interface Package {
  path: string;
  dir: string;
  name: string;
  sources: Source[];
  /** Her //go:embed kalıbına uyan dosyalar, dir'e göre. */
  embeds: Record<string, string[]>;
  /** İmport ettiği paketler: kaynağı burada olanlar ve hazır olanlar. */
  local: Package[];
  prebuilt: string[];
}

/** Bir import zincirinin halkası: paket ve zinciri sürdüren dosyası. */
interface Link {
  path: string;
  source: Source;
}

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const isTest = (source: Source) => source.path.endsWith("_test.go");

export class Loader {
  /** Çalışma alanının klasöründeki paketin import yolu. */
  readonly path: string;
  private readonly loaded = new Map<string, Package>();

  constructor(private readonly w: Workspace, private readonly files: Files, private readonly library: Library) {
    this.path = w.modulePath + w.dir.slice(w.moduleDir.length);
  }

  program(): Package {
    const main = this.load(this.path, this.w.dir, this.sources(this.w.dir), []);
    if (main.name !== "main") throw new BuildError(`package ${this.path} is not a main package\n`);
    return main;
  }

  /** Paketi test dosyalarıyla birlikte ve, varsa, dışarıdan sınayan _test paketini döndürür. */
  tests(wanted: string[]): Package[] {
    const sources = this.sources(this.w.dir, (path) => wanted.includes(path) || wanted.includes(baseName(path)));
    const name = this.nameOf(this.w.dir, sources);
    const inside = sources.filter((s) => s.packageName === name);
    const outside = sources.filter((s) => s.packageName !== name);
    return [
      ...(inside.length > 0 ? [this.load(this.path, this.w.dir, inside, [])] : []),
      ...(outside.length > 0 ? [this.load(`${this.path}_test`, this.w.dir, outside, [])] : []),
    ];
  }

  /** Klasördeki dosyaların, testler de içinde, import ettiği yollar. */
  imports(): string[] {
    return [...new Set(this.sources(this.w.dir, () => true).flatMap((s) => s.imports.map((i) => i.name)))];
  }

  /** Kaynağı çalışma alanında olan paket; öyle bir paket yoksa undefined. */
  local(path: string, chain: Link[] = []): Package | undefined {
    if (!`${path}/`.startsWith(`${this.w.modulePath}/`)) return undefined;
    const dir = this.w.moduleDir + path.slice(this.w.modulePath.length);
    return this.loaded.get(path) ?? (this.goFiles(dir).length > 0 ? this.load(path, dir, this.sources(dir), chain) : undefined);
  }

  /** İletileri, go komutu gibi, paketin adının altına yazar. */
  error(...messages: string[]): BuildError {
    return new BuildError(messages.map((message) => `# ${this.path}\n${message}\n`).join(""));
  }

  /** Dosyadaki bir yerin iletilerdeki adı. */
  place(source: Source, at: string): string {
    return `${this.relative(source.path)}:${at}`;
  }

  /** Yolun, go komutunun çalıştığı klasörden görünüşü. */
  relative(path: string, from = this.w.dir): string {
    if (`${path}/`.startsWith(`${from}/`)) return path.slice(from.length + 1) || ".";
    return from.includes("/") ? `../${this.relative(path, from.slice(0, from.lastIndexOf("/")))}`.replace(/\/\.$/, "") : `${root}/${path}`;
  }

  private namesIn(dir: string): string[] {
    return Object.keys(this.files).filter((path) => path.startsWith(`${dir}/`)).map((path) => path.slice(dir.length + 1)).sort();
  }

  private goFiles(dir: string): string[] {
    return this.namesIn(dir).filter((name) => /^[^._/][^/]*\.go$/.test(name)).map((name) => `${dir}/${name}`);
  }

  private sources(dir: string, wanted?: (test: string) => boolean): Source[] {
    return this.goFiles(dir)
      .filter((path) => !path.endsWith("_test.go") || wanted?.(path))
      .map((path) => readSource(path, this.files[path] ?? ""))
      .filter((source) => isBuilt(source, this.library.tags));
  }

  private nameOf(dir: string, sources: Source[]): string {
    const nameless = sources.find((s) => s.packageName === undefined);
    if (nameless) {
      const { name, at } = nameless.first;
      throw this.error(`${this.place(nameless, at)}: expected 'package', found ${/^(EOF|import|func|var|const|type|\W)$/.test(name) ? `'${name}'` : name}`);
    }
    const [first] = sources;
    if (!first) throw this.error(`build constraints exclude all Go files in ${root}/${dir}`);
    const nameIn = (s: Source) => (isTest(s) ? s.packageName?.replace(/_test$/, "") : s.packageName) ?? "";
    const other = sources.find((s) => nameIn(s) !== nameIn(first));
    if (other) {
      throw this.error(`found packages ${nameIn(first)} (${baseName(first.path)}) and ${nameIn(other)} (${baseName(other.path)}) in ${root}/${dir}`);
    }
    return nameIn(first);
  }

  private load(path: string, dir: string, sources: Source[], chain: Link[]): Package {
    // Test dosyaları sona gider: init'ler ve değişkenler bu sırayla kurulur.
    const ordered = sources.toSorted((a, b) => Number(isTest(a)) - Number(isTest(b)));
    const pkg: Package = { path, dir, name: this.nameOf(dir, sources), sources: ordered, embeds: {}, local: [], prebuilt: [] };
    const problems: string[] = [];
    const seen = new Set(["unsafe"]);
    for (const source of ordered) {
      for (const { name, at } of source.imports) {
        if (seen.has(name)) continue;
        seen.add(name);
        const problem = this.addImport(pkg, name, this.place(source, at), [...chain, { path, source }]);
        if (problem) problems.push(problem);
      }
      // embed'i import etmemiş dosyanın kalıplarına derleyici itiraz eder.
      for (const { name, at } of source.imports.some((i) => i.name === "embed") ? source.embeds : []) {
        const names = embedded(name, this.namesIn(dir));
        if (names.length === 0) problems.push(`${this.place(source, at)}: pattern ${name}: no matching files found`);
        pkg.embeds[name] = names;
      }
    }
    if (problems.length > 0) throw this.error(...problems);
    this.loaded.set(path, pkg);
    return pkg;
  }

  /** path'i pkg'nin import'larına ekler ya da neden ekleyemediğini döndürür. */
  private addImport(pkg: Package, path: string, place: string, chain: Link[]): string | undefined {
    if (chain.some((link) => link.path === path)) {
      const steps = chain.map(({ source }, i) => `\n\timports ${chain[i + 1]?.path ?? path} from ${baseName(source.path)}`);
      return `package ${this.path}${steps.join("")}: import cycle not allowed${chain.some((link) => isTest(link.source)) ? " in test" : ""}`;
    }
    const local = this.local(path, chain);
    if (!local && !isPrebuilt(this.library, path)) return `${place}: ${this.whyMissing(path)}`;
    const importer = this.w.modulePath + pkg.dir.slice(this.w.moduleDir.length);
    const owner = /^(|.*\/)internal(?:\/|$)/.exec(path)?.[1];
    if (owner !== undefined && (owner === "" || !`${importer}/`.startsWith(owner))) {
      return `package ${importer}\n\t${place}: use of internal package ${path} not allowed`;
    }
    if (local?.name === "main" && path !== importer) return `${place}: import "${path}" is a program, not an importable package`;
    if (local) pkg.local.push(local);
    else pkg.prebuilt.push(path);
    return undefined;
  }

  private whyMissing(path: string): string {
    if (path === "" || /[^\w./~+-]/.test(path)) return `invalid import path: ${path}`;
    if (/^\.\.?(\/|$)/.test(path)) return `"${path}" is relative, but relative import paths are not supported in module mode`;
    if (path === "C" || this.library.absent.includes(path)) return `"${path}" paketi tarayıcıda yok; onu kullanmak için Go'yu bilgisayarına kur`;
    if (/^[^/]*\./.test(path)) return `no required module provides package ${path}; to add it:\n\tgo get ${path}`;
    return `package ${path} is not in std (/usr/local/go/src/${path})`;
  }
}
