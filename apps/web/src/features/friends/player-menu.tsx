'use client';

import type { Ignored, LobbyPlayer } from '@ludoteca/protocol';
import { confirm, type MenuItem, profilePath, toast, useAction, useClient, useMe } from '@ludoteca/ui';
import { Ban, Flag, Swords, UserPlus, UserRound, Volume2, VolumeOff } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { ChallengeDialog } from '../challenges/challenge-dialog';
import { ReportDialog } from '../reports/report-dialog';
import { RELATIONS, useFriends, useIgnored } from './relations';

export type Someone = Pick<LobbyPlayer, 'id' | 'name' | 'guest'>;

export interface PlayerMenu {
  /** A report is about the message, if one is given. */
  itemsFor(player: Someone, messageId?: string): (MenuItem | false)[];
  /** Only mute, block and report. */
  guardsFor(player: Someone, messageId?: string): (MenuItem | false)[];
  challenge(player: Someone): void;
  befriend(player: Someone): void;
  report(player: Someone): void;
  canChallenge(player: Someone): boolean;
  canBefriend(player: Someone): boolean;
  isIgnored(userId: string): boolean;
  /** Render these once. */
  dialogs: ReactElement;
}

/** All that one player can do about another. One of these serves a whole list of players. */
export function usePlayerMenu(): PlayerMenu {
  const t = useTranslations('friends');
  const me = useMe();
  const client = useClient();
  const router = useRouter();
  const lists = useFriends().data;
  const ignored = useIgnored().data;
  const [challenged, challenge] = useState<Someone>();
  const [reported, setReported] = useState<{ player: Someone; messageId?: string }>();
  const levelOf = (userId: string): Ignored['level'] | undefined =>
    ignored?.find(({ player }) => player.id === userId)?.level;

  const { mutate: befriend } = useAction(
    async ({ id, name }: Someone) =>
      toast(t(`added.${(await client.friends.add({ userId: id })).status}`, { name }), 'success'),
    { refresh: RELATIONS },
  );
  const { mutate: ignore } = useAction(
    async ({ player: { id: userId, name }, level }: { player: Someone; level: Ignored['level'] | null }) => {
      const question = { title: t('blockTitle', { name }), body: t('blockBody'), action: t('block'), danger: true };
      if (level === 'blocked' && !(await confirm(question))) return;
      await (level ? client.ignored.set({ userId, level }) : client.ignored.remove({ userId }));
      toast(t(`ignoring.${level ?? 'lifted'}`, { name }));
    },
    { refresh: RELATIONS },
  );

  const canChallenge = ({ id }: Someone): boolean => levelOf(id) !== 'blocked';

  function canBefriend({ id, guest }: Someone): boolean {
    const isAsked = [...(lists?.friends ?? []), ...(lists?.outgoing ?? [])].some((friend) => friend.id === id);
    return me?.guest === false && !guest && !isAsked && levelOf(id) !== 'blocked';
  }

  function guardsFor(player: Someone, messageId?: string): (MenuItem | false)[] {
    const level = levelOf(player.id);
    const to = (next: Ignored['level'] | null) => () => ignore({ player, level: next });
    return [
      level === undefined
        ? { label: t('mute'), icon: <VolumeOff />, onSelect: to('muted') }
        : { label: t(`lift.${level}`), icon: <Volume2 />, onSelect: to(null) },
      level !== 'blocked' && { label: t('block'), icon: <Ban />, danger: true, onSelect: to('blocked') },
      { label: t('report'), icon: <Flag />, danger: true, onSelect: () => setReported({ player, messageId }) },
    ];
  }

  return {
    itemsFor: (player, messageId) => [
      { label: t('profile'), icon: <UserRound />, onSelect: () => router.push(profilePath(player.name)) },
      canChallenge(player) && {
        label: t('challenge'),
        icon: <Swords />,
        onSelect: () => challenge(player),
      },
      canBefriend(player) && { label: t('add'), icon: <UserPlus />, onSelect: () => befriend(player) },
      ...guardsFor(player, messageId),
    ],
    guardsFor,
    challenge,
    befriend,
    report: (player) => setReported({ player }),
    canChallenge,
    canBefriend,
    isIgnored: (userId) => levelOf(userId) !== undefined,
    dialogs: (
      <>
        {challenged && <ChallengeDialog player={challenged} onClose={() => challenge(undefined)} />}
        {reported && <ReportDialog {...reported} onClose={() => setReported(undefined)} />}
      </>
    ),
  };
}
