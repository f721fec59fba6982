import { JSX, PageEvent } from 'typedoc';

/** Links each page to the browser game. TypeDoc's own sidebar links could not follow a sub-path. */
export function linkToGame(app) {
  let address;
  app.renderer.hooks.on('sidebar.begin', (context) => {
    address = context.relativeURL('demo/index.html');
    const link = JSX.createElement('a', { href: address }, 'Play the game');
    return JSX.createElement('nav', { class: 'tsd-navigation' }, link);
  });
  // Markdown can only link to how the game is started. The site has the game itself.
  app.renderer.on(PageEvent.END, (page) => {
    page.contents = page.contents.replace(/"[^"]+\.html#in-the-browser"/g, `"${address}"`);
  });
}
