/* global document, HTMLInputElement, MutationObserver */
// A result on the same page loads nothing, so the search would stay open over it.
document.getElementById('tsd-search-results').addEventListener('click', ({ target }) => {
  // TypeDoc closes the search, and its backdrop, on this event.
  if (target.closest('a')) document.getElementById('tsd-search').dispatchEvent(new Event('cancel'));
});

// TypeDoc gives the field's value to Lunr, which reads a colon, a quote or a caret as syntax. So
// the field shows what was typed, and reports it with spaces in place of those.
const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
Object.defineProperty(document.getElementById('tsd-search-input'), 'value', {
  get() {
    return get.call(this).replace(/[^\p{L}\p{M}\p{N}_./-]|-(?=-)/gu, ' ');
  },
  set,
});

// TypeDoc ignores what is typed before its index has loaded, and then clears its status line.
new MutationObserver((_, observer) => {
  observer.disconnect();
  document.getElementById('tsd-search-input').dispatchEvent(new Event('input'));
}).observe(document.getElementById('tsd-search-status'), { childList: true });
