// The five mice, each told apart by what it wears as well as by its coat.
import type { VNode } from 'preact';
import type { Mouse as MouseId } from '../../../generated/protocol';
import { INK } from './Cat';

const COATS: Record<MouseId, string> = {
  mee: '#fffdf8',
  kemorty: '#9cc8f5',
  golott: '#d9a46f',
  rat_bien: '#b4b0bf',
  schroedinger: '#9fe0c4',
};

function Outfit({ mouse }: { mouse: MouseId }): VNode {
  switch (mouse) {
    case 'mee':
      return (
        <g fill="#e8467f">
          <path d="M0-13-11-20Q-14-13-11-6ZM0-13 11-20Q14-13 11-6Z" />
          <circle cy="-13" r="3" />
        </g>
      );
    case 'kemorty':
      return (
        <g fill="#fff" fill-opacity=".4" stroke="#172b63" stroke-width="2.2">
          <circle cx="-7.5" cy="3.5" r="6" />
          <circle cx="7.5" cy="3.5" r="6" />
          <path d="M-2-11-3-17M1-11 3-18" fill="none" stroke-width="1.7" />
        </g>
      );
    case 'golott':
      return (
        <g fill="#3f9a4a">
          <path d="M-13-6Q-13-21 0-21Q13-21 13-6Z" />
          <rect x="-15" y="-9" width="30" height="6" rx="3" fill="#8fd67c" />
          <circle cy="-22" r="3.6" fill="#fff3dc" />
        </g>
      );
    case 'rat_bien':
      return (
        <g fill="#d6332b">
          <path d="M15-3 25 0 22 6ZM-16-1Q-13-12 0-12Q13-12 16-1Q0-7-16-1Z" />
          <path d="M-10 3-4 1 12-3" fill="none" stroke-width="1.4" />
          <ellipse cx="-6.5" cy="4" rx="4.6" ry="4.2" fill={INK} />
        </g>
      );
    case 'schroedinger':
      return (
        <g fill="#6b46c1">
          <path d="M-8-10-9-25H9L8-10Z" />
          <path d="M-8.3-15H8.3V-10H-8.3Z" fill="#ffd24a" stroke-width="1.2" />
          <rect x="-14" y="-11" width="28" height="4.5" rx="2.2" />
        </g>
      );
  }
}

export type Mood = 'calm' | 'chewing' | 'trembling' | 'cheering';

function Eye({ mood }: { mood: Mood }): VNode {
  if (mood === 'chewing' || mood === 'cheering')
    return <path d="M-3.2 1.5Q0-3.5 3.2 1.5" fill="none" stroke-width="2" />;
  if (mood === 'trembling') {
    return (
      <>
        <circle r="4.6" fill="#fff" stroke-width="1.2" />
        <circle r="1.6" fill={INK} stroke="none" />
      </>
    );
  }
  return (
    <g stroke="none">
      <ellipse rx="2.6" ry="3.2" fill={INK} />
      <circle cx=".8" cy="-1.2" r="1" fill="#fff" />
    </g>
  );
}

function Mouth({ mood, coat }: { mood: Mood; coat: string }): VNode {
  switch (mood) {
    case 'calm':
      return <path d="M-3 19V24.5H3V19M0 21V24" fill="#fff" stroke-width="1.2" />;
    case 'trembling':
      return <path d="M-7 18.5H7V24H-7ZM-2.4 19V24M2.4 19V24" fill="#fff" stroke-width="1.2" />;
    case 'cheering':
      return <path d="M-7 17Q0 19 7 17Q6 27 0 27Q-6 27-7 17Z" fill="#c2344d" stroke-width="1.4" />;
    case 'chewing':
      return (
        <g class="qc-jaw">
          <path d="M-16 6Q-25 17-9 21M16 6Q25 17 9 21" fill={coat} />
          <path d="M-8 27 0 17 9 26Z" fill="#fbc324" stroke="#7a4a08" stroke-width="1.3" />
        </g>
      );
  }
}

export function Mouse({ mouse, mood = 'calm' }: { mouse: MouseId; mood?: Mood }): VNode {
  const coat = COATS[mouse];
  return (
    <g stroke={INK} stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round">
      {[-15, 15].map((x) => (
        <g key={x}>
          <circle cx={x} cy="-12" r="11" fill={coat} />
          <circle cx={x} cy="-12" r="6.6" fill="#f7aeb4" stroke="none" />
        </g>
      ))}
      <path d="M0-11Q17-11 17.5 4Q17 13 6 19Q0 23-6 19Q-17 13-17.5 4Q-17-11 0-11Z" fill={coat} />
      <path d="M-8 13-16 11M-8 15.5-14 17M8 13 16 11M8 15.5 14 17" stroke-width=".9" />
      {[-7, 7].map((x) => (
        <g key={x} transform={`translate(${x} 4)`}>
          <Eye mood={mood} />
        </g>
      ))}
      <Mouth mood={mood} coat={coat} />
      <ellipse cy="15" rx="3.4" ry="2.7" fill="#e5607a" stroke-width="1.2" />
      <Outfit mouse={mouse} />
      {mood === 'trembling' && (
        <path d="M-22 0Q-29 11-22 13Q-15 11-22 0Z" fill="#a5e8ff" stroke-width="1.2" />
      )}
    </g>
  );
}
