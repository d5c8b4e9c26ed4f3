// Runs before the client, and tells `reportLayout` of text that does not fit where it stands.
{
  const WORD = /[\p{L}\p{N}]+/gu;

  function boxAround(element) {
    while (["inline", "contents"].includes(getComputedStyle(element).display))
      element = element.parentElement;
    return element;
  }

  /** Of its own box or any around that, up to one that scrolls or is placed freely. */
  function sticksOut(text, box) {
    const { overflowX, position } = getComputedStyle(box);
    if (box === document.body || overflowX === "auto") return false;
    const { left, right } = box.getBoundingClientRect();
    if (text.right > right + 2 || text.left < left - 2) return true;
    return !["absolute", "fixed"].includes(position) && sticksOut(text, boxAround(box.parentElement));
  }

  function faultOf(node) {
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    if (!text.width || !node.parentElement.checkVisibility({ visibilityProperty: true })) return;
    const box = boxAround(node.parentElement);
    if (sticksOut(text, box)) return "sticks out";
    // The description of a preset is cut short until it is chosen.
    if (range.getClientRects().length < 2 || getComputedStyle(box).webkitLineClamp !== "none") return;
    for (const word of node.data.matchAll(WORD)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (pieces.length > 1 && getComputedStyle(box).hyphens !== "auto") return "breaks within a word";
    }
  }

  function checkLayout() {
    if (!document.querySelector(".brand, #site-name")) return;
    if (document.documentElement.scrollWidth > innerWidth)
      reportLayout(`${location.pathname} scrolls sideways`);
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode());) {
      // Names are cut short on purpose, and so are an imported sheet's cells and the line about undo.
      if (
        node.parentElement.closest(
          ".unseen, .visually-hidden, svg, select, .name, .cells td, .keypad .last, [href='/account/']",
        )
      )
        continue;
      const fault = /\p{L}/u.test(node.data) && faultOf(node);
      if (fault)
        reportLayout(`“${node.data}” ${fault} in ${boxAround(node.parentElement).cloneNode().outerHTML}`);
    }
  }

  let planned;
  new MutationObserver(
    () => (planned ??= requestAnimationFrame(() => ((planned = null), checkLayout()))),
  ).observe(document, { childList: true, subtree: true, attributeFilter: ["open", "hidden"] });
}
