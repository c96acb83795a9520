import { type Colour, opposite, type Player, pointsIn, type Swiss } from './swiss';

export const Strength = { none: 0, mild: 1, strong: 2, absolute: 3 } as const;

/** A player of the coming round, with all that the rules ask about their past. */
export interface Contender {
  number: number;
  /** The colour that the draw gives them, by whether their pairing number is odd. */
  drawnColour: Colour;
  score: number;
  met: ReadonlySet<number>;
  /** Of the games played, the latest first. */
  colours: Colour[];
  /** Whites less blacks. */
  difference: number;
  wants: Colour | null;
  strength: number;
  /** The latest round first. */
  floats: ('down' | 'up' | null)[];
  unplayed: number;
  mayHaveBye: boolean;
  isTopscorer: boolean;
}

/** Those who are to be paired, by score and then by pairing number. */
export function contendersOf({ players, roundsPlayed, totalRounds, firstColour }: Swiss): Contender[] {
  const byNumber = new Map(players.map((player) => [player.number, player]));
  const scoreBefore = (number: number, round: number): number =>
    pointsIn(byNumber.get(number)?.rounds.slice(0, round) ?? []);
  const isIn = ({ rounds }: Player): boolean => rounds[roundsPlayed]?.type !== 'absence';
  // A late entrant has no place in the numbering until they are first paired.
  const arrived = players
    .filter((player) => isIn(player) || player.rounds.slice(0, roundsPlayed).some(({ type }) => type !== 'absence'))
    .sort((a, b) => a.number - b.number);

  return arrived
    .filter(isIn)
    .map((player): Contender => {
      const { number } = player;
      const rounds = player.rounds.slice(0, roundsPlayed);
      const games = rounds.filter((round) => round.type === 'game');
      const colours = games.map(({ colour }) => colour).reverse();
      const score = pointsIn(rounds);
      const floats = rounds.map((round, index) => {
        if (round.type !== 'game') return round.points > 0 ? 'down' : null;
        const lead = scoreBefore(number, index) - scoreBefore(round.opponent, index);
        return lead === 0 ? null : lead > 0 ? 'down' : 'up';
      });
      return {
        number,
        drawnColour: arrived.indexOf(player) % 2 === 0 ? firstColour : opposite(firstColour),
        score,
        met: new Set(games.map(({ opponent }) => opponent)),
        colours,
        ...preferenceAfter(colours),
        floats: floats.reverse(),
        unplayed: roundsPlayed - games.length,
        mayHaveBye: !rounds.some(({ type, points }) => type !== 'game' && points === 1),
        isTopscorer: roundsPlayed + 1 === totalRounds && score > roundsPlayed / 2,
      };
    })
    .sort((a, b) => b.score - a.score || a.number - b.number);
}

function preferenceAfter(colours: readonly Colour[]): Pick<Contender, 'difference' | 'wants' | 'strength'> {
  const [last, lastButOne] = colours;
  const difference = colours.reduce((sum, colour) => sum + (colour === 'white' ? 1 : -1), 0);
  const rarer = difference > 0 ? 'black' : 'white';
  if (!last) return { difference, wants: null, strength: Strength.none };
  if (Math.abs(difference) > 1) return { difference, wants: rarer, strength: Strength.absolute };
  if (last === lastButOne) return { difference, wants: opposite(last), strength: Strength.absolute };
  if (difference !== 0) return { difference, wants: rarer, strength: Strength.strong };
  return { difference, wants: opposite(last), strength: Strength.mild };
}

export function mayMeet(a: Contender, b: Contender): boolean {
  const clash = a.wants === b.wants && a.strength === Strength.absolute && b.strength === Strength.absolute;
  return !a.met.has(b.number) && (!clash || a.isTopscorer || b.isTopscorer);
}

/** The colour of the higher of two players. */
export function colourOf(higher: Contender, lower: Contender): Colour {
  if (!higher.wants) return lower.wants ? opposite(lower.wants) : higher.drawnColour;
  if (higher.wants !== lower.wants) return higher.wants;
  const wider = higher.strength === Strength.absolute ? Math.abs(higher.difference) - Math.abs(lower.difference) : 0;
  const claim = higher.strength - lower.strength || wider;
  if (claim !== 0) return claim > 0 ? higher.wants : opposite(higher.wants);
  const lastApart = higher.colours.find((colour, ago) => lower.colours[ago] === opposite(colour));
  return lastApart ? opposite(lastApart) : higher.wants;
}

/** The one of two players who does not get the colour that they want, if there is one. */
export function deniedOf(higher: Contender, lower: Contender): Contender | null {
  if (!higher.wants || higher.wants !== lower.wants) return null;
  return colourOf(higher, lower) === higher.wants ? lower : higher;
}
