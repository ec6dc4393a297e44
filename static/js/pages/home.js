// Home's forms are plain ones. This makes a double click act once, and shows that one is at work.

if (location.search.startsWith("?key=")) history.replaceState(null, "", location.pathname);

addEventListener("submit", (event) => {
  if (document.querySelector("form[aria-busy]")) event.preventDefault();
  else event.target.setAttribute("aria-busy", "true");
});

// The Back button can bring a page out of the browser's cache, and what is open may have changed.
addEventListener("pageshow", (event) => event.persisted && location.reload());
