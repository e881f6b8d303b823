export const NO_SMTPUTF8 = 'ENOSMTPUTF8';

/** What nodemailer puts on its errors. */
interface SmtpError {
  readonly message: string;
  readonly code?: string;
  readonly originalCode?: string;
  readonly command?: string;
  readonly responseCode?: number;
}

/** The first that fits the error's codes and message is the cause. */
const CAUSES: [sign: RegExp, cause: string][] = [
  [/^ENOSMTPUTF8/, 'The address is not ASCII, and the mail server does not offer SMTPUTF8.'],
  [/^EAUTH/, 'The mail server refused the user or password of SMTP_URL. Percent-encode them.'],
  [/^\S* \S* MAIL FROM/, 'The mail server refused the sender. Set MAIL_FROM to an address that it allows.'],
  [/^\S* \S* RCPT TO/, 'The mail server refused the recipient.'],
  [/^\S* \S* DATA/, 'The mail server refused the mail.'],
  [/^EDNS|ENOTFOUND|EAI_AGAIN/, 'The host of SMTP_URL cannot be resolved. Check its name.'],
  [/ECONNREFUSED/, 'Nothing listens at the host and port of SMTP_URL. Check the port.'],
  [/ALTNAME/, 'The mail server’s certificate is for another name. Put that name in SMTP_URL.'],
  [/CERT_HAS_EXPIRED/, 'The mail server’s certificate has expired.'],
  [
    /certificate/i,
    'The mail server’s certificate is not trusted. Name its authority in NODE_EXTRA_CA_CERTS.',
  ],
  [
    /wrong version number|packet length too long/i,
    'This port does not begin with TLS. Write smtp:// for smtps://, or use port 465.',
  ],
  [
    /^ETLS \S* (STARTTLS|EHLO)|not support required STARTTLS/,
    'The mail server offers no STARTTLS, so the password was held back. Use smtps://, or set ALLOW_CLEAR_SMTP_PASSWORD=on.',
  ],
  [
    /Greeting never received/,
    'The mail server sent no greeting. If its port begins with TLS, write smtps://.',
  ],
  [/^ETIMEDOUT/, 'The mail server did not answer in time. Check that your provider lets its port out.'],
];

/** It never quotes the server, whose words hold the player's address. */
export function causeOf(error: unknown): string {
  const { message, code = '', originalCode = '', command = '', responseCode } = error as SmtpError;
  const signs = `${code} ${originalCode} ${command} ${message}`;
  const cause =
    CAUSES.find(([sign]) => sign.test(signs))?.[1] ??
    `The connection to the mail server failed (${originalCode || code}).`;
  return responseCode ? `${cause} It answered ${responseCode}.` : cause;
}

/** True if the fault is in this mail. One in the operator's settings can be mended, so the mail waits. */
export function isFinal(error: unknown): boolean {
  const { code, command, responseCode = 0 } = error as SmtpError;
  return code === NO_SMTPUTF8 || (responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA'));
}
