// Tarayıcının kararı defterinkiyle aynı mı? Her türden birkaç görev sınanır; SEED örneği değiştirir.
// TASKS=all bütün görevleri, TASKS=01-bagels/2,memory/ ise adı öyle başlayanları seçer.
// WRONG=1, seçilen görevlerde bunun yerine yanlış yanıtları ve oyunların kendi testlerini dener.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import type * as Judge from "../src/judge/judge.ts";
import type { Files, Task, Verdict, Workspace } from "../src/types.ts";
import { open, root, siteDir } from "./browser.ts";

declare const judge: typeof Judge;

const readJSON = <T>(name: string) => JSON.parse(readFileSync(join(siteDir, "veri", name), "utf8")) as T;
const tasks = readJSON<Task[]>("gorevler.json");
const workspaceOf = (task: Task) => readJSON<Workspace>(`${task.dir}.json`);
const taskNamed = (id: string) => tasks.find((task) => task.id === id) ?? assert.fail(`${id} diye bir görev yok`);

// Defter, deponun geçici bir kopyasında çalışır.
const clone = mkdtempSync(join(tmpdir(), "gogiller-"));
after(() => rmSync(clone, { recursive: true }));
for (const name of ["go.mod", "go.sum", "go.work", "cmd", "internal", "lessons", "projects", "practice", "_cozumler"]) {
  cpSync(join(root, name), join(clone, name), { recursive: true });
}
const defter = join(clone, "defter.exe");
execFileSync("go", ["build", "-o", defter, "./cmd/defter"], { cwd: root });
const listed = JSON.parse(execFileSync(defter, ["liste", "-json"], { cwd: clone, encoding: "utf8" })) as { id: string; solution: string }[];

const solutionOf = (task: Task) => answerIn(listed.find(({ id }) => id === task.id)!.solution, task);

function answerIn(folder: string, task: Task): Files {
  const dir = join(clone, folder);
  const names = readdirSync(dir, { recursive: true, encoding: "utf8" }).filter((name) => statSync(join(dir, name)).isFile());
  return Object.fromEntries(names.map((name) => [`${task.dir}/${name}`, readFileSync(join(dir, name), "utf8")]));
}

async function askDefter(task: Task, changes: Files): Promise<{ status: Verdict["status"]; text: string }> {
  const files = Object.keys(changes).map((name) => join(clone, name));
  const before = files.map((file) => (existsSync(file) ? readFileSync(file) : undefined));
  Object.values(changes).forEach((text, i) => {
    mkdirSync(dirname(files[i]!), { recursive: true });
    writeFileSync(files[i]!, text);
  });
  const [code, text] = await new Promise<[unknown, string]>((done) =>
    execFile(defter, ["sina", task.id], { cwd: clone }, (error, stdout, stderr) => done([error?.code ?? 0, stdout + stderr])));
  files.forEach((file, i) => (before[i] ? writeFileSync(file, before[i]) : rmSync(file)));
  assert.ok(code === 0 || code === 1, `defter çalışmadı: ${text}`);
  return { status: code === 0 ? "Tamam" : /^Kod derlenmiyor\./m.test(text) ? "Derlenmedi" : "Olmadı", text: text.trim() };
}

// Yüzlerce sınama aynı sıcak derleyiciyi kullansın diye görev sayfaları yerine tek bir boş sayfa açılır.
const session = await open();
const page = await (await session.context()).newPage();
const script = buildSync({
  stdin: { contents: 'import * as judge from "./src/judge/judge.ts"; globalThis.judge = judge;', resolveDir: join(root, "web") },
  bundle: true, format: "esm", write: false,
}).outputFiles[0]!.text;
await page.route("**/betik/bos.html", (route) => route.fulfill({ contentType: "text/html", body: '<script type="module" src="bos.js"></script>' }));
await page.route("**/betik/bos.js", (route) => route.fulfill({ contentType: "text/javascript", body: script }));
await page.goto(`${session.url}betik/bos.html`);
const control = await page.evaluateHandle("({ signal: new AbortController().signal, progress() {} })");

function askBrowser(task: Task, changes: Files): Promise<Verdict> {
  const w = workspaceOf(task);
  return page.evaluate(([task, w, files, c]) => judge.check(task, w, files, c as never), [task, w, { ...w.files, ...changes }, control] as const);
}

function chosen(): Task[] {
  const runnable = tasks.filter((task) => !task.needsMachine);
  const wanted = process.env.TASKS;
  if (wanted) return runnable.filter(({ id }) => wanted === "all" || wanted.split(",").some((prefix) => id.startsWith(prefix)));
  const lot = ({ id }: Task) => createHash("sha256").update(`${process.env.SEED ?? 1} ${id}`).digest("hex");
  const shuffled = runnable.toSorted((a, b) => lot(a).localeCompare(lot(b)));
  const oneOfEachKind = shuffled.filter((task) => task === shuffled.find(({ kind }) => kind === task.kind));
  return [...new Set([...oneOfEachKind, ...shuffled])].slice(0, 8);
}

test("sitede defterin bütün görevleri var; en çok 12'si makine istiyor", () => {
  assert.deepEqual(tasks.map(({ id }) => id), listed.map(({ id }) => id));
  assert.ok(tasks.filter((task) => task.needsMachine).length <= 12);
  assert.ok(chosen().length > 0, "TASKS hiçbir görevi seçmiyor");
});

for (const task of chosen()) {
  if (process.env.WRONG) testWrongAnswers(task);
  else testStartAndSolution(task);
}

/** Bunların makinede nasıl bittiğini tools/denetim sınar; burada deftere yeniden sormayız. */
function testWrongAnswers(task: Task): void {
  const folder = `_cozumler/yanlis/${task.dir}`;
  for (const name of task.kind === "alistirma" ? [] : readdirSync(join(clone, folder))) {
    test(`${task.id}: yanlış yanıt (${name})`, async () => {
      const { status, text } = await askBrowser(task, answerIn(`${folder}/${name}`, task));
      assert.notEqual(status, "Tamam");
      assert.doesNotMatch(text, /sınanamadı/);
    });
  }
  if (task.id.endsWith("/1")) {
    test(`${task.id}: oyuna dokunulunca çalışan testler geçer`, async () => {
      const main = `${task.dir}/main.go`;
      const verdict = await askBrowser(task, { ...solutionOf(task), [main]: `${workspaceOf(task).files[main]}\n// dokundum\n` });
      assert.equal(verdict.text, "Alıştırma 1 tamam.");
    });
  }
}

function testStartAndSolution(task: Task): void {
  test(`${task.id} (${task.kind}): başlangıç ve çözüm`, async () => {
    // Defter dokunulmamış bir talimi derlemeyebilir; sona eklenen yorum onu derletir.
    const nudged = { [task.file]: `${workspaceOf(task).files[task.file]}\n// başladım\n` };
    const [start, nativeStart] = await Promise.all([askBrowser(task, {}), askDefter(task, nudged)]);
    assert.equal(start.status, nativeStart.status, `başlangıç:\n${start.text}\n\ndefter:\n${nativeStart.text}`);
    assert.notEqual(start.status, "Tamam");
    assert.doesNotMatch(start.text, /sınanamadı|çalışamıyor/);

    const [solved, nativeSolved] = await Promise.all([askBrowser(task, solutionOf(task)), askDefter(task, solutionOf(task))]);
    assert.deepEqual([solved.status, nativeSolved.status], ["Tamam", "Tamam"], `çözüm:\n${solved.text}\n\ndefter:\n${nativeSolved.text}`);
  });
}

const exercise = taskNamed("01-bagels/1");
const { files: game } = workspaceOf(exercise);
const right = "for i := range guess { for j := range i { if guess[i] == guess[j] { return true } } }; return false";
/** İlk alıştırmanın gövdesi body olur; ikincisininki, verilirse, next. Satır numaraları değişmez. */
const answer = (body: string, next = "panic(todo)") => ({
  [exercise.file]: game[exercise.file]!.replace("panic(todo)", body).replace("panic(todo)", next)
    .replace("package main", body.includes("fmt.") ? 'package main; import "fmt"' : "package main"),
});
const bodyLine = game[exercise.file]!.split("\n").indexOf("\tpanic(todo)") + 1;
const places = ({ findings }: Verdict) => findings.map(({ file, line }) => `${file}:${line}`);

const program = taskNamed("01-bagels/p");
const rules = `${exercise.dir}/rules.go`;
const cases: [name: string, task: Task, changes: Files, status: Verdict["status"], marked?: string][] = [
  ["yanlış yanıt ve yazdırdıkları", exercise, answer("fmt.Print(guess); return false"), "Olmadı"],
  ["derleme hatası", exercise, answer("return tahmin"), "Derlenmedi", `${exercise.file}:${bodyLine}`],
  ["çökme", exercise, answer("return guess[9] == 0"), "Olmadı", `${exercise.file}:${bodyLine}`],
  ["vet bulgusu", exercise, answer(`_ = fmt.Sprintf("%d", guess); ${right}`), "Olmadı", `${exercise.file}:${bodyLine}`],
  ["komşusu çöken alıştırma", taskNamed("01-bagels/2"), answer("return hasRepeat(guess)", 'return ""'), "Olmadı"],
  ["oyunun testiyle çakışan ad", exercise, answer(`${right} }; func TestMain() {`), "Derlenmedi"],
  ["bozulan oyun", exercise, { ...answer("return false"), [rules]: game[rules]!.replace('"Armut"', '"Ayva"') }, "Olmadı"],
  ["çöken program", program, { [program.file]: "package main\n\nfunc main() {\n\tvar m map[int]int\n\tm[1]++\n}\n" }, "Olmadı", `${program.file}:5`],
];
for (const [name, task, changes, status, marked] of cases) {
  test(`defterle aynı sözler: ${name}`, async () => {
    const [verdict, native] = await Promise.all([askBrowser(task, changes), askDefter(task, changes)]);
    assert.deepEqual([verdict.status, native.status], [status, status], `${verdict.text}\n\ndefter:\n${native.text}`);
    // Defter önce durum satırını ve görevin metnini yazar; sayfada ikisi de zaten durur. Programa oynanan el rastgeledir.
    const steady = (text: string) => text.replace(/‹.*›/g, "‹›");
    assert.ok(verdict.text.includes("\n") && steady(native.text).endsWith(`\n${steady(verdict.text)}`), `${verdict.text}\n\ndefter:\n${native.text}`);
    if (marked) assert.deepEqual(places(verdict), [marked]);
  });
}

const runaways: [name: string, body: string, said: RegExp][] = [
  ["sonsuz döngü", "for {}", /süre doldu/],
  ["bitmeyen özyineleme", "return hasRepeat(guess)", /yığın taştı/],
  ["bellek oburu", "for all := [][]byte{}; ; { all = append(all, make([]byte, 64<<20)) }", /bellek sınırı aşıldı/],
  ["çıktı seli", 'for { fmt.Printf("%2000s\\n", guess) }', /çıktı sınırı aşıldı/],
];
for (const [name, body, said] of runaways) {
  test(`${name} durdurulur, çağrısı söylenir`, async () => {
    const { status, text } = await askBrowser(exercise, answer(body));
    assert.equal(status, "Olmadı");
    assert.match(text, said);
    assert.match(text, /denenen çağrı: hasRepeat\("112"\)/);
  });
}

test("durdurulan sınamadan sonraki çalışır", async () => {
  const w = workspaceOf(exercise);
  const stopped = await page.evaluate(([task, w, files]) => {
    const stop = new AbortController();
    return judge.check(task, w, files, { signal: stop.signal, progress(what) { if (what === "Sınanıyor") stop.abort(); } }).catch((error: Error) => error.name);
  }, [exercise, w, { ...w.files, ...answer("for {}") }] as const);
  assert.equal(stopped, "AbortError");
  assert.equal((await askBrowser(exercise, answer(right))).status, "Tamam");
});
