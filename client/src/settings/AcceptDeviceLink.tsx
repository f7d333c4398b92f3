// Switches to the player in a device link, asking first if this browser already has one.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readPlayer } from '../net/api';
import { type Problem, problemOf } from '../notices/problem';
import { Page } from '../page/Page';
import { offeredToken } from '../player/device-link';
import { me } from '../player/me';
import { explain, text } from '../text';
import { Link } from '../ui/Link';
import { Loading } from '../ui/Loading';
import { Logo } from '../ui/Logo';

type Step = { is: 'asking' | 'done'; name: string } | { is: 'failed'; problem: Problem };

function dismiss(): void {
  offeredToken.value = null;
}

export function AcceptDeviceLink({ token }: { token: string }): VNode {
  const [step, setStep] = useState<Step | null>(null);
  const adopt = (name: string): void => {
    me.adopt(token, name);
    setStep({ is: 'done', name });
  };
  const check = (): void => {
    setStep(null);
    // The cookie may be about to bring this browser's own player back.
    Promise.all([readPlayer(token), me.refresh()]).then(
      ([{ name }]) => {
        if (me.exists && !me.isVisitor && me.token !== token) setStep({ is: 'asking', name });
        else adopt(name);
      },
      (error: unknown) => setStep({ is: 'failed', problem: problemOf(error) }),
    );
  };
  useEffect(() => {
    check();
    return () => {
      if (offeredToken.peek() === token) dismiss();
    };
  }, [token]);

  const words = text().settingsPage;
  if (!step)
    return (
      <Page>
        <Loading />
      </Page>
    );
  const title = { asking: words.replaceQuestion, done: words.welcome, failed: words.link }[step.is];
  const revoked = step.is === 'failed' && step.problem.code === 'bad_token';
  return (
    <Page title={title}>
      <div class="interlude">
        <Logo />
        <h1>{title}</h1>
        {step.is === 'asking' && (
          <>
            <p>{words.replaceWarning(me.name, step.name)}</p>
            <button type="button" class="button primary" onClick={() => adopt(step.name)}>
              {words.replace}
            </button>
          </>
        )}
        {step.is === 'failed' && <p>{revoked ? words.deadLink : explain(step.problem)}</p>}
        {step.is === 'failed' && !revoked && (
          <button type="button" class="button primary" onClick={check}>
            {words.retry}
          </button>
        )}
        {step.is === 'done' ? (
          <>
            <p>{words.adopted(step.name)}</p>
            <Link to="" class="button primary">
              {words.toGames}
            </Link>
          </>
        ) : (
          <button type="button" class="button" onClick={dismiss}>
            {text().cancel}
          </button>
        )}
      </div>
    </Page>
  );
}
