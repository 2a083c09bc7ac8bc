// Next reads the title out at each navigation, which is before a screen has its data, and so its title.

let region: Node | undefined;
let lastTitle: string | undefined;

/** Tells a screen reader of each new title, through a copy that takes the place of Next's own region. */
export function announceTitle(title: string, isLoading: boolean): void {
  const nexts = document.querySelector('next-route-announcer')?.shadowRoot?.firstChild;
  if (nexts && nexts !== region) nexts.replaceWith((region = nexts.cloneNode()));
  // The first title has been read out with the page.
  if (region && lastTitle !== undefined && title !== lastTitle)
    region.textContent = isLoading ? '' : title;
  lastTitle = title;
}
