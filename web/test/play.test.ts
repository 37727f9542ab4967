// Oyunları, okurun oynadığı gibi, bölümlerinin içinde oynar. Beklenen satırlar bölümlerdeki oturumlardandır.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { gzipSync } from "node:zlib";
import type { BrowserContextOptions, Page } from "playwright-core";
import { splitArgs } from "../src/play/args.ts";
import { open, root } from "./browser.ts";

const site = await open();
const phone = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

async function visit(t: TestContext, dir: string, options?: BrowserContextOptions): Promise<Page> {
  const context = await site.context({ serviceWorkers: "block", ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(async () => {
    await context.close();
    assert.deepEqual([...errors, ...site.foreign], []);
  });
  await page.goto(`${site.url}${dir}/`);
  await button(page, "Oyna").waitFor();
  return page;
}

const button = (page: Page, name: string) => page.locator(".play").getByRole("button", { name, exact: true });
const rows = (page: Page) => page.evaluate(() => [...document.querySelectorAll(".xterm-rows > div")].map((row) => row.textContent));

/** Ekranda wanted görünene dek bekler ve eşleşmeyi verir. */
async function see(page: Page, wanted: string | RegExp): Promise<string[]> {
  for (const deadline = Date.now() + 60_000; ; await page.waitForTimeout(50)) {
    const screen = (await rows(page)).join("\n").replaceAll("\u00a0", " ");
    const match = typeof wanted === "string" ? screen.includes(wanted) && [wanted] : wanted.exec(screen);
    if (match) return [...match];
    assert.ok(Date.now() < deadline, `Ekranda ${String(wanted)} yok:\n${screen}`);
  }
}

async function play(page: Page, flags: string): Promise<void> {
  await page.getByRole("textbox", { name: "Bayraklar" }).fill(flags);
  await button(page, "Oyna").click();
  await see(page, /\S/);
}

async function answer(page: Page, prompt: string, text: string): Promise<void> {
  await see(page, prompt);
  await page.keyboard.type(`${text}\n`);
}

/** Ekrandaki bir hücrenin ortası. */
async function cell(page: Page, column: number, row: number): Promise<[number, number]> {
  const box = await page.locator(".xterm-screen").boundingBox();
  assert.ok(box);
  return [box.x + ((column + 0.5) * box.width) / 80, box.y + ((row + 0.5) * box.height) / 24];
}
const card = (page: Page, place: number) => cell(page, 6 + (place % 5) * 12, 2 + Math.floor(place / 5) * 6);

const games: [dir: string, flags: string, talk: [prompt: string, answer: string][], last: string | RegExp][] = [
  ["lessons/01-bagels", "-tohum 7", [["10 hakkın", "196"], ["Armut Elma Elma", "916"], ["2 tahminde bildin", "h"]], "Program bitti."],
  ["lessons/02-chohan", "-tohum 22", [["Kaçını koyuyorsun?", "50"], ["Çift mi, tek mi?", "çift"]], "145 suşi"],
  ["lessons/03-carrot", "-tohum 7", [["1. oyuncunun adı", "ayşe"], ["2. oyuncunun adı", "ali"]], "ALİ, gözlerini kapat"],
  ["lessons/04-bitmap", "-resim lessons/04-bitmap/resimler/kalp.txt", [["kelimen:", "şeker"], ["Hangi renk", "kırmızı"]], "şekerşekerşeker"],
  ["lessons/05-life", "-desen lessons/05-life/desenler/cakar.cells", [], /Nesil [1-9]\d* +nüfus 3 /],
  ["lessons/06-leet", "-mors", [["> ", "sos"]], "... --- ..."],
  ["lessons/07-robots", "-tohum 23 -isinlanma 7", [["Işınlanma: 7", "t"]], "Işınlanma: 6"],
  ["lessons/08-factor", "26", [], "26: 1, 2, 13, 26"],
  ["lessons/09-collatz", "-tohum 4", [["Kalkış sayımız 12", "11"]], "12: 9 adım, zirve 16"],
  ["lessons/10-fourinrow", "-hamleler ABABAB", [["A  B  C", "a"]], /kazan(dı|an)/i],
  ["lessons/11-hangman", "-tohum 1", [["Hangi ülke?", "14"], ["6 can", "a"]], "_ A _ _ _ A"],
  ["projects/fourops", '-sayilar "2, 3, 5, 7, 9, 40" -hedef 838', [["İlk sayı", "40 x 7"], ["Fark 558", "280 x 3"]], "Fark 2"],
  ["projects/memory", "-tohum 7 -izle", [], /Hamle +[1-9]/],
];

for (const [dir, flags, talk, last] of games) {
  test(`${dir} oynanıyor`, async (t) => {
    site.served.length = 0;
    const page = await visit(t, dir);
    assert.deepEqual(site.served.filter(({ path }) => /^oyunlar|terminal/.test(path)), [], "Oyna'ya basmadan indi");
    site.served.length = 0;
    await play(page, flags);
    for (const [prompt, text] of talk) await answer(page, prompt, text);
    await see(page, last);
    const bytes = site.served.reduce((sum, file) => sum + file.bytes, 0);
    assert.ok(bytes > 500_000 && bytes <= (dir.includes("hangman") ? 5e6 : 3e6), `${bytes} bayt indi`);
  });
}

test("Hayat tam ekranda ve renkli; tuşlar işliyor, Tab terminalden çıkarıyor", async (t) => {
  const page = await visit(t, "lessons/05-life");
  await play(page, "-tohum 5");
  await see(page, /^(.*\n){23}Nesil [1-9]/);
  assert.ok(await page.locator('.xterm-rows [class*="xterm-fg-"]').count() > 0, "renk yok");
  await page.keyboard.press(" ");
  const [, generation] = await see(page, /Nesil (\d+) +nüfus \d+ +bekliyor/);
  await page.keyboard.press("n");
  await see(page, `Nesil ${Number(generation) + 1} `);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter"); // odak artık Durdur'da
  await see(page, /^\$ go run \.\/lessons\/05-life -tohum 5 *\nProgram durduruldu\./);
  await play(page, "-en 1");
  await see(page, "Program 2 koduyla bitti.");
});

test("1337 çeviriyi tarayıcının panosuna koyuyor; izin yoksa söylüyor", async (t) => {
  const page = await visit(t, "lessons/06-leet", { permissions: ["clipboard-read", "clipboard-write"] });
  await play(page, "-tohum 7");
  await answer(page, "> ", "çay söyle");
  await see(page, "panoya kopyalandı");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "ça¥ $0:y£€");
  await page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error()), 0");
  await page.keyboard.type("tost\n");
  await see(page, "panoya yazılamadı");
});

/** 7 tohumuyla dağıtılan masadaki çiftler; oyunun kendisine satır kipinde sorularak bulunmuştur. */
const pairs = [[0, 8], [1, 18], [2, 17], [3, 16], [4, 9], [5, 13], [6, 14], [7, 15], [10, 19], [11, 12]];

async function winMemory(page: Page, press: (x: number, y: number) => Promise<void>): Promise<string> {
  for (const [i, pair] of pairs.entries()) {
    for (const place of pair) await press(...(await card(page, place)));
    await see(page, new RegExp(`Hamle +${i + 1} `));
  }
  const [, score] = await see(page, /(\d+) « +10 hamle/);
  return score ?? "";
}

test("Hafıza Oyunu fareyle kazanılıyor; iki sekmenin puanı da kalıyor", async (t) => {
  const first = await visit(t, "projects/memory");
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const page of [first, second]) {
    await play(page, "-tohum 7");
    await see(page, "1.    -");
  }
  const scores = [];
  for (const page of [first, second]) scores.push(await winMemory(page, (x, y) => page.mouse.click(x, y)));
  await first.reload();
  await play(first, "");
  const [high, low] = scores.map(Number).sort((a, b) => b - a);
  await see(first, new RegExp(`1\\. +${high} +10 hamle.*\\n.*2\\. +${low} +10 hamle`));
  const stored = await first.evaluate(() => localStorage.getItem("gogiller-dosya:/ev/.config/gogiller/hafiza-puanlar.txt"));
  assert.match(stored ?? "", /^(\s*v1 puan=\d+ hamle=10 saniye=\d+ tarih=\S+\n){2}$/);
});

test("telefonda dokunarak oynanıyor; saklanamayan puan söyleniyor", async (t) => {
  const page = await visit(t, "projects/memory", phone);
  await page.evaluate("Storage.prototype.setItem = () => { throw new Error('dolu') }, 0");
  await play(page, "-tohum 7");
  await see(page, "İki kart aç");
  const [left] = await cell(page, 0, 0), [right] = await cell(page, 79, 0);
  assert.ok(left > 0 && right < 360 && right - left > 290, `ekran ${left} ile ${right} arasında`);
  await winMemory(page, (x, y) => page.touchscreen.tap(x, y));
  await page.getByRole("alert").getByText("saklanamadı").waitFor();
  await button(page, "Enter").tap();
  await see(page, /Hamle +0 /);
  await button(page, "q").tap();
  await see(page, "Program bitti.");

  await page.goto(`${site.url}lessons/03-carrot/`);
  await play(page, "");
  for (const [prompt, name] of [["1. oyuncunun", "ığüşöç"], ["2. oyuncunun", "İpek"]] as const) {
    await see(page, prompt);
    await page.getByLabel("Programa yaz").fill(name);
    await button(page, "Gönder").tap();
  }
  await see(page, /IĞÜŞÖÇ +İPEK/);
  await button(page, "Büyüt").tap();
  await page.waitForFunction(() => (document.querySelector(".xterm-screen")?.clientWidth ?? 0) > 560);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("yarıda kalan indirme yeniden deneniyor; inen oyun bir daha inmiyor", async (t) => {
  const page = await visit(t, "lessons/08-factor");
  t.after(() => (site.cut = () => false));
  site.cut = (path) => path.endsWith(".bin");
  await page.getByRole("textbox", { name: "Bayraklar" }).fill("26");
  await button(page, "Oyna").click();
  await page.getByRole("alert").getByText("İndirme yarıda kaldı").waitFor();
  site.cut = () => false;
  await page.route("**/*.bin", async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: body.fill(0, 5000, 6000) });
  }, { times: 1 });
  await button(page, "Yeniden dene").click();
  await page.getByRole("alert").getByText("bozuk").waitFor();
  await button(page, "Yeniden dene").click();
  await see(page, "2 × 13");

  site.cut = (path) => path.endsWith(".bin");
  await page.reload();
  await play(page, "35");
  await see(page, "5 × 7");

  site.cut = (path) => path.startsWith("betik/terminal");
  await page.reload();
  await page.getByRole("textbox", { name: "Bayraklar" }).fill("77");
  await button(page, "Oyna").click();
  await page.getByRole("alert").getByText("indirilemedi").waitFor();
  site.cut = () => false;
  await button(page, "Yeniden dene").click();
  await see(page, "7 × 11");
});

/** testdata'daki programı, standart kütüphanenin yedekleriyle derleyip ilk dersin oyunu diye sunar. */
async function visitWith(t: TestContext, program: string): Promise<Page> {
  const scratch = mkdtempSync(join(tmpdir(), "gogiller-"));
  t.after(() => rmSync(scratch, { recursive: true }));
  const goroot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
  const standIns = ["syscall", "os/signal"].map((name) => [`${goroot}/src`, `${root}/tools/site/_yedek/go`].map((dir) => `${dir}/${name}/browser_js.go`));
  writeFileSync(join(scratch, "overlay"), JSON.stringify({ Replace: Object.fromEntries(standIns) as unknown }));
  execFileSync("go", ["build", "-trimpath", "-ldflags=-s -w", "-overlay=overlay", "-o=wasm", join(import.meta.dirname, "testdata", program, "main.go")], {
    cwd: scratch, env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
  });
  const body = gzipSync(readFileSync(join(scratch, "wasm")), { level: 1 });
  const page = await visit(t, "lessons/01-bagels", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.route("**/oyunlar.json", (route) => route.fulfill({ json: { "lessons/01-bagels": { path: "deneme.bin", size: body.length } } }));
  await page.route("**/deneme.bin", (route) => route.fulfill({ body }));
  return page;
}

test("kilitlenen program, makinedeki gibi çöküyor", async (t) => {
  const page = await visitWith(t, "kilit");
  await play(page, "");
  await see(page, /all goroutines are asleep - deadlock![^]*Program 2 koduyla bitti/);
});

test("yaramaz bir program sayfayı bozamıyor", async (t) => {
  const page = await visitWith(t, "yaramaz");

  await t.test("satır düzeltiliyor, Ctrl-D girdiyi bitiriyor", async () => {
    await play(page, "yanki");
    await see(page, "başladı");
    await page.keyboard.insertText(`${"a".repeat(78)}ğü🥕ş`);
    for (const key of ["ArrowUp", "Backspace", "Backspace", "Backspace", "Backspace", "b", "Enter"]) await page.keyboard.press(key);
    await see(page, /\na{78}b *\n"a{78}b\n"/);
    await page.keyboard.type("yanlış");
    await page.keyboard.press("Control+u");
    await page.keyboard.type("Iğdır\n");
    await see(page, /\nIğdır *\n"Iğdır"/);
    await page.keyboard.press("Control+d");
    await see(page, "Program 3 koduyla bitti.");
  });

  await t.test("Ctrl-C'yi bekleyen program onu alıyor", async () => {
    await play(page, "sinyal");
    await see(page, "bekliyorum");
    await page.keyboard.press("Control+c");
    await see(page, /yakaladım *\nProgram bitti/);
  });

  await t.test("kaçış kodları sayfaya ulaşmıyor", async () => {
    const title = await page.title();
    await page.evaluate(() => navigator.clipboard.writeText("benim"));
    await play(page, "kodlar");
    await see(page, /<b>yazı<\/b> *\nx *\nProgram bitti/);
    assert.equal(await page.locator('.terminal-box :is(a, b, [class*="xterm-underline"], .enable-mouse-events)').count(), 0);
    assert.deepEqual([await page.title(), await page.evaluate(() => navigator.clipboard.readText())], [title, "benim"]);
  });

  for (const [mischief, wanted] of [
    ["sel", "çok fazla çıktı"],
    ["bellek", "çok fazla bellek"],
    ["println", "çok fazla çıktı"],
    ["ozyineleme", /main\.deeper[^]*main\.go:\d+[^]*Program 2 koduyla bitti/],
    ["dosyalar", /"bir daha" *\nvar: true dolu: true *\nyok: true/],
    ["http", "bellekteki ağ"],
  ] as const) {
    await t.test(mischief, async () => {
      await play(page, mischief);
      await see(page, wanted);
    });
  }

  await t.test("döngüyü Ctrl-C de süre de bitiriyor; yanıt beklemek süreden sayılmıyor", async () => {
    await play(page, "dongu");
    await see(page, /dongu *\nbaşladı/);
    await page.keyboard.press("Control+c");
    await see(page, /\^C *\nProgram durduruldu/);
    await page.clock.install();
    await play(page, "yanki");
    for (const word of ["bir", "iki", "üç", "dört"]) {
      await answer(page, "yanki", word);
      await see(page, `"${word}"`);
      await page.clock.runFor(110_000);
    }
    await play(page, "dongu 2");
    await see(page, /dongu 2 *\nbaşladı/);
    await page.clock.runFor(301_000);
    await see(page, "Süre doldu");
  });
});

test("bayraklar bir kabuktaki gibi bölünüyor", () => {
  assert.deepEqual(splitArgs(` -a  "b c" -d='e f' "" “g h” Ali'nin`), ["-a", "b c", "-d=e f", "", "g h", "Ali'nin"]);
  assert.throws(() => splitArgs('-kelime "şeker'), /tırnağı kapanmamış/);
});
