import type { Page } from '@playwright/test';
import { routerTarget, RUNTIME_ROUTE } from '@/lib/routing/routes';
import { signInAsAdmin } from './support/admin';
import { startWith } from './support/device';
import { button, pay, reachCheckout, signIn } from './support/steps';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/test';

const DEAD_END = /not found|went wrong|hittades inte|gick fel/i;

const VISITORS = {
  guest: {
    enter: async () => {},
    follows: () => true,
    reaches: `/products /products/* /sellers/* /cart /about /help /contact /privacy /terms
      /accessibility /discretion /auth/login /auth/register /auth/forgot-password /admin/login`,
  },
  member: {
    async enter(page: Page) {
      await signIn(page, 'demo_seller');
      await reachCheckout(page, 1);
      await pay(page);
    },
    // The guest has seen the pages of plain text, and where the catalogue leads within itself.
    follows: (from: string, to: string) =>
      !/^\/(about|help|privacy|terms|accessibility|admin)/.test(to) &&
      ![from, to].every((address) => /^\/(products|sellers)/.test(address)),
    reaches: `/dashboard /profile /settings /sell /sell/import /my-listings /sales /payouts /orders
      /orders/* /favourites /notifications /decisions /messages /messages/*`,
  },
  admin: {
    enter: signInAsAdmin,
    // In the shop the admin is a guest, so only the links into and out of the admin area are new.
    follows: (from: string, to: string) => [from, to].some((path) => path.startsWith('/admin')),
    reaches: `/admin/dashboard /admin/users /admin/products /admin/orders /admin/messages
      /admin/money /admin/inbox /admin/security /admin/backup /admin/audit /admin/desk /admin/member
      /admin/lists`,
  },
};

const kindOf = (address: string) => address.replace(/\?.*/, '').replace(RUNTIME_ROUTE, '/$1/*');

/** Goes where a link would, by the site's router. That is several times faster than a page load. */
async function follow(page: Page, address: string) {
  await page.evaluate(`next.router.push(${JSON.stringify(routerTarget(address))})`);
  await page.waitForFunction((wanted) => location.pathname + location.search === wanted, address);
}

/** Waits for the page to be running, with its heading, and with nothing left to load. */
async function settle(page: Page) {
  await page.waitForFunction(
    () =>
      document.querySelector('[data-running] h1')?.checkVisibility({ visibilityProperty: true }) &&
      ![...document.querySelectorAll('[role=status]')].some(({ textContent }) =>
        /^(Loading|Laddar)/.test(textContent),
      ),
  );
}

async function openMenu(page: Page) {
  await button(page, /^Men[uy]$/).click();
  await expect(page.getByRole('dialog').getByRole('link').first()).toBeVisible();
}

/** Every link inside the site, and every anchor that leads nowhere. */
function readPage(page: Page) {
  return page.evaluate(() => {
    const inside = [...document.links].filter(({ origin }) => origin === location.origin);
    return {
      path: location.pathname,
      language: document.documentElement.lang,
      headings: [...document.querySelectorAll('h1')].map(({ textContent }) => textContent),
      // The login page is the same page wherever it returns to.
      links: inside.map(({ pathname, search }) => pathname + search.replace(/^\?next=.*/, '')),
      lostAnchors: inside
        .filter(({ pathname, hash }) => hash && pathname === location.pathname)
        .map(({ hash }) => hash.slice(1))
        .filter((id) => !document.getElementById(id)),
    };
  });
}

test.use(PHONE);
test.describe.configure({ timeout: 180_000 });

// Swedish has the longest words, and the other tests see most pages in English and light.
const [language, colorScheme] = ['sv', 'dark'] as const;

for (const [name, { enter, follows, reaches }] of Object.entries(VISITORS)) {
  test(`no dead end for the ${name}, in ${language} and ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await enter(page);
    await startWith(page, { language });

    const addresses = new Set(['/']);
    const kinds = new Set<string>();
    for (const address of addresses) {
      const isKnownKind = kinds.has(kindOf(address));
      await (isKnownKind ? follow(page, address) : page.goto(address, { waitUntil: 'commit' }));
      await settle(page);
      if (address === '/') await openMenu(page);
      const found = await readPage(page);
      expect.soft(found, address).toMatchObject({
        language,
        headings: [expect.not.stringMatching(DEAD_END)],
        lostAnchors: [],
      });
      const kind = kindOf(found.path);
      await (kinds.has(kind) ? expectNoSidewaysScroll(page) : expectAccessible(page));
      kinds.add(kind);
      for (const to of found.links) if (follows(found.path, to)) addresses.add(to);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(reaches.split(/\s+/)));
  });
}
