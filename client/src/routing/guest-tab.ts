// A tab whose address has `?guest=1` plays as a second player, so that one person can try a game.
export const isGuestTab: boolean = new URLSearchParams(location.search).get('guest') === '1';
