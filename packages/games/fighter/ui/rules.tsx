'use client';

import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { FighterPack } from '../pack/model';
import { Posed } from './art/pictures';
import { WithLibrary } from './library';
import { Motion, MoveLists } from './move-list';

/** What the two fighters of each picture are doing: a state, and a tick of it. */
const LESSONS = {
  attacks: [
    ['heavy-kick', 11],
    ['hurt', 0],
  ],
  blocking: [
    ['crouch-medium-kick', 8],
    ['block-crouch', 0],
  ],
  throws: [
    ['throw', 3],
    ['held', 0],
  ],
  combos: [
    ['medium-punch', 6],
    ['hurt', 12],
  ],
} as const;

const MOTIONS = { quarter: '236', dragon: '623', charge: '[4]6' };

function Illustration({
  roster,
  lesson,
}: {
  roster: readonly FighterPack[];
  lesson: keyof typeof LESSONS;
}): ReactElement {
  const at = Object.keys(LESSONS).indexOf(lesson);
  return (
    <div className="relative my-2 h-40 w-64 overflow-hidden rounded-xl bg-linear-to-b from-[#4a2f7a] from-10% via-[#d9748a] via-90% to-[#3a2438] to-90%">
      {LESSONS[lesson].map(([state, time], seat) => (
        <Posed
          key={state}
          {...{ state, time, pack: roster[(at + seat) % roster.length] as FighterPack }}
          density={1}
          className={`absolute bottom-0 w-48 ${seat ? 'right-0 -scale-x-100' : 'left-0 z-10'}`}
        />
      ))}
    </div>
  );
}

export function Rules(): ReactElement {
  const t = useTranslations('games.fighter');
  return (
    <WithLibrary pads={false}>
      {({ roster }) => (
        <>
          <p>{t('guide.goal')}</p>
          <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,24rem),1fr))] gap-x-8 gap-y-5">
            {(Object.keys(LESSONS) as (keyof typeof LESSONS)[]).map((lesson) => (
              <section key={lesson}>
                <h2>{t(`guide.${lesson}.title`)}</h2>
                <Illustration roster={roster} lesson={lesson} />
                <p>{t(`guide.${lesson}.text`)}</p>
              </section>
            ))}
          </div>
          <h2>{t('guide.specials.title')}</h2>
          <p>{t('guide.specials.text')}</p>
          <ul>
            {Object.entries(MOTIONS).map(([name, motion]) => (
              <li key={name}>
                <Motion motion={motion} button="punch" /> {t(`guide.specials.${name}`)}
              </li>
            ))}
          </ul>
          <div className="grid gap-2 sm:grid-cols-2 [&_h2]:m-0! [&_h2]:text-base!">
            <MoveLists packs={roster} />
          </div>
        </>
      )}
    </WithLibrary>
  );
}
