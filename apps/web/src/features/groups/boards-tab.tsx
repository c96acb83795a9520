'use client';

import type { GameInfo } from '@ludoteca/protocol';
import { Loading } from '@ludoteca/ui';
import type { ReactElement } from 'react';
import { gameStyle } from '../games/look';
import { useBoardChoice } from '../leaderboards/board-choice';
import { BoardPicker, WithGames } from '../leaderboards/board-picker';
import { Standings } from '../leaderboards/leaderboards-page';
import { type GroupProps, useMembers } from './queries';

export function BoardsTab({ group }: GroupProps): ReactElement {
  return <WithGames>{(games) => <Boards games={games} groupId={group.id} />}</WithGames>;
}

function Boards({ games, groupId }: { games: [GameInfo, ...GameInfo[]]; groupId: string }): ReactElement {
  const choice = useBoardChoice(games, groupId);
  const members = useMembers(groupId).data;
  const realNameOf = (id: string): string | undefined => members?.find(({ userId }) => userId === id)?.realName;
  return (
    <div style={gameStyle(choice.game.id)} className="space-y-5">
      <BoardPicker choice={choice} />
      {choice.isSettled ? <Standings choice={choice} scope="top" realNameOf={realNameOf} /> : <Loading />}
    </div>
  );
}
