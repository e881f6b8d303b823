import { Webhook } from 'standardwebhooks';
import { SECOND_MS } from '../../../domain/time.js';
import { VERSION } from '../../../infra/platform/package-root.js';
import type { Notice } from '../notice.js';
import type { Post } from './post.js';
import { fitted, storyOf } from './story.js';

const DISCORD_CONTENT = 2000;
const DISCORD_SUPPRESS_EMBEDS = 1 << 2;
const SLACK_SECTION = 3000;
const TITLE_ROOM = 800;

export function webhookPost(url: string, notice: Notice, id: string, secret: string, now: Date): Post {
  const body = JSON.stringify(notice);
  const headers = {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / SECOND_MS)),
    'webhook-signature': new Webhook(secret).sign(id, now, body),
  };
  return { url: new URL(url), body, headers };
}

/** A service may refuse a whole message for an address such as `localhost`, which it could not fetch anyway. */
function fetchablePicture({ data: { picture } }: Notice): string | undefined {
  return picture && new URL(picture).hostname.includes('.') ? picture : undefined;
}

/** A zero-width space after it leaves `@everyone` readable, and no mention in any chat program. */
function withoutMentions(text: string): string {
  return text.replaceAll('@', '@\u200b');
}

/** Markdown, tags such as `<#1>`, links and emoji codes, and what would begin a list. */
function escapeDiscord(text: string): string {
  const escaped = text.replace(/[\\*_~`|<>[\]#]|:(?! )|^[-+]/g, '\\$&').replace(/^(\d+)\./, '$1\\.');
  return withoutMentions(escaped);
}

export function discordPost(address: string, notice: Notice, userIds: readonly string[]): Post {
  const title = `**${fitted(notice.data.title, escapeDiscord, TITLE_ROOM)}**`;
  const head = [...userIds.map((id) => `<@${id}>`), title].join(' ');
  const link = `<${notice.data.url}>`;
  const story = storyOf(notice, escapeDiscord, DISCORD_CONTENT - head.length - link.length - 2);
  const picture = fetchablePicture(notice);
  const url = new URL(address);
  // Without it, Discord answers 204 to a message that it then drops.
  url.searchParams.set('wait', 'true');
  const message = {
    content: [head, story, link].filter(Boolean).join('\n'),
    allowed_mentions: { parse: [], users: userIds },
    // The flag would hide our own embed too. Without it nothing else unfurls, since every link is escaped.
    ...(picture ? { embeds: [{ image: { url: picture } }] } : { flags: DISCORD_SUPPRESS_EMBEDS }),
  };
  // Discord asks for this form, and may block any other.
  const headers = { 'user-agent': `DiscordBot (${new URL(notice.data.url).origin}, ${VERSION})` };
  return { url, body: JSON.stringify(message), headers };
}

function escapeSlack(text: string): string {
  return withoutMentions(text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'));
}

/** Slack's markup has no escape for `*` or `_`, so whatever holds a name is in a block of plain text. */
export function slackPost(url: string, notice: Notice, userIds: readonly string[]): Post {
  const title = fitted(notice.data.title, escapeSlack, TITLE_ROOM);
  const story = storyOf(notice, escapeSlack, SLACK_SECTION);
  const call = [...userIds.map((id) => `<@${id}>`), `<${notice.data.url}>`].join(' ');
  const picture = fetchablePicture(notice);
  const texts = [
    ...[title, story].filter(Boolean).map((text) => ({ type: 'plain_text', text, emoji: false })),
    { type: 'mrkdwn', text: call, verbatim: true },
  ];
  const message = {
    text: `${title}\n${call}`,
    blocks: texts.map((text) => ({ type: 'section', text })),
    // An image block that Slack cannot fetch loses the whole message. An attachment is only left empty.
    ...(picture && { attachments: [{ fallback: title, image_url: picture }] }),
    unfurl_links: false,
    unfurl_media: false,
  };
  return { url: new URL(url), body: JSON.stringify(message) };
}
