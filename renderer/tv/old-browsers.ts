// What the page and its libraries use that the oldest TV browser we support, Chromium 68, lacks.

function fillIn(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

fillIn(window, 'globalThis', window);
fillIn(window, 'queueMicrotask', (task: () => void) => void Promise.resolve().then(task));
fillIn(Object, 'fromEntries', (entries: Iterable<readonly [string, unknown]>) =>
  Object.assign({}, ...Array.from(entries, ([key, value]) => ({ [key]: value }))),
);
fillIn(Array.prototype, 'flat', function (this: unknown[]) {
  return ([] as unknown[]).concat(...this);
});
fillIn(Array.prototype, 'flatMap', function (this: unknown[], map: (item: unknown) => unknown) {
  return this.flatMap(map);
});
fillIn(Array.prototype, 'at', function (this: unknown[], index: number) {
  return this[index < 0 ? this.length + index : index];
});
