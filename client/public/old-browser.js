// Tells a browser that is too old for the client so. It is served as written, so it is in ES5.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none
(function () {
  // Between them, these came last to each of the oldest browsers that can play.
  if (
    window.HTMLDialogElement &&
    window.CSS &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('height', '1svh')
  )
    return;

  var notice = document.createElement('main');
  notice.className = 'interlude';
  var emblem = notice.appendChild(document.createElement('img'));
  emblem.src = 'favicon.svg';
  emblem.alt = '';
  emblem.className = 'emblem';
  document.documentElement.setAttribute('data-theme', 'light');
  // Without its root, the client does not start.
  document.body.replaceChild(notice, document.getElementById('app'));

  // The build writes this file from the language files.
  var request = new XMLHttpRequest();
  request.onload = function () {
    var notices = JSON.parse(request.responseText);
    var wanted = (navigator.languages || [navigator.language]).concat('en');
    var tags = wanted.map(function (tag) {
      return notices[tag] ? tag : String(tag).split('-')[0];
    });
    var language = tags.filter(function (tag) {
      return notices[tag];
    })[0];
    notices[language].forEach(function (line, index) {
      notice.appendChild(document.createElement(index ? 'p' : 'h1')).textContent = line;
    });
    document.documentElement.lang = language;
  };
  request.open('GET', 'old-browser.json');
  request.send();
})();
