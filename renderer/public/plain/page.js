// Keeps the plain scoreboard up to date, in the JavaScript of 1999. A page that simply reloaded
// would stay on the browser's error page after the first gap in the Wi-Fi.
// biome-ignore-all lint/complexity/useArrowFunction: old browsers have no arrows
(function () {
  var isAnswered = true;
  var request;

  function show(page) {
    var contents = page.split('<!--plain-->')[1];
    // Anything else is the TV's own page: the host has let this screen in.
    if (contents === undefined) location.reload();
    else if (contents !== show.last) document.getElementById('plain').innerHTML = contents;
    show.last = contents;
  }

  function refresh() {
    document.getElementById('out-of-touch').style.display = isAnswered ? 'none' : 'block';
    if (!isAnswered) request.abort();
    isAnswered = false;
    request = new XMLHttpRequest();
    request.onreadystatechange = function () {
      if (request.readyState !== 4 || request.status !== 200) return;
      isAnswered = true;
      show(request.responseText);
    };
    request.open('GET', location.pathname, true);
    request.send(null);
  }

  refresh();
  setInterval(refresh, 2000);
})();
