/** A house rule's label in the set-up. A choice also names its values, unless they are plain numbers. */
export type RuleWords =
  string | { readonly label: string; readonly choices: Readonly<Record<string, string>> };
