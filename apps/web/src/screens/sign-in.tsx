import { useState } from 'react';
import mark from '../mark.svg';
import { Notice } from '../parts/states.tsx';
import { useTitle } from '../routing.ts';

interface SignInProps {
  onToken(token: string): void;
  busy: boolean;
  error: Error | null;
}

export function SignIn({ onToken, busy, error }: SignInProps) {
  const [token, setToken] = useState('');
  useTitle('Sign in');
  return (
    <main className="sign-in">
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          onToken(token.trim());
        }}
      >
        <img src={mark} alt="" width="36" height="36" />
        <h1>Sign in to Tribunal</h1>
        {error && <Notice tone="fail">{error.message}</Notice>}
        <label htmlFor="token">Token</label>
        <input
          id="token"
          type="password"
          autoComplete="current-password"
          required
          pattern="\s*[!-~]+\s*"
          title="A token is one word of ASCII characters."
          value={token}
          onChange={({ target }) => setToken(target.value)}
          // biome-ignore lint/a11y/noAutofocus: the field is all that this screen holds.
          autoFocus
        />
        <button type="submit" className="primary" disabled={busy}>
          Sign in
        </button>
        <p className="muted">
          An admin makes you one with <code>tribunal token create</code>. Your decisions are recorded under its name.
        </p>
      </form>
    </main>
  );
}
