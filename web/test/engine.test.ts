// Tarayıcıdaki derleme, bilgisayardaki go komutuyla aynı şeyi söylüyor mu? Beklenenleri go komutu verir.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import type * as Engine from "../src/engine/build.ts";
import type * as Machine from "../src/machine/process.ts";
import type { Control, Files, Workspace } from "../src/types.ts";
import { open, root, siteDir } from "./browser.ts";

declare const engine: typeof Engine & typeof Machine;
declare const control: Control;

const session = await open();
const page = await (await session.context()).newPage();
const contents = `import * as build from "./engine/build.ts"; import { spawn } from "./machine/process.ts";
  Object.assign(globalThis, { engine: { ...build, spawn }, control: { signal: new AbortController().signal, progress() {} } });`;
const script = buildSync({ stdin: { contents, resolveDir: join(root, "web/src") }, bundle: true, format: "esm", write: false }).outputFiles[0]?.text;
await page.route("**/betik/bos.html", (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body: `<script type="module">${script}</script>` }));
await page.goto(`${session.url}betik/bos.html`);

/** example.com/m modülünün p klasörü; dosyaların adları o klasöre göredir. */
function workspace(files: Files): Workspace {
  const entries = Object.entries(files).map(([name, text]) => [join("m/p", name), text] as const);
  return { dir: "m/p", moduleDir: "m", modulePath: "example.com/m", files: Object.fromEntries(entries), shown: [] };
}

/** Derlenmediyse derleyicinin, derlendiyse programın çıktısı. tests yoksa program derlenir. */
function inBrowser(w: Workspace, tests?: string[], args = ["-test.v"]): Promise<string> {
  return page.evaluate(async ([w, tests, args]) => {
    const build = await (tests ? engine.buildTests(w, w.files, tests, control) : engine.buildProgram(w, w.files, control));
    if ("output" in build) return build.output;
    const pieces: BlobPart[] = [];
    await engine.spawn(build.wasm, { argv: ["p", ...args], signal: control.signal, output(bytes) { pieces.push(bytes.slice()); } }).done;
    return new Blob(pieces).text();
  }, [w, tests, args] as const);
}

function natively(w: Workspace, ...args: string[]): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "gogiller-")));
  for (const [name, text] of Object.entries({ "m/go.mod": "module example.com/m\n\ngo 1.26.0\n", ...w.files })) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  const { stdout, stderr } = spawnSync("go", args, { cwd: join(dir, w.dir), encoding: "utf8", env: { ...process.env, GOWORK: "off" } });
  rmSync(dir, { recursive: true });
  return (stderr + stdout).replaceAll(dir, "/gogiller").replace(/^(FAIL\t|ok {2}\t|exit status ).*\n/gm, "");
}

/** Makineden makineye değişenler: süreler ve Go'nun kurulduğu yer. */
const steady = (output: string) => output.replace(/ \([\d.]+s\)/g, "").replace(/std \(.*\/src\//g, "std (").replaceAll("\n/gogiller/m/p/", "\n");
const testsOf = (w: Workspace) => Object.keys(w.files).filter((name) => name.endsWith("_test.go"));
const hello = (text: string) => workspace({ "main.go": `package main\nimport "fmt"\nfunc main() { fmt.Print("${text}") }\n` });
const bookWorkspace = (dir: string) => JSON.parse(readFileSync(join(siteDir, "veri", `${dir}.json`), "utf8")) as Workspace;

test("yarıda kalan indirme söylenir; yeniden denenince yalnızca gerekenler iner", async () => {
  session.cut = (path) => path.startsWith("motor/link-");
  await assert.rejects(inBrowser(hello("merhaba")), /İndirme yarıda kaldı/);
  session.cut = () => false;
  assert.equal(await inBrowser(hello("merhaba")), "merhaba");
  assert.match(await inBrowser(bookWorkspace("lessons/01-bagels"), ["alistirma_test.go", "deneme_test.go"]), /^--- SKIP: TestAlistirma1/m);
  const sizes = new Map(session.served.map(({ path, bytes }) => [path, bytes]));
  const total = [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);
  assert.ok(total < 20e6, `${total} bayt indi; hakeme ve düzenleyiciye yer kalmıyor`);
  assert.deepEqual([...sizes.keys()].filter((path) => /^motor\/(net|crypto)-/.test(path)), []);
});

const importsA = 'package p\nimport _ "example.com/m/p/a"\n';
const mistakes: Record<string, Files> = {
  "tür hataları": { "p.go": 'package p\nimport "os"\nvar ç int = y\nfunc f() {}\nfunc f() {}\n' },
  "sözdizimi hatası": { "p.go": "package p\nfunc f() {\n\tif true\n\t{\n}\n" },
  "gövdesiz fonksiyon": { "p.go": "package p\nfunc f()\n" },
  "boş dosya": { "p.go": "" },
  "paket satırı yok": { "p.go": "// yorum\nfunc f() {}\n" },
  "iki paket adı": { "p.go": "package q\n" },
  "standart olmayan paket": { "p.go": 'package p\nimport (\n\t"fmt" // "yorum"\n\t/* ç */ s "constructor"\n)\n' },
  "olmayan alt paket": { "p.go": importsA },
  "başkasının internal'ı": { "p.go": 'package p\nimport _ "example.com/m/p/a/internal/b"\n', "a/internal/b/b.go": "package b\n" },
  "Go'nun internal'ı": { "p.go": 'package p\nimport _ "internal/abi"\n' },
  "import döngüsü": { "p.go": importsA, "a/a.go": 'package a\nimport _ "example.com/m/p"\n' },
  "programı import etmek": { "p.go": importsA, "a/a.go": "package main\n" },
  "alt pakette hata": { "p.go": importsA, "a/a.go": "package a\nvar x int = y\n" },
  "komşu pakette hata": { "p.go": 'package p\nimport _ "example.com/m/q"\n', "../q/q.go": "package q\nvar x int = y\n" },
  "gömülecek dosya yok": { "p.go": 'package p\nimport _ "embed"\n//go:embed yok.txt\nvar s string\n' },
  "yanlış test imzası": { "p.go": "package p\n", "b_test.go": "package p\n\nfunc TestB() {}\n" },
};

for (const [name, files] of Object.entries(mistakes)) {
  test(`derlenmeyen kod: ${name}`, async () => {
    const w = workspace({ "p_test.go": 'package p\nimport "testing"\nfunc TestA(t *testing.T) {}\n', ...files });
    const want = natively(w, "test", "-vet=off");
    assert.match(want, /^# example/);
    assert.equal(steady(await inBrowser(w, testsOf(w))), steady(want));
  });
}

test("main'i olmayan program bağlanmaz", async () => {
  const w = workspace({ "main.go": "package main\n" });
  assert.equal(await inBrowser(w), natively(w, "build"));
});

test("sitede olmayan standart paket Türkçe söylenir", async () => {
  assert.match(await inBrowser(workspace({ "main.go": 'package main\nimport _ "plugin"\n' })), /^main\.go:2:8: "plugin" paketi tarayıcıda yok/m);
});

test("testler, örnekler, fuzz tohumları, TestMain, gömülü dosyalar ve derleme koşulları", async () => {
  const w = workspace({
    "p.go": `package p
import ("embed"; "fmt"; "io/fs")
//go:embed veri "iki söz.txt"
var plain embed.FS
//go:embed all:veri [a-c]?.txt
var all embed.FS
func List() {
	for _, files := range []embed.FS{plain, all} {
		fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error { fmt.Print(name, " "); return nil })
	}
}`,
    "veri/a.txt": "", "veri/_gizli": "", "veri/alt/b.txt": "", "iki söz.txt": "", "b1.txt": "", "d1.txt": "",
    "p_plan9.go": "package bozuk", "p_linux_s390x.go": "package bozuk", "_taslak.go": "bozuk",
    "hayir.go": "//go:build ignore || (plan9 && gc) || !go1.21\n\npackage bozuk",
    "evet.go": "//go:build !plan9 && (aix || !(ios || !gc))\n\npackage p\nconst fromYes = 1",
    "plan9.go": "package p\nconst fromPlan9 = 2",
    "p_test.go": `package p
import ("fmt"; "testing")
var Sum = fromYes + fromPlan9
func TestMain(m *testing.M) { fmt.Println("başlıyor", testing.Testing()); m.Run() }
func TestÇift(t *testing.T) { t.Log("func TestYok(t *testing.T) {", '}') }
// func TestYorum(t *testing.T) {}
func Testere() {}
func BenchmarkB(b *testing.B) {}
func FuzzF(f *testing.F) { f.Add(1); f.Add(2); f.Fuzz(func(t *testing.T, n int) { t.Log(n) }) }`,
    "x_test.go": `package p_test
import ("fmt"; "testing"; "example.com/m/p")
func TestOutside(t *testing.T) { p.List(); t.Error(p.Sum) }
func Example() {
	// Bu yorum çıktı değil.
	fmt.Println("\\"a\\"\\n\\n b")
	// Output:
	// "a"
	//
	//  b
}
func Example_unordered() { fmt.Println("b\\na") /* Unordered output: a
b */ }
func Example_wrong() {
	fmt.Println(1)
	// Output: 2
}
func Example_silent() { panic("çıktısı yazılmamış örnek çalışmaz") }`,
  });
  const want = natively(w, "test", "-vet=off", "-v");
  assert.match(want, /--- PASS: Example_unordered/);
  assert.equal(steady(await inBrowser(w, testsOf(w))), steady(want));
});

test("değişen alt paket ve gömülü dosya yeniden derlenir", async () => {
  const program = (number: number, text: string) => inBrowser(workspace({
    "main.go": 'package main\nimport "example.com/m/p/internal/a"\nfunc main() { println(a.Number, a.Text) }\n',
    "internal/a/a.go": `package a\nimport _ "embed"\nconst Number = ${number}\n//go:embed a.txt\nvar Text string\n`,
    "internal/a/a.txt": text,
  }));
  assert.deepEqual([await program(1, "bir"), await program(2, "bir"), await program(2, "iki")], ["1 bir\n", "2 bir\n", "2 iki\n"]);
});

test("çökme dökümü dosyayı deponun kökünden anar", async () => {
  assert.match(await inBrowser(workspace({ "main.go": 'package main\n\nfunc main() { panic("of") }\n' })), /^\t\/gogiller\/m\/p\/main\.go:3\b/m);
});

test("tür bilgisi yalnızca doğrudan import'lar için ve kodsuz gelir", async () => {
  const w = workspace({ "p.go": importsA, "a/a.go": 'package a\nimport _ "os"\n', "p_test.go": 'package p\nimport ("fmt"; "yok")\n' });
  const texts = await page.evaluate(async (w) =>
    Object.entries(await engine.exportData(w, w.files, control)).map(([path, bytes]) => [path, new TextDecoder().decode(bytes)] as const), w);
  assert.deepEqual(texts.map(([path]) => path), ["example.com/m/p/a", "fmt"]);
  for (const [path, text] of texts) assert.ok(text.startsWith("!<arch>\n__.PKGDEF") && text.endsWith("\n$$\n"), `${path} yanlış yerden kesilmiş`);
});

test("durdurulan derlemeden sonra yenisi çalışır", async () => {
  const stopped = await page.evaluate((w) => {
    const stop = new AbortController();
    return engine.buildProgram(w, w.files, { signal: stop.signal, progress() { stop.abort(); } }).catch((error: Error) => error.name);
  }, hello("eski"));
  assert.equal(stopped, "AbortError");
  assert.equal(await inBrowser(hello("yeni")), "yeni");
});

test("paketleri, kütüphaneleri ve gömülü dosyalarıyla hafıza oyunu derlenir", async () => {
  assert.match(await inBrowser(bookWorkspace("projects/memory"), undefined, ["-h"]), /-tohum/);
});
