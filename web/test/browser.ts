// Testlerin ortak düzeneği: siteyi bir alt yoldan, özel başlıklar olmadan sunar ve Chromium'u açar.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { after } from "node:test";
import { chromium, type BrowserContext, type BrowserContextOptions } from "playwright-core";

export const root = resolve(import.meta.dirname, "../..");
export const siteDir = process.env.SITE ?? join(root, "dist/site");

const prefix = "/alt/yol/";
const types: Record<string, string> = {
  ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".json": "application/json",
};

export interface Session {
  /** Sitenin kökü; eğik çizgiyle biter. */
  url: string;
  /** Sunulan her dosyanın yolu ve boyu. */
  served: { path: string; bytes: number }[];
  /** true döndürdüğü istek yarıda kesilir. */
  cut: (path: string) => boolean;
  /** Sitedekinin yerine sunulan dosyalar; yeni bir baskı böyle taklit edilir. */
  replaced: Map<string, string>;
  /** Başka bir sunucuya gitmeye kalkan ve engellenen istekler. */
  foreign: string[];
  context(options?: BrowserContextOptions): Promise<BrowserContext>;
}

export async function open(): Promise<Session> {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? "", "http://x").pathname).replace(/\/$/, "/index.html");
    const name = path.startsWith(prefix) ? path.slice(prefix.length) : "yok";
    const replacement = session.replaced.get(name);
    (replacement === undefined ? readFile(join(siteDir, name)) : Promise.resolve(Buffer.from(replacement))).then(
      (data) => {
        response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream", "Content-Length": data.length });
        if (session.cut(name)) {
          response.write(data.subarray(0, data.length >> 1), () => response.destroy());
          return;
        }
        session.served.push({ path: name, bytes: data.length });
        response.end(data);
      },
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const session: Session = {
    url: origin + prefix,
    served: [],
    cut: () => false,
    replaced: new Map(),
    foreign: [],
    async context(options) {
      const context = await browser.newContext({ locale: "tr-TR", ...options });
      context.setDefaultTimeout(120_000);
      await context.route((url) => url.protocol.startsWith("http") && url.origin !== origin, (route) => {
        session.foreign.push(route.request().url());
        return route.abort();
      });
      return context;
    },
  };
  after(async () => {
    await browser.close();
    server.closeAllConnections();
    server.close();
  });
  return session;
}
