'use client';

import { Loading, useClub, useMe } from '@ludoteca/ui';
import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';

/** The ways in, the links in emails, the club's own pages, each game's rules, and the settings that a browser keeps for itself. */
const DOOR = /^\/(sign-in|register|reset|email|set-up|settings|club)(\/|$)|^\/games\/[^/]+$/;

/** Whether the club is closed to whoever is here. The server enforces it; the site only spares them its refusals. */
export function useIsShutOut(): boolean {
  const me = useMe();
  return useClub().data?.closed === true && me === null;
}

/** In a closed club, takes a stranger to the sign-in page, which brings them back here. */
export function MembersOnly({ children }: { children: ReactNode }): ReactNode {
  const path = usePathname();
  const router = useRouter();
  const club = useClub().data;
  const isOpenPage = DOOR.test(path) || (path === '/leaderboards' && club?.switches.publicBoards);
  const isBarred = useIsShutOut() && !isOpenPage;

  useEffect(() => {
    if (isBarred) router.replace(`/sign-in?next=${encodeURIComponent(path + location.search)}`);
  }, [isBarred, path, router]);
  return isBarred ? <Loading className="m-auto" /> : children;
}
