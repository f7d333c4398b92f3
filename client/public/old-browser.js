// Tells a browser that is too old for the client so. It is served as written, so it is in ES5.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none
(function () {
  var WORDS = {
    en: [
      'This browser is too old',
      'Tablée needs Safari 15.4 (iOS 15.4 on an iPhone or iPad), Chrome 108, Edge 108 or Firefox 121, or anything newer.',
      'Update this device or its browser, or open the same link on another.',
    ],
    fr: [
      'Ce navigateur est trop ancien',
      'Il faut au moins Safari 15.4 (iOS 15.4 sur iPhone ou iPad), Chrome 108, Edge 108 ou Firefox 121 pour jouer à Tablée.',
      'Mettez à jour cet appareil ou son navigateur, ou ouvrez le même lien sur un autre.',
    ],
  };

  // Between them, these came last to each of the oldest browsers that can play.
  if (
    window.HTMLDialogElement &&
    window.CSS &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('height', '1svh')
  )
    return;

  var wanted = (navigator.languages || [navigator.language]).concat('en');
  var codes = wanted.map(function (tag) {
    return String(tag).slice(0, 2);
  });
  var language = codes.filter(function (code) {
    return WORDS[code];
  })[0];

  var notice = document.createElement('main');
  notice.className = 'interlude';
  var emblem = notice.appendChild(document.createElement('img'));
  emblem.src = 'favicon.svg';
  emblem.alt = '';
  emblem.className = 'emblem';
  WORDS[language].forEach(function (line, index) {
    notice.appendChild(document.createElement(index ? 'p' : 'h1')).textContent = line;
  });
  document.documentElement.lang = language;
  document.documentElement.setAttribute('data-theme', 'light');
  // Without its root, the client does not start.
  document.body.replaceChild(notice, document.getElementById('app'));
})();
