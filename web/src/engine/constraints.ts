// Hangi dosyaların js/wasm için derlendiği: dosya adının sonu ve //go:build satırı.
import type { Source } from "./source.ts";

const systems = "aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 solaris wasip1 windows zos".split(" ");
const processors = "386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm".split(" ");

/** tags, doğru sayılan etiketlerdir: js, wasm, go1.21… */
export function isBuilt(source: Source, tags: string[]): boolean {
  const name = source.path.slice(source.path.lastIndexOf("/") + 1);
  const suffixes = name.replace(/(_test)?\.go$/, "").split("_").slice(1);
  const required = [processors, systems].flatMap((known) => (known.includes(suffixes.at(-1) ?? "") ? suffixes.splice(-1) : []));
  return required.every((tag) => tags.includes(tag)) && (source.constraint === undefined || holds(source.constraint, tags));
}

/** İfadeyi içten dışa sadeleştirir. Bozuk bir ifade doğru sayılır ki dosya sessizce yok olmasın. */
function holds(constraint: string, tags: string[]): boolean {
  const bit = (value: boolean) => (value ? "1" : "0");
  const flat = (terms: string) => bit(terms.replaceAll("!!", "").split("||").some((all) => all.split("&&").every((t) => t !== "0" && t !== "!1")));
  let rest = `(${constraint.replace(/[\w.]+/g, (tag) => bit(tags.includes(tag))).replace(/\s/g, "")})`;
  for (let before = ""; rest !== before; ) {
    before = rest;
    rest = rest.replace(/\(([^()]*)\)/, (_, terms: string) => flat(terms));
  }
  return rest !== "0";
}
