// Small line icons, drawn in the colour of the text beside them.
import type { VNode } from 'preact';

export const ICONS = {
  clockwise: 'M19 9A7.5 7.5 0 1 0 19 15M20 3.5V9.5H14',
  anticlockwise: 'M5 9A7.5 7.5 0 1 1 5 15M4 3.5V9.5H10',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  check: 'm5 12.5 5 5L19 7',
  cross: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  eye: 'M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0',
  bolt: 'M13 3 5 14h6l-1 7 9-11h-6z',
  arch: 'M3 20h4v-7a5 5 0 0 1 10 0v7h4V4H3z',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  die: 'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8.5 15.5h.01M12 12h.01M15.5 8.5h.01',
  link: 'M10 8H7a4 4 0 0 0 0 8h3M14 8h3a4 4 0 0 1 0 8h-3M8 12h8',
  cup: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8',
  menu: 'M4 6h16M4 12h16M4 18h16',
  chat: 'M6 4h12q3 0 3 3v7q0 3-3 3h-7l-5 4v-4q-3 0-3-3V7q0-3 3-3z',
  send: 'M12 20V5M5 11l7-7 7 7',
  book: 'M12 7Q8 3.5 3 5v13q5-1.5 9 2 4-3.5 9-2V5q-5-1.5-9 2v13',
  print: 'M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  globe: 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-8 9 0 18 8-9 0-18',
  robot: 'M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3zM12 8V4M9 13v2M15 13v2',
  equal: 'M5 9h14M5 15h14',
  replay: 'M7 4v16l13-8z',
  mute: 'M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5',
  sound: 'M4 9v6h3l5 4V5L7 9zM15.5 9q2.5 3 0 6M18.5 6q5 6 0 12',
  cloud: 'M7 18a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 1.5A3.8 3.8 0 0 1 17.5 18z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  help: 'M12 3a9 9 0 1 0 .01 0M9.3 9.5a2.8 2.8 0 1 1 4 2.5q-1.3.7-1.3 1.8M12 17h.01',
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01',
  swap: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  people: 'M9 4a3.5 3.5 0 1 0 .01 0M2.5 20q0-6 6.5-6t6.5 6M16 4.5q4.5 3 0 6M18.5 14.5q3 1.5 3 5.5',
  phone: 'M9 3h6q3 0 3 3v12q0 3-3 3H9q-3 0-3-3V6q0-3 3-3zM11 17h2',
  bell: 'M4 17q2-2 2-7a6 6 0 0 1 12 0q0 5 2 7zM10 20.5h4',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  more: 'M5 11.2a.8.8 0 1 0 .01 0M12 11.2a.8.8 0 1 0 .01 0M19 11.2a.8.8 0 1 0 .01 0',
  block: 'M12 3.5a8.5 8.5 0 1 0 .01 0M6 6l12 12',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
