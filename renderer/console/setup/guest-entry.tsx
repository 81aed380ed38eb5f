import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { consoleTexts } from '../../../texts/console/index.ts';
import { Icon } from '../../shared/icon.tsx';
import { say } from '../../shared/preferences.ts';
import { draft, type Source, setReading, sources, takeFile, typeNames } from './draft.ts';

const namesInSample = 3;

/** A file dropped anywhere in the window is a guest list. */
function useFileDrop(): void {
  useEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) void takeFile(file);
    };
    const types = ['dragover', 'drop'] as const;
    for (const type of types) addEventListener(type, take);
    return () => {
      for (const type of types) removeEventListener(type, take);
    };
  }, []);
}

function ReadingNotes({ source }: { readonly source: Source }): JSX.Element | null {
  const t = say(consoleTexts).guests;
  const reading = draft.value.readings[source];
  if (!reading) return null;
  if ('refusal' in reading) {
    return (
      <p class="problem" role="alert">
        {say(reading.refusal.message)}
      </p>
    );
  }
  const { columns, chosen, ambiguous } = reading;
  const leftOut = columns[chosen]?.leftOut ?? [];
  return (
    <>
      {columns.length > 1 && (
        <details open={ambiguous}>
          <summary>{ambiguous ? t.whichColumn : t.otherColumn}</summary>
          {columns.map(({ label, guests }, index) => (
            <label key={index} class="check">
              <input
                type="radio"
                name={`${source}-column`}
                checked={index === chosen}
                onChange={() => setReading(source, { ...reading, chosen: index })}
              />
              <span>
                <b>{say(label)}</b>{' '}
                <span class="hint">{t.sample(guests.slice(0, namesInSample).map(({ name }) => name))}</span>
              </span>
            </label>
          ))}
        </details>
      )}
      {leftOut.length > 0 && <p class="hint left-out">{t.leftOut(leftOut)}</p>}
    </>
  );
}

export function GuestEntry(): JSX.Element {
  const t = say(consoleTexts).guests;
  const picker = useRef<HTMLInputElement>(null);
  const { text, fileName, readings } = draft.value;
  useFileDrop();
  const takePicked = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) void takeFile(file);
    // Otherwise the same file, once corrected, could not be picked again.
    input.value = '';
  };
  return (
    <>
      <textarea
        aria-label={t.names}
        placeholder={readings.file ? t.morePlaceholder : t.placeholder}
        rows={readings.file ? 2 : 4}
        spellcheck={false}
        value={text}
        onInput={(event) => typeNames(event.currentTarget.value)}
      />
      <div class="row">
        <input ref={picker} type="file" hidden onChange={(event) => takePicked(event.currentTarget)} />
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="file" /> {t.chooseFile}
        </button>
        {readings.file ? (
          <button
            type="button"
            class="button quiet"
            aria-label={t.removeFile(fileName)}
            onClick={() => setReading('file', undefined)}
          >
            {fileName} <Icon name="close" />
          </button>
        ) : (
          <span class="hint">{t.dropHint}</span>
        )}
      </div>
      {sources.map((source) => (
        <ReadingNotes key={source} source={source} />
      ))}
    </>
  );
}
