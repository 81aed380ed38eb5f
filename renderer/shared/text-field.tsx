import type { JSX } from 'preact';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string | undefined;
  readonly maxLength?: number;
  /** Said beneath, and keeps the form from being sent. */
  readonly problem?: string | false;
  readonly required?: boolean;
  readonly onChange: (value: string) => void;
}

export function TextField({
  label,
  problem,
  maxLength = 80,
  onChange,
  ...input
}: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        {...input}
        ref={(element) => element?.setCustomValidity(problem || '')}
        maxLength={maxLength}
        autocomplete="off"
        aria-invalid={Boolean(problem)}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {problem && <span class="problem">{problem}</span>}
    </label>
  );
}
