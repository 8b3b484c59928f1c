// The page's line to the server. A phone that slept may hold a dead line and not know it, so silence counts too.

const SILENCE = 25_000;
const RETRY = 1000;
const GRACE = 2500;

export function follow(url, { onView, onReach }) {
  let source, timer;

  function expectWithin(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  function connect() {
    source?.close();
    clearTimeout(timer);
    // A browser has six connections for one server, and a GM may have a tab open on every seat.
    if (document.hidden) return;
    source = new EventSource(url);
    expectWithin(SILENCE);
    source.addEventListener("pulse", () => expectWithin(SILENCE));
    source.addEventListener("gone", reload);
    source.addEventListener("view", ({ data }) => {
      expectWithin(SILENCE);
      onReach(true);
      onView(data);
    });
    source.addEventListener("error", () => {
      if (source.readyState === EventSource.CLOSED) askWhy();
      source.close();
      // A server that starts sharing itself is back before anyone needs telling.
      if (!source.heard) onReach(false);
      expectWithin(RETRY);
    });
    source.addEventListener("open", () => (source.heard = true));
  }

  // The browser does not say why a stream was refused. If the link is dead, the page itself explains.
  async function askWhy() {
    const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
    if (response && !response.ok && response.status < 500) reload();
  }

  function reload() {
    source.close();
    // The GM who has just revoked their own link is on the way to the new one.
    setTimeout(() => location.reload(), GRACE);
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
  return { expectWithin };
}
