import type { PgnGame } from '../../pgn/read';
import { type Path, wholeLine } from '../analysis/tree';
import { type AssessedMove, assess, type Verdict } from './assess';

export interface Findings {
  game: PgnGame;
  line: Path;
  /** Of the start and of the position after each move, as far as the review has come. Null where the engine objected. */
  verdicts: readonly (Verdict | null)[];
  moves: readonly AssessedMove[];
}

/** Findings as the tab keeps them through a reload. */
interface KeptFindings extends Pick<Findings, 'verdicts'> {
  startFen: string;
  played: string[];
}

const KEY = 'ludoteca.chess.review';

export function findingsOf(game: PgnGame, line: Path, verdicts: Findings['verdicts']): Findings {
  return { game, line, verdicts, moves: assess(playedIn(line), verdicts) };
}

export function keepFindings({ game, line, verdicts }: Findings): void {
  const kept: KeptFindings = { startFen: game.startFen, played: playedIn(line), verdicts };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // Storage is blocked or full, so the review lasts until the page is left.
  }
}

/** The tab's last review, if it was of this game's main line. */
export function keptFindings(game: PgnGame): Findings | undefined {
  try {
    const kept: KeptFindings | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    if (kept?.startFen !== game.startFen) return undefined;
    const line = wholeLine(game, []).slice(0, kept.played.length);
    return playedIn(line).join() === kept.played.join() ? findingsOf(game, line, kept.verdicts) : undefined;
  } catch {
    return undefined;
  }
}

function playedIn(line: Path): string[] {
  return line.map(({ data }) => data.uci);
}
