/** Who played, and where and when, by a game's tags. Either is empty when the tags do not say. */
export function gameTitle(tags: ReadonlyMap<string, string>): { title: string; detail: string } {
  const known = (name: string) =>
    tags
      .get(name)
      ?.replace(/\.?\?+|^[*-]$/g, '')
      .trim() ?? '';
  const players = [known('White'), known('Black')].filter(Boolean).join(' – ');
  const detail = [players && known('Event'), known('Date'), known('Result')].filter(Boolean).join(' · ');
  return { title: players || known('Event'), detail };
}
