// Okumak: sayfalar gerçek bir tarayıcıda. Bağlantıları ve öğretmen baskısını tools/site'ın Go testleri sınar.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import type { BrowserContextOptions, Page } from "playwright-core";
import { open, root } from "./browser.ts";

const site = await open();
const chapters = ["lessons", "projects"].flatMap((part) => readdirSync(join(root, part)).map((name) => `${part}/${name}/`));
const phone = { width: 360, height: 740 };
const desktop = { width: 1280, height: 800 };

/** Her sayfa türünden biri ve, betiği varsa, hazır olduğunu gösteren öge. */
const kinds: Record<string, string> = {
  "": "h1",
  "projects/fourops/": ".play button",
  "lessons/05-life/OGRENILENLER/": "h1",
  "docs/ogretmen/": "h1",
  "icindekiler/": "h1",
  "ilerleme/": ".progress-tools button",
  "ara/?q=dilim": ".results li",
  "gorev/11-hangman/p/": ".cm-editor",
  "duzenle/lessons/05-life/adimlar/1/": ".cm-editor",
  "kaynak/lessons/05-life/field.go/": "h1",
  "lisanslar/": "h1",
};

async function reading(options: BrowserContextOptions, read: (page: Page) => Promise<void>): Promise<void> {
  const context = await site.context({ serviceWorkers: "block", ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
  try {
    await read(page);
  } finally {
    await context.close();
  }
  assert.deepEqual([...faults, ...site.foreign], []);
}

const overflow = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
const background = (page: Page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

test("kitap JavaScript olmadan, telefonda baştan sona okunur", () =>
  reading({ javaScriptEnabled: false, viewport: phone }, async (page) => {
    await page.goto(site.url);
    const visited: string[] = [];
    for (const next = page.locator('[rel="next"]'); await next.count(); ) {
      await page.goto(new URL((await next.getAttribute("href")) ?? "", page.url()).href);
      visited.push(page.url().slice(site.url.length));
      assert.equal(await overflow(page), 0, `${page.url()} ekrandan taşıyor`);
    }
    assert.deepEqual(visited.slice(0, chapters.length), chapters);
    assert.ok(visited.includes("docs/ogrenci/"));

    await page.goto(`${site.url}lessons/05-life/OGRENILENLER/`);
    const answer = page.getByText("Onun da ilk hücresi canlanır.");
    assert.equal(await answer.isVisible(), false);
    await page.locator(".prose summary").first().press("Enter");
    assert.equal(await answer.isVisible(), true);
  }));

test("en ağır bölüm ilk açılışta 300 KB'ı geçmez, derleyici de indirmez", () =>
  reading({ serviceWorkers: "allow" }, async (page) => {
    site.served.length = 0;
    await page.goto(`${site.url}projects/memory/`);
    await page.getByRole("button", { name: "Oyna" }).waitFor();
    // Service worker'ın saklamak için indirdikleri de sayılır.
    await page.evaluate(async () => {
      await document.fonts.ready;
      const wanted = [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)];
      for (const url of wanted.filter((url) => /(\/|\.js|\.css)$/.test(url))) {
        while (!(await caches.match(url))) await new Promise(requestAnimationFrame);
      }
    });
    const total = site.served.reduce((sum, { bytes }) => sum + bytes, 0);
    assert.ok(total <= 300_000, `${total} bayt: ${JSON.stringify(site.served)}`);
    assert.deepEqual(site.served.filter(({ path }) => /^(motor|hakem|oyunlar|ara)\//.test(path)), []);
  }));

for (const [name, options] of [
  ["telefonda, açık temada", { viewport: phone, colorScheme: "light" }],
  ["masaüstünde, koyu temada", { viewport: desktop, colorScheme: "dark" }],
] as const) {
  test(`her sayfa türü ${name} axe-core'dan geçer`, () =>
    reading(options, async (page) => {
      const problems: string[] = [];
      for (const [path, ready] of Object.entries(kinds)) {
        await page.goto(site.url + path);
        await page.locator(ready).first().waitFor();
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(async () => {
          for (const fold of [...document.querySelectorAll("details")].slice(0, 4)) fold.open = true;
          await document.fonts.ready;
          await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
          return (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
        });
        problems.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${path}: ${id}: ${html.slice(0, 160)}`)));
        if ((await overflow(page)) > 0) problems.push(`${path}: ekrandan taşıyor`);
      }
      assert.deepEqual(problems, []);
    }));
}

test("arama işaretçi, isaretci ve pointer için aynı yerleri bulur", () =>
  reading({}, async (page) => {
    site.served.length = 0;
    await page.goto(`${site.url}ara/`, { waitUntil: "networkidle" });
    assert.ok(!site.served.some(({ path }) => path === "ara/dizin.json"), "dizin aramadan önce indirildi");
    const search = async (query: string) => {
      await page.getByRole("searchbox").fill(query);
      await page.waitForFunction((wanted) => new URLSearchParams(location.search).get("q") === wanted, query);
      return page.locator(".results a").evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? ""));
    };
    const found = await search("işaretçi");
    assert.match(found[0] ?? "", /lessons\/07-robots\//);
    for (const query of ["isaretci", "pointer", "İŞARETÇİ"]) assert.deepEqual(await search(query), found, query);
    assert.match(await page.locator(".results mark").first().innerText(), /^[iİ]şaretçi|pointer$/);

    await page.locator(".results a").first().click();
    await page.waitForURL(/07-robots/);
    await page.goBack();
    await page.locator(".results a").first().waitFor();

    assert.deepEqual(await search("<img src=x> ([\\"), []);
    assert.match(await page.getByRole("status").innerText(), /^“<img src=x> \(\[\\” kitapta geçmiyor/);
    assert.deepEqual(await search("on etiket de aynı diziyi gösteriyor kendi gerek soil"), [], "ipucu ele verildi");
  }));

test("yarıda kesilen arama dizini yeniden istenir", () =>
  reading({}, async (page) => {
    site.cut = (path) => path === "ara/dizin.json";
    await page.goto(`${site.url}ara/?q=defer`);
    await page.getByText("Arama dizini indirilemedi").waitFor();
    site.cut = () => false;
    await page.getByRole("button", { name: "Ara" }).click();
    await page.locator(".results li").first().waitFor();
  }));

test("klavyeyle içeriğe geçilir; seçilen tema kalır; kâğıda yalnızca kitap basılır", () =>
  reading({ viewport: desktop, colorScheme: "light" }, async (page) => {
    await page.goto(`${site.url}lessons/05-life/OGRENILENLER/`);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator("main :focus").count(), 1);

    const light = await background(page);
    await page.getByRole("button", { name: "Koyu tema", pressed: false }).press("Enter");
    const dark = await background(page);
    assert.notEqual(dark, light);
    await page.goto(`${site.url}lessons/05-life/`);
    assert.equal(await background(page), dark);

    await page.emulateMedia({ media: "print" });
    assert.equal(await background(page), "rgb(255, 255, 255)");
    assert.equal(await page.locator("nav:visible, button:visible").count(), 0);
    assert.equal(await page.getByText("On satırlık bahçe için").evaluate((hint) => hint.checkVisibility()), true);
  }));

test("Kurcala, düzenleyiciyi sözünü ettiği satırda açar", () =>
  reading({}, async (page) => {
    await page.goto(`${site.url}lessons/05-life/`);
    await page.getByRole("listitem").filter({ hasText: "Alan neye dönüşüyor?" }).getByRole("link").click();
    await page.locator(".cm-activeLine", { hasText: "n == 2" }).waitFor();
  }));
