// What every page does first: unpack its data and fill in its header.
import { byId, span } from "./dom.js";

async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

/** Shows the header's figures, given as pairs of a value and its label. */
export function showFacts(facts) {
  byId("facts").replaceChildren(
    ...facts.map(([value, label]) => span("fact", span("value", value), label)),
  );
}

/** Has `show` draw the page's data. The body's `data-state` then becomes "ready" or "failed". */
export async function openPage(show) {
  try {
    const data = await unpack(byId("data").textContent);
    document.title = `${data.title} · Rondo`;
    byId("title").textContent = data.title;
    byId("notice").textContent = data.notice;
    show(data);
    document.body.dataset.state = "ready";
  } catch (error) {
    byId("notice").textContent = `This page cannot be shown: ${error.message}`;
    document.body.dataset.state = "failed";
  }
}
