// Derleyiciyi bellekte tutan worker. İşleri engine/build.ts sırayla verir.
import type { Order, Reply } from "../engine/build.ts";
import { Builder } from "../engine/builder.ts";
import type { Library } from "../engine/library.ts";
import { Toolchain } from "../engine/toolchain.ts";
import { siteURL } from "../site.ts";
import type { Control } from "../types.ts";

const reply = (message: Reply, transfer: Transferable[] = []) => { postMessage(message, { transfer }); };

// Sayfa bir işi worker'ı kapatarak durdurur; bu sinyal hiç çalmaz.
const control: Control = { signal: new AbortController().signal, progress: (what, fraction) => { reply({ what, fraction }); } };
let tools: Toolchain | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

async function readLibrary(): Promise<Library> {
  try {
    return (await (await fetch(siteURL("motor/dizin.json"), { cache: "no-cache" })).json()) as Library;
  } catch {
    throw new Error("Go derleyicisi indirilemedi. Bağlantını denetleyip yeniden dene.");
  }
}

async function work({ job, workspace, files, tests }: Order): Promise<void> {
  clearTimeout(idle);
  tools ??= new Toolchain(await readLibrary());
  const builder = new Builder(tools, workspace, files, control);
  if (job === "exports") {
    const result = await builder.exports();
    reply({ result }, Object.values(result).map((data) => data.buffer));
  } else {
    const result = await (job === "tests" ? builder.tests(tests) : builder.program());
    reply({ result }, "wasm" in result ? [result.wasm.buffer] : []);
  }
  idle = setTimeout(() => tools?.warmUp(), 500); // önce testler çalışsın, sonuç görünsün
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  work(data).catch((error: unknown) => { reply({ error: error instanceof Error ? error.message : String(error) }); });
});
