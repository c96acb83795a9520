/** Controls that could turn the text after them round. */
const BIDI_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/gu;
/** No script stacks more marks than this on one letter, but a prank that covers other lines does. */
const PILED_MARKS = /(\p{M}{6})\p{M}+/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** What someone typed, as one line that stays in its place. Empty if nothing would show. */
export function oneLine(text: string): string {
  const line = text
    .normalize('NFC')
    .replace(BIDI_CONTROLS, '')
    .replace(PILED_MARKS, '$1')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return VISIBLE.test(line) ? line : '';
}
