export function find<T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** Sets text only if it differs, so that a screen reader does not announce it again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Ignores the second half of a double tap, which would land on whatever has moved under it. */
export function ignoreSecondTap(first: MouseEvent): void {
  const ignore = (next: MouseEvent): void => {
    const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
    const isSoon = next.timeStamp - first.timeStamp < 500;
    // A click from the keyboard has a `detail` of 0.
    if (next.detail > 0 && isSoon && distance < 30) {
      next.preventDefault();
      next.stopPropagation();
    }
  };
  addEventListener('click', ignore, { capture: true, once: true });
}

export function html(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
