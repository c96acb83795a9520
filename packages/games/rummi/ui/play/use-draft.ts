import { useEffect, useEffectEvent, useRef } from 'react';
import type { Draft } from '../../rules';
import { isFaceUp, type Piece } from '../../rules/drafts';
import { without } from '../../rules/tiles';
import { type Desk, proposalOf } from '../desk/desk';
import { piecesOf } from '../desk/layout';
import { isMyTurn, type ScreenProps } from './props';

/** The server takes about ten drafts a second. */
const PACE_MS = 150;
/** Drafts can be lost, and the last one decides a timeout's penalty, so it is sent again now and then. */
const REPEAT_MS = 2000;

/** Lets the others watch this player rearrange the table. */
export function useDraft(props: ScreenProps, desk: Desk | null, held: readonly Piece[]): void {
  const { turn } = props.match;
  const draft = desk && isMyTurn(props) ? draftOf(desk, held) : null;
  const hasBegun = draft !== null && (draft.held.length > 0 || desk?.steps.length !== 0);
  const last = useRef({ turn: -1, atMs: 0 });
  const send = useEffectEvent(() => {
    if (!draft || (!hasBegun && last.current.turn !== turn)) return;
    last.current = { turn, atMs: performance.now() };
    props.sendDraft(draft);
  });

  const content = draft && JSON.stringify(draft);
  useEffect(() => {
    if (!content) return;
    const soon = setTimeout(send, last.current.atMs + PACE_MS - performance.now());
    const again = setInterval(send, REPEAT_MS);
    return () => {
      clearTimeout(soon);
      clearInterval(again);
    };
  }, [content]);
}

function draftOf(desk: Desk, held: readonly Piece[]): Draft {
  const table = proposalOf(desk);
  const touched = new Set([...desk.steps.flatMap((step) => piecesOf(step.table)), ...table.flat()]);
  return {
    table,
    laid: without([...touched].filter(isFaceUp), desk.scene.table.flat()),
    held: table.flat().filter((tile) => held.includes(tile)),
  };
}
