import { api, CLUB_PAGES, ICON_SHAPES } from '@ludoteca/protocol';
import { type App, notFound, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { changeBrand, readPages, setLogo, writePage } from './brand';

/** The site's addresses for the logo change with it, so this only delays those who ask without its version. */
const ICON_SECONDS = 24 * 60 * 60;

export function serveBrand(app: App, accounts: Accounts): void {
  const { db } = accounts;
  serve(app, api.club.page, async ({ params }) => ({
    text: (await readPages(db))[oneOf(CLUB_PAGES, params.page, 'page')],
  }));
  serve(app, api.club.icon, async ({ params, reply }) => {
    const shape = oneOf(ICON_SHAPES, params.shape, 'icon');
    const icon = await db.clubIcon.findUnique({ where: { shape } });
    if (!icon) return void reply.code(302).header('location', `/icons/${shape}.png`);
    reply.type('image/png').header('cache-control', `public, max-age=${ICON_SECONDS}`);
    return Buffer.from(icon.png);
  });

  serve(app, api.adminBrand.change, ({ caller, body }) => changeBrand(accounts, caller, body));
  serve(app, api.adminBrand.setLogo, ({ caller, body }) => setLogo(accounts, caller, body));
  serve(app, api.adminBrand.writePage, ({ caller, params, body }) =>
    writePage(accounts, caller, oneOf(CLUB_PAGES, params.page, 'page'), body),
  );
}

function oneOf<Name>(names: readonly Name[], given: string, thing: string): Name {
  const name = names.find((each) => each === given);
  if (name === undefined) throw notFound(thing);
  return name;
}
