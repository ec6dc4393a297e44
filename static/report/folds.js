// Collapses each `data-folds` section. They stay open in print, and where scripts are off.

function unfold(open) {
  for (const fold of document.querySelectorAll("details[data-folds]")) fold.open = open;
}

addEventListener("beforeprint", () => unfold(true));
addEventListener("afterprint", () => unfold(false));
unfold(false);
