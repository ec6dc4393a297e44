// Moves the bar of a balance run. Once the page has no bar, a reload shows what came of the run.

const EVERY_MS = 1000;

async function refresh() {
  const html = await fetch(location.href).then((answer) => answer.text(), () => null);
  const shown = document.getElementById("progress");
  if (html === null) {
    shown.textContent = "Urr Console has stopped, and so have the bots.";
    return;
  }
  const latest = new DOMParser().parseFromString(html, "text/html").getElementById("progress");
  if (!latest) return location.reload();
  shown.replaceWith(latest);
  setTimeout(refresh, EVERY_MS);
}

setTimeout(refresh, EVERY_MS);
