// Shown over any page once a proxy's login has lapsed. Loading the page again leads to that login.
import './sign-in.css';
import type { VNode } from 'preact';
import { needsSignIn } from '../net/api';
import { text } from '../text';

export function SignIn(): VNode {
  return (
    <div class="sign-in" role="alert">
      {needsSignIn.value && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {text().signIn}
        </button>
      )}
    </div>
  );
}
