import { Button, IconButton } from '@ludoteca/ui';
import clsx from 'clsx';
import { Eye, ListOrdered, Play, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { TileArt } from '../board/tile-art';
import { SeatingForm } from '../local/seating-form';
import { useRoster } from '../local/use-roster';
import { useText } from '../text';
import { describeMove } from './players';
import { isSeated, type ScreenProps } from './props';
import { Scores } from './scores';

/** The scores wait this long, so that the move that ended the round can be seen. */
const LAST_MOVE_MS = 1500;

export type CoverKind = 'paused' | 'handover' | 'scores';

export function coverOf(props: ScreenProps): CoverKind | null {
  const { match, mode } = props;
  if (match.paused && match.status === 'active' && mode !== 'replay') return 'paused';
  if (match.view.phase === 'handover' && isSeated(props) && match.view.toPlay === match.seat) return 'handover';
  return match.view.toPlay === null ? 'scores' : null;
}

/** What lies over the board when nobody can move tiles. */
export function Cover({ kind, screen }: { kind: CoverKind; screen: ScreenProps }): ReactElement {
  if (kind === 'scores') return <RoundOver key={screen.match.view.round} {...screen} />;
  return kind === 'paused' ? <Paused {...screen} /> : <Handover {...screen} />;
}

function Sheet(props: { title: string; opaque?: boolean; children: ReactNode }): ReactElement {
  return (
    <div
      className={clsx(
        'absolute inset-0 z-10 flex animate-appear overflow-y-auto rounded-2xl p-1.5 lg:p-3',
        props.opaque ? 'felt' : 'bg-felt-deep/45',
      )}
    >
      <section
        aria-label={props.title}
        className="relative m-auto flex w-full max-w-md animate-rise flex-col gap-2 lg:gap-3 rounded-3xl bg-surface p-3 max-sm:px-1.5 text-center text-ink shadow-lifted lg:p-6"
      >
        <div className="flex justify-center max-lg:hidden">
          <TileArt piece="?0" className="h-14 translate-x-2 translate-y-1 -rotate-12" />
          <TileArt piece="Ja" className="z-10 h-14" />
          <TileArt piece="?0" className="h-14 -translate-x-2 translate-y-1 rotate-12" />
        </div>
        <h2 className="wrap-anywhere px-8 text-lg max-lg:leading-tight lg:text-2xl">{props.title}</h2>
        {props.children}
      </section>
    </div>
  );
}

/** The clock has stopped, so the tiles are out of sight. */
function Paused({ match, command }: ScreenProps): ReactElement {
  const t = useText();
  return (
    <Sheet opaque title={t('paused.title')}>
      <p className="text-muted">{t('paused.body')}</p>
      {match.commands.includes('unpause') && (
        <Button size="lg" icon={<Play />} onClick={() => command('unpause')}>
          {t('paused.resume')}
        </Button>
      )}
    </Sheet>
  );
}

function Handover({ match, names, act }: ScreenProps): ReactElement | null {
  const { view, seat } = match;
  const t = useText();
  const { data: roster, isPending } = useRoster();
  if (isPending) return null;
  if (roster && view.kind === 'scored' && !roster.matches.some(({ id }) => id === match.id)) {
    return (
      <Sheet title={t('local.who')}>
        <SeatingForm match={match} roster={roster} />
      </Sheet>
    );
  }
  const previous = view.seating.at(view.seating.indexOf(seat ?? 0) - 1) ?? 0;
  const move = view.players[previous]?.lastMove;
  return (
    <Sheet title={t('handover.title', { name: names[seat ?? 0] ?? '' })}>
      <p className="text-muted">
        {move ? t('handover.last', { name: names[previous] ?? '', move: describeMove(t, move) }) : t('handover.first')}
      </p>
      <Button autoFocus size="lg" icon={<Eye />} onClick={() => act({ type: 'begin' })}>
        {t('handover.show')}
      </Button>
    </Sheet>
  );
}

function RoundOver(props: ScreenProps): ReactElement | null {
  const { match, names, act } = props;
  const { view } = match;
  const t = useText();
  const common = useTranslations('common');
  const [isClosed, setClosed] = useState(false);
  const [isLastMoveShowing, setLastMoveShowing] = useState(props.events.length > 0 && props.mode !== 'replay');
  useEffect(() => {
    const timer = setTimeout(setLastMoveShowing, LAST_MOVE_MS, false);
    return () => clearTimeout(timer);
  }, []);
  const result = view.results.at(-1);
  if (!result || isLastMoveShowing) return null;
  if (isClosed) {
    return (
      <Button
        autoFocus
        variant="lamp"
        size="sm"
        icon={<ListOrdered />}
        className="absolute top-2 right-2 z-10"
        onClick={() => setClosed(false)}
      >
        {t('scores.label')}
      </Button>
    );
  }
  const isAwaited = isSeated(props) && match.seat !== null && view.unready.includes(match.seat);
  const goesOn = view.phase === 'scores' && match.status === 'active';
  const roundEnd = t(`roundEnd.${result.reason}`, { name: names[result.winner] ?? '' });
  const leaders = names.filter((_, seat) => match.outcome?.ranks[seat] === 1);
  const endsContest = view.phase === 'over' && view.rounds > 1;
  return (
    <Sheet title={endsContest ? t('roundEnd.contest', { names: leaders.join(', '), count: leaders.length }) : roundEnd}>
      {endsContest && <p className="text-muted max-lg:text-sm">{roundEnd}</p>}
      <div className="max-lg:[&_:is(td,th)]:py-0.5">
        <Scores {...props} />
      </div>
      {view.kind !== 'scored' && <p className="text-muted text-sm">{t('roundEnd.unscored')}</p>}
      {isAwaited ? (
        <Button size="lg" icon={<Play />} onClick={() => act({ type: 'ready' })}>
          {t('roundEnd.next', { round: view.round + 1 })}
        </Button>
      ) : goesOn ? (
        <p className="text-muted">{t('roundEnd.waiting')}</p>
      ) : (
        <IconButton
          label={common('close')}
          icon={<X />}
          onClick={() => setClosed(true)}
          className="absolute top-0.5 right-0.5 text-muted lg:top-2 lg:right-2"
        />
      )}
    </Sheet>
  );
}
