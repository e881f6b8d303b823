// What the OpenAPI document says of apps, beyond their routes.

export const APP_TAGS = {
  Apps: 'Registering an app, letting one in, and what an app hears of all its players.',
  OAuth: 'How an app gets its tokens. These routes take forms, and answer errors in OAuth’s form.',
};

export const APP_ACCESS =
  '`notices` takes a token of scope `account`, or an app’s with the scope `notices`. `app` takes an app’s own token, from the client credentials grant.';
