const keptForMs = 60_000;

/** Hands the user a file, under a name that every system allows. */
export function download(contents: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').trim();
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keptForMs);
}

/** The local date as 2026-03-14, which sorts files by day. */
export function fileDate(at: number): string {
  return new Date(at).toLocaleDateString('sv');
}
