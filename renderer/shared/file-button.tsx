import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';

interface FileButtonProps {
  readonly label: string;
  readonly onFile: (file: File) => void;
}

export function FileButton({ label, onFile }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Otherwise the same file, once corrected, could not be picked again.
    input.value = '';
  };
  return (
    <>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Icon name="file" /> {label}
      </button>
    </>
  );
}
