// Runs before the TV page, in any browser at all, so it is written in the JavaScript of 2009.
// Browsers keep it for a year: when it changes, raise the number in its name.
// biome-ignore-all lint/complexity/useArrowFunction: old browsers have no arrows
(function () {
  function fillIn(owner, name, value) {
    if (name in owner) return;
    Object.defineProperty(owner, name, { value: value, writable: true, configurable: true });
  }

  // What the page and its libraries use that Chromium 68 lacks.
  fillIn(window, 'globalThis', window);
  fillIn(window, 'queueMicrotask', function (task) {
    Promise.resolve().then(task);
  });
  fillIn(Object, 'fromEntries', function (entries) {
    return Array.from(entries).reduce(function (object, entry) {
      object[entry[0]] = entry[1];
      return object;
    }, {});
  });
  fillIn(Array.prototype, 'flat', function () {
    return Array.prototype.concat.apply([], this);
  });
  fillIn(Array.prototype, 'flatMap', function (map) {
    return Array.prototype.concat.apply([], this.map(map));
  });
  fillIn(Array.prototype, 'at', function (index) {
    return this[index < 0 ? this.length + index : index];
  });

  // By now the page has drawn itself, or it never will.
  window.addEventListener('load', function () {
    if (!document.querySelector('.tv') || !CSS.supports('gap', '1em')) location.replace('/tv/plain');
  });
})();
