import type { Outcome, Seat } from '@ludoteca/engine';
import type { Match } from '@ludoteca/protocol';
import { Button, ButtonLink, Card, formatDuration, Select, Table } from '@ludoteca/ui';
import { Extras, useLayout } from '@ludoteca/ui/game';
import clsx from 'clsx';
import { BookOpen, Wrench } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { sectorTimes, totalMs } from '../../rules/progress';
import type { Submarine } from '../../rules/state';
import { SubmarineFigure } from '../art/figures';
import { StoryDialog } from '../pages/story-dialog';
import { useSettlement } from '../solo/records';
import { courseName, GAME, useText } from '../text';
import type { RaceView } from './hud';
import { Overlay } from './overlay';

interface ResultsProps extends RaceView {
  match: Match<null>;
  outcome: Outcome;
  names: readonly string[];
}

export function Results({ state, assets, followed, match, outcome, names }: ResultsProps): ReactElement {
  const t = useText();
  const [chosen, setChosen] = useState<Seat>();
  const [readsStory, setReadsStory] = useState(false);
  const settlement = useSettlement(match.id);
  const detailed = chosen ?? followed;
  // Eight racers' times fill a phone, so their sectors go among the extras.
  const isBrief = useLayout() !== 'wide' && state.submarines.length > 1;
  const rows = state.submarines
    .map((submarine, seat) => {
      const left = outcome.abandoned?.includes(seat) ?? false;
      // The club, not the rules, has the last word on points: it caps them, and pays none to bots or leavers.
      const paid = settlement?.results.find((result) => result.seat === seat);
      const counts = !left && (settlement ? paid !== undefined : Boolean(match.seats[seat]?.userId));
      const record = settlement?.records.find((place) => place.seat === seat);
      return { submarine, seat, left, counts, points: paid?.points, record, place: outcome.ranks[seat] ?? 0 };
    })
    .sort((a, b) => a.place - b.place);

  function total({ submarine, left }: (typeof rows)[number]): string {
    const timeMs = totalMs(submarine);
    if (left) return t('results.left');
    if (timeMs !== null) return formatDuration(timeMs, 3);
    return submarine.status === 'wrecked' ? t('standings.wrecked') : t('results.unfinished');
  }

  function recordPlace({ counts, record }: (typeof rows)[number]): ReactNode {
    if (record) return <span title={t(`boards.${record.board}`)}>{t('results.nth', { rank: record.rank })}</span>;
    return counts && !settlement ? '…' : '–';
  }

  function racer({ seat }: { seat: Seat }): ReactNode {
    if (isBrief) return <span className="block truncate font-bold">{names[seat]}</span>;
    const craft = assets.crafts[seat];
    return (
      <button
        type="button"
        aria-pressed={seat === detailed}
        onClick={() => setChosen(seat)}
        className="-my-2 max-lg:-my-1.5 max-lg:min-h-11 max-lg:min-w-11 flex max-w-full items-center gap-2 py-1 font-bold hover:underline"
      >
        {craft && <SubmarineFigure {...craft} className="@max-xl:hidden w-10 shrink-0" />}
        <span className="truncate">{names[seat]}</span>
      </button>
    );
  }

  const submarine = state.submarines[detailed];
  const sectors = submarine && (
    <Sectors state={state} assets={assets} submarine={submarine} name={names[detailed] ?? ''} />
  );
  const story = match.ownSeats.length > 0 && match.seats.filter(({ userId }) => userId).length === 1 && (
    <Button variant="secondary" icon={<BookOpen />} onClick={() => setReadsStory(true)}>
      {t('results.story')}
    </Button>
  );
  const workshop = match.ownSeats.length > 0 && (
    <ButtonLink variant="accent" icon={<Wrench />} href={`/games/${GAME}/workshop`}>
      {t('pages.workshop.title')}
    </ButtonLink>
  );
  return (
    <Overlay label={t('results.title')}>
      <header className="flex items-center justify-between gap-2">
        <h2 className="@xl:text-2xl text-xl leading-tight">{courseName(t, state.course)}</h2>
        {isBrief && workshop}
      </header>
      <div
        className={clsx(
          '@max-xl:text-xs text-sm @max-xl:[&_:is(td,th)]:px-1.5 @max-xl:[&_th]:normal-case @max-xl:[&_th]:tracking-normal',
          isBrief ? '[&_:is(td,th)]:py-[3px]' : '[&_td]:py-1.5 max-lg:[&_th]:py-1',
        )}
      >
        <Table
          label={t('results.title')}
          rows={rows}
          rowKey={({ seat }) => seat}
          highlight={({ seat }) => seat === detailed}
          columns={[
            { header: t('hud.place'), cell: ({ place }) => <strong>{place}</strong> },
            { header: t('results.racer'), cell: racer, className: 'w-full max-w-0' },
            { header: t('results.total'), cell: total, align: 'right', className: 'whitespace-nowrap' },
            {
              header: t('hud.points'),
              cell: ({ counts, points }) => (counts ? (points === undefined ? '…' : `+${points}`) : '–'),
              align: 'right',
            },
            {
              header: t('results.rank'),
              align: 'right',
              cell: recordPlace,
            },
          ]}
        />
      </div>
      {isBrief ? (
        <Extras>
          <Card className="@container grid gap-2">
            <Select
              aria-label={t('results.racer')}
              value={detailed}
              onChange={({ target }) => setChosen(Number(target.value))}
            >
              {rows.map(({ seat }) => (
                <option key={seat} value={seat}>
                  {names[seat]}
                </option>
              ))}
            </Select>
            {sectors}
            {story}
          </Card>
        </Extras>
      ) : (
        <>
          {sectors}
          <footer className="flex flex-wrap justify-end gap-2 empty:hidden">
            {story}
            {workshop}
          </footer>
        </>
      )}
      <StoryDialog open={readsStory} onOpenChange={setReadsStory} />
    </Overlay>
  );
}

function Sectors({
  state,
  assets,
  submarine,
  name,
}: Omit<RaceView, 'followed'> & { submarine: Submarine; name: string }): ReactNode {
  const t = useText();
  const course = assets.courseOf(state.course);
  const sectors = [...course.checkpoints.keys()];
  const laps = sectorTimes(submarine, course);
  if (sectors.length === 0 || laps.length === 0) return null;
  const everyLap = state.submarines.flatMap((other) => sectorTimes(other, course));
  const best = (sector: number) => Math.min(...everyLap.map((lap) => lap[sector] ?? Number.POSITIVE_INFINITY));
  const seconds = (timeMs: number | undefined) =>
    timeMs === undefined ? '–' : t('results.seconds', { seconds: timeMs / 1000 });
  return (
    <table className="w-full text-right @max-xl:text-xs text-sm tabular-nums">
      <caption className="pb-1 text-left font-bold">{t('results.sectorsOf', { name })}</caption>
      <thead className="text-muted">
        <tr>
          <th className="text-left">{t('hud.lap')}</th>
          {sectors.map((sector) => (
            <th key={sector}>{t('results.sector', { sector: sector + 1 })}</th>
          ))}
          <th>{t('hud.time')}</th>
        </tr>
      </thead>
      <tbody>
        {[...laps.entries()].map(([index, lap]) => (
          <tr key={index} className="border-t">
            <th scope="row" className="text-left">
              {index + 1}
            </th>
            {sectors.map((sector) => (
              <td
                key={sector}
                className={everyLap.length > 1 && lap[sector] === best(sector) ? 'font-extrabold text-accent-ink' : ''}
              >
                {seconds(lap[sector])}
              </td>
            ))}
            <td className="font-bold">
              {seconds(lap.length === sectors.length ? lap.reduce((sum, time) => sum + time) : undefined)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
