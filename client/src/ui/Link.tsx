// A link to another page of the app, followed without a reload.
import type { ComponentChildren, VNode } from 'preact';
import { navigate, pageUrl } from '../routing/route';

interface Props {
  to: string;
  class?: string;
  children: ComponentChildren;
}

export function Link({ to, ...rest }: Props): VNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a href={pageUrl(to)} onClick={follow} {...rest} />;
}
