let end: (() => void) | undefined;

/** Prints one thing in place of the page. The page is as it was once printing is over. */
export function printAlone(content: HTMLElement): void {
  end?.();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@media print { body > :not([data-printing]) { display: none !important } html, body { background: none !important; color-scheme: light !important } }
    @media not print { [data-printing] { display: none !important } }`);
  content.dataset.printing = '';
  // Moving it would make its figures start again.
  if (!content.isConnected) document.body.append(content);
  document.adoptedStyleSheets.push(sheet);
  end = (): void => {
    content.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
  };
  addEventListener('afterprint', end, { once: true });
  print();
}
