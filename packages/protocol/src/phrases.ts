/** What can be said when chat is limited to phrases. Clients show each in the reader's language. */
export const PHRASES = [
  'hello',
  'good-luck',
  'well-played',
  'good-game',
  'thanks',
  'oops',
  'one-moment',
  'ready',
  'anyone',
  'again',
  'yes',
  'no',
  'goodbye',
] as const;
export type Phrase = (typeof PHRASES)[number];

export const REPORT_CATEGORIES = ['abuse', 'spam', 'cheating', 'name', 'other'] as const;
export type ReportCategory = (typeof REPORT_CATEGORIES)[number];
