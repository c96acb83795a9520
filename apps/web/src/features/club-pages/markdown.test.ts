import { expect, test } from 'vitest';
import { htmlOf } from './markdown';

test('a page has headings, lists, emphasis and links', () => {
  expect(htmlOf('# Rules\n- Be **kind**\n- [Ask](mailto:a@club.example)').replaceAll('\n', '')).toBe(
    '<h2>Rules</h2><ul><li>Be <strong>kind</strong></li><li><a href="mailto:a@club.example">Ask</a></li></ul>',
  );
});

test.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '[x](javascript:alert(1))',
  '[x](JaVa&#83;cript:alert(1))',
  '<javascript:alert(1)>',
  '[x](data:text/html,hello)',
])('%s stays text', (text) => {
  expect(htmlOf(text)).toMatch(/^<p>[^<]+<\/p>\n$/);
});

test('a link cannot leave its quotes, and a picture is not fetched', () => {
  expect(htmlOf('![x](https://a.example/"onclick="b)')).toBe(
    '<p>!<a href="https://a.example/%22onclick=%22b">x</a></p>\n',
  );
});
