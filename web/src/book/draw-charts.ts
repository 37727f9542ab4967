// Site yazılırken Node'da çalışır (tools/site/charts.go): girdideki Graphviz şemalarını SVG'ye çevirir.
import { json } from "node:stream/consumers";
import { instance } from "@viz-js/viz";

const graphviz = await instance();
const graphs = (await json(process.stdin)) as string[];
process.stdout.write(JSON.stringify(graphs.map((graph) => graphviz.renderString(graph, { format: "svg" }))));
