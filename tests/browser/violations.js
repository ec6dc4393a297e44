// Runs axe-core. Contrast is two thirds of its work, and most text looks just like some that it has
// passed before. So a look is measured a few times on a page, and on no later page once it passes.
async ([rules, passedBefore]) => {
  const TRIES = 3; // Some text is half covered, and gets no verdict.
  const [passed, tried] = [new Set(passedBefore.split("\n")), new Map()];

  /** What lies behind an element. Nothing, if that may be other than its ancestors. */
  const backdrops = new Map();
  function backdropOf(element) {
    if (!element) return "the page";
    if (!backdrops.has(element)) {
      const { backgroundColor, backgroundImage, opacity, mixBlendMode, position } = getComputedStyle(element);
      const floats = ["absolute", "fixed", "sticky"].includes(position);
      const isSolid = backgroundColor.startsWith("rgb(") && opacity === "1";
      const behind = backdropOf(element.parentElement) ?? (isSolid ? "anything" : null);
      const own = [backgroundColor, backgroundImage, opacity, mixBlendMode].join();
      const isClear = own === "rgba(0, 0, 0, 0),none,1,normal";
      backdrops.set(element, !behind || (floats && !isSolid) ? null : isClear ? behind : `${own} on ${behind}`);
    }
    return backdrops.get(element);
  }

  function lookOf(element) {
    const { webkitTextFillColor, fontSize, fontWeight, textShadow } = getComputedStyle(element);
    const backdrop = backdropOf(element);
    return backdrop && [element.tagName, element.className, webkitTextFillColor, fontSize, fontWeight, textShadow, backdrop].join();
  }

  window.hasTextToMeasure ??= axe._audit.rules.find(({ id }) => id === "color-contrast").matches;
  function matches(element, node) {
    if (element instanceof SVGElement) return false; // Axe gives no verdict on text in a drawing.
    const look = lookOf(element);
    if (look && (passed.has(look) || tried.get(look) === TRIES)) return false;
    if (!element.checkVisibility() || !hasTextToMeasure(element, node)) return false;
    tried.set(look, (tried.get(look) ?? 0) + 1);
    return true;
  }
  axe.configure({ rules: [{ id: "color-contrast", matches }] });

  const found = await axe.run({ ...rules, selectors: false, elementRef: true, preload: { assets: ["media"] } });
  const measured = found.passes.find(({ id }) => id === "color-contrast")?.nodes ?? [];
  return {
    faults: found.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    passed: measured.filter(({ any }) => any[0].data?.contrastRatio).map(({ element }) => lookOf(element)).filter(Boolean),
  };
}
