import { Input } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type FormEvent, type ReactElement, useId, useState } from 'react';
import { readTypedMove } from '../../pgn/notation';
import { positionOf } from '../../rules/fen';
import { uciOf } from '../../rules/moves';
import { useMoveText } from './move-text';

interface MoveInputProps {
  /** Null while it is not the player's turn. The field stays, so that it keeps the focus. */
  fen: string | null;
  onMove(uci: string): void;
}

export function MoveInput({ fen, onMove }: MoveInputProps): ReactElement {
  const t = useTranslations('games.chess');
  const { alphabet } = useMoveText();
  const faultId = useId();
  const [text, setText] = useState('');
  const [fault, setFault] = useState('');

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!text.trim()) return;
    const position = fen === null ? null : positionOf(fen);
    const move = position && readTypedMove(position, text, alphabet);
    if (!position || !move) setFault(t('refusals.not-your-turn'));
    else if (typeof move === 'string') setFault(t(`faults.${move}`, { text }));
    else {
      setText('');
      onMove(uciOf(position, move));
    }
  }

  return (
    <form onSubmit={submit}>
      <Input
        aria-label={t('board.type')}
        aria-invalid={fault !== ''}
        aria-describedby={faultId}
        placeholder={t('board.typeHint')}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="send"
        maxLength={12}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setFault('');
        }}
      />
      <p id={faultId} aria-live="assertive" className="px-1 font-semibold text-danger text-sm">
        {fault}
      </p>
    </form>
  );
}
