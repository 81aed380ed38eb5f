import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Feat } from '../../../rules/bunco/roll.ts';
import type { RoomView } from '../../../rules/bunco/views.ts';
import { buncoTableTexts } from '../../../texts/bunco-table/index.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { tvTexts } from '../../../texts/tv/index.ts';
import { undoLabel } from '../../bunco/undo-label.ts';
import { say } from '../../shared/preferences.ts';
import { CeremonyControls } from './ceremony-controls.tsx';
import { Control } from './control.tsx';
import { FeatPicker } from './feat-picker.tsx';
import type { Send } from './scene.ts';
import './controls.css';

interface ControlsProps {
  readonly view: RoomView;
  readonly send: Send;
}

const offerMs = 6000;

function BellControl({ view: { phase, round }, send }: ControlsProps): JSX.Element {
  const t = say(tvTexts).controls;
  // The bell takes an early ring for a second start. For a while, the button then offers to end the round.
  const [offersEnd, setOffersEnd] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOffersEnd(false), offerMs);
    return () => clearTimeout(timer);
  }, [offersEnd]);
  const ring = async (): Promise<void> => {
    const { problem } = await send({ type: 'ring' });
    if (problem?.reason === 'another-start') setOffersEnd(true);
  };
  const end = (): unknown => send({ type: 'end-round', round: round.number });
  return (
    <>
      <Control
        primary
        icon="bell"
        shortcut="b"
        label={phase === 'seating' ? t.start : t.end}
        onPress={ring}
      />
      {offersEnd && <Control shortcut="e" label={t.endAnyway} onPress={end} />}
    </>
  );
}

/** What any guest may do when the laptop's one display is the TV. */
export function Controls({ view, send }: ControlsProps): JSX.Element {
  const t = say(tvTexts).controls;
  const { feats, table: tableName } = say(commonTexts);
  const [feat, setFeat] = useState<Feat | null>(null);
  const { phase, round, onBreak, undo, ceremony } = view;
  const waiting = view.tables.find((table) => table.waiting);
  const isBetweenSets = phase === 'seating' && round.inSet === 1 && round.set > 1;
  const askWhoWon = (): void => {
    void send({ type: 'start-round', round: round.number });
    void send({ type: 'end-round', round: round.number });
  };
  return (
    <fieldset class="tv-foot show-controls" aria-label={t.label}>
      <div>
        {phase === 'finished' && <CeremonyControls view={view} send={send} />}
        {(phase === 'seating' || phase === 'playing') && (
          <BellControl key={`${round.number} ${phase}`} view={view} send={send} />
        )}
        {phase === 'seating' && !onBreak && !isBetweenSets && (
          <Control shortcut="w" label={t.played} onPress={askWhoWon} />
        )}
        {phase === 'seating' && (onBreak || isBetweenSets) && (
          <Control
            label={onBreak ? t.endBreak : t.takeBreak}
            onPress={() => send({ type: 'set-break', onBreak: !onBreak })}
          />
        )}
        {isBetweenSets && !onBreak && <Control label={t.prizes} onPress={() => send({ type: 'finish' })} />}
        {waiting && (
          <>
            <Control
              primary
              shortcut="c"
              label={`${tableName(waiting.number)}: ${say(buncoTableTexts).call}`}
              onPress={() => send({ type: 'call', at: waiting.at })}
            />
            {phase === 'scoring' && (
              <Control
                label={say(buncoTableTexts).dismiss}
                onPress={() => send({ type: 'dismiss', at: waiting.at })}
              />
            )}
          </>
        )}
        {(phase !== 'finished' || ceremony === null) && (
          <>
            <Control icon="plus" shortcut="o" label={feats.bunco} onPress={() => setFeat('bunco')} />
            <Control icon="plus" shortcut="y" label={feats.baby} onPress={() => setFeat('baby')} />
          </>
        )}
        {undo && undo.deed !== 'ceremony' && (
          <Control
            icon="undo"
            shortcut="u"
            label={undoLabel(undo, view)}
            onPress={() => send({ type: 'undo', step: undo.step })}
          />
        )}
      </div>
      {feat && <FeatPicker feat={feat} view={view} send={send} onClose={() => setFeat(null)} />}
    </fieldset>
  );
}
