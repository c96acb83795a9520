import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { IntlProvider } from 'next-intl';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { siteMessages } from '../../i18n/messages';
import { useHeadline } from './headline';

const [submarine] = Object.values(
  import.meta.glob('../../../../../packages/games/submarine/messages/en.json', { eager: true, import: 'default' }),
);
const messages = { ...siteMessages('en'), games: { submarine } };

function headlineOf(fields) {
  const match = { id: 'm', game: 'submarine', status: 'finished', ownSeats: [0], overdue: [], ...fields };
  const Headline = () => useHeadline(match, ['Ann', 'Ben', 'Cat']);
  const queried = createElement(QueryClientProvider, { client: new QueryClient() }, createElement(Headline));
  return renderToStaticMarkup(createElement(IntlProvider, { locale: 'en', timeZone: 'UTC', messages }, queried));
}

const firstGone = { ranks: [3, 1, 2], abandoned: [0] };

test.each([
  ['Wrecked', { outcome: { reason: 'wrecked', ranks: [1] } }],
  ['Did not finish', { outcome: { reason: 'time-up', ranks: [1] } }],
  ['Finished', { outcome: { reason: 'expedition-complete', ranks: [1] } }],
  ['Not finished', { ownSeats: [], outcome: { reason: 'abandoned', ranks: [1], abandoned: [0] } }],
  ['Your turn ran out', { overdue: [0], outcome: { reason: 'third-home', ...firstGone } }],
  ['You left the match', { overdue: [2], outcome: { reason: 'overdue', ...firstGone } }],
])('an ending reads “%s”', (text, fields) => {
  expect(headlineOf(fields)).toBe(text);
});
