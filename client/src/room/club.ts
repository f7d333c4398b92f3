// What a room's page and the club's pages tell each other.
import { signal } from '@preact/signals';

/** The club that this tab last had open. Its player stays present there, and can be seated. */
export const followedClub = signal<string | null>(null);

/** A game with another person is on the screen, and no club takes the player away from it. */
export const isPlayingSomeone = signal(false);

/** The followed club's code, while its chat is off. */
export const clubWithoutChat = signal<string | null>(null);
