import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { dateAndTime } from '../platform/time.js';
import { ActionButton } from '../ui/action-button.js';
import { CopyField } from '../ui/copy-field.js';
import { Loaded } from '../ui/failure.js';
import { Choice, Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Section } from '../ui/section.js';

const SCOPE_WORDS = { read: 'Can watch', play: 'Can play', account: 'Signed in' } as const;

export function Tokens(): ReactNode {
  const tokens = useFetched(['tokens'], () => unwrap(api.GET('/v1/me/tokens')));
  const [scope, setScope] = useState<'read' | 'play'>('play');
  const [secret, setSecret] = useState<string>();
  const create = async (entries: Entries, form: HTMLFormElement): Promise<void> => {
    const { token } = await unwrap(
      api.POST('/v1/me/tokens', { body: { name: entries.text('name'), scope } }),
    );
    setSecret(token);
    form.reset();
    await tokens.mutate();
  };
  const revoke = async (tokenId: string): Promise<void> => {
    await unwrap(api.DELETE('/v1/me/tokens/{tokenId}', { params: { path: { tokenId } } }));
    await tokens.mutate();
  };
  return (
    <Section title="Tokens">
      <Loaded from={tokens}>
        {({ items }) => (
          <ul className="ruled">
            {items.map(({ id, name, scope, createdAt, current }) => (
              <li key={id} className="row spread">
                <span>
                  <bdi>{name}</bdi>
                  <br />
                  <small>
                    {SCOPE_WORDS[scope]}, since {dateAndTime(createdAt)}
                  </small>
                </span>
                {current ? (
                  <span className="tag">This browser</span>
                ) : (
                  <ActionButton className="small" label={`Revoke ${name}`} action={() => revoke(id)}>
                    Revoke
                  </ActionButton>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Choice
        label="A new token, for a program"
        options={[
          ['read', SCOPE_WORDS.read],
          ['play', SCOPE_WORDS.play],
        ]}
        value={scope}
        onChange={setScope}
      />
      <Form submit="Make a token" inline quiet onSubmit={create}>
        <Input label="What it is for" name="name" required />
      </Form>
      {secret && <CopyField label="The token, shown only now" value={secret} />}
    </Section>
  );
}
