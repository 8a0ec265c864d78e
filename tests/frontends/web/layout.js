// Lists the text that cannot be read whole: cut off, outside its button, broken inside a word or an amount, or under other text.
(mayBreakWords) => {
  const root = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const faults = [];
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const boxesOf = (node, start = 0, end = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((box) => box.width > 0);
  };

  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("svg, .unseen") || !element.checkVisibility({ visibilityProperty: true })) continue;
    const isName = element.matches(".name bdi"); // a long one ends in an ellipsis
    for (const box of boxesOf(node)) {
      // A line's box is taller than its letters.
      let { left, right, top, bottom } = { ...box.toJSON(), top: box.top + box.height / 4, bottom: box.bottom - box.height / 4 };
      for (let around = element; around && left < right && top < bottom; around = around.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(around);
        const frame = around.getBoundingClientRect();
        const holds = around === root || (around.matches("button, .seat") && !element.closest(".flag, .tag, .round"));
        const isWide = left < frame.left - 1 || right > frame.right + 1;
        const isTall = top < frame.top - 1 || bottom > frame.bottom + 1;
        const isCut = (isWide && (holds || overflowX !== "visible")) || (isTall && overflowY !== "auto" && (holds || overflowY !== "visible"));
        if (isCut && !(isName && around === element)) faults.push(`cut off: ${node.data}`);
        if (overflowX !== "visible") {
          [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
          [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
        }
        if (around === root) break;
      }
      if (left < right && top < bottom) lines.push({ node, left, right, top, bottom });
    }
    for (const word of mayBreakWords ? [] : node.data.matchAll(/[\p{L}\p{N}]+|[\d.,]+\s\p{Sc}/gu)) {
      const tops = boxesOf(node, word.index, word.index + word[0].length).map((box) => Math.round(box.top));
      if (new Set(tops).size > 1) faults.push(`broken: ${word[0]}`);
    }
  }

  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
  const cards = [...root.querySelectorAll(".table .card")].map((card) => card.getBoundingClientRect());
  lines.forEach((line, index) => {
    for (const other of lines.slice(index + 1)) {
      if (other.node !== line.node && overlap(line, other)) faults.push(`"${line.node.data}" under "${other.node.data}"`);
    }
    const isOnTheFelt = line.node.parentElement.closest(".table") && !line.node.parentElement.closest(".card");
    if (isOnTheFelt && cards.some((card) => overlap(line, card))) faults.push(`under a card: ${line.node.data}`);
  });
  return [...new Set(faults)];
}
