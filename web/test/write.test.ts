// Düzenleyici, sınama, saklama ve zip; bir okurun kullandığı gibi, gerçek sayfalarda.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, describe, test, type TestContext } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import type { Task, Workspace } from "../src/types.ts";
import { open, root, siteDir } from "./browser.ts";

const site = await open();
const inRepo = (path: string) => readFileSync(join(root, path), "utf8");
const inSite = (path: string) => readFileSync(join(siteDir, path), "utf8");

const exercises = "lessons/01-bagels/alistirma.go";
const drill = "practice/01-bagels/t1-fis/talim.go";
const step = "duzenle/lessons/01-bagels/adimlar/1/";
const start = inRepo(exercises);
const withBody = (body: string) => start.replace("\tpanic(todo)", body);
const importing = (name: string, text: string) => text.replace("package main\n", `package main\n\nimport "${name}"\n`);
const right = importing("strings", withBody("\tfor _, digit := range guess {\n\t\tif strings.Count(guess, string(digit)) > 1 {\n\t\t\treturn true\n\t\t}\n\t}\n\treturn false"));
const rightDrill = inRepo(drill).replace("total =", "total :=");
const program = (body: string) => `package main\n\nimport "fmt"\n\nfunc main() {\n\t${body}\n}\n`;

const crashes: string[] = [];
afterEach(() => {
  site.cut = () => false;
  site.replaced.clear();
  assert.deepEqual([...crashes.splice(0), ...site.foreign], []);
});

async function reader(t: TestContext, options?: BrowserContextOptions): Promise<BrowserContext> {
  const context = await site.context(options);
  context.on("weberror", (error) => crashes.push(error.error().message));
  t.after(() => context.close());
  return context;
}

async function visit(where: BrowserContext | Page, path: string): Promise<Page> {
  const page = "newPage" in where ? await where.newPage() : where;
  await page.goto(site.url + path);
  await page.getByRole("button", { name: "İndir" }).waitFor();
  return page;
}

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const code = (page: Page) => page.getByRole("textbox", { name: /^Kod/ });
const shows = (page: Page, text: string) => code(page).getByText(text).first().waitFor();
const alert = (page: Page, text: string | RegExp) => page.getByRole("alert").filter({ hasText: text }).waitFor();
const printed = (page: Page, text: string) => page.locator(".bench-terminal").getByText(text).first().waitFor();
const saved = (page: Page, path: string) =>
  page.evaluate((key) => (JSON.parse(localStorage.getItem(key) ?? "{}") as { text?: string }).text, `gogiller:v1:dosya:${path}`);

async function write(page: Page, text: string): Promise<void> {
  await code(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function append(page: Page, text: string): Promise<void> {
  await code(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

/** Düğmeye basar ve sonucu verir; iş bir hatayla biterse onu. */
async function outcome(page: Page, name: string): Promise<string> {
  await press(page, name);
  const said = page.getByRole("status").or(page.getByRole("alert").filter({ hasText: "Yeniden dene" })).filter({ hasText: /./ });
  return said.innerText();
}

async function verdict(page: Page, text: string): Promise<string> {
  await write(page, text);
  return outcome(page, "Sına");
}

async function download(page: Page): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "İndir")]);
  return readFileSync(await file.path());
}

async function upload(page: Page, data: Uint8Array | Record<string, string>): Promise<void> {
  const bytes = data instanceof Uint8Array ? data : zipSync(Object.fromEntries(Object.entries(data).map(([name, text]) => [name, strToU8(text)])));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Yükle")]);
  await chooser.setFiles({ name: "teslim.zip", mimeType: "application/zip", buffer: Buffer.from(bytes) });
}

const doneTasks = (page: Page) => page.locator('[data-state="done"]').evaluateAll((links) => links.map((link) => link.dataset.taskLink));

test("derleyiciyle", async (t) => {
  // Derleyiciyi bir kez indirmek için bu testler aynı okurun art arda yaptıklarıdır.
  const context = await reader(t);
  context.setDefaultTimeout(300_000); // derleyicinin ilk açılışı yüklü bir makinede uzun sürer
  site.served.length = 0;
  const page = await visit(context, "gorev/01-bagels/1/");
  const fetched = (ending: string) => site.served.filter(({ path }) => path.endsWith(ending));

  await t.test("derleyici ilk sınamada, ilerleme çubuğuyla gelir; hepsi 25 MB'ı aşmaz", async () => {
    assert.deepEqual(fetched(".bin"), []);
    const [said] = await Promise.all([outcome(page, "Sına"), page.getByRole("progressbar").waitFor()]);
    assert.match(said, /^Olmadı/);
    const total = site.served.reduce((sum, { bytes }) => sum + bytes, 0);
    t.diagnostic(`ilk sınama ${total} bayt indirdi`);
    assert.ok(total <= 25e6, JSON.stringify(site.served.filter(({ bytes }) => bytes > 500_000)));
  });

  await t.test("yarıda kalan indirme yeniden denenir", async () => {
    site.cut = (path) => path.endsWith(".bin");
    assert.match(await verdict(page, importing("container/ring", withBody("\treturn ring.New(1) == nil"))), /İndirme yarıda kaldı/);
    site.cut = () => false;
    assert.match(await outcome(page, "Yeniden dene"), /^Olmadı/);
  });

  await t.test("derleme hatası açıklanır ve Türkçe harflerden sonra da tam yerinde işaretlenir", async () => {
    assert.match(await verdict(page, withBody('\treturn "ığüşöç" == yokBoyle')), /^Derlenmedi[^]*yokBoyle/);
    assert.deepEqual(await page.locator(".cm-lintRange-error").allInnerTexts(), ["yokBoyle"]);
    await press(page, "alistirma.go, 14. satır");
    assert.match(await page.locator(".cm-activeLine").innerText(), /yokBoyle/);
  });

  await t.test("çöken satır işaretlenir; öğrencinin yazdırdığı yazı olarak kalır", async () => {
    assert.match(await verdict(page, withBody('\tpanic("<img src=x><b>kalın</b>")')), /^Olmadı[^]*<img src=x><b>kalın<\/b>/);
    assert.match(await page.locator(".cm-line:has(.cm-lintRange-error)").innerText(), /panic\("<img/);
    assert.equal(await page.locator(".bench :is(img[src], b)").count(), 0);
  });

  await t.test("bitmeyen döngüyü süre de Durdur da bitirir; bellek ve yazı seli sayfayı dondurmaz", async () => {
    assert.match(await verdict(page, withBody("\tfor {\n\t}")), /^Olmadı[^]*sonsuz bir döngü/);
    await press(page, "Sına");
    await page.getByText("Sınanıyor").waitFor();
    assert.equal(await outcome(page, "Durdur"), "Durduruldu.");
    assert.match(await verdict(page, withBody("\tvar all [][]byte\n\tfor {\n\t\tall = append(all, make([]byte, 64<<20))\n\t}")), /^Olmadı[^]*belle/i);
    assert.match(await verdict(page, importing("fmt", withBody('\tfor {\n\t\tfmt.Println("sel")\n\t}'))), /^Olmadı/);
  });

  await t.test("doğru yanıt geçer; çözümümüz ancak o zaman açılır", async () => {
    const solution = page.getByText("Bizim çözümümüz");
    assert.equal(await solution.count(), 0);
    assert.match(await verdict(page, right), /^Tamam/);
    assert.equal(await page.locator(".cm-lintRange-error").count(), 0);
    assert.deepEqual(fetched("cozum/01-bagels/1.json"), []);
    await solution.click();
    const ours = await page.locator(".our-solution pre").innerText();
    assert.ok(ours.includes("func hasRepeat") && !ours.includes("easyClues"), ours);
  });

  await t.test("açılmış olan bağlantısız da çalışır", async () => {
    site.cut = () => true;
    await context.setOffline(true);
    try {
      await page.reload();
      assert.match(await outcome(page, "Sına"), /^Tamam/);
      await page.goto(`${site.url}gorev/05-life/1/`);
      assert.equal(await page.title(), "Bağlantı yok");
    } finally {
      await context.setOffline(false);
    }
  });

  await t.test("Biçimle gofmt'nin yazdığını yazar; Sıfırla öbür alıştırmalara dokunmaz ve geri alınır", async () => {
    await visit(page, "gorev/01-bagels/2/");
    const messy = right.replace("\tpanic(todo)", 'return   guess+"-"').replace(/^\t+/gm, "");
    await write(page, messy);
    assert.equal(await outcome(page, "Biçimle"), "Biçimlendi.");
    const tidy = execFileSync("gofmt", { input: messy, encoding: "utf8" });
    assert.equal(await saved(page, exercises), tidy);
    assert.equal(await outcome(page, "Sıfırla"), "İlk hâline döndü.");
    assert.equal(await saved(page, exercises), right);
    await visit(page, "gorev/01-bagels/2/");
    await press(page, "Geri al");
    assert.equal(await saved(page, exercises), tidy);
    await append(page, "func (");
    assert.match(await outcome(page, "Biçimle"), /^Biçimlenemedi/);
    await write(page, tidy);
  });

  await t.test("işaret, görevin kendi kodu değişince düşer", async () => {
    const progress = await visit(context, "ilerleme/");
    assert.deepEqual(await doneTasks(progress), ["01-bagels/1"]);
    await write(page, right.replace("> 1", "> 2"));
    await progress.locator('[data-task-link="01-bagels/1"][data-state="changed"]').waitFor();
    await write(page, right);
    await progress.getByText(/^1 \/ \d+$/).waitFor();
    await progress.close();
  });

  await t.test("değişen adım bayraklarla çalışır, klavyeyi okur; döngüsü durdurulur, çökmesi anlatılır", async () => {
    await visit(page, step);
    await write(page, program('fmt.Println("dön" + "üyor")\n\tfor {\n\t}'));
    await press(page, "Çalıştır");
    await printed(page, "dönüyor");
    assert.equal(await outcome(page, "Durdur"), "Durduruldu.");
    await write(page, importing("os", program('var name string\n\tfmt.Println("Adın ne?")\n\tfmt.Scan(&name)\n\tfmt.Println(os.Args[1], name)\n\tfmt.Println(os.Args[2])')));
    await page.getByLabel("Bayraklar").fill('"<b>İyi günler</b>"');
    await press(page, "Çalıştır");
    await printed(page, "Adın ne?");
    await page.keyboard.type("Çağrı\n");
    await printed(page, "<b>İyi günler</b> Çağrı");
    await page.getByRole("status").getByText("Program çöktü").waitFor();
    assert.match(await page.locator(".cm-line:has(.cm-lintRange-error)").innerText(), /os.Args\[2\]/);
  });

  await t.test("yeni bir pakete açılan dosya derlemeye girer", async () => {
    await press(page, "Yeni dosya");
    await page.getByLabel("Dosyanın adı").fill("../dışarı.go");
    await press(page, "Oluştur");
    await alert(page, "İngiliz alfabesinin");
    await page.getByLabel("Dosyanın adı").fill("zar/zar.go");
    await press(page, "Oluştur");
    await append(page, "const Faces = 6 * 7");
    await page.getByRole("tab", { name: "main.go" }).click();
    await write(page, importing("example.com/gogiller/lessons/01-bagels/adimlar/1/zar", program('fmt.Println("Yüz:", zar.Faces)')));
    await press(page, "Çalıştır");
    await printed(page, "Yüz: 42");
  });

  await t.test("indirilen zip'i puanla puanlar; bir klonun üstüne açılır; başka bir tarayıcıya yüklenir", async (t) => {
    assert.match(await verdict(await visit(page, "gorev/01-bagels/t1/"), rightDrill), /^Tamam/);
    const zip = await download(await visit(page, "ilerleme/"));
    assert.deepEqual(graded(t, zip), { puanla: ["01-bagels/1", "01-bagels/t1"], unpacked: [right, rightDrill] });
    const elsewhere = await visit(await reader(t), "ilerleme/");
    await upload(elsewhere, zip);
    await alert(elsewhere, "4 dosya yüklendi");
    assert.deepEqual(await doneTasks(elsewhere), ["01-bagels/t1", "01-bagels/1"]);
    assert.deepEqual(unzipSync(await download(elsewhere)), unzipSync(zip));
  });
});

/** Zip'i bir öğretmenin klonunda puanlar, sonra o klonun üstüne açıp defter'e sınatır. */
function graded(t: TestContext, zip: Buffer): { puanla: string[]; unpacked: string[] } {
  const temp = mkdtempSync(join(tmpdir(), "gogiller-"));
  t.after(() => { rmSync(temp, { recursive: true }); });
  const clone = join(temp, "klon");
  for (const path of ["go.mod", "go.sum", "workspace_test.go", "cmd", "internal", "lessons/01-bagels", "practice"]) cpSync(join(root, path), join(clone, path), { recursive: true });
  writeFileSync(join(clone, "go.work"), "go 1.26.0\n\nuse (\n\t.\n\t./cmd/defter\n\t./internal\n\t./lessons/01-bagels\n\t./practice\n)\n");
  writeFileSync(join(clone, "odev.txt"), "1\n1/t1\n");
  mkdirSync(join(temp, "sinif"));
  writeFileSync(join(temp, "sinif/Ayşe Kaya.zip"), zip);
  const program = execFileSync("go", ["tool", "-n", "defter"], { cwd: root, encoding: "utf8" }).trim();
  const defter = (...args: string[]) => execFileSync(program, args, { cwd: clone, encoding: "utf8" });
  defter("puanla", "-json", join(temp, "puan.json"), join(temp, "sinif"));
  const students = JSON.parse(readFileSync(join(temp, "puan.json"), "utf8")) as { tests: { name: string; score: number }[] }[];
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(clone, path)), { recursive: true });
    writeFileSync(join(clone, path), bytes);
  }
  defter("sina", "1/1"); // geçmezse sıfırdan başka bir kodla çıkar
  return {
    puanla: students.flatMap(({ tests }) => tests.filter(({ score }) => score > 0).map(({ name }) => name.replace("TestAlistirma", ""))).sort(),
    unpacked: [exercises, drill].map((path) => readFileSync(join(clone, path), "utf8")),
  };
}

describe("düzenleyici", () => {
  test("imleç görevin satırında başlar; testler değişmez; klavyeyle çıkılır", async (t) => {
    const page = await visit(await reader(t), "gorev/01-bagels/3/");
    assert.match(await page.locator(".cm-activeLine").innerText(), /^func suspects/);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.getByRole("tab", { name: "alistirma.go" }).press("ArrowRight");
    await write(page, "package main");
    await shows(page, "TestAlistirma1");
    assert.equal(await page.evaluate(() => localStorage.length), 0);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(":focus").innerText(), "Sına");
  });

  test("kurcalanan oyun alıştırmanın sayfasında söylenir ve geri döndürülür", async (t) => {
    const page = await visit(await reader(t), "duzenle/lessons/01-bagels/?dosya=lessons/01-bagels/rules.go&satir=12");
    assert.match(await page.locator(".cm-activeLine").innerText(), /pear/);
    await append(page, "bozuk");
    await visit(page, "gorev/01-bagels/1/");
    await page.getByText("Oyunda değiştirdiğin dosyalar var: rules.go").waitFor();
    await press(page, "Oyunu ilk hâline döndür");
    assert.equal(await saved(page, "lessons/01-bagels/rules.go"), undefined);
  });

  test("öğretmenin baskısında ödev sayılır, çözüm sunulmaz", async (t) => {
    const tasks = JSON.parse(inSite("veri/gorevler.json")) as Task[];
    site.replaced.set("veri/gorevler.json", JSON.stringify(tasks.map((task) => ({ ...task, solution: undefined, homework: task.dir === "lessons/01-bagels" }))));
    const page = await visit(await reader(t), "ilerleme/");
    await upload(page, readFileSync(join(import.meta.dirname, "samples/calisma-v1.zip")));
    await page.getByText("1 / 3 ödev tamam").waitFor();
    await visit(page, "gorev/01-bagels/1/");
    assert.equal(await page.getByText("Bizim çözümümüz").count(), 0);
  });
});

describe("saklama", () => {
  test("yazılan, yenilemeden sonra da öbür sekmede de durur; duyulmamış bir değişiklik ezilmez", async (t) => {
    const context = await reader(t);
    const [one, two] = [await visit(context, "gorev/01-bagels/t1/"), await visit(context, "gorev/01-bagels/t1/")];
    await append(one, "// bir\n");
    await shows(two, "// bir");
    await append(two, "// iki\n");
    await shows(one, "// iki");
    // Sekme kendi yazdığının olayını almaz; öbür sekmenin haberi gecikmiş gibi olur.
    await code(one).press("ControlOrMeta+End");
    await one.evaluate((key) => { localStorage.setItem(key, localStorage.getItem(key)?.replace("// Talim", "// üç\\n// Talim") ?? ""); }, `gogiller:v1:dosya:${drill}`);
    await one.keyboard.insertText("// dört");
    await one.reload();
    await shows(one, "// dört");
    assert.equal(await saved(one, drill), `// üç\n${inRepo(drill)}// bir\n// iki\n// dört`);
  });

  test("birinci sürümün kayıtları açılır; daha yeni bir sürümünkilere dokunulmaz", async (t) => {
    const page = await visit(await reader(t), "ilerleme/");
    const newer = `gogiller:v2:dosya:${drill}`;
    const records = JSON.parse(inRepo("web/test/samples/kayit-v1.json")) as Record<string, unknown>;
    await page.evaluate((all) => { for (const [key, value] of all) localStorage.setItem(key, JSON.stringify(value)); }, Object.entries({ ...records, [newer]: 2 }));
    await visit(page, "ilerleme/");
    assert.deepEqual(await doneTasks(page), ["01-bagels/t1", "01-bagels/1"]);
    await visit(page, "gorev/01-bagels/t1/");
    await shows(page, "total :=");
    await page.getByText("talim.go: eski hâli").waitFor();
    await alert(page, "daha yeni bir baskı");
    await append(page, "// ek");
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), newer), "2");
  });

  test("yeni baskı gelir, yazılanlar kalır, eskiyen dosyalar atılır", async (t) => {
    const page = await visit(await reader(t), "duzenle/lessons/01-bagels/");
    for (const name of ["main.go", "rules.go"]) {
      await page.getByRole("tab", { name }).click();
      await write(page, `package main // benim ${name}`);
    }
    const stale = `${site.url}motor/eski-0.bin`;
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.evaluate(async (url) => (await caches.open("gogiller-agir")).put(url, new Response("")), stale);

    const space = JSON.parse(inSite("veri/lessons/01-bagels.json")) as Workspace;
    space.files["lessons/01-bagels/main.go"] = space.files["lessons/01-bagels/game.go"] = "package main // yeni baskı";
    delete space.files["lessons/01-bagels/rules.go"];
    space.shown = space.shown.filter((path) => path in space.files);
    site.replaced.set("veri/lessons/01-bagels.json", JSON.stringify(space)).set("sw.js", `${inSite("sw.js")}// yeni`);
    await page.evaluate(async () => {
      const next = new Promise((done) => { navigator.serviceWorker.addEventListener("controllerchange", done); });
      await (await navigator.serviceWorker.ready).update();
      await next;
    });
    await page.reload();

    await page.getByText("main.go kitabın yeni baskısında değişti").waitFor();
    await page.getByText("rules.go kitabın yeni baskısında yok").waitFor();
    for (const [name, text] of [["game.go", "yeni baskı"], ["rules.go", "benim rules.go"], ["main.go", "benim main.go"]] as const) {
      await page.getByRole("tab", { name }).click();
      await shows(page, text);
    }
    await press(page, "Yenisine geç");
    await shows(page, "yeni baskı");
    assert.equal(await page.evaluate(async (url) => Boolean(await caches.match(url)), stale), false);
  });

  test("depo doluysa söylenir; yer açılınca yazılan kaydedilir", async (t) => {
    const page = await visit(await reader(t), "gorev/01-bagels/t1/");
    await page.evaluate(() => {
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.setItem("dolgu", (localStorage.getItem("dolgu") ?? "") + "x".repeat(size));
        } catch {
          // Sığmadıysa yarısı denenir.
        }
      }
    });
    await write(page, "// sığmadı");
    await alert(page, "dolu");
    await page.evaluate(() => { localStorage.removeItem("dolgu"); });
    await append(page, ", sığdı");
    assert.equal(await saved(page, drill), "// sığmadı, sığdı");
    assert.equal(await page.getByText("Kaydedilemiyor").count(), 0);
  });

  test("depo engelliyse söylenir; yazılan yine de indirilir", async (t) => {
    const context = await reader(t, { serviceWorkers: "block" });
    await context.addInitScript('Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })');
    const page = await visit(context, "gorev/01-bagels/t1/");
    await alert(page, "engelliyor");
    await write(page, rightDrill);
    assert.equal(strFromU8(unzipSync(await download(page))[drill] ?? new Uint8Array()), rightDrill);
  });
});

describe("Yükle", () => {
  test("yeniden paketlenmiş zip'i okur; başka bir çalışmanın üstüne sormadan yazmaz", async (t) => {
    const page = await visit(await reader(t), "gorev/01-bagels/t1/");
    await write(page, "// burada yazdım");
    const zip = {
      [`Ödevim\\${drill.replaceAll("/", "\\")}`]: `\uFEFF${rightDrill.replaceAll("\n", "\r\n")}`,
      [`Ödevim/${exercises}`]: right,
      "Ödevim/lessons/01-bagels/rules.go": inRepo("lessons/01-bagels/rules.go"),
      "Ödevim/lessons/01-bagels/alistirma_test.go": "package main",
      "__MACOSX/Ödevim/lessons/01-bagels/._alistirma.go": "çöp",
    };
    await upload(page, zip);
    await alert(page, "Hangisi kalsın?");
    await press(page, "Buradakiler");
    await alert(page, /^1 dosya yüklendi.*alınmadı: lessons\/01-bagels\/alistirma_test.go\.$/);
    assert.deepEqual([await saved(page, drill), await saved(page, exercises)], ["// burada yazdım", right]);
    await upload(page, zip);
    await press(page, "Zip'tekiler");
    assert.equal(await saved(page, drill), rightDrill);
    await press(page, "Geri al");
    await shows(page, "burada yazdım");
  });

  test("olmayacak dosyayı nedeniyle geri çevirir", async (t) => {
    const page = await visit(await reader(t), "ilerleme/");
    for (const [data, message] of [
      [strToU8("merhaba"), "zip değil"],
      [{ "tatil/notlar.txt": "deniz" }, "kitaba ait bir çalışma yok"],
      [{ "lessons/01-bagels/adimlar/99/main.go": "a" }, "alınmadı: lessons/01-bagels/adimlar/99/main.go"],
      [{ [drill]: "x".repeat(2 << 20) }, "çok büyük"],
      [{ [`ali/${drill}`]: "a", [`veli/${drill}`]: "b" }, "birden çok hâli"],
      [{ [drill]: "a", "gogiller-ilerleme.json": '{"version": 2}' }, "daha yeni"],
    ] as const) {
      await upload(page, data);
      await alert(page, message);
    }
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });
});
