import MarkdownIt from 'markdown-it';

// The `zero` preset knows paragraphs alone, and escapes the rest. So HTML, images and code stay as they were typed.
const markdown = new MarkdownIt('zero', { breaks: true }).enable([
  'heading',
  'list',
  'emphasis',
  'link',
  'autolink',
  'newline',
  'escape',
]);
markdown.validateLink = (url) => /^(https?:\/\/|mailto:|\/)/i.test(url);

/** Safe to put in a page. */
export function htmlOf(text: string): string {
  const tokens = markdown.parse(text, {});
  // The page has its own first heading.
  for (const token of tokens) if (token.type.startsWith('heading')) token.tag = token.tag === 'h1' ? 'h2' : 'h3';
  return markdown.renderer.render(tokens, markdown.options, {});
}
