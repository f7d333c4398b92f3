// The layout that every game's rules panel shares: a picture beside each rule, then the credits.
import './rulebook.css';
import type { VNode } from 'preact';
import { text } from '../text';
import { Icon } from '../ui/Icon';

export interface Chapter {
  title: string;
  text: string;
  /** What Tablée decided where the published rules say nothing. */
  house?: string;
}

export interface Book<Name extends string> {
  goal: string;
  chapters: Record<Name, Chapter>;
  credits: string;
}

interface Props<Name extends string> {
  book: Book<Name>;
  /** In the order of the page. A chapter with no picture is left out. */
  pictures: Record<Name, VNode | false>;
  /** The address of the published game. */
  source?: string;
}

export function Rulebook<Name extends string>({ book, pictures, source }: Props<Name>): VNode {
  const names = (Object.keys(pictures) as Name[]).filter((name) => pictures[name]);
  return (
    <div class="rulebook">
      <p class="rulebook-goal">{book.goal}</p>
      {names.map((name) => {
        const { title, text: body, house } = book.chapters[name];
        return (
          <section key={name}>
            <div class="rulebook-picture" aria-hidden="true">
              {pictures[name]}
            </div>
            <h3>{title}</h3>
            <p>{body}</p>
            {house && (
              <p class="rulebook-house">
                <b>{text().houseRule}</b> {house}
              </p>
            )}
          </section>
        );
      })}
      <p class="hint">
        {book.credits}{' '}
        {source && (
          <a href={`https://${source}`} target="_blank" rel="noreferrer">
            {source}
          </a>
        )}
      </p>
      <button type="button" class="button" onClick={() => print()}>
        <Icon name="print" />
        {text().print}
      </button>
    </div>
  );
}
