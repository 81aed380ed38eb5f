import type { JSX } from 'preact';

interface ScoreFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (digits: string) => void;
}

/** Takes up to three digits, and nothing else. */
export function ScoreField({ label, value, onChange }: ScoreFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        inputMode="numeric"
        autocomplete="off"
        size={4}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          currentTarget.value = currentTarget.value.replace(/\D/g, '').slice(0, 3);
          onChange(currentTarget.value);
        }}
      />
    </label>
  );
}
