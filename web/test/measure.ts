// `olc tarayici` bunu çalıştırır: aynı değişikliği sırayla gerçek görev sayfasında ve `go test` ile sınar.
// Argümanları deponun bir kopyası ile sonuçların yazılacağı dosyadır.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { open } from "./browser.ts";

const [clone = "", report = ""] = process.argv.slice(2);
const session = await open();

interface Subject {
  task: string;
  file: string;
  solution: string;
}

const exercise = { task: "01-bagels/1", file: "lessons/01-bagels/alistirma.go", solution: "_cozumler/01-bagels/alistirma.go" };
const drill = { task: "01-bagels/t3", file: "practice/01-bagels/t3-terazi/talim.go", solution: "_cozumler/practice/01-bagels/t3-terazi/talim.go" };

/** Çözümün hiç derlenmemiş bir hâli. Yorum eklemek yetmezdi: kod değişmezse Go yeniden bağlamaz. */
function edited({ solution }: Subject, broken: boolean): string {
  return `${readFileSync(join(clone, solution), "utf8")}\nvar mark string\n\nfunc init() { mark = "${randomUUID()}"${broken ? " + 1" : ""} }\n`;
}

/** Düğmeye basılmasından kararın görünmesine kadar geçen milisaniye. */
async function inBrowser(page: Page, code: string, broken: boolean): Promise<number> {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
  const status = await page.getByRole("status").elementHandle();
  const [elapsed, verdict] = await page.getByRole("button", { name: "Sına", exact: true }).evaluate((button: HTMLElement, status) =>
    new Promise<[number, string]>((done) => {
      const start = performance.now();
      setTimeout(() => { done([0, "beş dakikada karar gelmedi"]); }, 300_000);
      new MutationObserver((_, observer) => {
        if (!status.textContent) return;
        observer.disconnect();
        done([performance.now() - start, status.textContent]);
      }).observe(status, { childList: true });
      button.click();
    }), status);
  assert.match(verdict, broken ? /^Derlenmedi/ : /^Tamam/);
  return elapsed;
}

function natively({ file }: Subject, code: string, broken: boolean): number {
  writeFileSync(join(clone, file), code);
  const start = performance.now();
  const { stdout } = spawnSync("go", ["test", `./${dirname(file)}`], { cwd: clone, encoding: "utf8" });
  assert.match(stdout, broken ? /\[build failed\]/ : /^ok .*\ds$/m);
  return performance.now() - start;
}

async function series(name: string, page: Page, subject: Subject, count: number, broken = false, each?: () => Promise<unknown>) {
  const times = { name, browser: [] as number[], native: [] as number[] };
  for (let i = 0; i < count; i++) {
    const code = edited(subject, broken);
    times.browser.push(await inBrowser(page, code, broken));
    await sleep(1000); // okur sonucu okurken; tarayıcının arkada süren işi go test'i yavaşlatmasın
    await each?.();
    times.native.push(natively(subject, code, broken));
  }
  return times;
}

test("ölçüm", async () => {
  const context = await session.context();
  const page = await context.newPage();
  const system = await context.browser()!.newBrowserCDPSession();
  const megabytes: number[] = [];
  // Worker'lar sayfayla aynı süreçtedir. Çöp toplamaya zorlamayız; okurun tarayıcısını da kimse zorlamaz.
  const weigh = async () => {
    const ids = (await system.send("SystemInfo.getProcessInfo")).processInfo.filter((p) => p.type === "renderer").map((p) => p.id);
    const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" }).trim().split(/\s+/).map(Number);
    megabytes.push(Math.round(Math.max(...sizes) / 1024));
  };

  await page.goto(`${session.url}gorev/${exercise.task}/`);
  const first = (await series("", page, exercise, 1)).browser[0];
  const bytes = session.served.reduce((sum, file) => sum + file.bytes, 0);
  const all = [await series("alıştırma", page, exercise, 50, false, weigh), await series("derleme hatası", page, exercise, 9, true)];
  await page.goto(`${session.url}gorev/${drill.task}/`);
  const kept = (await series("", page, drill, 1)).browser[0];
  all.push(await series("talim", page, drill, 9));
  writeFileSync(report, JSON.stringify({ version: context.browser()?.version(), first, kept, bytes, megabytes, series: all }));
});
