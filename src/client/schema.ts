// Generated from openapi/openapi.json by `npm run openapi`.
export interface paths {
    "/v1/server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What this server offers
         * @description What a client needs to know before it shows a form for signing up or in.
         */
        get: operations["getServer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign up
         * @description Makes a player, with a token and a recovery code. Only their hashes are stored.
         */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who am I
         * @description The player whose token this is.
         */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Erase my account
         * @description For good. Running games are resigned and open ones left. The name, address, tokens, channels and chat go; records stay, and still verify.
         */
        delete: operations["eraseMe"];
        options?: never;
        head?: never;
        /**
         * Change my name or language
         * @description Every game shows the new name, ended ones too.
         */
        patch: operations["renameMe"];
        trace?: never;
    };
    "/v1/rulesets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the games
         * @description Each with its seat range, options and versions.
         */
        get: operations["listRulesets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List public games
         * @description With `status=open`, the games that anyone can join.
         */
        get: operations["listGames"];
        put?: never;
        /**
         * Create a game
         * @description The caller is its host, in seat 0. The view’s `invite` lets others join.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my games
         * @description Those in which I have a seat, or have one kept for me. With `waiting=true` and `wait`, the answer waits for my turn.
         */
        get: operations["listMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a game, or add a bot
         * @description Takes the lowest free seat. The game starts when the last is filled. Joining again gives the seat that one has.
         */
        post: operations["takeSeat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/seats/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Leave an open game, or remove someone
         * @description A player frees their own seat; the host frees any, and a removed player cannot join again. The host’s own leaving cancels the game.
         */
        delete: operations["freeSeat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start with the seats filled so far
         * @description For the host. Free seats are dropped, and the later seats move down.
         */
        post: operations["startGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/cancellation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel an open game
         * @description For the host, before the start.
         */
        post: operations["cancelGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/reservations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See for whom seats are kept
         * @description The players of the view’s `reserved`, each with their name and their answer so far.
         */
        get: operations["listReservations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/reservation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Decline a challenge or a rematch
         * @description The game leaves your lists, and its players are told. It is cancelled if too few are left to play it; otherwise you can still change your mind and join.
         */
        delete: operations["declineSeat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a game
         * @description The caller’s view, or a spectator’s. `invite` shows an open private game. With `at` in the middle of a command, nobody is waited for. With `newerThan` and `wait`, the answer waits for the next move. With `Accept: text/plain`, it is the text of `picture.txt`.
         */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read what has happened
         * @description Every viewer gets every event, with the fields that they may not see left out. A page of large events ends early, at about 512 KiB, so go by `next`.
         */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/cards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the cards of a game
         * @description The definition of every card in the game’s deck. It never changes.
         */
        get: operations["listCards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a move
         * @description Post any item of `legalMoves`. The answer comes once the move is committed. The same move with the same `n` again is a retry: it is answered 200 and changes nothing.
         */
        post: operations["makeMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/resignation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resign
         * @description At any moment; the others play on. Before the start it frees the seat.
         */
        post: operations["resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/standing-order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Leave a standing order
         * @description The server then makes those decisions for your seat, an open one included.
         */
        put: operations["setStandingOrder"];
        post?: never;
        /**
         * Withdraw a standing order
         * @description You are asked for every decision again.
         */
        delete: operations["withdrawStandingOrder"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/feed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the feed of ended games
         * @description Public games, in the order in which they were added on ending. Keep the `cursor` of the last, and you never miss or repeat one.
         */
        get: operations["readFeed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List decks
         * @description The shipped decks, then the caller’s own, newest first. Other players’ decks are unlisted.
         */
        get: operations["listDecks"];
        put?: never;
        /**
         * Upload a deck
         * @description As JSON or YAML, of 256 KiB at most. A refusal lists every fault, with its line. A stored deck never changes, and a player can keep 100.
         */
        post: operations["uploadDeck"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decks/schema.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the JSON Schema of a deck file
         * @description For an editor, to complete and check a deck as it is typed.
         */
        get: operations["getDeckSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a deck
         * @description Anyone who has a deck’s id can read it and play with it.
         */
        get: operations["getDeck"];
        put?: never;
        post?: never;
        /**
         * Delete a deck of mine
         * @description Games that use it, and their records, keep their own copy.
         */
        delete: operations["deleteDeck"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decks/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a deck
         * @description In the form that an upload takes, to start a new deck from.
         */
        get: operations["getDeckFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See the rematch of a game
         * @description For those who played: the new game, if one of them has asked for it. It takes no seat.
         */
        get: operations["getRematch"];
        put?: never;
        /**
         * Ask for a rematch, or accept one
         * @description The first to ask hosts a new game on the same terms, with a seat kept for each player; the others join it by asking. Bots are seated again, but never in the last free seat: a host who plays bots alone adds the last one.
         */
        post: operations["askForRematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/quick-games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play with whoever else wants to
         * @description Takes a seat in the oldest open public game on these terms, or opens one. Asking again while you wait gives the same game.
         */
        post: operations["findQuickGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See whom I have blocked
         * @description All of them, in one page.
         */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Block a player
         * @description No new challenge or rematch of theirs reaches you, nor their chat, and no quick game seats you together. They are not told.
         */
        put: operations["blockPlayer"];
        post?: never;
        /**
         * Lift a block
         * @description Their chat can be read again, the earlier messages too.
         */
        delete: operations["unblockPlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a player’s ratings and results
         * @description The statistics are of public games, unless the caller is that player. They follow a game’s end within seconds.
         */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/ratings/{ruleset}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See how a rating has changed
         * @description One step for each rated game, the latest first.
         */
        get: operations["listRatingSteps"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See the best rated players
         * @description All who have played a rated game, by falling `rating`.
         */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/opponents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See whom I have played
         * @description The people in my finished games, the most recent first. Their ids are what a challenge takes.
         */
        get: operations["listOpponents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List public tournaments
         * @description With `status=open`, those that anyone can enter.
         */
        get: operations["listTournaments"];
        put?: never;
        /**
         * Organise a tournament
         * @description The organiser need not play. Its `invite` lets others enter, and its games have its visibility.
         */
        post: operations["createTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my tournaments
         * @description Those that I organise, or have entered.
         */
        get: operations["listMyTournaments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a tournament
         * @description `invite` shows an open private one.
         */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enter a tournament
         * @description Before its start. Entering again changes nothing.
         */
        post: operations["enterTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/entries/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Withdraw, or remove a player
         * @description A player withdraws themselves, and the organiser removes anybody. After the start they leave their unended games, and keep their points.
         */
        delete: operations["withdrawFromTournament"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a tournament
         * @description For the organiser. The first round’s games open, and later rounds follow by themselves.
         */
        post: operations["startTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/cancellation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a tournament
         * @description For the organiser. Its unended games are cancelled with it.
         */
        post: operations["cancelTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/rulings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change a game’s points
         * @description For the organiser, also after the end. It is public, and leaves the game’s record and the ratings alone. A later ruling replaces it.
         */
        post: operations["makeRuling"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a tournament’s games
         * @description Round by round. A player takes their seat with `POST /v1/games/{id}/seats`.
         */
        get: operations["listTournamentGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See the standings
         * @description Best first. Before the start, it is the list of those who have entered.
         */
        get: operations["listStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a tournament’s history
         * @description Entries, pairings, results and rulings, oldest first. `after` is a `seq`.
         */
        get: operations["listTournamentEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a game
         * @description Server-Sent Events. Each event comes with its `seq` as the id. After each batch, and on connecting once any backlog is sent, comes a message of type `view`. Without a cursor it starts at the present. It ends with the game.
         */
        get: operations["streamGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Hear when it is my turn anywhere
         * @description Server-Sent Events. A message of type `turn` comes once for each decision that waits for you, those open on connecting included. One of type `waiting` lists the games that wait, on connecting and whenever that list changes. Those of type `start`, `end`, `chat`, `rematch` and `challenge` tell what else happens in your games.
         */
        get: operations["streamTurns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the table chat
         * @description For those who have a seat. New messages come with `wait`, or on the game’s stream with `chatAfter`.
         */
        get: operations["listMessages"];
        put?: never;
        /**
         * Say something at the table
         * @description For those who have a seat, before, during and after the game.
         */
        post: operations["sendMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read my notes on a game
         * @description For those who have a seat. They are no part of the record.
         */
        get: operations["getNotes"];
        /**
         * Write my notes on a game
         * @description They replace what was there, and go when the account is erased.
         */
        put: operations["setNotes"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/holiday": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See my holiday
         * @description Until when I am away, and how many days I have left this year.
         */
        get: operations["getHoliday"];
        put?: never;
        /**
         * Take a holiday, or extend it
         * @description It stops my clock in every game that is untimed or counts in days, and shows to the others there. I can still move.
         */
        post: operations["takeHoliday"];
        /**
         * Come back early
         * @description My clocks run again. The days that have not begun go back to the allowance.
         */
        delete: operations["endHoliday"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/nudges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Nudge a silent seat
         * @description In an untimed game, for any other player, from the seat’s `nudgeAt`: after a week of silence.
         */
        post: operations["nudge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Review an ended game
         * @description For each decision, the seat’s winning chances from what it knew then, and the move that the strong bot prefers. The first request starts the work, which takes a few seconds; the result is kept.
         */
        get: operations["getReview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Replay an ended game
         * @description A frame for each event, through the caller’s own eyes unless `as` names others.
         */
        get: operations["getReplay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/replays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replay a record
         * @description Turns a valid record, from any server, into frames. Nothing is stored. `as` is `all` if left out.
         */
        post: operations["replayRecord"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the record of an ended game
         * @description The seed, every event in full and a receipt: all that `makimono verify` needs.
         */
        get: operations["getRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/receipt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a receipt
         * @description The server signs the game’s history so far. Keep it: a record that disagrees was rewritten.
         */
        get: operations["getReceipt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the server’s public keys
         * @description Every key that has signed receipts here, newest first.
         */
        get: operations["listKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/feed/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the records of the feed
         * @description The records of the games of `/v1/feed`, in its order. They come as a page unless you ask for lines.
         */
        get: operations["readFeedRecords"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download all your records
         * @description The record of every ended game in which you have a seat. With no parameter they come as lines, oldest first. With any, they come in the order in which they ended, so that `after` misses none. For pages, send `format=json`.
         */
        get: operations["listMyRecords"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Audit a record
         * @description Checks a record from any server, and holds it to what you kept. Nothing is stored. If it is this server that you doubt, run `makimono verify` yourself.
         */
        post: operations["auditRecord"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/picture.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See the table as a PNG
         * @description Made from the caller’s view alone, and takes `at` and `as` as the view does.
         */
        get: operations["getTablePng"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/picture.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See the table as an SVG
         * @description Made from the caller’s view alone, and takes `at` and `as` as the view does.
         */
        get: operations["getTableSvg"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/picture.txt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the table in a few lines
         * @description Made from the caller’s view alone, and takes `at` and `as` as the view does.
         */
        get: operations["getTableText"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/cards/{card}/face.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a card of a game as an SVG
         * @description A card’s `image` is the address of the SVG. With `.png` for `.svg`, it is that of the PNG.
         */
        get: operations["getGameCardSvg"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decks/{id}/cards/{card}/face.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a card of a deck as an SVG
         * @description A card’s `image` is the address of the SVG. With `.png` for `.svg`, it is that of the PNG.
         */
        get: operations["getDeckCardSvg"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/cards/{card}/face.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a card of a game as a PNG
         * @description A card’s `image` is the address of the SVG. With `.png` for `.svg`, it is that of the PNG.
         */
        get: operations["getGameCardPng"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decks/{id}/cards/{card}/face.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a card of a deck as a PNG
         * @description A card’s `image` is the address of the SVG. With `.png` for `.svg`, it is that of the PNG.
         */
        get: operations["getDeckCardPng"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-ins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with a code
         * @description Takes a recovery code, a pairing code, or the code of a link from mail or from the operator. All but the recovery code work once.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/pairing-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code for another device
         * @description It is short enough to type, lasts ten minutes, and replaces the one before. For a program, ask for less than `account`.
         */
        post: operations["createPairingCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace my recovery code
         * @description The old one stops working.
         */
        post: operations["replaceRecoveryCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my tokens
         * @description Newest first, bar those that have expired and those of apps. Those of scope `account` come from signing up or in.
         */
        get: operations["listTokens"];
        put?: never;
        /**
         * Make a token for a client
         * @description It cannot change the account. Only its hash is stored, so a retry makes another token.
         */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Sign out
         * @description Revokes the token that this request comes with, whatever its scope.
         */
        delete: operations["signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens/{tokenId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a token
         * @description Its open streams are closed.
         */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * My mail address
         * @description No other player sees it.
         */
        get: operations["getEmail"];
        /**
         * Give a mail address
         * @description Mails it a link to confirm with. Until then, the address before stays in use.
         */
        put: operations["setEmail"];
        post?: never;
        /**
         * Remove my mail address
         * @description Its notices stop, and links that were sent to it no longer work.
         */
        delete: operations["removeEmail"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/email-confirmations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm a mail address
         * @description Takes the code of the mailed link, and starts notices by mail. It signs nobody in.
         */
        post: operations["confirmEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a sign-in link by mail
         * @description The answer is the same whether or not a player has confirmed the address.
         */
        post: operations["requestSignInLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{clientId}/webhook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See an app’s webhook
         * @description For the owner. Its id works under `/v1/me/channels`, to change it, test it and see deliveries.
         */
        get: operations["getAppWebhook"];
        /**
         * Give an app a webhook
         * @description For the owner. It is posted the notices of every player who consents, each for one player, and replaces the one before.
         */
        put: operations["setAppWebhook"];
        post?: never;
        /**
         * Delete an app’s webhook
         * @description For the owner. Its deliveries go with it, sent or not.
         */
        delete: operations["deleteAppWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my channels
         * @description All of them, newest first, bar those of groups and the webhooks of apps. An app sees, here and in the other routes, only those that it made.
         */
        get: operations["listChannels"];
        put?: never;
        /**
         * Add a channel
         * @description It gets the notices of all your games. A `webhook` is posted a `Notice` for each. One that an app makes ends with your consent.
         */
        post: operations["createChannel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels/{channelId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a channel
         * @description Its deliveries go with it, sent or not.
         */
        delete: operations["deleteChannel"];
        options?: never;
        head?: never;
        /**
         * Change a channel
         * @description What is left out stays as it is.
         */
        patch: operations["changeChannel"];
        trace?: never;
    };
    "/v1/me/channels/{channelId}/tests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test notice
         * @description It is tried once, even if the channel is disabled, and the answer waits for the outcome.
         */
        post: operations["testChannel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels/{channelId}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See recent deliveries
         * @description Those that wait, and those of the last 30 days, newest first.
         */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/channel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a game’s channel
         * @description For the host. Its id works under `/v1/me/channels`, to change it, test it and see deliveries.
         */
        get: operations["getGameChannel"];
        /**
         * Give a game a channel
         * @description For the host. It gets the notices of every seat, and replaces the one before.
         */
        put: operations["setGameChannel"];
        post?: never;
        /**
         * Delete a game’s channel
         * @description For the host. The players’ own channels stay.
         */
        delete: operations["deleteGameChannel"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/mentions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * My Discord and Slack ids
         * @description Notices that are meant for you mention them, in a group’s channel too.
         */
        get: operations["getMentions"];
        /**
         * Give my Discord and Slack ids
         * @description One that is left out, or null, is removed.
         */
        put: operations["setMentions"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/channel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a tournament’s channel
         * @description For the organiser. Its id works under `/v1/me/channels`.
         */
        get: operations["getTournamentChannel"];
        /**
         * Give a tournament a channel
         * @description For the organiser. Unless `notices` and `topics` say otherwise, it is told of each round, each game’s end and the final standings.
         */
        put: operations["setTournamentChannel"];
        post?: never;
        /**
         * Delete a tournament’s channel
         * @description For the organiser. The players’ own channels stay.
         */
        delete: operations["deleteTournamentChannel"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/unsubscriptions/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop notices by mail
         * @description It needs no token. Sign-in links still come.
         */
        post: operations["unsubscribe"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the apps that I own
         * @description All of them, newest first.
         */
        get: operations["listApps"];
        put?: never;
        /**
         * Register an app
         * @description An OAuth client, which players can let in. Only the secret’s hash is stored, so a retry makes another app.
         */
        post: operations["createApp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{clientId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete an app
         * @description Every consent to it ends, with its tokens, streams and channels.
         */
        delete: operations["deleteApp"];
        options?: never;
        head?: never;
        /**
         * Change an app
         * @description What is left out stays as it is.
         */
        patch: operations["changeApp"];
        trace?: never;
    };
    "/v1/apps/{clientId}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace an app’s secret
         * @description The old one stops working, and so do the app’s own tokens. Its players stay signed in.
         */
        post: operations["replaceAppSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/app/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Hear of all my app’s players
         * @description Server-Sent Events: `/v1/me/stream` for every player who allows the app `read` or `play`, each message with its `playerId`. A player’s messages begin with one of type `consent`, and end with one of type `withdrawal`. There is no cursor: on connecting, every open turn is told. It ends with its token.
         */
        get: operations["streamAppPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/app/consents/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Give up a player’s consent
         * @description As if the player had disconnected the app.
         */
        delete: operations["giveUpConsent"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/consent-previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what an app asks
         * @description It gives no answer to the app. It is a POST so that the code is in no URL.
         */
        post: operations["previewConsent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/consents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the apps that I have let in
         * @description All of them, newest first.
         */
        get: operations["listConsents"];
        put?: never;
        /**
         * Let an app in
         * @description It gets tokens with the scopes that it asked for. Those add to any that you allowed it before.
         */
        post: operations["giveConsent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/consent-refusals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn an app away
         * @description The app is told `access_denied`. An earlier consent to it stays.
         */
        post: operations["refuseConsent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/consents/{clientId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Disconnect an app
         * @description Its tokens for you end, with their streams, and the channels that it made for you are deleted.
         */
        delete: operations["endConsent"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/.well-known/oauth-authorization-server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the OAuth endpoints
         * @description All that an OAuth library needs besides the server’s URL.
         */
        get: operations["getOAuthMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/.well-known/openid-configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the OAuth endpoints, where many libraries look first
         * @description The same document. This server is no OpenID provider, and gives no ID tokens.
         */
        get: operations["getOAuthMetadataByOpenIdPath"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/oauth/authorize": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Begin the code grant
         * @description Send the player’s browser here. Once they have answered, it goes to `redirect_uri` with `state`, `iss`, and `code` or `error`.
         */
        get: operations["authorizeApp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/oauth/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get tokens
         * @description For a code, a device code, a refresh token or the app’s secret. A code or refresh token that is used twice ends all the tokens that came of it.
         */
        post: operations["getOAuthTokens"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/oauth/device": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin the device grant
         * @description For a chat bot or a terminal: show the player the code, and poll for the tokens.
         */
        post: operations["getOAuthDeviceCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/oauth/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revoke an app’s token
         * @description A refresh token takes its access tokens with it. The player’s consent stays.
         */
        post: operations["revokeOAuthToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/socket": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open the socket
         * @description A WebSocket, over which one connection follows and moves in many games. `/asyncapi.json` describes its messages. It is signed in by a message, so no token goes in the URL.
         */
        get: operations["openSocket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Is the process alive
         * @description It does not ask the database, so an outage there gets no instance restarted.
         */
        get: operations["getLiveness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Can games be played
         * @description 503 while the database is away, read-only or full, or the instance is stopping. The problem names the cause.
         */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/messages/{lang}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the messages of a language
         * @description With `messages=true`, each text names its message here, so a client can bring a language of its own.
         */
        get: operations["getMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    notice: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Receive a notice
         * @description What a channel of kind `webhook` is posted. Any Standard Webhooks library verifies it.
         */
        post: operations["receiveNotice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** @description Take up a step that you could decline. */
        AcceptLegalMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept";
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Take up a step that you could decline. */
        AcceptMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept";
            /** @description The decision that this answers. With it, a retry is safe. */
            n?: number;
            /** @description Ignored. */
            label?: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Take up a step that you could decline. */
        AcceptRecordedMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept";
        };
        ActionPlayedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ActionPlayed";
            data: components["schemas"]["NinjitsuActionPlayedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        ActionPlayedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ActionPlayed";
            data: components["schemas"]["NinjitsuActionPlayedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @enum {string} */
        Actor: "player" | "bot" | "clock" | "standing-order" | "operator" | "erasure" | "holiday" | "rematch" | "decline" | "tournament";
        /**
         * @example {
         *       "clientId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "redirectUris": [
         *         "text"
         *       ],
         *       "secretRequired": false,
         *       "createdAt": "2027-01-01T12:00:00.000Z"
         *     }
         */
        App: {
            /** Format: uuid */
            clientId: string;
            name: string;
            redirectUris: string[];
            /** @description Whether every request must bring the secret, so that nobody else can ask in the app’s name. */
            secretRequired: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        AppChallengeNews: {
            /** Format: uuid */
            gameId: string;
            ruleset: string;
            /** @description Set if it is a pairing. */
            tournamentId: string | null;
            /**
             * Format: uuid
             * @description Whom the message is for.
             */
            playerId: string;
        };
        AppChatNews: {
            /** Format: uuid */
            gameId: string;
            message: components["schemas"]["ChatMessage"];
            /**
             * Format: uuid
             * @description Whom the message is for.
             */
            playerId: string;
        };
        AppEndNews: {
            /** Format: uuid */
            gameId: string;
            ruleset: string;
            status: components["schemas"]["GameStatus"];
            result: components["schemas"]["Result"] | null;
            cancellation: components["schemas"]["Cancellation"] | null;
            /**
             * Format: uuid
             * @description Whom the message is for.
             */
            playerId: string;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "clientId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "redirectUris": [
         *             "text"
         *           ],
         *           "secretRequired": false,
         *           "createdAt": "2027-01-01T12:00:00.000Z"
         *         }
         *       ],
         *       "next": null
         *     }
         */
        AppPage: {
            items: components["schemas"]["App"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        AppPlayer: {
            /**
             * Format: uuid
             * @description Whom the message is for.
             */
            playerId: string;
        };
        AppRematchNews: {
            /** Format: uuid */
            gameId: string;
            ruleset: string;
            /** Format: uuid */
            rematchOf: string;
            /**
             * Format: uuid
             * @description Whom the message is for.
             */
            playerId: string;
        };
        /**
         * @example {
         *       "userCode": "WDJB-MJHT"
         *     }
         */
        AppRequest: {
            /**
             * @description For the device grant: the code that the app shows, in any case and spacing, or its whole link.
             * @example WDJB-MJHT
             */
            userCode?: string;
            /** @description For the code grant, instead: the URL at `/oauth/authorize` that the app made, or its query. */
            authorizationRequest?: string;
        };
        /** @enum {string} */
        AppScope: "read" | "play" | "notices";
        AppStartNews: {
            /** Format: uuid */
            gameId: string;
            ruleset: string;
            /** @description A seat number, from 0. */
            seat: number;
            /**
             * Format: uuid
             * @description Whom the message is for.
             */
            playerId: string;
        };
        /**
         * @description The data of a message of `/v1/me/stream` with its `playerId`, or that alone for `consent` and `withdrawal`.
         * @example {
         *       "gameId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "ruleset": "ninjan",
         *       "version": 1,
         *       "seat": 0,
         *       "n": 0,
         *       "deadline": null,
         *       "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21"
         *     }
         */
        AppStreamData: components["schemas"]["AppTurn"] | components["schemas"]["AppWaitingGames"] | components["schemas"]["AppStartNews"] | components["schemas"]["AppEndNews"] | components["schemas"]["AppChatNews"] | components["schemas"]["AppRematchNews"] | components["schemas"]["AppChallengeNews"] | components["schemas"]["AppPlayer"];
        AppTurn: {
            /** Format: uuid */
            gameId: string;
            ruleset: string;
            version: number;
            /** @description A seat number, from 0. */
            seat: number;
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            deadline: string | null;
            /**
             * Format: uuid
             * @description Whom the message is for.
             */
            playerId: string;
        };
        AppWaitingGames: {
            gameIds: string[];
            /**
             * Format: uuid
             * @description Whom the message is for.
             */
            playerId: string;
        };
        /**
         * @example {
         *       "entropy": "f3a9c1d07be24586"
         *     }
         */
        AskForRematch: {
            /**
             * @description Anything that the server cannot guess. It is mixed into the deal, and recorded.
             * @example f3a9c1d07be24586
             */
            entropy?: string;
        };
        AuditCheck: {
            name: components["schemas"]["AuditCheckName"];
            /** @description Checking stops at the first failure. */
            outcome: components["schemas"]["AuditOutcome"];
            /** @description What was found, in plain words. */
            text: string;
            message?: components["schemas"]["Message"];
        };
        /**
         * @description A `kept-` check is made only if the thing is given.
         * @enum {string}
         */
        AuditCheckName: "commitment" | "chain" | "rules" | "ending" | "receipt" | "kept-key" | "kept-commitment" | "kept-entropy" | "kept-receipt";
        AuditFailure: {
            /** @description The first event that is wrong or missing. */
            seq: number;
            reason: string;
            message?: components["schemas"]["Message"];
        };
        /** @enum {string} */
        AuditOutcome: "passed" | "failed" | "skipped";
        /**
         * @example {
         *       "valid": true,
         *       "gameId": "0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90",
         *       "arranged": false,
         *       "checks": [
         *         {
         *           "name": "commitment",
         *           "outcome": "passed",
         *           "text": "The seed is the one that the server committed to when the game was created."
         *         },
         *         {
         *           "name": "chain",
         *           "outcome": "passed",
         *           "text": "The events are in order, each hashed onto the one before."
         *         },
         *         {
         *           "name": "rules",
         *           "outcome": "passed",
         *           "text": "Run again, the commands give these very events: every shuffle, move and score."
         *         },
         *         {
         *           "name": "ending",
         *           "outcome": "passed",
         *           "text": "The last event ends the game."
         *         },
         *         {
         *           "name": "receipt",
         *           "outcome": "passed",
         *           "text": "The receipt is for the last event, and is well signed."
         *         }
         *       ],
         *       "failure": null,
         *       "unproven": [
         *         "The operator could see every card, and could have told someone.",
         *         "Players do not sign their moves, so only a player can tell that a move in their name was not theirs.",
         *         "Names are not signed, and times are the server’s word.",
         *         "The record is only shown to be consistent: nothing that you gave vouches for its key, 3b6a27bcceb6a42d62a3a8d02a6f0d73653215771de243a63ac048a18b59da29."
         *       ]
         *     }
         */
        AuditReport: {
            valid: boolean;
            /** Format: uuid */
            gameId: string;
            /** @description The host chose cards of the deal. */
            arranged: boolean;
            checks: components["schemas"]["AuditCheck"][];
            failure: components["schemas"]["AuditFailure"] | null;
            /** @description What a valid record does not prove, in plain words. */
            unproven: string[];
            /** @description With `messages=true`: the message of each text in `unproven`. */
            unprovenMessages?: components["schemas"]["Message"][];
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko"
         *         }
         *       ],
         *       "next": null
         *     }
         */
        BlockPage: {
            items: components["schemas"]["BlockedPlayer"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        BlockedPlayer: {
            /** Format: uuid */
            playerId: string;
            name: string;
        };
        /** @enum {string} */
        BotLevel: "random" | "casual" | "strong";
        CancelCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cancel";
        };
        /**
         * @description Who cancelled the game, or that it never filled (`expired`) or nobody played on. From match version 2, also that its host’s account was erased, that all seats ran out of time together, that it was `declined`, or that its `tournament` was cancelled.
         * @enum {string}
         */
        Cancellation: "host" | "operator" | "expired" | "abandoned" | "host-erased" | "all-forfeited" | "declined" | "tournament";
        /**
         * @description The definition of a card. This union may grow: pass over a member that you do not know.
         * @example {
         *       "ruleset": "ninjitsu",
         *       "id": "cannon",
         *       "name": "Cannon",
         *       "copies": 2,
         *       "rank": "3",
         *       "points": 3,
         *       "action": [
         *         {
         *           "do": "discard",
         *           "cards": "collection",
         *           "of": "opponent"
         *         }
         *       ],
         *       "deck": "Harbour",
         *       "guest": true,
         *       "text": "3 points. Action: Discard a face-up card from an opponent's collection.",
         *       "abilities": [
         *         {
         *           "kind": "action",
         *           "text": "Discard a face-up card from an opponent's collection."
         *         }
         *       ]
         *     }
         * @example {
         *       "ruleset": "ninjitsu",
         *       "id": "boarding-party",
         *       "name": "Boarding Party",
         *       "copies": 2,
         *       "rank": "5",
         *       "points": 5,
         *       "action": [
         *         {
         *           "do": "steal",
         *           "cards": "treasure",
         *           "of": "opponent"
         *         }
         *       ],
         *       "deck": "Harbour",
         *       "guest": true,
         *       "text": "5 points. Action: Steal a treasure from an opponent's collection.",
         *       "abilities": [
         *         {
         *           "kind": "action",
         *           "text": "Steal a treasure from an opponent's collection."
         *         }
         *       ]
         *     }
         */
        Card: components["schemas"]["KnownCard"];
        CardDiscardedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardDiscarded";
            data: components["schemas"]["NinjitsuCardDiscardedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        CardDiscardedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardDiscarded";
            data: components["schemas"]["NinjitsuCardDiscardedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        CardDrawnEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardDrawn";
            data: components["schemas"]["NinjitsuCardDrawnData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        CardDrawnRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardDrawn";
            data: components["schemas"]["NinjitsuCardDrawnData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "ruleset": "ninjitsu",
         *           "id": "cannon",
         *           "name": "Cannon",
         *           "copies": 2,
         *           "rank": "3",
         *           "points": 3,
         *           "action": [
         *             {
         *               "do": "discard",
         *               "cards": "collection",
         *               "of": "opponent"
         *             }
         *           ],
         *           "deck": "Harbour",
         *           "guest": true,
         *           "text": "3 points. Action: Discard a face-up card from an opponent's collection.",
         *           "abilities": [
         *             {
         *               "kind": "action",
         *               "text": "Discard a face-up card from an opponent's collection."
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        CardList: {
            items: components["schemas"]["Card"][];
        };
        CardMovedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardMoved";
            data: components["schemas"]["NinjitsuCardMovedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        CardMovedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardMoved";
            data: components["schemas"]["NinjitsuCardMovedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @description One card went from one zone to another. If they are the same, it was turned over or looked at. */
        CardMovement: {
            /** @description A zone, such as `deck`, `hand:0` or `pile:2`. Zones may be added. */
            from: string;
            /** @description A zone, such as `deck`, `hand:0` or `pile:2`. Zones may be added. */
            to: string;
            /** @description The card’s id, if the viewer may see it. */
            card?: string;
            /** @description The card’s public number, in a zone whose cards have one. */
            slot?: number;
        };
        CardPickedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardPicked";
            data: components["schemas"]["NinjanCardPickedData"] | components["schemas"]["NinjitsuCardPickedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        CardPickedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardPicked";
            data: components["schemas"]["NinjanCardPickedData"] | components["schemas"]["NinjitsuCardPickedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        CardStackedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardStacked";
            data: components["schemas"]["NinjanCardStackedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        CardStackedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardStacked";
            data: components["schemas"]["NinjanCardStackedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        CardStolenEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardStolen";
            data: components["schemas"]["NinjitsuCardStolenData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        CardStolenRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardStolen";
            data: components["schemas"]["NinjitsuCardStolenData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        CardTakenEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardTaken";
            data: components["schemas"]["NinjitsuCardTakenData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        CardTakenRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardTaken";
            data: components["schemas"]["NinjitsuCardTakenData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        CardsDealtEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardsDealt";
            data: components["schemas"]["NinjanCardsDealtData"] | components["schemas"]["NinjitsuCardsDealtData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        CardsDealtRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardsDealt";
            data: components["schemas"]["NinjanCardsDealtData"] | components["schemas"]["NinjitsuCardsDealtData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        CardsSwappedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardsSwapped";
            data: components["schemas"]["NinjitsuCardsSwappedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        CardsSwappedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardsSwapped";
            data: components["schemas"]["NinjitsuCardsSwappedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        Cause: {
            /** @description Who acted. From match version 2, `erasure`, `holiday`, `rematch`, `decline` and `tournament` are the server, acting on one of those. */
            by: components["schemas"]["Actor"];
            /** Format: uuid */
            playerId?: string;
            command: components["schemas"]["Command"];
        };
        /** @description A challenge, or a tournament’s pairing, keeps a seat for the caller. */
        ChallengeNews: {
            /** Format: uuid */
            gameId: string;
            ruleset: string;
            /** @description Set if it is a pairing. */
            tournamentId: string | null;
        };
        /**
         * @example {
         *       "redirectUris": [
         *         "https://example.org/callback"
         *       ],
         *       "name": "Chat bot"
         *     }
         */
        ChangeApp: {
            /**
             * @description Where a browser may be sent back to. An app that uses the device grant alone needs none.
             * @example [
             *       "https://example.org/callback"
             *     ]
             */
            redirectUris?: components["schemas"]["ChangeAppRedirectUrisItem"][];
            /** @description Whether every request must bring the secret, so that nobody else can ask in the app’s name. False for a new app. */
            secretRequired?: boolean;
            /**
             * @description What players see when they are asked.
             * @example Chat bot
             */
            name?: string;
        };
        ChangeAppRedirectUrisItem: string;
        /** @example {} */
        ChangeChannel: {
            /** @description Which notices it gets. A new channel gets all. */
            notices?: components["schemas"]["GameNoticeType"][];
            /** @description Which further kinds of notice it gets. A `webhook` begins with none, and the other kinds with all. */
            topics?: components["schemas"]["ChannelTopicsItem"][];
            /** @description A turn is told no sooner than this after the player’s own last move in that game. A new `webhook` has 60, the other kinds 300. */
            quietSeconds?: number;
            /** @description Whether notices are sent. */
            enabled?: boolean;
        };
        /**
         * @example {
         *       "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "kind": "webhook",
         *       "url": null,
         *       "gameId": null,
         *       "tournamentId": null,
         *       "clientId": null,
         *       "notices": [
         *         "game.started"
         *       ],
         *       "topics": [
         *         "standing"
         *       ],
         *       "quietSeconds": 1,
         *       "enabled": false,
         *       "disabledReason": null,
         *       "disabledAdvice": null,
         *       "createdAt": "2027-01-01T12:00:00.000Z"
         *     }
         */
        Channel: {
            /** Format: uuid */
            id: string;
            kind: components["schemas"]["ChannelKind"];
            url: string | null;
            /** @description The game, if it is a group’s channel. */
            gameId: string | null;
            /** @description The tournament, if it is a club’s channel. */
            tournamentId: string | null;
            /** @description The app that made it, or whose webhook it is. */
            clientId: string | null;
            notices: components["schemas"]["NoticeType"][];
            topics: components["schemas"]["ChannelTopicsItem"][];
            /** @description A turn is told no sooner than this after the player’s own last move in that game. */
            quietSeconds: number;
            enabled: boolean;
            /** @description `gone`: the receiver refused for good, or took nothing for three days. */
            disabledReason: components["schemas"]["ChannelDisabledReason"] | null;
            /** @description With `gone`: what happened, and what to do about it. */
            disabledAdvice: string | null;
            message?: components["schemas"]["Message"];
            /** Format: date-time */
            createdAt: string;
        };
        /** @enum {string} */
        ChannelDisabledReason: "owner" | "unsubscribed" | "gone";
        /** @enum {string} */
        ChannelKind: "webhook" | "discord" | "slack" | "email" | "push";
        /**
         * @example {
         *       "items": [
         *         {
         *           "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "kind": "webhook",
         *           "url": null,
         *           "gameId": null,
         *           "tournamentId": null,
         *           "clientId": null,
         *           "notices": [
         *             "game.started"
         *           ],
         *           "topics": [
         *             "standing"
         *           ],
         *           "quietSeconds": 1,
         *           "enabled": false,
         *           "disabledReason": null,
         *           "disabledAdvice": null,
         *           "createdAt": "2027-01-01T12:00:00.000Z"
         *         }
         *       ],
         *       "next": null
         *     }
         */
        ChannelPage: {
            items: components["schemas"]["Channel"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        /** @enum {string} */
        ChannelTopicsItem: "standing" | "silence" | "challenges" | "tournaments";
        /**
         * @description A line of table chat. It is no part of the record.
         * @example {
         *       "n": 1,
         *       "at": "2027-01-01T12:00:00.000Z",
         *       "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "text": "Good luck!"
         *     }
         */
        ChatMessage: {
            /** @description Numbers a game’s messages, from 1. Those of erased players leave gaps. */
            n: number;
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            playerId: string;
            name: string;
            text: string;
        };
        /** @description Table chat in a game in which the caller has a seat. */
        ChatNews: {
            /** Format: uuid */
            gameId: string;
            message: components["schemas"]["ChatMessage"];
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "n": 1,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "text": "Good luck!"
         *         }
         *       ],
         *       "next": null
         *     }
         */
        ChatPage: {
            items: components["schemas"]["ChatMessage"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: number | null;
        };
        ChoiceAskedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ChoiceAsked";
            data: components["schemas"]["NinjitsuChoiceAskedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        ChoiceAskedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ChoiceAsked";
            data: components["schemas"]["NinjitsuChoiceAskedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @description Answer an effect with one of `seat`, `slot` and `card`. */
        ChooseLegalMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose";
            /** @description A seat number, from 0. */
            seat?: number;
            /** @description A card's public number in the collections. */
            slot?: number;
            /** @description A card in your hand or the discards. */
            card?: string;
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Answer an effect with one of `seat`, `slot` and `card`. */
        ChooseMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose";
            /** @description A seat number, from 0. */
            seat?: number;
            /** @description A card's public number in the collections. */
            slot?: number;
            /** @description A card in your hand or the discards. */
            card?: string;
            /** @description The decision that this answers. With it, a retry is safe. */
            n?: number;
            /** @description Ignored. */
            label?: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Answer an effect with one of `seat`, `slot` and `card`. */
        ChooseRecordedMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose";
            /** @description A seat number, from 0. */
            seat?: number;
            /** @description A card's public number in the collections. */
            slot?: number;
            /** @description A card in your hand or the discards. */
            card?: string;
        };
        /** @description Say that you have won, under `victory: claim`. */
        ClaimLegalMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "claim";
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Say that you have won, under `victory: claim`. */
        ClaimMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "claim";
            /** @description The decision that this answers. With it, a retry is safe. */
            n?: number;
            /** @description Ignored. */
            label?: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Say that you have won, under `victory: claim`. */
        ClaimRecordedMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "claim";
        };
        /** @description A time bank for each seat, which runs while it is waited for. */
        Clock: {
            /** @description What each bank holds at the start. */
            startSeconds: number;
            /** @description What each move adds. */
            incrementSeconds: number;
            /** @description The most that a bank can hold. */
            capSeconds: number;
            /** @description With `autoplay`, the third timeout in a row forfeits. */
            onTimeout: components["schemas"]["Penalty"];
        };
        /** @description What was asked of a game. This union may grow: pass over a member that you do not know. */
        Command: components["schemas"]["KnownCommand"];
        Consent: {
            /** Format: uuid */
            clientId: string;
            /** @description The app’s, as its owner chose it. Nobody has checked it. */
            name: string;
            /** Format: uuid */
            ownerId: string;
            ownerName: string;
            scopes: components["schemas"]["AppScope"][];
            /** Format: date-time */
            createdAt: string;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "clientId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "ownerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "ownerName": "text",
         *           "scopes": [
         *             "read"
         *           ],
         *           "createdAt": "2027-01-01T12:00:00.000Z"
         *         }
         *       ],
         *       "next": null
         *     }
         */
        ConsentPage: {
            items: components["schemas"]["Consent"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        /**
         * @example {
         *       "clientId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "ownerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "ownerName": "text",
         *       "scopes": [
         *         "read"
         *       ],
         *       "redirectUri": null
         *     }
         */
        ConsentPreview: {
            /** Format: uuid */
            clientId: string;
            /** @description The app’s, as its owner chose it. Nobody has checked it. */
            name: string;
            /** Format: uuid */
            ownerId: string;
            ownerName: string;
            scopes: components["schemas"]["AppScope"][];
            /** @description For the code grant: where the answer will go. */
            redirectUri: string | null;
        };
        /**
         * @example {
         *       "redirectTo": null
         *     }
         */
        ConsentRefusal: {
            /** @description For the code grant: where to send the browser now. */
            redirectTo: string | null;
        };
        /**
         * @example {
         *       "redirectUris": [
         *         "https://example.org/callback"
         *       ],
         *       "name": "Chat bot"
         *     }
         */
        CreateApp: {
            /**
             * @description Where a browser may be sent back to. An app that uses the device grant alone needs none.
             * @example [
             *       "https://example.org/callback"
             *     ]
             */
            redirectUris?: components["schemas"]["ChangeAppRedirectUrisItem"][];
            /** @description Whether every request must bring the secret, so that nobody else can ask in the app’s name. False for a new app. */
            secretRequired?: boolean;
            /**
             * @description What players see when they are asked.
             * @example Chat bot
             */
            name: string;
        };
        /**
         * @example {
         *       "kind": "webhook",
         *       "url": "https://example.org/makimono"
         *     }
         */
        CreateChannel: {
            /** @description Which notices it gets. A new channel gets all. */
            notices?: components["schemas"]["GameNoticeType"][];
            /** @description Which further kinds of notice it gets. A `webhook` begins with none, and the other kinds with all. */
            topics?: components["schemas"]["ChannelTopicsItem"][];
            /** @description A turn is told no sooner than this after the player’s own last move in that game. A new `webhook` has 60, the other kinds 300. */
            quietSeconds?: number;
            /** @description `email` goes to your confirmed address. */
            kind: components["schemas"]["ChannelKind"];
            /**
             * @description Where to post. Every kind but `email` and `push` needs it.
             * @example https://example.org/makimono
             */
            url?: string;
            /** @description For `push`: a browser’s subscription to the server’s `pushKey`. */
            subscription?: components["schemas"]["PushSubscription"];
        };
        CreateCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "create";
            terms: components["schemas"]["Terms"];
            /** @description What this seat added to the chance of the game. */
            entropy: string;
        };
        /**
         * @example {
         *       "ruleset": "ninjan",
         *       "seats": 2,
         *       "matchVersion": 2
         *     }
         * @example {
         *       "ruleset": "ninjitsu",
         *       "seats": 2,
         *       "matchVersion": 2
         *     }
         */
        CreateGame: {
            /**
             * @description Which game.
             * @example ninjan
             */
            ruleset: components["schemas"]["RulesetId"];
            /**
             * @description How many play, the host included.
             * @example 2
             */
            seats: number;
            /**
             * @description The version of the rules on seats, leaving and clocks. Send 2, unless a verifier of release 1.0 must read the record. Left out, it is the lowest that the other terms need.
             * @example 2
             */
            matchVersion?: number;
            /** @description The version of the ruleset. Left out, it is the lowest that the other terms need. */
            rulesVersion?: number;
            /** @description The ruleset’s options. */
            options?: components["schemas"]["GameOptions"];
            /** @description Who can find, watch and join it; `unlisted` if left out. */
            visibility?: components["schemas"]["Visibility"];
            /**
             * @description Anything that the server cannot guess. It is mixed into the deal, and recorded.
             * @example f3a9c1d07be24586
             */
            entropy?: string;
            /** @description Card ids to put on top of the deck. Every view then says `arranged`. */
            deal?: string[];
            /** @description A time bank for each seat; untimed if left out. */
            clock?: components["schemas"]["NewClock"];
            /** @description Tells the game from others, in lists and notices. It is no part of the record. */
            title?: string;
            /** @description Makes it a challenge: a seat is kept for each of these players, and they are told. */
            reserved?: string[];
            /** @description A rated game needs a clock and shipped decks, and takes no bot and no arranged deal. */
            rated?: boolean;
            /** @description Whether holidays stop its clocks; true if left out. */
            holidays?: boolean;
        };
        /** @example {} */
        CreatePairingCode: {
            /** @description The token ends so long after it is made. Without this, it lasts until it is revoked. */
            expiresInSeconds?: number;
            /** @description Of the token that the code gives; `account` if left out. */
            scope?: components["schemas"]["TokenScope"];
        };
        /**
         * @example {
         *       "name": "Aiko"
         *     }
         */
        CreatePlayer: {
            /**
             * @description What others see. It need not be unique.
             * @example Aiko
             */
            name: string;
            /** @description The language of their notices and mail. Left out, it is the one that this request asks for. */
            language?: components["schemas"]["Language"];
            /** @description The operator’s code, on a server that asks for one. */
            signUpCode?: string;
        };
        /**
         * @example {
         *       "name": "My bot",
         *       "scope": "read"
         *     }
         */
        CreateToken: {
            /** @description The token ends so long after it is made. Without this, it lasts until it is revoked. */
            expiresInSeconds?: number;
            /**
             * @description What it is for.
             * @example My bot
             */
            name: string;
            /** @description `read` sees what you see; `play` also plays for you. */
            scope: components["schemas"]["CreateTokenScope"];
        };
        /** @enum {string} */
        CreateTokenScope: "read" | "play";
        /**
         * @example {
         *       "ruleset": "ninjan",
         *       "name": "Winter league",
         *       "seats": 4,
         *       "format": "round-robin",
         *       "clock": {
         *         "startSeconds": 259200,
         *         "incrementSeconds": 86400,
         *         "capSeconds": 604800,
         *         "onTimeout": "autoplay"
         *       }
         *     }
         */
        CreateTournament: {
            /**
             * @description Which game.
             * @example ninjan
             */
            ruleset: components["schemas"]["RulesetId"];
            /** @description The ruleset’s options. */
            options?: components["schemas"]["GameOptions"];
            /** @description A rated game needs a clock and shipped decks, and takes no bot and no arranged deal. */
            rated?: boolean;
            /** @description Whether holidays stop its clocks; true if left out. */
            holidays?: boolean;
            /** @description Who can find, watch and join it; `unlisted` if left out. */
            visibility?: components["schemas"]["Visibility"];
            /**
             * @description It is also the title of its games.
             * @example Winter league
             */
            name: string;
            /**
             * @description At each full table.
             * @example 4
             */
            seats: number;
            /** @description Everybody meets everybody at once, or those with like points meet round by round. */
            format: components["schemas"]["TournamentFormat"];
            /** @description The clock of every game. */
            clock: components["schemas"]["NewClock"];
            /** @description Of a Swiss. Left out, it follows from the number of players. */
            rounds?: number;
            /** @description The time to take a seat; 48 if left out. */
            joinHours?: number;
            /** @description A game that outlasts it, counted from the pairing, is finished by autoplay. */
            roundDays?: number;
        };
        CreditCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "credit";
            outages: components["schemas"]["Outage"][];
        };
        /**
         * @example {
         *       "id": "text",
         *       "name": "Aiko",
         *       "guest": false,
         *       "size": 1,
         *       "shipped": false,
         *       "createdAt": null,
         *       "cards": [
         *         {
         *           "ruleset": "ninjitsu",
         *           "id": "cannon",
         *           "name": "Cannon",
         *           "copies": 2,
         *           "rank": "3",
         *           "points": 3,
         *           "action": [
         *             {
         *               "do": "discard",
         *               "cards": "collection",
         *               "of": "opponent"
         *             }
         *           ],
         *           "deck": "Harbour",
         *           "guest": true,
         *           "text": "3 points. Action: Discard a face-up card from an opponent's collection.",
         *           "abilities": [
         *             {
         *               "kind": "action",
         *               "text": "Discard a face-up card from an opponent's collection."
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        Deck: {
            /** @description What a game names in `options.decks`: a word for a shipped deck, else a UUID. */
            id: string;
            name: string;
            /** @description Whether these are a sister game’s cards. */
            guest: boolean;
            /** @description How many cards, copies included. */
            size: number;
            /** @description Whether it comes with the server. */
            shipped: boolean;
            /** @description When it was uploaded; null for a shipped deck. */
            createdAt: string | null;
            /** @description Each with text made from its abilities. */
            cards: components["schemas"]["NinjitsuCard"][];
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "id": "text",
         *           "name": "Aiko",
         *           "guest": false,
         *           "size": 1,
         *           "shipped": false,
         *           "createdAt": null
         *         }
         *       ],
         *       "next": null
         *     }
         */
        DeckPage: {
            items: components["schemas"]["DeckSummary"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        DeckReshuffledEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "DeckReshuffled";
            data: components["schemas"]["NinjitsuDeckReshuffledData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        DeckReshuffledRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "DeckReshuffled";
            data: components["schemas"]["NinjitsuDeckReshuffledData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        DeckShuffledEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "DeckShuffled";
            data: components["schemas"]["NinjitsuDeckShuffledData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        DeckShuffledRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "DeckShuffled";
            data: components["schemas"]["NinjitsuDeckShuffledData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        DeckSummary: {
            /** @description What a game names in `options.decks`: a word for a shipped deck, else a UUID. */
            id: string;
            name: string;
            /** @description Whether these are a sister game’s cards. */
            guest: boolean;
            /** @description How many cards, copies included. */
            size: number;
            /** @description Whether it comes with the server. */
            shipped: boolean;
            /** @description When it was uploaded; null for a shipped deck. */
            createdAt: string | null;
        };
        /** @description Pass over a step. */
        DeclineLegalMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline";
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Pass over a step. */
        DeclineMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline";
            /** @description The decision that this answers. With it, a retry is safe. */
            n?: number;
            /** @description Ignored. */
            label?: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Pass over a step. */
        DeclineRecordedMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline";
        };
        /**
         * @example {
         *       "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "type": "game.started",
         *       "gameId": null,
         *       "status": "pending",
         *       "attempts": 1,
         *       "outcome": null,
         *       "createdAt": "2027-01-01T12:00:00.000Z",
         *       "attemptedAt": null,
         *       "nextAttemptAt": null
         *     }
         */
        Delivery: {
            /**
             * Format: uuid
             * @description A webhook’s `webhook-id`.
             */
            id: string;
            type: components["schemas"]["NoticeType"];
            gameId: string | null;
            /** @description `dropped`: it was no longer true, or wanted, by the next attempt. */
            status: components["schemas"]["DeliveryStatus"];
            attempts: number;
            /** @description What came of the last attempt. */
            outcome: string | null;
            message?: components["schemas"]["Message"];
            /** Format: date-time */
            createdAt: string;
            attemptedAt: string | null;
            nextAttemptAt: string | null;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "type": "game.started",
         *           "gameId": null,
         *           "status": "pending",
         *           "attempts": 1,
         *           "outcome": null,
         *           "createdAt": "2027-01-01T12:00:00.000Z",
         *           "attemptedAt": null,
         *           "nextAttemptAt": null
         *         }
         *       ],
         *       "next": null
         *     }
         */
        DeliveryPage: {
            items: components["schemas"]["Delivery"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        /** @enum {string} */
        DeliveryStatus: "pending" | "delivered" | "failed" | "dropped";
        /** @enum {string} */
        Departure: "resigned" | "forfeited" | "removed";
        DrawFellShortEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "DrawFellShort";
            data: components["schemas"]["NinjitsuDrawFellShortData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        DrawFellShortRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "DrawFellShort";
            data: components["schemas"]["NinjitsuDrawFellShortData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @description Draw two cards, or more with an ability. */
        DrawLegalMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "draw";
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Draw two cards, or more with an ability. */
        DrawMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "draw";
            /** @description The decision that this answers. With it, a retry is safe. */
            n?: number;
            /** @description Ignored. */
            label?: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Draw two cards, or more with an ability. */
        DrawRecordedMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "draw";
        };
        EffectEndedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "EffectEnded";
            data: components["schemas"]["NinjitsuEffectEndedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        EffectEndedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "EffectEnded";
            data: components["schemas"]["NinjitsuEffectEndedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /**
         * @example {
         *       "address": null,
         *       "pending": null
         *     }
         */
        Email: {
            /** @description The confirmed address. */
            address: string | null;
            /** @description An address that takes its place once it is confirmed. */
            pending: string | null;
        };
        /** @description A game in which the caller has a seat has ended. */
        EndNews: {
            /** Format: uuid */
            gameId: string;
            ruleset: string;
            status: components["schemas"]["GameStatus"];
            result: components["schemas"]["Result"] | null;
            cancellation: components["schemas"]["Cancellation"] | null;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "seq": 3,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "SeatTaken",
         *           "data": {
         *             "seat": 1,
         *             "playerId": "0194f39f-84d3-7e05-a7c9-61b2e8d40f5c",
         *             "bot": null,
         *             "entropy": "any text"
         *           },
         *           "cause": {
         *             "by": "player"
         *           },
         *           "hash": "e00ac610367971213735c4c9e08713b7d0d4ec638582b60c8a214d4d38c2e871",
         *           "text": "Ben takes seat 1."
         *         },
         *         {
         *           "seq": 4,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "GameStarted",
         *           "data": {
         *             "seats": 2
         *           },
         *           "hash": "4bb56b7bc55648aeea9fb3f0516c1584bfc045aeb55448d5d5ca088120975a60",
         *           "text": "The game starts with 2 seats."
         *         },
         *         {
         *           "seq": 5,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "CardsDealt",
         *           "data": {
         *             "stream": 0,
         *             "piles": [
         *               "scissors:4",
         *               "scissors:-1",
         *               "scissors:-6"
         *             ],
         *             "hands": [
         *               {
         *                 "seat": 0,
         *                 "size": 9,
         *                 "cards": [
         *                   "rock:-3",
         *                   "scissors:-4",
         *                   "scissors:-3",
         *                   "scissors:8",
         *                   "scissors:10",
         *                   "paper:-3",
         *                   "paper:3",
         *                   "paper:6",
         *                   "paper:7"
         *                 ]
         *               },
         *               {
         *                 "seat": 1,
         *                 "size": 9
         *               }
         *             ]
         *           },
         *           "hash": "6cce60e4d4323cb04ec445f0ceaa7ff80de244146bb8dff8ecd79ba86aba4213",
         *           "text": "The cards are dealt, and the piles start with scissors 4, scissors -1 and scissors -6; Aiko holds rock -3, scissors -4, scissors -3, scissors 8, scissors 10, paper -3, paper 3, paper 6 and paper 7."
         *         }
         *       ],
         *       "next": null
         *     }
         * @example {
         *       "items": [
         *         {
         *           "seq": 3,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "SeatTaken",
         *           "data": {
         *             "seat": 1,
         *             "playerId": "0194f39f-84d3-7e05-a7c9-61b2e8d40f5c",
         *             "bot": null,
         *             "entropy": "any text"
         *           },
         *           "cause": {
         *             "by": "player"
         *           },
         *           "hash": "dbe56560ae32e351d45618a2b02efc58c59487c1a2d8e80bce19425d80f3f3c2",
         *           "text": "Ben takes seat 1."
         *         },
         *         {
         *           "seq": 4,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "GameStarted",
         *           "data": {
         *             "seats": 2
         *           },
         *           "hash": "63256c3945c84af99d728dda95fde482cd2267ee0a48babea1b1b398eb8300ae",
         *           "text": "The game starts with 2 seats."
         *         },
         *         {
         *           "seq": 5,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "DeckShuffled",
         *           "data": {
         *             "size": 41,
         *             "stream": 0
         *           },
         *           "hash": "4a3f49c7b77f1aa81781ffe988ce886f5f41b1531aef8885259d4ebbd58ebb36",
         *           "text": "The deck of 41 cards is shuffled."
         *         },
         *         {
         *           "seq": 6,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "CardsDealt",
         *           "data": {
         *             "seat": 0,
         *             "count": 4,
         *             "cards": [
         *               "cursed-idol",
         *               "shuriken",
         *               "flash-powder",
         *               "shuriken"
         *             ]
         *           },
         *           "hash": "fa0b497acf6477f5d696cca791d314de75f2116912fac6a768fc361ee3851a45",
         *           "text": "Aiko is dealt 4 cards: Cursed Idol, Shuriken, Flash Powder and Shuriken."
         *         },
         *         {
         *           "seq": 7,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "CardsDealt",
         *           "data": {
         *             "seat": 1,
         *             "count": 4
         *           },
         *           "hash": "0a50d3c77a5c6b5c1d5503594f753228b5ce5893810213800cd682a082a2d188",
         *           "text": "Ben is dealt 4 cards."
         *         },
         *         {
         *           "seq": 8,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "FirstSeatDrawn",
         *           "data": {
         *             "seat": 1,
         *             "stream": 1
         *           },
         *           "hash": "e7f2f8ca26a162036b60226c87ea420bc7fbaa5a3038f76e75f6da3fb6661688",
         *           "text": "Ben is drawn to go first."
         *         },
         *         {
         *           "seq": 9,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "TurnStarted",
         *           "data": {
         *             "seat": 1,
         *             "turn": 1
         *           },
         *           "hash": "61239606209ef560b3fe7a187a0b3761d58f4110992f60b90a39e480ef3dc3d5",
         *           "text": "Turn 1: Ben is to play."
         *         }
         *       ],
         *       "next": null
         *     }
         */
        EventPage: {
            items: components["schemas"]["GameEvent"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: number | null;
        };
        ExpireCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "expire";
        };
        Fault: {
            /** @description A JSON Pointer into the body, or to the name of a parameter. */
            pointer: string;
            detail: string;
            message?: components["schemas"]["Message"];
            /** @description For a deck: the line of the file, from 1. */
            line?: number;
            /** @description For a deck: the card, if the fault is in one. */
            card?: string | null;
            /** @description For a deck: the field, such as `trap[1].of`. */
            field?: string | null;
            /** @description For a deck: the word that was probably meant. */
            suggestion?: string | null;
        };
        /** @description A public game that has ended. */
        FeedGame: {
            /** Format: uuid */
            id: string;
            ruleset: string;
            status: components["schemas"]["GameStatus"];
            /** @description The `seq` of the last event. */
            version: number;
            /** @description The host chose cards of the deal. */
            arranged: boolean;
            visibility: components["schemas"]["Visibility"];
            options: components["schemas"]["GameOptions"];
            clock: components["schemas"]["Clock"] | null;
            rematchOf: string | null;
            /** @description What its host called it. It is no part of the record. */
            title: string | null;
            rated: boolean;
            pairing: components["schemas"]["Pairing"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** @description The viewer’s seat; null for a spectator. */
            you: number | null;
            waitingFor: number[];
            result: components["schemas"]["Result"] | null;
            cancellation: components["schemas"]["Cancellation"] | null;
            seats: components["schemas"]["Occupant"][];
            /**
             * Format: date-time
             * @description As `updatedAt`, but a holiday or a restart of the service does not change it.
             */
            playedAt: string;
            /** @description When the caller’s time runs out, if it is running. */
            deadline: string | null;
            /** @description Pass it as `after`, at any later time, for the games that follow. */
            cursor: string;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "ruleset": "ninjan",
         *           "status": "open",
         *           "version": 1,
         *           "arranged": false,
         *           "visibility": "unlisted",
         *           "options": {},
         *           "clock": null,
         *           "rematchOf": null,
         *           "title": null,
         *           "rated": false,
         *           "pairing": null,
         *           "createdAt": "2027-01-01T12:00:00.000Z",
         *           "updatedAt": "2027-01-01T12:00:00.000Z",
         *           "you": null,
         *           "waitingFor": [
         *             0
         *           ],
         *           "result": null,
         *           "cancellation": null,
         *           "seats": [
         *             {
         *               "playerId": null,
         *               "name": null,
         *               "bot": null,
         *               "left": false
         *             }
         *           ],
         *           "playedAt": "2027-01-01T12:00:00.000Z",
         *           "deadline": null,
         *           "cursor": "text"
         *         }
         *       ],
         *       "next": null
         *     }
         */
        FeedPage: {
            items: components["schemas"]["FeedGame"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        /**
         * @example {
         *       "ruleset": "ninjan",
         *       "seats": 2,
         *       "entropy": "f3a9c1d07be24586"
         *     }
         */
        FindQuickGame: {
            /**
             * @description Which game.
             * @example ninjan
             */
            ruleset: components["schemas"]["RulesetId"];
            /**
             * @description How many play, the host included.
             * @example 2
             */
            seats: number;
            /** @description A time bank for each seat; untimed if left out. */
            clock?: components["schemas"]["NewClock"];
            /** @description A rated game needs a clock and shipped decks, and takes no bot and no arranged deal. */
            rated?: boolean;
            /**
             * @description Anything that the server cannot guess. It is mixed into the deal, and recorded.
             * @example f3a9c1d07be24586
             */
            entropy?: string;
        };
        FirstSeatDrawnEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "FirstSeatDrawn";
            data: components["schemas"]["NinjitsuFirstSeatDrawnData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        FirstSeatDrawnRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "FirstSeatDrawn";
            data: components["schemas"]["NinjitsuFirstSeatDrawnData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        Frame: {
            seq: number;
            event: components["schemas"]["GameEvent"];
            /** @description The event, in a sentence. */
            text: string;
            /** @description Empty in the middle of a command. */
            waitingFor: number[];
            /** @description What the viewer is asked; with `as=all`, every waiting seat. */
            prompts: components["schemas"]["FramePrompt"][];
            /** @description The seats that have resigned or forfeited so far. */
            left: number[];
            /** @description After the event. Null before the start. */
            table: components["schemas"]["Table"] | null;
        };
        FramePrompt: {
            /** @description A seat number, from 0. */
            seat: number;
            text: string;
            message?: components["schemas"]["Message"];
            /** @description The card that asks. */
            card: string | null;
        };
        FreeSeatCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "free-seat";
            /** @description A seat number, from 0. */
            seat: number;
        };
        GameCancelledData: {
            reason: components["schemas"]["Cancellation"];
        };
        GameCancelledEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "GameCancelled";
            data: components["schemas"]["GameCancelledData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        GameCancelledRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "GameCancelled";
            data: components["schemas"]["GameCancelledData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @enum {string} */
        GameChannelKind: "webhook" | "discord" | "slack";
        GameCreatedData: {
            ruleset: string;
            /** @description The version of the ruleset that the game is played by. */
            rulesVersion: number;
            /** @description The version of the rules on seats, leaving and clocks. */
            matchVersion: number;
            seats: number;
            visibility: components["schemas"]["Visibility"];
            options: components["schemas"]["GameOptions"];
            /** @description The decks that the options name, in full. */
            decks: components["schemas"]["NinjitsuDeck"][];
            clock: components["schemas"]["Clock"] | null;
            /** @description Players for whom a seat is kept. */
            reserved: string[];
            rematchOf: string | null;
            /** @description From match version 2. Left out, it is false. */
            rated?: boolean;
            /** @description From match version 2. Left out, it is true. */
            holidays?: boolean;
            pairing?: components["schemas"]["Pairing"];
            /** @description SHA-256 of the secret seed. */
            commitment: string;
            arranged: boolean;
            /** @description The arranged cards. Shown only with `as=all`. */
            deal?: string[] | null;
        };
        GameCreatedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "GameCreated";
            data: components["schemas"]["GameCreatedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        GameCreatedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "GameCreated";
            data: components["schemas"]["GameCreatedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /**
         * @description Something that happened, with the fields that the viewer may not see left out. This union may grow: pass over a member that you do not know.
         * @example {
         *       "seq": 3,
         *       "at": "2027-01-01T12:00:00.000Z",
         *       "type": "SeatTaken",
         *       "data": {
         *         "seat": 1,
         *         "playerId": "0194f39f-84d3-7e05-a7c9-61b2e8d40f5c",
         *         "bot": null,
         *         "entropy": "any text"
         *       },
         *       "cause": {
         *         "by": "player"
         *       },
         *       "hash": "e00ac610367971213735c4c9e08713b7d0d4ec638582b60c8a214d4d38c2e871",
         *       "text": "Ben takes seat 1."
         *     }
         * @example {
         *       "seq": 3,
         *       "at": "2027-01-01T12:00:00.000Z",
         *       "type": "SeatTaken",
         *       "data": {
         *         "seat": 1,
         *         "playerId": "0194f39f-84d3-7e05-a7c9-61b2e8d40f5c",
         *         "bot": null,
         *         "entropy": "any text"
         *       },
         *       "cause": {
         *         "by": "player"
         *       },
         *       "hash": "dbe56560ae32e351d45618a2b02efc58c59487c1a2d8e80bce19425d80f3f3c2",
         *       "text": "Ben takes seat 1."
         *     }
         */
        GameEvent: components["schemas"]["KnownGameEvent"];
        GameFinishedData: {
            winners: number[];
            /** @description By seat. */
            scores: number[];
            /** @description By seat, from 1. Equal seats share a rank; those who left come last. */
            ranks: number[];
            reason: components["schemas"]["ResultReason"];
        };
        GameFinishedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "GameFinished";
            data: components["schemas"]["GameFinishedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        GameFinishedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "GameFinished";
            data: components["schemas"]["GameFinishedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /**
         * @description What a player has noted about a game. Nobody else is ever shown it.
         * @example {
         *       "text": "Good luck!"
         *     }
         */
        GameNotes: {
            /** @description Empty if there are none. */
            text: string;
        };
        /** @enum {string} */
        GameNoticeType: "game.started" | "game.turn" | "game.deadline" | "game.ended" | "game.rematch";
        /** @description The options of the game’s ruleset. */
        GameOptions: components["schemas"]["NinjanOptions"] | components["schemas"]["NinjitsuOptions"];
        /** @enum {string} */
        GameOrder: "created" | "updated" | "deadline" | "played";
        /**
         * @example {
         *       "items": [
         *         {
         *           "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "ruleset": "ninjan",
         *           "status": "open",
         *           "version": 1,
         *           "arranged": false,
         *           "visibility": "unlisted",
         *           "options": {},
         *           "clock": null,
         *           "rematchOf": null,
         *           "title": null,
         *           "rated": false,
         *           "pairing": null,
         *           "createdAt": "2027-01-01T12:00:00.000Z",
         *           "updatedAt": "2027-01-01T12:00:00.000Z",
         *           "you": null,
         *           "waitingFor": [
         *             0
         *           ],
         *           "result": null,
         *           "cancellation": null,
         *           "seats": [
         *             {
         *               "playerId": null,
         *               "name": null,
         *               "bot": null,
         *               "left": false
         *             }
         *           ],
         *           "playedAt": "2027-01-01T12:00:00.000Z",
         *           "deadline": null
         *         }
         *       ],
         *       "next": null
         *     }
         */
        GamePage: {
            items: components["schemas"]["GameSummary"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        /**
         * @description An ended game, with all that is needed to check it.
         * @example {
         *       "format": "makimono-record/1",
         *       "gameId": "0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90",
         *       "seed": "0000000000000000000000000000000000000000000000000000000000000000",
         *       "events": [
         *         {
         *           "seq": 1,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "GameCreated",
         *           "data": {
         *             "ruleset": "ninjan",
         *             "rulesVersion": 1,
         *             "matchVersion": 1,
         *             "seats": 2,
         *             "visibility": "unlisted",
         *             "options": {},
         *             "decks": [],
         *             "deal": null,
         *             "clock": null,
         *             "reserved": [],
         *             "rematchOf": null,
         *             "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
         *             "arranged": false
         *           },
         *           "cause": {
         *             "by": "player",
         *             "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *             "command": {
         *               "type": "create",
         *               "terms": {
         *                 "ruleset": "ninjan",
         *                 "rulesVersion": 1,
         *                 "matchVersion": 1,
         *                 "seats": 2,
         *                 "visibility": "unlisted",
         *                 "options": {},
         *                 "decks": [],
         *                 "deal": null,
         *                 "clock": null,
         *                 "reserved": [],
         *                 "rematchOf": null
         *               },
         *               "entropy": ""
         *             }
         *           },
         *           "hash": "e0fa19c3521ef4998fe3f4699f5509e4557225af0b5d73318d08f14d4dfb4d4a"
         *         },
         *         {
         *           "seq": 2,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "SeatTaken",
         *           "data": {
         *             "seat": 0,
         *             "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *             "bot": null,
         *             "entropy": ""
         *           },
         *           "hash": "29004c0280fe500f2144a5b44db3ae6dbe2b99a1372ad6e7fd651c95cd63ee31"
         *         },
         *         {
         *           "seq": 3,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "GameCancelled",
         *           "data": {
         *             "reason": "host"
         *           },
         *           "cause": {
         *             "by": "player",
         *             "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *             "command": {
         *               "type": "cancel"
         *             }
         *           },
         *           "hash": "05018a1d737cb1cd34e6cfee7f123564e02813d42b1ff159e4e3084ceb5fe835"
         *         }
         *       ],
         *       "receipt": {
         *         "gameId": "0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90",
         *         "version": 3,
         *         "head": "05018a1d737cb1cd34e6cfee7f123564e02813d42b1ff159e4e3084ceb5fe835",
         *         "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
         *         "publicKey": "3b6a27bcceb6a42d62a3a8d02a6f0d73653215771de243a63ac048a18b59da29",
         *         "signature": "8815adfb81ffda593b8c647b823f9cecd289d7dadab11fee87765c265c7fba6ab4075666d189b7a0f95cb21002daab05bd72bac43b31f5edd7fa214d5a9f860a"
         *       },
         *       "players": [
         *         {
         *           "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko"
         *         }
         *       ]
         *     }
         */
        GameRecord: {
            /** @constant */
            format: "makimono-record/1";
            /** Format: uuid */
            gameId: string;
            /** @description The secret that `commitment` is the SHA-256 of, in hex. */
            seed: string;
            events: components["schemas"]["RecordedEvent"][];
            receipt: components["schemas"]["Receipt"];
            /** @description Names are outside the chain, and are not signed. */
            players: components["schemas"]["RecordedPlayer"][];
        };
        GameStartedData: {
            /** @description How many play. Free seats are dropped, and the later ones move down. */
            seats: number;
        };
        GameStartedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "GameStarted";
            data: components["schemas"]["GameStartedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        GameStartedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "GameStarted";
            data: components["schemas"]["GameStartedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @enum {string} */
        GameStatus: "open" | "running" | "finished" | "cancelled";
        /**
         * @description The data of a message: without a type, an event; of type `view`, a view; of type `chat`, a message; of type `reset`, a reset.
         * @example {
         *       "seq": 3,
         *       "at": "2027-01-01T12:00:00.000Z",
         *       "type": "SeatTaken",
         *       "data": {
         *         "seat": 1,
         *         "playerId": "0194f39f-84d3-7e05-a7c9-61b2e8d40f5c",
         *         "bot": null,
         *         "entropy": "any text"
         *       },
         *       "cause": {
         *         "by": "player"
         *       },
         *       "hash": "e00ac610367971213735c4c9e08713b7d0d4ec638582b60c8a214d4d38c2e871",
         *       "text": "Ben takes seat 1."
         *     }
         */
        GameStreamData: components["schemas"]["GameEvent"] | components["schemas"]["GameView"] | components["schemas"]["ChatMessage"] | components["schemas"]["StreamReset"];
        /** @description A game in a list. It holds no cards. */
        GameSummary: {
            /** Format: uuid */
            id: string;
            ruleset: string;
            status: components["schemas"]["GameStatus"];
            /** @description The `seq` of the last event. */
            version: number;
            /** @description The host chose cards of the deal. */
            arranged: boolean;
            visibility: components["schemas"]["Visibility"];
            options: components["schemas"]["GameOptions"];
            clock: components["schemas"]["Clock"] | null;
            rematchOf: string | null;
            /** @description What its host called it. It is no part of the record. */
            title: string | null;
            rated: boolean;
            pairing: components["schemas"]["Pairing"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** @description The viewer’s seat; null for a spectator. */
            you: number | null;
            waitingFor: number[];
            result: components["schemas"]["Result"] | null;
            cancellation: components["schemas"]["Cancellation"] | null;
            seats: components["schemas"]["Occupant"][];
            /**
             * Format: date-time
             * @description As `updatedAt`, but a holiday or a restart of the service does not change it.
             */
            playedAt: string;
            /** @description When the caller’s time runs out, if it is running. */
            deadline: string | null;
        };
        /**
         * @description A game as one viewer may see it.
         * @example {
         *       "id": "0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90",
         *       "ruleset": "ninjan",
         *       "rulesVersion": 1,
         *       "matchVersion": 1,
         *       "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
         *       "arranged": false,
         *       "visibility": "unlisted",
         *       "options": {},
         *       "clock": null,
         *       "reserved": [],
         *       "rematchOf": null,
         *       "title": null,
         *       "rated": false,
         *       "holidays": true,
         *       "pairing": null,
         *       "createdAt": "2027-01-01T12:00:00.000Z",
         *       "status": "running",
         *       "version": 5,
         *       "head": "6cce60e4d4323cb04ec445f0ceaa7ff80de244146bb8dff8ecd79ba86aba4213",
         *       "updatedAt": "2027-01-01T12:00:00.000Z",
         *       "expiresAt": "2027-01-31T12:00:00.000Z",
         *       "waitingFor": [
         *         0,
         *         1
         *       ],
         *       "seats": [
         *         {
         *           "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "bot": null,
         *           "left": false,
         *           "deadline": null,
         *           "bankSeconds": null,
         *           "nudgeAt": "2027-01-08T12:00:00.000Z",
         *           "holidayUntil": null
         *         },
         *         {
         *           "playerId": "0194f39f-84d3-7e05-a7c9-61b2e8d40f5c",
         *           "name": "Ben",
         *           "bot": null,
         *           "left": false,
         *           "deadline": null,
         *           "bankSeconds": null,
         *           "nudgeAt": "2027-01-08T12:00:00.000Z",
         *           "holidayUntil": null
         *         }
         *       ],
         *       "result": null,
         *       "cancellation": null,
         *       "table": {
         *         "ruleset": "ninjan",
         *         "round": 1,
         *         "phase": "pick",
         *         "piles": [
         *           [
         *             "scissors:4"
         *           ],
         *           [
         *             "scissors:-1"
         *           ],
         *           [
         *             "scissors:-6"
         *           ]
         *         ],
         *         "pileSums": [
         *           4,
         *           -1,
         *           -6
         *         ],
         *         "order": [],
         *         "placement": null,
         *         "tiebreak": null,
         *         "seats": [
         *           {
         *             "hand": [
         *               "rock:-3",
         *               "scissors:-4",
         *               "scissors:-3",
         *               "scissors:8",
         *               "scissors:10",
         *               "paper:-3",
         *               "paper:3",
         *               "paper:6",
         *               "paper:7"
         *             ],
         *             "handSize": 9,
         *             "pick": null,
         *             "hasPicked": false,
         *             "captured": [],
         *             "score": 0,
         *             "throw": null,
         *             "hasThrown": false,
         *             "left": false,
         *             "withdrawn": []
         *           },
         *           {
         *             "hand": null,
         *             "handSize": 9,
         *             "pick": null,
         *             "hasPicked": false,
         *             "captured": [],
         *             "score": 0,
         *             "throw": null,
         *             "hasThrown": false,
         *             "left": false,
         *             "withdrawn": []
         *           }
         *         ]
         *       },
         *       "you": 0,
         *       "invite": null,
         *       "prompt": {
         *         "text": "Pick a card",
         *         "card": null
         *       },
         *       "legalMoves": [
         *         {
         *           "type": "pick",
         *           "card": "rock:-3",
         *           "n": 1,
         *           "label": "Pick rock -3"
         *         },
         *         {
         *           "type": "pick",
         *           "card": "scissors:-4",
         *           "n": 1,
         *           "label": "Pick scissors -4"
         *         },
         *         {
         *           "type": "pick",
         *           "card": "scissors:-3",
         *           "n": 1,
         *           "label": "Pick scissors -3"
         *         },
         *         {
         *           "type": "pick",
         *           "card": "scissors:8",
         *           "n": 1,
         *           "label": "Pick scissors 8"
         *         },
         *         {
         *           "type": "pick",
         *           "card": "scissors:10",
         *           "n": 1,
         *           "label": "Pick scissors 10"
         *         },
         *         {
         *           "type": "pick",
         *           "card": "paper:-3",
         *           "n": 1,
         *           "label": "Pick paper -3"
         *         },
         *         {
         *           "type": "pick",
         *           "card": "paper:3",
         *           "n": 1,
         *           "label": "Pick paper 3"
         *         },
         *         {
         *           "type": "pick",
         *           "card": "paper:6",
         *           "n": 1,
         *           "label": "Pick paper 6"
         *         },
         *         {
         *           "type": "pick",
         *           "card": "paper:7",
         *           "n": 1,
         *           "label": "Pick paper 7"
         *         }
         *       ],
         *       "standingOrder": null
         *     }
         * @example {
         *       "id": "0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90",
         *       "ruleset": "ninjitsu",
         *       "rulesVersion": 1,
         *       "matchVersion": 1,
         *       "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
         *       "arranged": false,
         *       "visibility": "unlisted",
         *       "options": {
         *         "decks": [
         *           "academy"
         *         ],
         *         "victory": "automatic"
         *       },
         *       "clock": null,
         *       "reserved": [],
         *       "rematchOf": null,
         *       "title": null,
         *       "rated": false,
         *       "holidays": true,
         *       "pairing": null,
         *       "createdAt": "2027-01-01T12:00:00.000Z",
         *       "status": "running",
         *       "version": 9,
         *       "head": "61239606209ef560b3fe7a187a0b3761d58f4110992f60b90a39e480ef3dc3d5",
         *       "updatedAt": "2027-01-01T12:00:00.000Z",
         *       "expiresAt": "2027-01-31T12:00:00.000Z",
         *       "waitingFor": [
         *         1
         *       ],
         *       "seats": [
         *         {
         *           "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "bot": null,
         *           "left": false,
         *           "deadline": null,
         *           "bankSeconds": null,
         *           "nudgeAt": null,
         *           "holidayUntil": null
         *         },
         *         {
         *           "playerId": "0194f39f-84d3-7e05-a7c9-61b2e8d40f5c",
         *           "name": "Ben",
         *           "bot": null,
         *           "left": false,
         *           "deadline": null,
         *           "bankSeconds": null,
         *           "nudgeAt": "2027-01-08T12:00:00.000Z",
         *           "holidayUntil": null
         *         }
         *       ],
         *       "result": null,
         *       "cancellation": null,
         *       "table": {
         *         "ruleset": "ninjitsu",
         *         "victory": "automatic",
         *         "turn": 1,
         *         "active": 1,
         *         "deckSize": 33,
         *         "deck": null,
         *         "discards": [],
         *         "turnedUp": null,
         *         "seats": [
         *           {
         *             "hand": [
         *               "cursed-idol",
         *               "flash-powder",
         *               "shuriken",
         *               "shuriken"
         *             ],
         *             "handSize": 4,
         *             "collection": [],
         *             "visibleScore": 0,
         *             "score": 0,
         *             "target": 21,
         *             "skips": 0,
         *             "drawSize": 2,
         *             "trapProof": false,
         *             "left": false
         *           },
         *           {
         *             "hand": null,
         *             "handSize": 4,
         *             "collection": [],
         *             "visibleScore": 0,
         *             "score": null,
         *             "target": 21,
         *             "skips": 0,
         *             "drawSize": 2,
         *             "trapProof": false,
         *             "left": false
         *           }
         *         ],
         *         "effects": [],
         *         "question": {
         *           "seat": 1,
         *           "kind": "turn",
         *           "picking": null
         *         },
         *         "nextSlot": 1,
         *         "stepsThisTurn": 0,
         *         "sprung": []
         *       },
         *       "you": 0,
         *       "invite": null,
         *       "prompt": null,
         *       "legalMoves": [],
         *       "standingOrder": null
         *     }
         */
        GameView: {
            /** Format: uuid */
            id: string;
            ruleset: string;
            /** @description The version of the ruleset that the game is played by. */
            rulesVersion: number;
            /** @description The version of the rules on seats, leaving and clocks. */
            matchVersion: number;
            status: components["schemas"]["GameStatus"];
            /** @description The `seq` of the last event. */
            version: number;
            /** @description The hash of the last event. */
            head: string;
            /** @description SHA-256 of the secret seed. Keep it, to audit the game later. */
            commitment: string;
            /** @description Shown to seated players while the game is open. */
            invite: string | null;
            /** @description The host chose cards of the deal. */
            arranged: boolean;
            visibility: components["schemas"]["Visibility"];
            options: components["schemas"]["GameOptions"];
            clock: components["schemas"]["Clock"] | null;
            /** @description Players for whom a seat is kept. */
            reserved: string[];
            rematchOf: string | null;
            /** @description What its host called it. It is no part of the record. */
            title: string | null;
            rated: boolean;
            /** @description Whether a holiday stops a clock that counts in days. */
            holidays: boolean;
            pairing: components["schemas"]["Pairing"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** @description When the game is cancelled if nobody does anything. */
            expiresAt: string | null;
            /** @description The viewer’s seat; null for a spectator. */
            you: number | null;
            waitingFor: number[];
            /** @description By seat number. While the game is open, free seats too. */
            seats: components["schemas"]["Seat"][];
            /** @description What the viewer is asked. */
            prompt: components["schemas"]["Prompt"] | null;
            legalMoves: components["schemas"]["LegalMove"][];
            /** @description The viewer’s own. */
            standingOrder: components["schemas"]["StandingOrder"] | null;
            /** @description Null before the start. */
            table: components["schemas"]["Table"] | null;
            result: components["schemas"]["Result"] | null;
            cancellation: components["schemas"]["Cancellation"] | null;
        };
        /**
         * @example {
         *       "address": "aiko@example.org"
         *     }
         */
        GivenAddress: {
            /**
             * @description A mail address.
             * @example aiko@example.org
             */
            address: string;
        };
        /**
         * @example {
         *       "code": "7KQ2M-X9D4T"
         *     }
         */
        GivenCode: {
            /**
             * @description The code, in any case and spacing, or the whole link that ends in it.
             * @example 7KQ2M-X9D4T
             */
            code: string;
        };
        HandPeekedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HandPeeked";
            data: components["schemas"]["NinjitsuHandPeekedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        HandPeekedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HandPeeked";
            data: components["schemas"]["NinjitsuHandPeekedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        HandWithdrawnEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HandWithdrawn";
            data: components["schemas"]["NinjanHandWithdrawnData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        HandWithdrawnRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HandWithdrawn";
            data: components["schemas"]["NinjanHandWithdrawnData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        HeadToHead: {
            /** Format: uuid */
            playerId: string;
            name: string;
            games: number;
            /** @description In how many of them the player outranked this opponent. */
            ahead: number;
            behind: number;
        };
        /**
         * @example {
         *       "status": "ok"
         *     }
         */
        Health: {
            /** @constant */
            status: "ok";
        };
        /**
         * @description A player’s holiday, and what is left of their allowance.
         * @example {
         *       "until": null,
         *       "daysLeft": 1,
         *       "daysAYear": 1,
         *       "renewsAt": "2027-01-01T12:00:00.000Z"
         *     }
         */
        Holiday: {
            /** @description When the holiday under way ends; null if there is none. */
            until: string | null;
            /** @description Of this calendar year’s allowance, without the days that are booked. */
            daysLeft: number;
            /** @description The allowance. */
            daysAYear: number;
            /**
             * Format: date-time
             * @description When the next year’s allowance begins.
             */
            renewsAt: string;
        };
        HolidayCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "holiday";
            /** @description A seat number, from 0. */
            seat: number;
            until: string | null;
        };
        HolidayEndedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** Format: uuid */
            playerId: string;
        };
        HolidayEndedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HolidayEnded";
            data: components["schemas"]["HolidayEndedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        HolidayEndedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HolidayEnded";
            data: components["schemas"]["HolidayEndedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        HolidayStartedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** Format: uuid */
            playerId: string;
            /** Format: date-time */
            until: string;
        };
        HolidayStartedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HolidayStarted";
            data: components["schemas"]["HolidayStartedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        HolidayStartedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HolidayStarted";
            data: components["schemas"]["HolidayStartedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        JoinCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "join";
            /** @description What this seat added to the chance of the game. */
            entropy: string;
            bot: components["schemas"]["BotLevel"] | null;
        };
        /**
         * @description A JSON Schema, draft 7.
         * @example {}
         */
        JsonSchema: {
            [key: string]: unknown;
        };
        /** @description The kinds of `Card` that this release has. */
        KnownCard: components["schemas"]["NinjanCard"] | components["schemas"]["NinjitsuCard"];
        /** @description The kinds of `Command` that this release has. */
        KnownCommand: components["schemas"]["CreateCommand"] | components["schemas"]["JoinCommand"] | components["schemas"]["FreeSeatCommand"] | components["schemas"]["StartCommand"] | components["schemas"]["CancelCommand"] | components["schemas"]["MoveCommand"] | components["schemas"]["ResignCommand"] | components["schemas"]["SetOrderCommand"] | components["schemas"]["TimeOutCommand"] | components["schemas"]["NudgeCommand"] | components["schemas"]["HolidayCommand"] | components["schemas"]["CreditCommand"] | components["schemas"]["ExpireCommand"] | components["schemas"]["SeatAbsentCommand"];
        /** @description The kinds of `GameEvent` that this release has. */
        KnownGameEvent: components["schemas"]["GameCreatedEvent"] | components["schemas"]["SeatTakenEvent"] | components["schemas"]["SeatFreedEvent"] | components["schemas"]["GameStartedEvent"] | components["schemas"]["SeatLeftEvent"] | components["schemas"]["StandingOrderSetEvent"] | components["schemas"]["TimeRanOutEvent"] | components["schemas"]["SeatNudgedEvent"] | components["schemas"]["HolidayStartedEvent"] | components["schemas"]["HolidayEndedEvent"] | components["schemas"]["OutageCreditedEvent"] | components["schemas"]["GameFinishedEvent"] | components["schemas"]["GameCancelledEvent"] | components["schemas"]["CardsDealtEvent"] | components["schemas"]["CardPickedEvent"] | components["schemas"]["PicksRevealedEvent"] | components["schemas"]["PileCapturedEvent"] | components["schemas"]["CardStackedEvent"] | components["schemas"]["TiebreakStartedEvent"] | components["schemas"]["SuitThrownEvent"] | components["schemas"]["ThrowsRevealedEvent"] | components["schemas"]["HandWithdrawnEvent"] | components["schemas"]["DeckShuffledEvent"] | components["schemas"]["FirstSeatDrawnEvent"] | components["schemas"]["TurnStartedEvent"] | components["schemas"]["TurnSkippedEvent"] | components["schemas"]["VictoryClaimedEvent"] | components["schemas"]["TargetReachedEvent"] | components["schemas"]["SeatWithdrewEvent"] | components["schemas"]["CardDrawnEvent"] | components["schemas"]["DeckReshuffledEvent"] | components["schemas"]["DrawFellShortEvent"] | components["schemas"]["ActionPlayedEvent"] | components["schemas"]["TreasurePlayedEvent"] | components["schemas"]["SecretPlayedEvent"] | components["schemas"]["PermanentPlayedEvent"] | components["schemas"]["SecretStolenEvent"] | components["schemas"]["CardStolenEvent"] | components["schemas"]["SecretRevealedEvent"] | components["schemas"]["TreasureHiddenEvent"] | components["schemas"]["CardDiscardedEvent"] | components["schemas"]["CardMovedEvent"] | components["schemas"]["CardsSwappedEvent"] | components["schemas"]["CardTakenEvent"] | components["schemas"]["SecretsPeekedEvent"] | components["schemas"]["HandPeekedEvent"] | components["schemas"]["SkipImposedEvent"] | components["schemas"]["TrapTriggeredEvent"] | components["schemas"]["TrapAvoidedEvent"] | components["schemas"]["StepStartedEvent"] | components["schemas"]["ChoiceAskedEvent"] | components["schemas"]["StepAcceptedEvent"] | components["schemas"]["StepDeclinedEvent"] | components["schemas"]["SeatChosenEvent"] | components["schemas"]["ReceiverChosenEvent"] | components["schemas"]["SlotPickedEvent"] | components["schemas"]["EffectEndedEvent"];
        /** @description The kinds of `LegalMove` that this release has. */
        KnownLegalMove: components["schemas"]["PickLegalMove"] | components["schemas"]["PlaceLegalMove"] | components["schemas"]["ThrowLegalMove"] | components["schemas"]["DrawLegalMove"] | components["schemas"]["PlayLegalMove"] | components["schemas"]["StealLegalMove"] | components["schemas"]["ClaimLegalMove"] | components["schemas"]["ChooseLegalMove"] | components["schemas"]["AcceptLegalMove"] | components["schemas"]["DeclineLegalMove"];
        /** @description The kinds of `Move` that this release has. */
        KnownMove: components["schemas"]["PickMove"] | components["schemas"]["PlaceMove"] | components["schemas"]["ThrowMove"] | components["schemas"]["DrawMove"] | components["schemas"]["PlayMove"] | components["schemas"]["StealMove"] | components["schemas"]["ClaimMove"] | components["schemas"]["ChooseMove"] | components["schemas"]["AcceptMove"] | components["schemas"]["DeclineMove"];
        /** @description The kinds of `NinjitsuStep` that this release has. */
        KnownNinjitsuStep: components["schemas"]["NinjitsuDrawStep"] | components["schemas"]["NinjitsuPlayStep"] | components["schemas"]["NinjitsuSkipStep"] | components["schemas"]["NinjitsuStealStep"] | components["schemas"]["NinjitsuMoveStep"] | components["schemas"]["NinjitsuSwapStep"] | components["schemas"]["NinjitsuDiscardStep"] | components["schemas"]["NinjitsuRevealStep"] | components["schemas"]["NinjitsuHideStep"] | components["schemas"]["NinjitsuPeekStep"] | components["schemas"]["NinjitsuTakeStep"];
        /** @description The kinds of `RecordedEvent` that this release has. */
        KnownRecordedEvent: components["schemas"]["GameCreatedRecordedEvent"] | components["schemas"]["SeatTakenRecordedEvent"] | components["schemas"]["SeatFreedRecordedEvent"] | components["schemas"]["GameStartedRecordedEvent"] | components["schemas"]["SeatLeftRecordedEvent"] | components["schemas"]["StandingOrderSetRecordedEvent"] | components["schemas"]["TimeRanOutRecordedEvent"] | components["schemas"]["SeatNudgedRecordedEvent"] | components["schemas"]["HolidayStartedRecordedEvent"] | components["schemas"]["HolidayEndedRecordedEvent"] | components["schemas"]["OutageCreditedRecordedEvent"] | components["schemas"]["GameFinishedRecordedEvent"] | components["schemas"]["GameCancelledRecordedEvent"] | components["schemas"]["CardsDealtRecordedEvent"] | components["schemas"]["CardPickedRecordedEvent"] | components["schemas"]["PicksRevealedRecordedEvent"] | components["schemas"]["PileCapturedRecordedEvent"] | components["schemas"]["CardStackedRecordedEvent"] | components["schemas"]["TiebreakStartedRecordedEvent"] | components["schemas"]["SuitThrownRecordedEvent"] | components["schemas"]["ThrowsRevealedRecordedEvent"] | components["schemas"]["HandWithdrawnRecordedEvent"] | components["schemas"]["DeckShuffledRecordedEvent"] | components["schemas"]["FirstSeatDrawnRecordedEvent"] | components["schemas"]["TurnStartedRecordedEvent"] | components["schemas"]["TurnSkippedRecordedEvent"] | components["schemas"]["VictoryClaimedRecordedEvent"] | components["schemas"]["TargetReachedRecordedEvent"] | components["schemas"]["SeatWithdrewRecordedEvent"] | components["schemas"]["CardDrawnRecordedEvent"] | components["schemas"]["DeckReshuffledRecordedEvent"] | components["schemas"]["DrawFellShortRecordedEvent"] | components["schemas"]["ActionPlayedRecordedEvent"] | components["schemas"]["TreasurePlayedRecordedEvent"] | components["schemas"]["SecretPlayedRecordedEvent"] | components["schemas"]["PermanentPlayedRecordedEvent"] | components["schemas"]["SecretStolenRecordedEvent"] | components["schemas"]["CardStolenRecordedEvent"] | components["schemas"]["SecretRevealedRecordedEvent"] | components["schemas"]["TreasureHiddenRecordedEvent"] | components["schemas"]["CardDiscardedRecordedEvent"] | components["schemas"]["CardMovedRecordedEvent"] | components["schemas"]["CardsSwappedRecordedEvent"] | components["schemas"]["CardTakenRecordedEvent"] | components["schemas"]["SecretsPeekedRecordedEvent"] | components["schemas"]["HandPeekedRecordedEvent"] | components["schemas"]["SkipImposedRecordedEvent"] | components["schemas"]["TrapTriggeredRecordedEvent"] | components["schemas"]["TrapAvoidedRecordedEvent"] | components["schemas"]["StepStartedRecordedEvent"] | components["schemas"]["ChoiceAskedRecordedEvent"] | components["schemas"]["StepAcceptedRecordedEvent"] | components["schemas"]["StepDeclinedRecordedEvent"] | components["schemas"]["SeatChosenRecordedEvent"] | components["schemas"]["ReceiverChosenRecordedEvent"] | components["schemas"]["SlotPickedRecordedEvent"] | components["schemas"]["EffectEndedRecordedEvent"];
        /** @description The kinds of `RecordedMove` that this release has. */
        KnownRecordedMove: components["schemas"]["PickRecordedMove"] | components["schemas"]["PlaceRecordedMove"] | components["schemas"]["ThrowRecordedMove"] | components["schemas"]["DrawRecordedMove"] | components["schemas"]["PlayRecordedMove"] | components["schemas"]["StealRecordedMove"] | components["schemas"]["ClaimRecordedMove"] | components["schemas"]["ChooseRecordedMove"] | components["schemas"]["AcceptRecordedMove"] | components["schemas"]["DeclineRecordedMove"];
        /** @description The kinds of `Table` that this release has. */
        KnownTable: components["schemas"]["NinjanTable"] | components["schemas"]["NinjitsuTable"];
        /** @enum {string} */
        Language: "en" | "fa" | "ru";
        /**
         * @example {
         *       "items": [
         *         {
         *           "rank": 1,
         *           "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "rating": 1,
         *           "mu": 1,
         *           "sigma": 1,
         *           "games": 1
         *         }
         *       ],
         *       "next": null
         *     }
         */
        Leaderboard: {
            items: components["schemas"]["LeaderboardPlace"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        LeaderboardPlace: {
            /** @description Equal figures share one. */
            rank: number;
            /** Format: uuid */
            playerId: string;
            name: string;
            /** @description The figure to show: 1000 + 40 × (mu − 3 sigma), rounded. */
            rating: number;
            mu: number;
            sigma: number;
            /** @description How many rated games it rests on. */
            games: number;
        };
        /** @description A move that can be posted back unchanged. This union may grow: pass over a member that you do not know. */
        LegalMove: components["schemas"]["KnownLegalMove"];
        /** @enum {string} */
        ListStandingsFormat: "json" | "csv";
        /**
         * @example {
         *       "gameId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "points": [
         *         0.5,
         *         0.5
         *       ],
         *       "reason": "Agreed to share the point."
         *     }
         */
        MakeRuling: {
            /**
             * Format: uuid
             * @description One of the tournament’s games that has ended.
             */
            gameId: string;
            /**
             * @description What it counts for instead, by seat.
             * @example [
             *       0.5,
             *       0.5
             *     ]
             */
            points: number[];
            /**
             * @description Everybody who sees the tournament reads it.
             * @example Agreed to share the point.
             */
            reason: string;
        };
        /**
         * @description The ids by which notices in chat mention a player.
         * @example {
         *       "discordId": null,
         *       "slackId": null
         *     }
         */
        Mentions: {
            discordId: string | null;
            slackId: string | null;
        };
        /** @description With `messages=true`: what the text beside it was rendered from. */
        Message: {
            /** @description In the catalogues of `GET /v1/messages/{lang}`. */
            key: string;
            params: components["schemas"]["MessageParameters"];
            parts?: components["schemas"]["MessageParts"];
        };
        /**
         * @description ICU messages, by key.
         * @example {}
         */
        MessageCatalogue: {
            [key: string]: string;
        };
        MessageParameter: string | number | boolean;
        /** @description Ready for an ICU library, with words in the answer’s language. */
        MessageParameters: {
            [key: string]: components["schemas"]["MessageParameter"];
        };
        /** @description A parameter, or one item of a list that is joined by "and". */
        MessagePart: {
            text: string;
            /** @description Left out for a name. */
            message?: components["schemas"]["Message"];
        };
        /** @description What those parameters are made of that are messages or lists. */
        MessageParts: {
            [key: string]: components["schemas"]["MessagePart"][];
        };
        /**
         * @description A move: any item of `legalMoves`. This union may grow: pass over a member that you do not know.
         * @example {
         *       "type": "pick",
         *       "card": "rock:-3",
         *       "n": 1,
         *       "label": "Pick rock -3"
         *     }
         */
        Move: components["schemas"]["KnownMove"];
        MoveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move";
            /** @description A seat number, from 0. */
            seat: number;
            n: number;
            move: components["schemas"]["RecordedMove"];
        };
        /**
         * @example {
         *       "clientId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "redirectUris": [
         *         "text"
         *       ],
         *       "secretRequired": false,
         *       "createdAt": "2027-01-01T12:00:00.000Z",
         *       "clientSecret": "text"
         *     }
         */
        NewApp: {
            /** Format: uuid */
            clientId: string;
            name: string;
            redirectUris: string[];
            /** @description Whether every request must bring the secret, so that nobody else can ask in the app’s name. */
            secretRequired: boolean;
            /** Format: date-time */
            createdAt: string;
            /** @description It is shown this once. A client in a browser or on a phone does without. */
            clientSecret: string;
        };
        /**
         * @example {
         *       "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "kind": "webhook",
         *       "url": null,
         *       "gameId": null,
         *       "tournamentId": null,
         *       "clientId": null,
         *       "notices": [
         *         "game.started"
         *       ],
         *       "topics": [
         *         "standing"
         *       ],
         *       "quietSeconds": 1,
         *       "enabled": false,
         *       "disabledReason": null,
         *       "disabledAdvice": null,
         *       "createdAt": "2027-01-01T12:00:00.000Z",
         *       "secret": null
         *     }
         */
        NewChannel: {
            /** Format: uuid */
            id: string;
            kind: components["schemas"]["ChannelKind"];
            url: string | null;
            /** @description The game, if it is a group’s channel. */
            gameId: string | null;
            /** @description The tournament, if it is a club’s channel. */
            tournamentId: string | null;
            /** @description The app that made it, or whose webhook it is. */
            clientId: string | null;
            notices: components["schemas"]["NoticeType"][];
            topics: components["schemas"]["ChannelTopicsItem"][];
            /** @description A turn is told no sooner than this after the player’s own last move in that game. */
            quietSeconds: number;
            enabled: boolean;
            /** @description `gone`: the receiver refused for good, or took nothing for three days. */
            disabledReason: components["schemas"]["ChannelDisabledReason"] | null;
            /** @description With `gone`: what happened, and what to do about it. */
            disabledAdvice: string | null;
            message?: components["schemas"]["Message"];
            /** Format: date-time */
            createdAt: string;
            /** @description Verifies the notices of a `webhook`. It is shown this once. */
            secret: string | null;
        };
        NewClock: {
            /**
             * @description What each bank starts with.
             * @example 259200
             */
            startSeconds: number;
            /**
             * @description What each move adds.
             * @example 86400
             */
            incrementSeconds: number;
            /**
             * @description The most that a bank holds.
             * @example 604800
             */
            capSeconds: number;
            /** @description With `autoplay`, the third timeout in a row forfeits. */
            onTimeout: components["schemas"]["Penalty"];
        };
        /**
         * @example {
         *       "clientId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "ownerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "ownerName": "text",
         *       "scopes": [
         *         "read"
         *       ],
         *       "createdAt": "2027-01-01T12:00:00.000Z",
         *       "redirectTo": null
         *     }
         */
        NewConsent: {
            /** Format: uuid */
            clientId: string;
            /** @description The app’s, as its owner chose it. Nobody has checked it. */
            name: string;
            /** Format: uuid */
            ownerId: string;
            ownerName: string;
            scopes: components["schemas"]["AppScope"][];
            /** Format: date-time */
            createdAt: string;
            /** @description For the code grant: where to send the browser now. */
            redirectTo: string | null;
        };
        /**
         * @example {
         *       "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "language": null,
         *       "createdAt": "2027-01-01T12:00:00.000Z",
         *       "token": "mk_a-secret-token",
         *       "recoveryCode": "a-secret-code"
         *     }
         */
        NewPlayer: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Of their notices and mail, which are in English until one is chosen. */
            language: components["schemas"]["Language"] | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Goes in `Authorization: Bearer`. It is shown this once. */
            token: string;
            /** @description Signs the player in, as often as needed, until it is replaced. It is shown this once. */
            recoveryCode: string;
        };
        /**
         * @example {
         *       "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "scope": "read",
         *       "createdAt": "2027-01-01T12:00:00.000Z",
         *       "expiresAt": null,
         *       "current": false,
         *       "token": "mk_a-secret-token"
         *     }
         */
        NewToken: {
            /** Format: uuid */
            id: string;
            name: string;
            message?: components["schemas"]["Message"];
            scope: components["schemas"]["TokenScope"];
            /** Format: date-time */
            createdAt: string;
            expiresAt: string | null;
            /** @description True of the token that this request came with. */
            current: boolean;
            /** @description Goes in `Authorization: Bearer`. It is shown this once. */
            token: string;
        };
        NinjanBout: {
            /** @description The bout, from 1. */
            number: number;
            /** @description By rising seat. */
            throws: components["schemas"]["NinjanRevealedThrow"][];
            /** @description The seats that dropped out in this bout, if any did. */
            eliminated: number[];
        };
        /** @enum {string} */
        NinjanCaptureOrder: "ask" | "richest";
        NinjanCard: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "ninjan";
            id: components["schemas"]["NinjanCardId"];
            /** @description The suit and the value, in words. */
            name: string;
            /** @description How many the deck holds. */
            copies: number;
            /** @description What the card does. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description The URL of its face as SVG; with `.png` for `.svg`, as PNG. In the lists of a game’s or a deck’s cards. */
            image?: string;
            suit: components["schemas"]["NinjanSuit"];
            /** @description What it scores when captured. Higher cards are placed first. */
            value: number;
        };
        /**
         * @description A card, as `suit:value`.
         * @enum {string}
         */
        NinjanCardId: "rock:-6" | "rock:-5" | "rock:-4" | "rock:-3" | "rock:-2" | "rock:-1" | "rock:1" | "rock:2" | "rock:3" | "rock:4" | "rock:5" | "rock:6" | "rock:7" | "rock:8" | "rock:9" | "rock:10" | "scissors:-6" | "scissors:-5" | "scissors:-4" | "scissors:-3" | "scissors:-2" | "scissors:-1" | "scissors:1" | "scissors:2" | "scissors:3" | "scissors:4" | "scissors:5" | "scissors:6" | "scissors:7" | "scissors:8" | "scissors:9" | "scissors:10" | "paper:-6" | "paper:-5" | "paper:-4" | "paper:-3" | "paper:-2" | "paper:-1" | "paper:1" | "paper:2" | "paper:3" | "paper:4" | "paper:5" | "paper:6" | "paper:7" | "paper:8" | "paper:9" | "paper:10";
        /** @description A seat picked its card for the round. */
        NinjanCardPickedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description Only this seat sees it. */
            card?: components["schemas"]["NinjanCardId"];
            /** @description True if this was the only legal move, so that the seat was not asked. */
            forced: boolean;
        };
        /** @description A card that beat no pile went on top of one. */
        NinjanCardStackedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A pile number, from 0. */
            pile: number;
            card: components["schemas"]["NinjanCardId"];
        };
        /** @description The piles and the hands were dealt. The other cards stay out of the game. */
        NinjanCardsDealtData: {
            /** @description The stream of chance that this event used. */
            stream: number;
            /** @description The first card of each pile. */
            piles: components["schemas"]["NinjanCardId"][];
            /** @description By seat. */
            hands: components["schemas"]["NinjanDealtHand"][];
        };
        NinjanDealtHand: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description How many cards the seat got. */
            size: number;
            /** @description In standard order. Only this seat sees them. */
            cards?: components["schemas"]["NinjanCardId"][];
        };
        /** @description A seat that left took its hand, its unplaced pick and its unshown throw out of the game. */
        NinjanHandWithdrawnData: {
            /** @description A seat number, from 0. */
            seat: number;
        };
        /** @description Ninjan has no options. */
        NinjanOptions: Record<string, never>;
        /** @enum {string} */
        NinjanPhase: "pick" | "place" | "tiebreak" | "over";
        /** @description All picks were turned up. */
        NinjanPicksRevealedData: {
            /** @description The round, from 1. */
            round: number;
            /** @description In the order in which they are placed. */
            picks: components["schemas"]["NinjanRevealedPick"][];
        };
        /** @description A card beat the top card of a pile, and its owner took the pile. */
        NinjanPileCapturedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A pile number, from 0. */
            pile: number;
            /** @description The played card, which is now the whole pile. */
            card: components["schemas"]["NinjanCardId"];
            /** @description From the bottom up. */
            captured: components["schemas"]["NinjanCardId"][];
            /** @description The sum of the captured values. */
            points: number;
            /** @description True if this was the only legal move, so that the seat was not asked. */
            forced: boolean;
        };
        /** @enum {string} */
        NinjanPlacement: "capture" | "stack";
        NinjanRevealedPick: {
            /** @description A seat number, from 0. */
            seat: number;
            card: components["schemas"]["NinjanCardId"];
        };
        NinjanRevealedThrow: {
            /** @description A seat number, from 0. */
            seat: number;
            suit: components["schemas"]["NinjanSuit"];
        };
        NinjanSeat: {
            /** @description In standard order, without the pick. Null where it is hidden. */
            hand: components["schemas"]["NinjanCardId"][] | null;
            /** @description How many cards the hand holds. */
            handSize: number;
            /** @description The picked card until it is placed. Null if none, or hidden. */
            pick: components["schemas"]["NinjanCardId"] | null;
            /** @description True from the pick until the card is placed. */
            hasPicked: boolean;
            /** @description In the order taken, each pile from the bottom up. */
            captured: components["schemas"]["NinjanCardId"][];
            /** @description The sum of the captured values. */
            score: number;
            /** @description The suit thrown in the open bout. Null if none, or hidden. */
            throw: components["schemas"]["NinjanSuit"] | null;
            /** @description True once the seat has thrown in the open bout. */
            hasThrown: boolean;
            /** @description True if the seat resigned or forfeited. */
            left: boolean;
            /** @description The cards that it took out of the game by leaving, as far as they were seen. */
            withdrawn: components["schemas"]["NinjanCardId"][];
        };
        /** @enum {string} */
        NinjanStackOrder: "ask" | "poorest" | "richest";
        /** @description How to place cards without being asked. Of equal piles, the lowest number is taken. */
        NinjanStandingOrder: {
            /**
             * @description Which pile to take when the card beats several.
             * @default ask
             */
            capture?: components["schemas"]["NinjanCaptureOrder"];
            /**
             * @description Which pile to stack on when the card beats none.
             * @default ask
             */
            stack?: components["schemas"]["NinjanStackOrder"];
        };
        /**
         * @description Rock beats scissors, scissors beat paper, paper beats rock.
         * @enum {string}
         */
        NinjanSuit: "rock" | "scissors" | "paper";
        /** @description A seat threw its suit for the bout. */
        NinjanSuitThrownData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description Only this seat sees it. */
            suit?: components["schemas"]["NinjanSuit"];
        };
        NinjanTable: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "ninjan";
            /** @description The round, from 1. */
            round: number;
            /** @description What the seats are doing. */
            phase: components["schemas"]["NinjanPhase"];
            /** @description The three piles, each with its top card last. */
            piles: components["schemas"]["NinjanCardId"][][];
            /** @description What each pile is worth. */
            pileSums: number[];
            /** @description The seats that have yet to place, next first. */
            order: number[];
            /** @description What the next card to be placed must do. Null when there is none. */
            placement: components["schemas"]["NinjanPlacement"] | null;
            /** @description By seat. */
            seats: components["schemas"]["NinjanSeat"][];
            /** @description Null unless the ninth round ended in a tie for the lead. */
            tiebreak: components["schemas"]["NinjanTiebreak"] | null;
        };
        /** @description All throws of a bout were shown. */
        NinjanThrowsRevealedData: {
            /** @description The bout, from 1. */
            number: number;
            /** @description By rising seat. */
            throws: components["schemas"]["NinjanRevealedThrow"][];
            /** @description The seats that dropped out in this bout, if any did. */
            eliminated: number[];
        };
        NinjanTiebreak: {
            /** @description The seats that were tied for the lead. */
            seats: number[];
            /** @description Those of them that are still in. */
            contenders: number[];
            /** @description The bouts shown so far. */
            bouts: components["schemas"]["NinjanBout"][];
        };
        /** @description The leaders begin to play rock-paper-scissors. */
        NinjanTiebreakStartedData: {
            /** @description The seats tied for the lead. */
            seats: number[];
            /** @description Their score. */
            score: number;
        };
        NinjitsuAbility: {
            /** @description Which ability this is. */
            kind: components["schemas"]["NinjitsuAbilityKind"];
            /** @description What it does. In a trap, "you" is the thief. */
            text: string;
            message?: components["schemas"]["Message"];
        };
        /** @enum {string} */
        NinjitsuAbilityKind: "action" | "trap" | "key" | "chest" | "permanent";
        /** @description A card was played for its action, which begins. */
        NinjitsuActionPlayedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A card's id. */
            card: string;
        };
        /**
         * @example {
         *       "ruleset": "ninjitsu",
         *       "id": "cannon",
         *       "name": "Cannon",
         *       "copies": 2,
         *       "rank": "3",
         *       "points": 3,
         *       "action": [
         *         {
         *           "do": "discard",
         *           "cards": "collection",
         *           "of": "opponent"
         *         }
         *       ],
         *       "deck": "Harbour",
         *       "guest": true,
         *       "text": "3 points. Action: Discard a face-up card from an opponent's collection.",
         *       "abilities": [
         *         {
         *           "kind": "action",
         *           "text": "Discard a face-up card from an opponent's collection."
         *         }
         *       ]
         *     }
         * @example {
         *       "ruleset": "ninjitsu",
         *       "id": "boarding-party",
         *       "name": "Boarding Party",
         *       "copies": 2,
         *       "rank": "5",
         *       "points": 5,
         *       "action": [
         *         {
         *           "do": "steal",
         *           "cards": "treasure",
         *           "of": "opponent"
         *         }
         *       ],
         *       "deck": "Harbour",
         *       "guest": true,
         *       "text": "5 points. Action: Steal a treasure from an opponent's collection.",
         *       "abilities": [
         *         {
         *           "kind": "action",
         *           "text": "Steal a treasure from an opponent's collection."
         *         }
         *       ]
         *     }
         */
        NinjitsuCard: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "ninjitsu";
            /** @description Unique among the decks of a game. */
            id: string;
            /** @description What players call the card, in any script. */
            name: string;
            /** @description How many of this card there are. */
            copies: number;
            /** @description A label, with no effect on play. */
            rank?: string;
            /** @description Left out for a card without points. */
            points?: number;
            /** @description Carried out when the card is played as an action. */
            action?: components["schemas"]["NinjitsuStep"][];
            /** @description Carried out by whoever steals the card. */
            trap?: components["schemas"]["NinjitsuStep"][];
            key?: components["schemas"]["NinjitsuKey"];
            /** @description At work while the card is a treasure. */
            chest?: components["schemas"]["NinjitsuOngoingEffect"][];
            /** @description At work while the card is a permanent. */
            permanent?: components["schemas"]["NinjitsuOngoingEffect"][];
            /** @description The name of the deck that it comes from. */
            deck: string;
            /** @description Whether it is a sister game's card. */
            guest: boolean;
            /** @description Its points and all its abilities, in words. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description The URL of its face as SVG; with `.png` for `.svg`, as PNG. In the lists of a game’s or a deck’s cards. */
            image?: string;
            /** @description Each ability in words. */
            abilities: components["schemas"]["NinjitsuAbility"][];
        };
        /** @description A card went to the discards. For an effect's own card, see EffectEnded. */
        NinjitsuCardDiscardedData: {
            /** @description Who had the card. */
            seat: number;
            /** @description A card's id. */
            card: string;
            /** @description Where it was; `turned-up` is a secret without points that was just stolen or revealed. */
            from: components["schemas"]["NinjitsuDiscardSource"];
            /** @description Its slot, if it was in a collection. */
            slot: number | null;
        };
        /** @description A seat drew the top card. */
        NinjitsuCardDrawnData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A card's id. Shown to that seat alone. */
            card?: string;
        };
        /** @description A card went to another collection as it lay. */
        NinjitsuCardMovedData: {
            /** @description A seat number, from 0. */
            from: number;
            /** @description A seat number, from 0. */
            to: number;
            moved: components["schemas"]["NinjitsuMovedCard"];
        };
        /** @description A card in a hand or the discards was picked for the step. */
        NinjitsuCardPickedData: {
            /** @description Who picked; null for chance. */
            seat: number | null;
            /** @description Whose hand; null for the discards. */
            of: number | null;
            /** @description A card's id. In a hand, it is shown to the hand's owner alone. */
            card?: string;
            /** @description The stream of chance that this event used. */
            stream?: number;
        };
        /** @description A treasure or a permanent was stolen. */
        NinjitsuCardStolenData: {
            /** @description The thief. */
            seat: number;
            /** @description The seat that was stolen from. */
            victim: number;
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description A card's id. */
            card: string;
            /** @description How the card lies. */
            as: components["schemas"]["NinjitsuLiesAs"];
        };
        /** @description A card went to a hand. */
        NinjitsuCardTakenData: {
            /** @description Whose hand it was in; null for the discards. */
            from: number | null;
            /** @description A seat number, from 0. */
            to: number;
            /** @description A card's id. From a hand, it is shown to those two seats alone. */
            card?: string;
        };
        /** @description A seat got its first hand. */
        NinjitsuCardsDealtData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description How many cards. */
            count: number;
            /** @description In the order dealt. Shown to that seat alone. */
            cards?: string[];
        };
        /** @description A seat exchanged a card with another, each as it lay. */
        NinjitsuCardsSwappedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A seat number, from 0. */
            other: number;
            given: components["schemas"]["NinjitsuMovedCard"];
            received: components["schemas"]["NinjitsuMovedCard"];
        };
        /** @description An effect waits for a seat. */
        NinjitsuChoiceAskedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description The card whose effect this is. */
            card: string;
            /** @description What is asked, as in the `question` of a table. */
            kind: components["schemas"]["NinjitsuChoiceKind"];
            /** @description Whose cards are to be picked from, if any seat has them. */
            of: number | null;
        };
        /** @enum {string} */
        NinjitsuChoiceKind: "accept" | "seat" | "receiver" | "slot" | "card" | "play";
        /** @enum {string} */
        NinjitsuCollectionZone: "secret" | "treasure" | "permanent" | "collection";
        /** @enum {string} */
        NinjitsuCountWord: "all";
        /** @enum {string} */
        NinjitsuCounted: "your-secrets" | "your-treasures" | "your-permanents" | "your-hand" | "opponents-secrets";
        /**
         * @description A set of Ninjitsu cards.
         * @example {
         *       "name": "Harbour",
         *       "guest": true,
         *       "cards": [
         *         {
         *           "id": "cannon",
         *           "name": "Cannon",
         *           "copies": 2,
         *           "rank": "3",
         *           "points": 3,
         *           "action": [
         *             {
         *               "do": "discard",
         *               "cards": "collection",
         *               "of": "opponent"
         *             }
         *           ]
         *         },
         *         {
         *           "id": "boarding-party",
         *           "name": "Boarding Party",
         *           "copies": 2,
         *           "rank": "5",
         *           "points": 5,
         *           "action": [
         *             {
         *               "do": "steal",
         *               "cards": "treasure",
         *               "of": "opponent"
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        NinjitsuDeck: {
            /** @description The deck's name. */
            name: string;
            /** @description True for a sister game's cards, which never reach secrets. */
            guest?: boolean;
            /** @description In the order of the unshuffled deck. */
            cards: components["schemas"]["NinjitsuDeckCard"][];
        };
        /** @description A card as its deck defines it. */
        NinjitsuDeckCard: {
            /** @description Unique among the decks of a game. */
            id: string;
            /** @description What players call the card, in any script. */
            name: string;
            /** @description Default: 1. */
            copies?: number;
            /** @description A label, with no effect on play. */
            rank?: string;
            /** @description Left out for a card without points. */
            points?: number;
            /** @description Carried out when the card is played as an action. */
            action?: components["schemas"]["NinjitsuStep"][];
            /** @description Carried out by whoever steals the card. */
            trap?: components["schemas"]["NinjitsuStep"][];
            key?: components["schemas"]["NinjitsuKey"];
            /** @description At work while the card is a treasure. */
            chest?: components["schemas"]["NinjitsuOngoingEffect"][];
            /** @description At work while the card is a permanent. */
            permanent?: components["schemas"]["NinjitsuOngoingEffect"][];
        };
        NinjitsuDeckId: string;
        /** @description The discards became the deck. */
        NinjitsuDeckReshuffledData: {
            /** @description The cards in the deck now. */
            size: number;
            /** @description The stream of chance that this event used. */
            stream: number;
            /** @description The deck, top first. Shown to nobody until the game is over. */
            cards?: string[];
        };
        /** @description The deck was shuffled for the deal. */
        NinjitsuDeckShuffledData: {
            /** @description The cards in the deck now. */
            size: number;
            /** @description The stream of chance that this event used. */
            stream: number;
            /** @description The deck, top first. Shown to nobody until the game is over. */
            cards?: string[];
        };
        /** @enum {string} */
        NinjitsuDiscardSource: "hand" | "collection" | "turned-up";
        /** @description Cards go to the discards. */
        NinjitsuDiscardStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "discard";
            /** @description The kind of card, or `hand`. */
            cards: components["schemas"]["NinjitsuDiscardZone"];
            /** @description The seats that the step reaches. Default: `you`. */
            of?: components["schemas"]["NinjitsuWhose"];
            /** @description How many cards, for each seat, or `all`. Default: 1. */
            count?: number | components["schemas"]["NinjitsuCountWord"];
            /** @description Who picks the cards; from another seat's hand it is always chance. Default: `you`. */
            by?: components["schemas"]["NinjitsuPicker"];
            /** @description Only treasures of at most these points. */
            atMost?: number;
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        /** @enum {string} */
        NinjitsuDiscardZone: "secret" | "treasure" | "permanent" | "collection" | "hand";
        /** @description The deck and the discards ran out during a draw. */
        NinjitsuDrawFellShortData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description How many cards it did not get. */
            missing: number;
        };
        /** @description The seat draws. */
        NinjitsuDrawStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "draw";
            /** @description The seats that the step reaches. Default: `you`. */
            of?: components["schemas"]["NinjitsuWhose"];
            /** @description How many cards, for each seat. Default: 1. */
            count?: number;
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        /** @description An action or a trap in progress. */
        NinjitsuEffect: {
            /** @description A card's id. */
            card: string;
            /** @description Which ability is being carried out. */
            ability: components["schemas"]["NinjitsuEffectAbility"];
            /** @description Who carries it out. */
            seat: number;
            /** @description The seat that a trap was stolen from. */
            victim: number | null;
            /** @description The card is nowhere else, and is discarded when the effect ends. */
            holdsCard: boolean;
            /** @description Null before its first step. */
            step: components["schemas"]["NinjitsuStepProgress"] | null;
        };
        /** @enum {string} */
        NinjitsuEffectAbility: "action" | "trap";
        /** @description An action or a trap is over. */
        NinjitsuEffectEndedData: {
            /** @description The card whose effect this is. */
            card: string;
            /** @description Its index in the table's `effects`. */
            depth: number;
            /** @description Whether its card now went to the discards. */
            discarded: boolean;
            /** @description Why it ended. */
            reason: components["schemas"]["NinjitsuEffectEnding"];
        };
        /** @enum {string} */
        NinjitsuEffectEnding: "done" | "step-limit" | "seat-left";
        /** @description Chance decided who starts. */
        NinjitsuFirstSeatDrawnData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description The stream of chance that this event used. */
            stream: number;
        };
        /** @description A seat looked at a seat's hand. */
        NinjitsuHandPeekedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description Whose hand. */
            of: number;
            /** @description Sorted by id. Shown to those two seats alone. */
            cards?: string[];
        };
        /** @description Treasures, protected or not, are turned down. */
        NinjitsuHideStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "hide";
            /** @description The seats that the step reaches. Default: `you`. */
            of?: components["schemas"]["NinjitsuWhose"];
            /** @description How many cards, for each seat, or `all`. Default: 1. */
            count?: number | components["schemas"]["NinjitsuCountWord"];
            /** @description Who picks the cards; from another seat's hand it is always chance. Default: `you`. */
            by?: components["schemas"]["NinjitsuPicker"];
            /** @description Only treasures of at most these points. */
            atMost?: number;
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        /** @description As a secret, the card is worth base + plus × per. */
        NinjitsuKey: {
            /** @description The points to start from. */
            base: number;
            /** @description The points for each thing counted. */
            plus: number;
            /** @description What is counted. */
            per: components["schemas"]["NinjitsuCounted"];
        };
        /** @enum {string} */
        NinjitsuLiesAs: "treasure" | "secret" | "permanent";
        /** @description Cards change collection as they lie. */
        NinjitsuMoveStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "move";
            /** @description The kind of card; `collection` is any of the three. */
            cards: components["schemas"]["NinjitsuCollectionZone"];
            /** @description The seats that the step reaches. Default: `you`. */
            of?: components["schemas"]["NinjitsuWhose"];
            /** @description Who gets the cards. Default: `you`. */
            to?: components["schemas"]["NinjitsuReceiver"];
            /** @description How many cards, for each seat, or `all`. Default: 1. */
            count?: number | components["schemas"]["NinjitsuCountWord"];
            /** @description Who picks the cards; from another seat's hand it is always chance. Default: `you`. */
            by?: components["schemas"]["NinjitsuPicker"];
            /** @description Only treasures of at most these points. */
            atMost?: number;
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        /** @description A card that changed collection as it lay. */
        NinjitsuMovedCard: {
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description How the card lies. */
            as: components["schemas"]["NinjitsuLiesAs"];
            /** @description The seats that know the card now; null if it is public. */
            seenBy: number[] | null;
            /** @description A card's id. Shown to `seenBy`. */
            card?: string;
        };
        /** @description Exactly one effect; `per` goes with `bonus`. */
        NinjitsuOngoingEffect: {
            /** @description More cards for the draw move. */
            extraDraw?: number;
            /** @description More points; with `per`, for each thing counted. */
            bonus?: number;
            /** @description What is counted. */
            per?: components["schemas"]["NinjitsuCounted"];
            /** @description A change to the points needed to win. */
            target?: number;
            /** @description Protects the holder's cards of this kind. */
            protects?: components["schemas"]["NinjitsuProtectedKind"];
            /**
             * @description Traps that the holder steals do not fire.
             * @constant
             */
            trapProof?: true;
        };
        NinjitsuOptions: {
            /**
             * @description The ids of the decks to shuffle together, shipped or uploaded.
             * @default [
             *       "academy"
             *     ]
             */
            decks?: components["schemas"]["NinjitsuDeckId"][];
            /**
             * @description Whether the server sees that a seat has won, or the seat has to claim it.
             * @default automatic
             */
            victory?: components["schemas"]["NinjitsuVictory"];
            /** @description The seat that has the first turn. Left out, chance decides. */
            firstSeat?: number;
        };
        /** @description You see the seat's secrets or its hand. */
        NinjitsuPeekStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "peek";
            /** @description What you look at. */
            cards: components["schemas"]["NinjitsuPeekZone"];
            /** @description The seats that the step reaches. Default: `you`. */
            of?: components["schemas"]["NinjitsuWhose"];
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        /** @enum {string} */
        NinjitsuPeekZone: "secret" | "hand";
        /** @description A card was played face up, for its ongoing ability. */
        NinjitsuPermanentPlayedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description A card's id. */
            card: string;
        };
        /** @enum {string} */
        NinjitsuPicker: "you" | "owner" | "victim" | "chance";
        NinjitsuPicking: {
            /** @description Whose cards; null for the discards. */
            of: number | null;
            /** @description How many are to be picked in all. A swap picks two. */
            count: number;
            /** @description How many have been. */
            picked: number;
            /** @description The slots picked so far. */
            slots: number[];
            /** @description The cards picked so far; null in another seat's hand. */
            cards: string[] | null;
        };
        /** @description A card in a collection. */
        NinjitsuPlacedCard: {
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description How the card lies. */
            as: components["schemas"]["NinjitsuLiesAs"];
            /** @description Null where the viewer has not seen it. */
            card: string | null;
            /** @description What it scores now, apart from bonuses; null where `card` is. */
            worth: number | null;
            /** @description It cannot be stolen, discarded, moved or swapped. */
            protected: boolean;
            /** @description The seats that know the card; null if it is public. */
            seenBy: number[] | null;
        };
        /** @description You play cards from your hand, one after the other. */
        NinjitsuPlayStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "play";
            /** @description How many cards, for each seat. Default: 1. */
            count?: number;
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        /** @enum {string} */
        NinjitsuPlayedAs: "action" | "treasure" | "secret" | "permanent";
        /** @enum {string} */
        NinjitsuProtectedKind: "treasure" | "permanent";
        /** @description The open decision. Unless it is a turn, the last effect asks. */
        NinjitsuQuestion: {
            /** @description Who is asked. */
            seat: number;
            /** @description What is asked: a turn; whether to `accept` a step; the `seat` that it reaches; the `receiver` of its cards; a `slot` in a collection; a `card` in a hand or the discards; or a card to `play`. */
            kind: components["schemas"]["NinjitsuQuestionKind"];
            /** @description For `slot` and `card`. */
            picking: components["schemas"]["NinjitsuPicking"] | null;
        };
        /** @enum {string} */
        NinjitsuQuestionKind: "turn" | "accept" | "seat" | "receiver" | "slot" | "card" | "play";
        /** @enum {string} */
        NinjitsuReceiver: "you" | "victim" | "opponent";
        /** @description A seat chose who gets the step's cards. */
        NinjitsuReceiverChosenData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A seat number, from 0. */
            chosen: number;
        };
        /** @description Secrets are turned up. */
        NinjitsuRevealStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "reveal";
            /** @description The seats that the step reaches. Default: `you`. */
            of?: components["schemas"]["NinjitsuWhose"];
            /** @description How many cards, for each seat, or `all`. Default: 1. */
            count?: number | components["schemas"]["NinjitsuCountWord"];
            /** @description Who picks the cards; from another seat's hand it is always chance. Default: `you`. */
            by?: components["schemas"]["NinjitsuPicker"];
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        NinjitsuSeat: {
            /** @description Sorted by id; null for another seat's. */
            hand: string[] | null;
            /** @description The cards in its hand. */
            handSize: number;
            /** @description By rising slot. */
            collection: components["schemas"]["NinjitsuPlacedCard"][];
            /** @description Treasures and bonuses. */
            visibleScore: number;
            /** @description With secrets; null for another seat. */
            score: number | null;
            /** @description The points that it needs at the start of its turn. */
            target: number;
            /** @description The turns that it has yet to lose. */
            skips: number;
            /** @description The cards that its draw move gives. */
            drawSize: number;
            /** @description Traps that it steals do not fire. */
            trapProof: boolean;
            /** @description It is out of the game. */
            left: boolean;
        };
        /** @description A seat chose whom the step reaches. */
        NinjitsuSeatChosenData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A seat number, from 0. */
            chosen: number;
        };
        /** @description A seat is out of play. Its cards are discarded next. */
        NinjitsuSeatWithdrewData: {
            /** @description A seat number, from 0. */
            seat: number;
        };
        /** @description A card was played face down. */
        NinjitsuSecretPlayedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description A card's id. Shown to that seat alone. */
            card?: string;
        };
        /** @description One of the seat's secrets was turned up. */
        NinjitsuSecretRevealedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description A card's id. */
            card: string;
            /** @description Whether it has points, and so is now a treasure. */
            kept: boolean;
        };
        /** @description A secret was stolen and turned up. */
        NinjitsuSecretStolenData: {
            /** @description The thief. */
            seat: number;
            /** @description The seat that was stolen from. */
            victim: number;
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description A card's id. */
            card: string;
            /** @description Whether it has points, and so is now a treasure. */
            kept: boolean;
        };
        /** @description A seat looked at a seat's secrets. */
        NinjitsuSecretsPeekedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description Whose secrets. */
            of: number;
            /** @description Rising. */
            slots: number[];
            /** @description One for each slot. Shown to those two seats alone. */
            cards?: string[];
        };
        /** @description A seat has one more turn to lose. */
        NinjitsuSkipImposedData: {
            /** @description A seat number, from 0. */
            seat: number;
        };
        /** @description The seat loses its next turn. */
        NinjitsuSkipStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "skip";
            /** @description The seats that the step reaches. Default: `you`. */
            of?: components["schemas"]["NinjitsuWhose"];
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        /** @description A card in a collection was picked for the step. */
        NinjitsuSlotPickedData: {
            /** @description Who picked; null for chance. */
            seat: number | null;
            /** @description Whose collection. */
            of: number;
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description The stream of chance that this event used. */
            stream?: number;
        };
        /** @description Cards are stolen, and their traps fire. */
        NinjitsuStealStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "steal";
            /** @description The kind of card; `collection` is any of the three. */
            cards: components["schemas"]["NinjitsuCollectionZone"];
            /** @description The seats that the step reaches. Default: `you`. */
            of?: components["schemas"]["NinjitsuWhose"];
            /** @description Who gets the cards. Default: `you`. */
            to?: components["schemas"]["NinjitsuReceiver"];
            /** @description How many cards, for each seat, or `all`. Default: 1. */
            count?: number | components["schemas"]["NinjitsuCountWord"];
            /** @description Who picks the cards; from another seat's hand it is always chance. Default: `you`. */
            by?: components["schemas"]["NinjitsuPicker"];
            /** @description Only treasures of at most these points. */
            atMost?: number;
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        /** @description One step of an action or a trap. */
        NinjitsuStep: components["schemas"]["KnownNinjitsuStep"];
        /** @description A seat took up a step that it could decline. */
        NinjitsuStepAcceptedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description The card whose effect this is. */
            card: string;
        };
        /** @description A seat declined a step. */
        NinjitsuStepDeclinedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description The card whose effect this is. */
            card: string;
        };
        NinjitsuStepProgress: {
            /** @description The step's index in the ability. */
            index: number;
            /** @description What the step says. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description The seats that it has yet to finish with, or to choose among. */
            seats: number[];
            /** @description It could be declined, and was accepted. */
            accepted: boolean;
            /** @description The seat that was chosen to get its cards. */
            receiver: number | null;
            /** @description The thefts that wait for a trap to end, if one fired. */
            pending: number[] | null;
            /** @description The cards played for it so far. */
            played: number;
        };
        /** @description The innermost effect began a step. */
        NinjitsuStepStartedData: {
            /** @description The card whose effect this is. */
            card: string;
            /** @description The step's index in the ability. */
            step: number;
            /** @description The step's `do`. */
            verb: components["schemas"]["NinjitsuVerb"];
            /** @description The seats that it can reach, in order; none if it comes to nothing. */
            seats: number[];
        };
        /** @description One card of yours and one of the seat's change places. */
        NinjitsuSwapStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "swap";
            /** @description The kind of card; `collection` is any of the three. */
            cards: components["schemas"]["NinjitsuCollectionZone"];
            /** @description The seats that the step reaches. Default: `you`. */
            of?: components["schemas"]["NinjitsuWhose"];
            /** @description Only treasures of at most these points. */
            atMost?: number;
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        NinjitsuTable: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "ninjitsu";
            /** @description Whether a seat has to claim its win. */
            victory: components["schemas"]["NinjitsuVictory"];
            /** @description Counted from 1 over all seats, lost turns included. */
            turn: number;
            /** @description Whose turn it is. */
            active: number;
            /** @description The cards in the deck. */
            deckSize: number;
            /** @description Top first; null unless all cards are shown. */
            deck: string[] | null;
            /** @description Oldest first. */
            discards: string[];
            /** @description Between two events: a secret without points, just turned up. */
            turnedUp: string | null;
            /** @description By seat number. */
            seats: components["schemas"]["NinjitsuSeat"][];
            /** @description The effects in progress, outermost first. */
            effects: components["schemas"]["NinjitsuEffect"][];
            question: components["schemas"]["NinjitsuQuestion"] | null;
            /** @description The slot that the next card played will get. */
            nextSlot: number;
            /** @description The steps of effects begun this turn, of 100 at most. */
            stepsThisTurn: number;
            /** @description The slots whose traps have fired this turn. */
            sprung: number[];
        };
        /** @description Cards go to a hand. */
        NinjitsuTakeStep: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "take";
            /** @description Where the cards come from. */
            cards: components["schemas"]["NinjitsuTakeZone"];
            /** @description The seats that the step reaches. Default: `you`. */
            of?: components["schemas"]["NinjitsuWhose"];
            /** @description Who gets the cards. Default: `you`. */
            to?: components["schemas"]["NinjitsuReceiver"];
            /** @description How many cards, for each seat, or `all`. Default: 1. */
            count?: number | components["schemas"]["NinjitsuCountWord"];
            /** @description Who picks the cards; from another seat's hand it is always chance. Default: `you`. */
            by?: components["schemas"]["NinjitsuPicker"];
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        };
        /** @enum {string} */
        NinjitsuTakeZone: "hand" | "discards";
        /** @description A seat began its turn with enough points, and wins. */
        NinjitsuTargetReachedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description With its secrets. */
            score: number;
            /** @description What it needed. */
            target: number;
        };
        /** @description A stolen trap did not fire. */
        NinjitsuTrapAvoidedData: {
            /** @description The thief. */
            seat: number;
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description A card's id. */
            card: string;
            /** @description Why it did not fire. */
            reason: components["schemas"]["NinjitsuTrapEscape"];
        };
        /** @enum {string} */
        NinjitsuTrapEscape: "trap-proof" | "already-sprung";
        /** @description A stolen trap fired, and the thief carries it out. */
        NinjitsuTrapTriggeredData: {
            /** @description The thief. */
            seat: number;
            /** @description The seat that was stolen from. */
            victim: number;
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description A card's id. */
            card: string;
            /** @description The victim's slots that the same step goes on to steal afterwards. */
            pending: number[];
        };
        /** @description One of the seat's treasures was turned down, and is a secret. */
        NinjitsuTreasureHiddenData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description A card's id. */
            card: string;
        };
        /** @description A card was played face up, for its points. */
        NinjitsuTreasurePlayedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description A card's id. */
            card: string;
        };
        /** @description A turn that the seat had lost went by. */
        NinjitsuTurnSkippedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description Counted from 1 over all seats. */
            turn: number;
        };
        /** @description A seat is asked for its turn. */
        NinjitsuTurnStartedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description Counted from 1 over all seats. */
            turn: number;
        };
        /** @enum {string} */
        NinjitsuVerb: "draw" | "play" | "skip" | "steal" | "move" | "swap" | "discard" | "reveal" | "hide" | "peek" | "take";
        /** @enum {string} */
        NinjitsuVictory: "automatic" | "claim";
        /** @description A seat said that it has won. */
        NinjitsuVictoryClaimedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description Whether the seat had its target. */
            upheld: boolean;
        };
        /** @enum {string} */
        NinjitsuWhose: "you" | "victim" | "opponent" | "anyone" | "opponents" | "everyone";
        /**
         * @description The body of a webhook, signed as Standard Webhooks lays down.
         * @example {
         *       "type": "game.started",
         *       "timestamp": "2027-01-01T12:00:00.000Z",
         *       "data": {
         *         "language": "en",
         *         "title": "Your turn in Ninjan",
         *         "url": "https://example.com/makimono",
         *         "players": [
         *           {
         *             "seat": null,
         *             "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *             "name": "Aiko",
         *             "deadline": null
         *           }
         *         ],
         *         "game": null,
         *         "events": [
         *           {
         *             "seq": 1,
         *             "at": "2027-01-01T12:00:00.000Z",
         *             "type": "text",
         *             "text": "Good luck!"
         *           }
         *         ],
         *         "earlierEvents": 1,
         *         "receipt": null
         *       }
         *     }
         */
        Notice: {
            type: components["schemas"]["NoticeType"];
            /**
             * Format: date-time
             * @description When the notice arose. The data are as of this attempt to send it.
             */
            timestamp: string;
            data: components["schemas"]["NoticeData"];
        };
        NoticeAddressee: {
            seat: number | null;
            /** Format: uuid */
            playerId: string;
            name: string;
            /** @description When the seat runs out of time or, if untimed, can be nudged. */
            deadline: string | null;
        };
        NoticeData: {
            /** @description Of the title and the events’ texts. */
            language: components["schemas"]["Language"];
            title: string;
            /** @description The page of the game or the tournament. */
            url: string;
            /** @description Whom it is meant for. */
            players: components["schemas"]["NoticeAddressee"][];
            game: components["schemas"]["NoticeGame"] | null;
            /** @description The URL of a spectator’s picture of the table, unless the game is private. */
            picture?: string;
            /** @description In a notice that is about a tournament, and not one of its games. */
            tournament?: components["schemas"]["NoticeTournament"];
            /** @description What happened since they last moved, as a spectator is told it. */
            events: components["schemas"]["NoticeEvent"][];
            /** @description How many more there are before these. */
            earlierEvents: number;
            receipt: components["schemas"]["Receipt"] | null;
        };
        NoticeEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            type: string;
            text: string;
        };
        NoticeGame: {
            /** Format: uuid */
            id: string;
            ruleset: string;
            status: components["schemas"]["GameStatus"];
            version: number;
            waitingFor: number[];
            result: components["schemas"]["Result"] | null;
        };
        NoticeTournament: {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["GameStatus"];
            round: number;
        };
        /** @enum {string} */
        NoticeType: "game.started" | "game.turn" | "game.deadline" | "game.ended" | "game.rematch" | "channel.test" | "game.timeout" | "game.left" | "game.removed" | "game.nudge" | "game.expiry" | "game.challenge" | "game.declined" | "tournament.pairing" | "tournament.round" | "tournament.out" | "tournament.ended";
        /**
         * @example {
         *       "seat": 1,
         *       "penalty": "autoplay"
         *     }
         */
        Nudge: {
            /**
             * @description The silent seat.
             * @example 1
             */
            seat: number;
            /** @description `autoplay` has the server make its open decision; `forfeit` takes it out of the game. */
            penalty: components["schemas"]["Penalty"];
        };
        NudgeCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "nudge";
            /** @description A seat number, from 0. */
            seat: number;
            n: number;
            penalty: components["schemas"]["Penalty"];
            /** @description The move made for the seat; null if it forfeits. */
            move: components["schemas"]["RecordedMove"] | null;
        };
        /**
         * @example {
         *       "device_code": "a-secret-code",
         *       "user_code": "WDJB-MJHT",
         *       "verification_uri": "https://cards.example.org/device",
         *       "verification_uri_complete": "https://cards.example.org/device#WDJB-MJHT",
         *       "expires_in": 600,
         *       "interval": 2
         *     }
         */
        OAuthDeviceCode: {
            /** @description Poll `/oauth/token` with it. */
            device_code: string;
            /** @description Show it to the player. */
            user_code: string;
            /** @description Where the player types the code. */
            verification_uri: string;
            /** @description The same page, with the code filled in. */
            verification_uri_complete: string;
            /** @description Seconds. */
            expires_in: number;
            /** @description Seconds between polls. */
            interval: number;
        };
        /** @example {} */
        OAuthDeviceRequest: {
            /** @description Any of `read`, `play` and `notices`, with spaces; `read` if left out. */
            scope?: string;
            /** @description Unless it is in `Authorization: Basic`. */
            client_id?: string;
            /** @description Unless it is in `Authorization: Basic`, or the client keeps no secret. */
            client_secret?: string;
        };
        /**
         * @example {
         *       "error": "invalid_request",
         *       "error_description": "grant_type is required."
         *     }
         */
        OAuthError: {
            /** @description A code of RFC 6749 or RFC 8628, such as `invalid_grant` or `authorization_pending`. */
            error: string;
            /** @description What went wrong, for the app’s developer. */
            error_description: string;
        };
        /**
         * @description As RFC 8414 lays it out.
         * @example {
         *       "issuer": "https://cards.example.org",
         *       "authorization_endpoint": "https://cards.example.org/oauth/authorize",
         *       "token_endpoint": "https://cards.example.org/oauth/token",
         *       "device_authorization_endpoint": "https://cards.example.org/oauth/device",
         *       "revocation_endpoint": "https://cards.example.org/oauth/revoke",
         *       "scopes_supported": [
         *         "read",
         *         "play",
         *         "notices"
         *       ],
         *       "response_types_supported": [
         *         "code"
         *       ],
         *       "response_modes_supported": [
         *         "query"
         *       ],
         *       "grant_types_supported": [
         *         "authorization_code",
         *         "urn:ietf:params:oauth:grant-type:device_code",
         *         "refresh_token",
         *         "client_credentials"
         *       ],
         *       "code_challenge_methods_supported": [
         *         "S256"
         *       ],
         *       "token_endpoint_auth_methods_supported": [
         *         "client_secret_basic",
         *         "client_secret_post",
         *         "none"
         *       ],
         *       "revocation_endpoint_auth_methods_supported": [
         *         "client_secret_basic",
         *         "client_secret_post",
         *         "none"
         *       ],
         *       "authorization_response_iss_parameter_supported": true
         *     }
         */
        OAuthMetadata: {
            issuer: string;
            authorization_endpoint: string;
            token_endpoint: string;
            device_authorization_endpoint: string;
            revocation_endpoint: string;
            scopes_supported: string[];
            response_types_supported: string[];
            response_modes_supported: string[];
            grant_types_supported: string[];
            code_challenge_methods_supported: string[];
            token_endpoint_auth_methods_supported: string[];
            revocation_endpoint_auth_methods_supported: string[];
            authorization_response_iss_parameter_supported: boolean;
        };
        /**
         * @example {
         *       "token": "mk_a-secret-token"
         *     }
         */
        OAuthRevocation: {
            /** @description An access token or a refresh token. */
            token: string;
            /** @description Unless it is in `Authorization: Basic`. */
            client_id?: string;
            /** @description Unless it is in `Authorization: Basic`, or the client keeps no secret. */
            client_secret?: string;
        };
        /**
         * @example {
         *       "grant_type": "text"
         *     }
         */
        OAuthTokenRequest: {
            /** @description `authorization_code`, `urn:ietf:params:oauth:grant-type:device_code`, `refresh_token` or `client_credentials`. */
            grant_type: string;
            /** @description For `authorization_code`. */
            code?: string;
            /** @description For `authorization_code`. */
            code_verifier?: string;
            /** @description For `authorization_code`: the one that the code was sent to. */
            redirect_uri?: string;
            /** @description For the device grant. */
            device_code?: string;
            /** @description For `refresh_token`. */
            refresh_token?: string;
            /** @description For `refresh_token`: fewer scopes than were granted, for this access token alone. */
            scope?: string;
            /** @description Unless it is in `Authorization: Basic`. */
            client_id?: string;
            /** @description Unless it is in `Authorization: Basic`, or the client keeps no secret. */
            client_secret?: string;
        };
        /**
         * @example {
         *       "access_token": "mk_a-secret-token",
         *       "token_type": "Bearer",
         *       "expires_in": 3600,
         *       "scope": "read play",
         *       "refresh_token": "mkr_a-secret.token"
         *     }
         */
        OAuthTokens: {
            access_token: string;
            /** @description `Bearer`. */
            token_type: string;
            /** @description Seconds. */
            expires_in: number;
            /** @description With spaces. For client credentials it is `app`. */
            scope: string;
            /** @description It works once. Client credentials give none. */
            refresh_token?: string;
            /**
             * Format: uuid
             * @description Whom the tokens are for.
             */
            player_id?: string;
        };
        Occupant: {
            /** @description Null for a bot or a free seat. */
            playerId: string | null;
            /** @description Null for a free seat. */
            name: string | null;
            bot: components["schemas"]["BotLevel"] | null;
            /** @description It has resigned or forfeited. */
            left: boolean;
        };
        Opponent: {
            /** Format: uuid */
            playerId: string;
            name: string;
            games: number;
            /** @description In how many of them the player outranked this opponent. */
            ahead: number;
            behind: number;
            /** Format: date-time */
            lastPlayedAt: string;
            blocked: boolean;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "games": 1,
         *           "ahead": 1,
         *           "behind": 1,
         *           "lastPlayedAt": "2027-01-01T12:00:00.000Z",
         *           "blocked": false
         *         }
         *       ],
         *       "next": null
         *     }
         */
        OpponentPage: {
            items: components["schemas"]["Opponent"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        Outage: {
            /** Format: date-time */
            from: string;
            /** Format: date-time */
            to: string;
        };
        OutageCreditedData: {
            outages: components["schemas"]["Outage"][];
        };
        OutageCreditedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "OutageCredited";
            data: components["schemas"]["OutageCreditedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        OutageCreditedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "OutageCredited";
            data: components["schemas"]["OutageCreditedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @description Makes a game one of a tournament. It has no host. */
        Pairing: {
            /** Format: uuid */
            tournamentId: string;
            /**
             * Format: uuid
             * @description Who may watch the game, even if it is private.
             */
            organiserId: string;
            round: number;
            /**
             * Format: date-time
             * @description When the server seats whoever has not come.
             */
            joinBy: string;
            /** @description From when the server makes every move. */
            finishBy: string | null;
        };
        /**
         * @example {
         *       "code": "a-secret-code",
         *       "url": "https://example.com/makimono",
         *       "expiresAt": "2027-01-01T12:00:00.000Z"
         *     }
         */
        PairingCode: {
            code: string;
            /** @description A page that signs in with the code. */
            url: string;
            /** Format: date-time */
            expiresAt: string;
        };
        /** @enum {string} */
        Penalty: "autoplay" | "forfeit";
        PermanentPlayedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PermanentPlayed";
            data: components["schemas"]["NinjitsuPermanentPlayedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        PermanentPlayedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PermanentPlayed";
            data: components["schemas"]["NinjitsuPermanentPlayedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @description Picks a card of the hand, in secret. */
        PickLegalMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pick";
            card: components["schemas"]["NinjanCardId"];
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Picks a card of the hand, in secret. */
        PickMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pick";
            card: components["schemas"]["NinjanCardId"];
            /** @description The decision that this answers. With it, a retry is safe. */
            n?: number;
            /** @description Ignored. */
            label?: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Picks a card of the hand, in secret. */
        PickRecordedMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pick";
            card: components["schemas"]["NinjanCardId"];
        };
        PicksRevealedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PicksRevealed";
            data: components["schemas"]["NinjanPicksRevealedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        PicksRevealedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PicksRevealed";
            data: components["schemas"]["NinjanPicksRevealedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        PileCapturedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PileCaptured";
            data: components["schemas"]["NinjanPileCapturedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        PileCapturedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PileCaptured";
            data: components["schemas"]["NinjanPileCapturedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @description Captures the pile with the picked card, or stacks the card on it, as the rule says. */
        PlaceLegalMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place";
            /** @description A pile number, from 0. */
            pile: number;
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Captures the pile with the picked card, or stacks the card on it, as the rule says. */
        PlaceMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place";
            /** @description A pile number, from 0. */
            pile: number;
            /** @description The decision that this answers. With it, a retry is safe. */
            n?: number;
            /** @description Ignored. */
            label?: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Captures the pile with the picked card, or stacks the card on it, as the rule says. */
        PlaceRecordedMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place";
            /** @description A pile number, from 0. */
            pile: number;
        };
        /** @description Play a card, on your turn or when an effect says so. */
        PlayLegalMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play";
            /** @description A card in your hand. */
            card: string;
            /** @description The way to play it. */
            as: components["schemas"]["NinjitsuPlayedAs"];
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Play a card, on your turn or when an effect says so. */
        PlayMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play";
            /** @description A card in your hand. */
            card: string;
            /** @description The way to play it. */
            as: components["schemas"]["NinjitsuPlayedAs"];
            /** @description The decision that this answers. With it, a retry is safe. */
            n?: number;
            /** @description Ignored. */
            label?: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Play a card, on your turn or when an effect says so. */
        PlayRecordedMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play";
            /** @description A card in your hand. */
            card: string;
            /** @description The way to play it. */
            as: components["schemas"]["NinjitsuPlayedAs"];
        };
        /**
         * @example {
         *       "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "language": null,
         *       "createdAt": "2027-01-01T12:00:00.000Z"
         *     }
         */
        Player: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Of their notices and mail, which are in English until one is chosen. */
            language: components["schemas"]["Language"] | null;
            /** Format: date-time */
            createdAt: string;
        };
        PlayerStats: {
            /** @description Which games are counted. Only the player is shown `all`. */
            of: components["schemas"]["PlayerStatsOf"];
            games: number;
            wins: number;
            /** @description Games lost on time or by a nudge. */
            forfeits: number;
            /** @description How long people waited for a move, on average. Holidays and outages aside. */
            secondsPerMove: number | null;
            results: components["schemas"]["Results"][];
            /** @description The ten opponents met most often. */
            headToHead: components["schemas"]["HeadToHead"][];
        };
        /** @enum {string} */
        PlayerStatsOf: "public" | "all";
        /**
         * Format: binary
         * @example text
         */
        Png: string;
        /** @description What the strong bot prefers: the move that was made, if it finds none better. */
        PreferredMove: {
            move: components["schemas"]["RecordedMove"];
            /** @description The words that were on its button. */
            label: string;
            message?: components["schemas"]["Message"];
            /** @description The seat’s winning chances after it, from what the seat knew. */
            chance: number;
        };
        /**
         * @description An error, as RFC 9457 lays it out.
         * @example {
         *       "type": "urn:makimono:problem:game-not-found",
         *       "title": "No such game",
         *       "status": 404,
         *       "code": "game-not-found",
         *       "detail": "No game has this id, or it is private and you have no seat in it."
         *     }
         */
        Problem: {
            /** @description Names the kind of problem, as `code` does. */
            type: string;
            title: string;
            status: number;
            /** @description Stable, and the thing to branch on. More codes may be added. */
            code: string;
            /** @description What went wrong, and what to do about it. */
            detail: string;
            message?: components["schemas"]["Message"];
            /** @description Each field that is at fault. */
            errors?: components["schemas"]["Fault"][];
        };
        /**
         * @example {
         *       "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "ratings": {},
         *       "stats": {
         *         "of": "public",
         *         "games": 1,
         *         "wins": 1,
         *         "forfeits": 1,
         *         "secondsPerMove": null,
         *         "results": [
         *           {
         *             "ruleset": "ninjan",
         *             "seats": 1,
         *             "withBots": false,
         *             "games": 1,
         *             "wins": 1,
         *             "points": 1
         *           }
         *         ],
         *         "headToHead": [
         *           {
         *             "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *             "name": "Aiko",
         *             "games": 1,
         *             "ahead": 1,
         *             "behind": 1
         *           }
         *         ]
         *       }
         *     }
         */
        Profile: {
            /** Format: uuid */
            id: string;
            name: string;
            ratings: components["schemas"]["Ratings"];
            stats: components["schemas"]["PlayerStats"];
        };
        Prompt: {
            text: string;
            message?: components["schemas"]["Message"];
            /** @description The card that asks. */
            card: string | null;
        };
        PublicKey: {
            /** @description An Ed25519 key, in hex. */
            publicKey: string;
            /** @description New receipts are signed with it. */
            current: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "publicKey": "5e9f3b6a21c08d475e9f3b6a21c08d475e9f3b6a21c08d475e9f3b6a21c08d47",
         *           "current": false,
         *           "createdAt": "2027-01-01T12:00:00.000Z"
         *         }
         *       ]
         *     }
         */
        PublicKeyList: {
            items: components["schemas"]["PublicKey"][];
        };
        PushSubscription: {
            /**
             * @description Where the push service takes messages.
             * @example https://example.org/makimono
             */
            endpoint: string;
            /** @description It is not used: an ended subscription is found out by its 404 or 410. */
            expirationTime?: number;
            /** @description What messages are encrypted with. */
            keys: components["schemas"]["PushSubscriptionKeys"];
        };
        PushSubscriptionKeys: {
            /** @description The browser’s public key on P-256, in base64url. */
            p256dh: string;
            /** @description Its secret of 16 bytes, in base64url. */
            auth: string;
        };
        /** @description Weng and Lin’s Plackett–Luce rating, as `openskill` computes it by default. */
        Rating: {
            /** @description The figure to show: 1000 + 40 × (mu − 3 sigma), rounded. */
            rating: number;
            mu: number;
            sigma: number;
            /** @description How many rated games it rests on. */
            games: number;
        };
        /** @description A rating after one game. */
        RatingStep: {
            /** @description Counts the player’s rated games, from 1. */
            games: number;
            /** @description The figure to show: 1000 + 40 × (mu − 3 sigma), rounded. */
            rating: number;
            /** Format: date-time */
            at: string;
            /** @description Null unless the game is public, or the caller is the player. */
            gameId: string | null;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "games": 1,
         *           "rating": 1,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "gameId": null
         *         }
         *       ],
         *       "next": null
         *     }
         */
        RatingStepPage: {
            items: components["schemas"]["RatingStep"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: number | null;
        };
        /** @description By ruleset, where they have played a rated game. */
        Ratings: {
            [key: string]: components["schemas"]["Rating"];
        };
        /**
         * @description The server’s signed word on a game’s history up to one event.
         * @example {
         *       "gameId": "0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90",
         *       "version": 3,
         *       "head": "05018a1d737cb1cd34e6cfee7f123564e02813d42b1ff159e4e3084ceb5fe835",
         *       "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
         *       "publicKey": "3b6a27bcceb6a42d62a3a8d02a6f0d73653215771de243a63ac048a18b59da29",
         *       "signature": "8815adfb81ffda593b8c647b823f9cecd289d7dadab11fee87765c265c7fba6ab4075666d189b7a0f95cb21002daab05bd72bac43b31f5edd7fa214d5a9f860a"
         *     }
         */
        Receipt: {
            /** Format: uuid */
            gameId: string;
            /** @description The `seq` of the event that it is for. */
            version: number;
            /** @description The hash of that event. */
            head: string;
            commitment: string;
            /** @description The server’s Ed25519 key, in hex. */
            publicKey: string;
            signature: string;
        };
        ReceiverChosenEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ReceiverChosen";
            data: components["schemas"]["NinjitsuReceiverChosenData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        ReceiverChosenRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ReceiverChosen";
            data: components["schemas"]["NinjitsuReceiverChosenData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "format": "makimono-record/1",
         *           "gameId": "0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90",
         *           "seed": "0000000000000000000000000000000000000000000000000000000000000000",
         *           "events": [
         *             {
         *               "seq": 1,
         *               "at": "2027-01-01T12:00:00.000Z",
         *               "type": "GameCreated",
         *               "data": {
         *                 "ruleset": "ninjan",
         *                 "rulesVersion": 1,
         *                 "matchVersion": 1,
         *                 "seats": 2,
         *                 "visibility": "unlisted",
         *                 "options": {},
         *                 "decks": [],
         *                 "deal": null,
         *                 "clock": null,
         *                 "reserved": [],
         *                 "rematchOf": null,
         *                 "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
         *                 "arranged": false
         *               },
         *               "cause": {
         *                 "by": "player",
         *                 "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *                 "command": {
         *                   "type": "create",
         *                   "terms": {
         *                     "ruleset": "ninjan",
         *                     "rulesVersion": 1,
         *                     "matchVersion": 1,
         *                     "seats": 2,
         *                     "visibility": "unlisted",
         *                     "options": {},
         *                     "decks": [],
         *                     "deal": null,
         *                     "clock": null,
         *                     "reserved": [],
         *                     "rematchOf": null
         *                   },
         *                   "entropy": ""
         *                 }
         *               },
         *               "hash": "e0fa19c3521ef4998fe3f4699f5509e4557225af0b5d73318d08f14d4dfb4d4a"
         *             },
         *             {
         *               "seq": 2,
         *               "at": "2027-01-01T12:00:00.000Z",
         *               "type": "SeatTaken",
         *               "data": {
         *                 "seat": 0,
         *                 "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *                 "bot": null,
         *                 "entropy": ""
         *               },
         *               "hash": "29004c0280fe500f2144a5b44db3ae6dbe2b99a1372ad6e7fd651c95cd63ee31"
         *             },
         *             {
         *               "seq": 3,
         *               "at": "2027-01-01T12:00:00.000Z",
         *               "type": "GameCancelled",
         *               "data": {
         *                 "reason": "host"
         *               },
         *               "cause": {
         *                 "by": "player",
         *                 "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *                 "command": {
         *                   "type": "cancel"
         *                 }
         *               },
         *               "hash": "05018a1d737cb1cd34e6cfee7f123564e02813d42b1ff159e4e3084ceb5fe835"
         *             }
         *           ],
         *           "receipt": {
         *             "gameId": "0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90",
         *             "version": 3,
         *             "head": "05018a1d737cb1cd34e6cfee7f123564e02813d42b1ff159e4e3084ceb5fe835",
         *             "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
         *             "publicKey": "3b6a27bcceb6a42d62a3a8d02a6f0d73653215771de243a63ac048a18b59da29",
         *             "signature": "8815adfb81ffda593b8c647b823f9cecd289d7dadab11fee87765c265c7fba6ab4075666d189b7a0f95cb21002daab05bd72bac43b31f5edd7fa214d5a9f860a"
         *           },
         *           "players": [
         *             {
         *               "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *               "name": "Aiko"
         *             }
         *           ]
         *         }
         *       ],
         *       "next": null
         *     }
         */
        RecordPage: {
            items: components["schemas"]["GameRecord"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        /** @description An event in full, as the hash chain covers it. This union may grow: pass over a member that you do not know. */
        RecordedEvent: components["schemas"]["KnownRecordedEvent"];
        /** @description A move as the chain holds it. This union may grow: pass over a member that you do not know. */
        RecordedMove: components["schemas"]["KnownRecordedMove"];
        RecordedPlayer: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        /** @enum {string} */
        RecordsFormat: "json" | "ndjson";
        /**
         * @example {
         *       "recoveryCode": "a-secret-code"
         *     }
         */
        RecoveryCode: {
            /** @description Signs the player in, as often as needed, until it is replaced. It is shown this once. */
            recoveryCode: string;
        };
        /** @description A rematch keeps a seat for the caller. */
        RematchNews: {
            /** Format: uuid */
            gameId: string;
            ruleset: string;
            /** Format: uuid */
            rematchOf: string;
        };
        /**
         * @example {
         *       "name": "Aiko"
         *     }
         */
        RenamePlayer: {
            /**
             * @description What others see. It need not be unique.
             * @example Aiko
             */
            name?: string;
            /** @description The language of their notices and mail. */
            language?: components["schemas"]["Language"];
        };
        /**
         * @description An ended game, event by event. Showing it takes no rules.
         * @example {
         *       "id": "0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90",
         *       "ruleset": "ninjan",
         *       "rulesVersion": 1,
         *       "matchVersion": 1,
         *       "status": "cancelled",
         *       "version": 3,
         *       "as": "all",
         *       "you": null,
         *       "arranged": false,
         *       "options": {},
         *       "seats": [
         *         {
         *           "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "bot": null,
         *           "left": false
         *         },
         *         {
         *           "playerId": null,
         *           "name": null,
         *           "bot": null,
         *           "left": false
         *         }
         *       ],
         *       "cards": [
         *         {
         *           "ruleset": "ninjan",
         *           "id": "rock:-6",
         *           "name": "rock -6",
         *           "copies": 1,
         *           "text": "Captures a pile with scissors on top. Scores -6 when it is captured.",
         *           "suit": "rock",
         *           "value": -6
         *         }
         *       ],
         *       "result": null,
         *       "cancellation": "host",
         *       "frames": [
         *         {
         *           "seq": 1,
         *           "event": {
         *             "seq": 1,
         *             "at": "2027-01-01T12:00:00.000Z",
         *             "type": "GameCreated",
         *             "data": {
         *               "ruleset": "ninjan",
         *               "rulesVersion": 1,
         *               "matchVersion": 1,
         *               "seats": 2,
         *               "visibility": "unlisted",
         *               "options": {},
         *               "decks": [],
         *               "deal": null,
         *               "clock": null,
         *               "reserved": [],
         *               "rematchOf": null,
         *               "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
         *               "arranged": false
         *             },
         *             "cause": {
         *               "by": "player",
         *               "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *               "command": {
         *                 "type": "create",
         *                 "terms": {
         *                   "ruleset": "ninjan",
         *                   "rulesVersion": 1,
         *                   "matchVersion": 1,
         *                   "seats": 2,
         *                   "visibility": "unlisted",
         *                   "options": {},
         *                   "decks": [],
         *                   "deal": null,
         *                   "clock": null,
         *                   "reserved": [],
         *                   "rematchOf": null
         *                 },
         *                 "entropy": ""
         *               }
         *             },
         *             "hash": "e0fa19c3521ef4998fe3f4699f5509e4557225af0b5d73318d08f14d4dfb4d4a",
         *             "text": "A game of Ninjan for 2 is created."
         *           },
         *           "text": "A game of Ninjan for 2 is created.",
         *           "waitingFor": [],
         *           "prompts": [],
         *           "left": [],
         *           "table": null
         *         },
         *         {
         *           "seq": 2,
         *           "event": {
         *             "seq": 2,
         *             "at": "2027-01-01T12:00:00.000Z",
         *             "type": "SeatTaken",
         *             "data": {
         *               "seat": 0,
         *               "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *               "bot": null,
         *               "entropy": ""
         *             },
         *             "hash": "29004c0280fe500f2144a5b44db3ae6dbe2b99a1372ad6e7fd651c95cd63ee31",
         *             "text": "Aiko takes seat 0."
         *           },
         *           "text": "Aiko takes seat 0.",
         *           "waitingFor": [],
         *           "prompts": [],
         *           "left": [],
         *           "table": null
         *         },
         *         {
         *           "seq": 3,
         *           "event": {
         *             "seq": 3,
         *             "at": "2027-01-01T12:00:00.000Z",
         *             "type": "GameCancelled",
         *             "data": {
         *               "reason": "host"
         *             },
         *             "cause": {
         *               "by": "player",
         *               "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *               "command": {
         *                 "type": "cancel"
         *               }
         *             },
         *             "hash": "05018a1d737cb1cd34e6cfee7f123564e02813d42b1ff159e4e3084ceb5fe835",
         *             "text": "The host cancels the game."
         *           },
         *           "text": "The host cancels the game.",
         *           "waitingFor": [],
         *           "prompts": [],
         *           "left": [],
         *           "table": null
         *         }
         *       ],
         *       "next": null
         *     }
         */
        Replay: {
            /** Format: uuid */
            id: string;
            ruleset: string;
            /** @description The version of the ruleset that the game is played by. */
            rulesVersion: number;
            /** @description The version of the rules on seats, leaving and clocks. */
            matchVersion: number;
            status: components["schemas"]["GameStatus"];
            /** @description The `seq` of the last event: the number of frames in all pages. */
            version: number;
            /** @description Whose eyes: a seat’s number, `all` or `spectator`. */
            as: string;
            /** @description The seat in `as`, if it is one. */
            you: number | null;
            arranged: boolean;
            options: components["schemas"]["GameOptions"];
            /** @description As they were at the end. */
            seats: components["schemas"]["Occupant"][];
            cards: components["schemas"]["Card"][];
            result: components["schemas"]["Result"] | null;
            cancellation: components["schemas"]["Cancellation"] | null;
            /** @description One for each event, and at most 2000 in a page. */
            frames: components["schemas"]["Frame"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: number | null;
        };
        /** @description A seat that is kept for a player. */
        Reservation: {
            /** Format: uuid */
            playerId: string;
            name: string;
            /** @description `missed`: the seat is no longer to be had. */
            status: components["schemas"]["ReservationStatus"];
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "status": "waiting"
         *         }
         *       ]
         *     }
         */
        ReservationList: {
            items: components["schemas"]["Reservation"][];
        };
        /** @enum {string} */
        ReservationStatus: "waiting" | "seated" | "declined" | "missed";
        ResignCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resign";
            /** @description A seat number, from 0. */
            seat: number;
        };
        Result: {
            winners: number[];
            /** @description By seat. */
            scores: number[];
            /** @description By seat, from 1. Equal seats share a rank; those who left come last. */
            ranks: number[];
            reason: components["schemas"]["ResultReason"];
        };
        /** @enum {string} */
        ResultReason: "score" | "tiebreak" | "target" | "limit" | "last-seat";
        /** @description Finished games of one kind and size. */
        Results: {
            ruleset: string;
            seats: number;
            withBots: boolean;
            games: number;
            wins: number;
            /** @description The sum over those games of the share of the other seats that they outranked. */
            points: number;
        };
        /**
         * @description An ended game, as the strong bot judges it. The figures are estimates.
         * @example {
         *       "status": "pending",
         *       "decisions": [
         *         {
         *           "seq": 1,
         *           "seat": 0,
         *           "move": {
         *             "type": "pick",
         *             "card": "rock:-6"
         *           },
         *           "label": "text",
         *           "chance": 0,
         *           "preferred": {
         *             "move": {
         *               "type": "pick",
         *               "card": "rock:-6"
         *             },
         *             "label": "text",
         *             "chance": 0
         *           },
         *           "cost": 0
         *         }
         *       ],
         *       "costliest": [
         *         1
         *       ]
         *     }
         */
        Review: {
            /** @description While it is `pending`, the lists are empty. */
            status: components["schemas"]["ReviewStatus"];
            /** @description Every move that a seat was asked for, oldest first: at most the last 1,000. */
            decisions: components["schemas"]["ReviewedDecision"][];
            /** @description The `seq` of the moves that cost most, dearest first: up to three a seat, of 0.05 or more. */
            costliest: number[];
        };
        /** @enum {string} */
        ReviewStatus: "pending" | "ready";
        ReviewedDecision: {
            /** @description The move’s first event. The seat saw the game as it was one event before. */
            seq: number;
            /** @description A seat number, from 0. */
            seat: number;
            move: components["schemas"]["RecordedMove"];
            /** @description The words that were on its button. */
            label: string;
            message?: components["schemas"]["Message"];
            /** @description The seat’s winning chances after it, from what the seat knew. */
            chance: number;
            preferred: components["schemas"]["PreferredMove"];
            /** @description The winning chances that the move gave away. */
            cost: number;
        };
        Ruleset: {
            id: string;
            name: string;
            designers: string;
            summary: string;
            message?: components["schemas"]["Message"];
            /** @description The rules version that a game gets unless its terms need a later one. */
            version: number;
            /** @description The lowest match version that it can be played on. */
            minMatchVersion: number;
            seats: components["schemas"]["SeatRange"];
            /** @description A JSON Schema of the options that a game takes. */
            options: components["schemas"]["RulesetJsonSchema"];
            defaults: components["schemas"]["GameOptions"];
            /** @description The ids of the decks that ship. */
            decks: string[];
            /** @description A JSON Schema of its standing order, if it has one. */
            standingOrder: components["schemas"]["RulesetJsonSchema"] | null;
            /** @description Every version, oldest first. */
            versions: components["schemas"]["RulesetVersion"][];
        };
        /** @enum {string} */
        RulesetId: "ninjan" | "ninjitsu";
        RulesetJsonSchema: {
            [key: string]: unknown;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "id": "text",
         *           "name": "Aiko",
         *           "designers": "text",
         *           "summary": "text",
         *           "version": 1,
         *           "minMatchVersion": 1,
         *           "seats": {
         *             "min": 1,
         *             "max": 1
         *           },
         *           "options": {},
         *           "defaults": {},
         *           "decks": [
         *             "text"
         *           ],
         *           "standingOrder": null,
         *           "versions": [
         *             {
         *               "version": 1,
         *               "minMatchVersion": 1,
         *               "seats": {
         *                 "min": 1,
         *                 "max": 1
         *               },
         *               "options": {},
         *               "defaults": {},
         *               "decks": [
         *                 "text"
         *               ],
         *               "standingOrder": null
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        RulesetList: {
            items: components["schemas"]["Ruleset"][];
        };
        RulesetVersion: {
            version: number;
            /** @description The lowest match version that it can be played on. */
            minMatchVersion: number;
            seats: components["schemas"]["SeatRange"];
            /** @description A JSON Schema of the options that a game takes. */
            options: components["schemas"]["RulesetJsonSchema"];
            defaults: components["schemas"]["GameOptions"];
            /** @description The ids of the decks that ship. */
            decks: string[];
            /** @description A JSON Schema of its standing order, if it has one. */
            standingOrder: components["schemas"]["RulesetJsonSchema"] | null;
        };
        Ruling: {
            points: number[];
            reason: string;
            /** Format: date-time */
            at: string;
        };
        Seat: {
            /** @description Null for a bot or a free seat. */
            playerId: string | null;
            /** @description Null for a free seat. */
            name: string | null;
            bot: components["schemas"]["BotLevel"] | null;
            /** @description It has resigned or forfeited. */
            left: boolean;
            /** @description In a timed game, when a waiting seat’s time runs out. */
            deadline: string | null;
            /** @description In a timed game, its time in hand at `updatedAt`. */
            bankSeconds: number | null;
            /** @description In an untimed game, from when a waiting seat can be nudged. */
            nudgeAt: string | null;
            /** @description Until when its clock stands still. It may have passed. */
            holidayUntil: string | null;
            /** @description Since its last move, if there were any. The third forfeits. */
            timeoutsInARow?: number;
            /** @description From match version 2, a banned or erased player is `removed`, and so is one who is out of the game’s tournament. */
            leftBecause?: components["schemas"]["Departure"];
        };
        SeatAbsentCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat-absent";
            /** @description A seat number, from 0. */
            seat: number;
        };
        SeatChosenEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatChosen";
            data: components["schemas"]["NinjitsuSeatChosenData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SeatChosenRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatChosen";
            data: components["schemas"]["NinjitsuSeatChosenData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        SeatFreedData: {
            /** @description A seat number, from 0. */
            seat: number;
            playerId: string | null;
            /** @description True if the player did not give it up. */
            removed: boolean;
        };
        SeatFreedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatFreed";
            data: components["schemas"]["SeatFreedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SeatFreedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatFreed";
            data: components["schemas"]["SeatFreedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        SeatLeftData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description From match version 2, a banned or erased player is `removed`, and so is one who is out of the game’s tournament. */
            reason: components["schemas"]["Departure"];
            /** @description From match version 2: all the seats that leave at this moment, if there are several. */
            together?: number[];
        };
        SeatLeftEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatLeft";
            data: components["schemas"]["SeatLeftData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SeatLeftRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatLeft";
            data: components["schemas"]["SeatLeftData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        SeatNudgedData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description A seat number, from 0. */
            bySeat: number;
            penalty: components["schemas"]["Penalty"];
        };
        SeatNudgedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatNudged";
            data: components["schemas"]["SeatNudgedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SeatNudgedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatNudged";
            data: components["schemas"]["SeatNudgedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        SeatRange: {
            min: number;
            max: number;
        };
        SeatTakenData: {
            /** @description A seat number, from 0. */
            seat: number;
            playerId: string | null;
            bot: components["schemas"]["BotLevel"] | null;
            /** @description What this seat added to the chance of the game. */
            entropy: string;
            /** @description In a tournament: the player did not come, and the server seats them. */
            absent?: boolean;
        };
        SeatTakenEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatTaken";
            data: components["schemas"]["SeatTakenData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SeatTakenRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatTaken";
            data: components["schemas"]["SeatTakenData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        SeatWithdrewEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatWithdrew";
            data: components["schemas"]["NinjitsuSeatWithdrewData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SeatWithdrewRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatWithdrew";
            data: components["schemas"]["NinjitsuSeatWithdrewData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        SecretPlayedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SecretPlayed";
            data: components["schemas"]["NinjitsuSecretPlayedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SecretPlayedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SecretPlayed";
            data: components["schemas"]["NinjitsuSecretPlayedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        SecretRevealedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SecretRevealed";
            data: components["schemas"]["NinjitsuSecretRevealedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SecretRevealedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SecretRevealed";
            data: components["schemas"]["NinjitsuSecretRevealedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        SecretStolenEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SecretStolen";
            data: components["schemas"]["NinjitsuSecretStolenData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SecretStolenRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SecretStolen";
            data: components["schemas"]["NinjitsuSecretStolenData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        SecretsPeekedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SecretsPeeked";
            data: components["schemas"]["NinjitsuSecretsPeekedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SecretsPeekedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SecretsPeeked";
            data: components["schemas"]["NinjitsuSecretsPeekedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @description On the first event of a command. Only `by`, except with `as=all`. */
        SeenCause: {
            /** @description Who acted. From match version 2, `erasure`, `holiday`, `rematch`, `decline` and `tournament` are the server, acting on one of those. */
            by: components["schemas"]["Actor"];
            /** Format: uuid */
            playerId?: string;
            command?: components["schemas"]["Command"];
        };
        /**
         * @example {
         *       "text": "Good luck!"
         *     }
         */
        SendMessage: {
            /**
             * @description Plain text. It may have several lines.
             * @example Good luck!
             */
            text: string;
        };
        /**
         * @example {
         *       "signUpCodeRequired": false,
         *       "mail": false,
         *       "pushKey": "text"
         *     }
         */
        Server: {
            signUpCodeRequired: boolean;
            /** @description Whether it sends mail: notices, and links that sign in. */
            mail: boolean;
            /** @description The VAPID public key, in base64url: a browser’s `applicationServerKey`. */
            pushKey: string;
        };
        /**
         * @example {
         *       "url": "https://example.org/makimono"
         *     }
         */
        SetAppWebhook: {
            /** @description Which notices it gets. A new channel gets all. */
            notices?: components["schemas"]["GameNoticeType"][];
            /** @description Which further kinds of notice it gets. A `webhook` begins with none, and the other kinds with all. */
            topics?: components["schemas"]["ChannelTopicsItem"][];
            /** @description A turn is told no sooner than this after the player’s own last move in that game. A new `webhook` has 60, the other kinds 300. */
            quietSeconds?: number;
            /**
             * @description Where to post.
             * @example https://example.org/makimono
             */
            url: string;
        };
        /**
         * @example {
         *       "kind": "webhook",
         *       "url": "https://example.org/makimono"
         *     }
         */
        SetGameChannel: {
            /** @description Which notices it gets. A new channel gets all. */
            notices?: components["schemas"]["GameNoticeType"][];
            /** @description Which further kinds of notice it gets. A `webhook` begins with none, and the other kinds with all. */
            topics?: components["schemas"]["ChannelTopicsItem"][];
            /** @description A turn is told no sooner than this after the player’s own last move in that game. A new `webhook` has 60, the other kinds 300. */
            quietSeconds?: number;
            /** @description The format that the receiver takes. */
            kind: components["schemas"]["GameChannelKind"];
            /**
             * @description Where to post.
             * @example https://example.org/makimono
             */
            url: string;
        };
        /**
         * @example {
         *       "discordId": "123456789012345678",
         *       "slackId": "U0123ABCDEF"
         *     }
         */
        SetMentions: {
            /**
             * @description From “Copy User ID” in Discord.
             * @example 123456789012345678
             */
            discordId?: string | null;
            /**
             * @description From “Copy member ID” in Slack.
             * @example U0123ABCDEF
             */
            slackId?: string | null;
        };
        /**
         * @example {
         *       "text": "Ren kept the paper 10."
         *     }
         */
        SetNotes: {
            /**
             * @description Plain text. An empty one deletes the notes.
             * @example Ren kept the paper 10.
             */
            text: string;
        };
        SetOrderCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "set-order";
            /** @description A seat number, from 0. */
            seat: number;
            order: components["schemas"]["StandingOrder"] | null;
        };
        /**
         * @example {
         *       "code": "7KQ2M-X9D4T"
         *     }
         */
        SignIn: {
            /**
             * @description The code, in any case and spacing, or the whole link that ends in it.
             * @example 7KQ2M-X9D4T
             */
            code: string;
            /** @description A name for the new token, such as the device’s. */
            tokenName?: string;
        };
        /**
         * @example {
         *       "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "language": null,
         *       "createdAt": "2027-01-01T12:00:00.000Z",
         *       "token": "mk_a-secret-token",
         *       "scope": "read"
         *     }
         */
        SignedIn: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Of their notices and mail, which are in English until one is chosen. */
            language: components["schemas"]["Language"] | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Goes in `Authorization: Bearer`. It is shown this once. */
            token: string;
            scope: components["schemas"]["TokenScope"];
        };
        SkipImposedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SkipImposed";
            data: components["schemas"]["NinjitsuSkipImposedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SkipImposedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SkipImposed";
            data: components["schemas"]["NinjitsuSkipImposedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        SlotPickedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SlotPicked";
            data: components["schemas"]["NinjitsuSlotPickedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SlotPickedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SlotPicked";
            data: components["schemas"]["NinjitsuSlotPickedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        Standing: {
            /** @description By `points`, `buchholz`, `sonnebornBerger` and `wins`. Those who are still equal share it. */
            rank: number;
            /** Format: uuid */
            playerId: string;
            name: string;
            points: number;
            played: number;
            byes: number;
            /** @description The sum over their games of the opponents’ mean points. */
            buchholz: number;
            /** @description The same, counting only the opponents whom they outranked, and equals by half. */
            sonnebornBerger: number;
            /** @description Games in which they got more points than any other seat. */
            wins: number;
            /** @description Why they play no more, if so. Their points stand. */
            out: components["schemas"]["StandingOut"] | null;
        };
        /** @description Decisions that the server is to make for a seat. */
        StandingOrder: components["schemas"]["NinjanStandingOrder"];
        StandingOrderSetData: {
            /** @description A seat number, from 0. */
            seat: number;
            /** @description Shown to its own seat; null withdraws it. */
            order?: components["schemas"]["StandingOrder"] | null;
        };
        StandingOrderSetEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "StandingOrderSet";
            data: components["schemas"]["StandingOrderSetData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        StandingOrderSetRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "StandingOrderSet";
            data: components["schemas"]["StandingOrderSetData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @enum {string} */
        StandingOut: "withdrew" | "removed" | "absent" | "gone";
        /**
         * @example {
         *       "items": [
         *         {
         *           "rank": 1,
         *           "playerId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "points": 1,
         *           "played": 1,
         *           "byes": 1,
         *           "buchholz": 1,
         *           "sonnebornBerger": 1,
         *           "wins": 1,
         *           "out": null
         *         }
         *       ],
         *       "next": null
         *     }
         */
        StandingPage: {
            items: components["schemas"]["Standing"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: number | null;
        };
        /**
         * @description UTF-8 with a byte-order mark, and a header.
         * @example text
         */
        StandingsCsv: string;
        StartCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "start";
        };
        /** @description A game in which the caller has a seat has started. */
        StartNews: {
            /** Format: uuid */
            gameId: string;
            ruleset: string;
            /** @description A seat number, from 0. */
            seat: number;
        };
        /** @description Steal an opponent's secret. */
        StealLegalMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "steal";
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Steal an opponent's secret. */
        StealMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "steal";
            /** @description A card's public number in the collections. */
            slot: number;
            /** @description The decision that this answers. With it, a retry is safe. */
            n?: number;
            /** @description Ignored. */
            label?: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Steal an opponent's secret. */
        StealRecordedMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "steal";
            /** @description A card's public number in the collections. */
            slot: number;
        };
        StepAcceptedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "StepAccepted";
            data: components["schemas"]["NinjitsuStepAcceptedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        StepAcceptedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "StepAccepted";
            data: components["schemas"]["NinjitsuStepAcceptedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        StepDeclinedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "StepDeclined";
            data: components["schemas"]["NinjitsuStepDeclinedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        StepDeclinedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "StepDeclined";
            data: components["schemas"]["NinjitsuStepDeclinedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        StepStartedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "StepStarted";
            data: components["schemas"]["NinjitsuStepStartedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        StepStartedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "StepStarted";
            data: components["schemas"]["NinjitsuStepStartedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @description The database has gone back in time, so events or chat that you have are no longer the game’s. Drop them, and read again from the start. */
        StreamReset: {
            /** Format: uuid */
            gameId: string;
            /** @description Of the game as it is stored now. */
            version: number;
        };
        SuitThrownEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SuitThrown";
            data: components["schemas"]["NinjanSuitThrownData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        SuitThrownRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SuitThrown";
            data: components["schemas"]["NinjanSuitThrownData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @example text */
        Svg: string;
        /** @description The cards as one viewer sees them. This union may grow: pass over a member that you do not know. */
        Table: components["schemas"]["KnownTable"];
        /** @example text */
        TableText: string;
        /**
         * @example {
         *       "days": 7
         *     }
         */
        TakeHoliday: {
            /**
             * @description How many days of 24 hours: from now, or from the end of the holiday under way.
             * @example 7
             */
            days: number;
        };
        /**
         * @example {
         *       "invite": "q3Zt0vXbN8kR2wLm5yHcAg",
         *       "entropy": "any text"
         *     }
         * @example {
         *       "bot": "casual"
         *     }
         */
        TakeSeat: {
            /** @description The game’s invite. */
            invite?: string;
            /**
             * @description Anything that the server cannot guess. It is mixed into the deal, and recorded.
             * @example f3a9c1d07be24586
             */
            entropy?: string;
            /** @description For the host: fill the seat with this bot. */
            bot?: components["schemas"]["BotLevel"];
        };
        TargetReachedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TargetReached";
            data: components["schemas"]["NinjitsuTargetReachedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        TargetReachedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TargetReached";
            data: components["schemas"]["NinjitsuTargetReachedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        Terms: {
            ruleset: string;
            /** @description The version of the ruleset that the game is played by. */
            rulesVersion: number;
            /** @description The version of the rules on seats, leaving and clocks. */
            matchVersion: number;
            seats: number;
            visibility: components["schemas"]["Visibility"];
            options: components["schemas"]["GameOptions"];
            /** @description The decks that the options name, in full. */
            decks: components["schemas"]["NinjitsuDeck"][];
            clock: components["schemas"]["Clock"] | null;
            /** @description Players for whom a seat is kept. */
            reserved: string[];
            rematchOf: string | null;
            /** @description From match version 2. Left out, it is false. */
            rated?: boolean;
            /** @description From match version 2. Left out, it is true. */
            holidays?: boolean;
            pairing?: components["schemas"]["Pairing"];
            deal: string[] | null;
        };
        /** @description Throws a suit, in secret, in the tie-break. */
        ThrowLegalMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "throw";
            suit: components["schemas"]["NinjanSuit"];
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Throws a suit, in secret, in the tie-break. */
        ThrowMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "throw";
            suit: components["schemas"]["NinjanSuit"];
            /** @description The decision that this answers. With it, a retry is safe. */
            n?: number;
            /** @description Ignored. */
            label?: string;
            message?: components["schemas"]["Message"];
        };
        /** @description Throws a suit, in secret, in the tie-break. */
        ThrowRecordedMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "throw";
            suit: components["schemas"]["NinjanSuit"];
        };
        ThrowsRevealedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ThrowsRevealed";
            data: components["schemas"]["NinjanThrowsRevealedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        ThrowsRevealedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ThrowsRevealed";
            data: components["schemas"]["NinjanThrowsRevealedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        TiebreakStartedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TiebreakStarted";
            data: components["schemas"]["NinjanTiebreakStartedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        TiebreakStartedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TiebreakStarted";
            data: components["schemas"]["NinjanTiebreakStartedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        TimeOutCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "time-out";
            /** @description A seat number, from 0. */
            seat: number;
            n: number;
            /** @description The move made for the seat; null if it forfeits. */
            move: components["schemas"]["RecordedMove"] | null;
        };
        TimeRanOutData: {
            /** @description A seat number, from 0. */
            seat: number;
            penalty: components["schemas"]["Penalty"];
            /** @description How many timeouts the seat has had since it last moved. */
            inARow: number;
        };
        TimeRanOutEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TimeRanOut";
            data: components["schemas"]["TimeRanOutData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        TimeRanOutRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TimeRanOut";
            data: components["schemas"]["TimeRanOutData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        Token: {
            /** Format: uuid */
            id: string;
            name: string;
            message?: components["schemas"]["Message"];
            scope: components["schemas"]["TokenScope"];
            /** Format: date-time */
            createdAt: string;
            expiresAt: string | null;
            /** @description True of the token that this request came with. */
            current: boolean;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "scope": "read",
         *           "createdAt": "2027-01-01T12:00:00.000Z",
         *           "expiresAt": null,
         *           "current": false
         *         }
         *       ],
         *       "next": null
         *     }
         */
        TokenPage: {
            items: components["schemas"]["Token"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        /** @enum {string} */
        TokenScope: "read" | "play" | "account";
        /**
         * @example {
         *       "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "name": "Aiko",
         *       "status": "open",
         *       "version": 1,
         *       "organiserId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "organiserName": "text",
         *       "format": "round-robin",
         *       "seats": 1,
         *       "ruleset": "ninjan",
         *       "options": {},
         *       "clock": null,
         *       "visibility": "unlisted",
         *       "rated": false,
         *       "holidays": false,
         *       "createdAt": "2027-01-01T12:00:00.000Z",
         *       "rounds": null,
         *       "round": 1,
         *       "joinHours": 1,
         *       "roundDays": null,
         *       "joinBy": null,
         *       "finishBy": null,
         *       "players": 1,
         *       "entered": false,
         *       "invite": null
         *     }
         */
        Tournament: {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["GameStatus"];
            /** @description The number of its events. */
            version: number;
            /** Format: uuid */
            organiserId: string;
            organiserName: string;
            format: components["schemas"]["TournamentFormat"];
            /** @description At each full table. */
            seats: number;
            ruleset: string;
            options: components["schemas"]["GameOptions"];
            clock: components["schemas"]["Clock"] | null;
            visibility: components["schemas"]["Visibility"];
            rated: boolean;
            /** @description Whether a holiday stops a clock that counts in days. */
            holidays: boolean;
            /** Format: date-time */
            createdAt: string;
            /** @description How many it is to have. Null until the start, if the organiser has not said. */
            rounds: number | null;
            /** @description The last that was paired; 0 before the start. */
            round: number;
            joinHours: number;
            roundDays: number | null;
            /** @description Of the running round: when the server seats whoever has not come. */
            joinBy: string | null;
            /** @description Of the running round: from when the server makes every move. */
            finishBy: string | null;
            /** @description How many are in it now. */
            players: number;
            /** @description Whether the caller is one of them. In a list, also if they withdrew after the start. */
            entered: boolean;
            /** @description While it is open, for the organiser and the players. It is in no list. */
            invite: string | null;
        };
        TournamentEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            type: components["schemas"]["TournamentEventType"];
            playerId: string | null;
            gameId: string | null;
            text: string;
            message?: components["schemas"]["Message"];
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "seq": 1,
         *           "at": "2027-01-01T12:00:00.000Z",
         *           "type": "Created",
         *           "playerId": null,
         *           "gameId": null,
         *           "text": "Good luck!"
         *         }
         *       ],
         *       "next": null
         *     }
         */
        TournamentEventPage: {
            items: components["schemas"]["TournamentEvent"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: number | null;
        };
        /** @enum {string} */
        TournamentEventType: "Created" | "Entered" | "Withdrew" | "Started" | "RoundPaired" | "GamesOpened" | "GameScored" | "RulingMade" | "Finished" | "Cancelled";
        /** @enum {string} */
        TournamentFormat: "round-robin" | "swiss";
        TournamentGame: {
            /** Format: uuid */
            id: string;
            round: number;
            status: components["schemas"]["GameStatus"];
            /** @description Its players, by seat. */
            reserved: string[];
            names: string[];
            ranks: number[] | null;
            /** @description What it counts for, by seat, once it has ended: a ruling’s, if there is one. */
            points: number[] | null;
            ruling: components["schemas"]["Ruling"] | null;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "round": 1,
         *           "status": "open",
         *           "reserved": [
         *             "0194f39e-1b07-7a62-8c14-d05e9f3b6a21"
         *           ],
         *           "names": [
         *             "text"
         *           ],
         *           "ranks": null,
         *           "points": null,
         *           "ruling": null
         *         }
         *       ],
         *       "next": null
         *     }
         */
        TournamentGamePage: {
            items: components["schemas"]["TournamentGame"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: number | null;
        };
        /** @example {} */
        TournamentInvite: {
            /** @description The tournament’s invite. */
            invite?: string;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "id": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "name": "Aiko",
         *           "status": "open",
         *           "version": 1,
         *           "organiserId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *           "organiserName": "text",
         *           "format": "round-robin",
         *           "seats": 1,
         *           "ruleset": "ninjan",
         *           "options": {},
         *           "clock": null,
         *           "visibility": "unlisted",
         *           "rated": false,
         *           "holidays": false,
         *           "createdAt": "2027-01-01T12:00:00.000Z",
         *           "rounds": null,
         *           "round": 1,
         *           "joinHours": 1,
         *           "roundDays": null,
         *           "joinBy": null,
         *           "finishBy": null,
         *           "players": 1,
         *           "entered": false,
         *           "invite": null
         *         }
         *       ],
         *       "next": null
         *     }
         */
        TournamentPage: {
            items: components["schemas"]["Tournament"][];
            /** @description Pass it as `after` for the next page; null on the last. */
            next: string | null;
        };
        TrapAvoidedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TrapAvoided";
            data: components["schemas"]["NinjitsuTrapAvoidedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        TrapAvoidedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TrapAvoided";
            data: components["schemas"]["NinjitsuTrapAvoidedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        TrapTriggeredEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TrapTriggered";
            data: components["schemas"]["NinjitsuTrapTriggeredData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        TrapTriggeredRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TrapTriggered";
            data: components["schemas"]["NinjitsuTrapTriggeredData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        TreasureHiddenEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TreasureHidden";
            data: components["schemas"]["NinjitsuTreasureHiddenData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        TreasureHiddenRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TreasureHidden";
            data: components["schemas"]["NinjitsuTreasureHiddenData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        TreasurePlayedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TreasurePlayed";
            data: components["schemas"]["NinjitsuTreasurePlayedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        TreasurePlayedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TreasurePlayed";
            data: components["schemas"]["NinjitsuTreasurePlayedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /** @description A decision that a game waits for the caller to make. */
        Turn: {
            /** Format: uuid */
            gameId: string;
            ruleset: string;
            version: number;
            /** @description A seat number, from 0. */
            seat: number;
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            deadline: string | null;
        };
        TurnSkippedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TurnSkipped";
            data: components["schemas"]["NinjitsuTurnSkippedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        TurnSkippedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TurnSkipped";
            data: components["schemas"]["NinjitsuTurnSkippedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        TurnStartedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TurnStarted";
            data: components["schemas"]["NinjitsuTurnStartedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        TurnStartedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TurnStarted";
            data: components["schemas"]["NinjitsuTurnStartedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /**
         * @description The data of a message of type `turn`, `waiting`, `start`, `end`, `chat`, `rematch` or `challenge`.
         * @example {
         *       "gameId": "0194f39e-1b07-7a62-8c14-d05e9f3b6a21",
         *       "ruleset": "ninjan",
         *       "version": 1,
         *       "seat": 0,
         *       "n": 0,
         *       "deadline": null
         *     }
         */
        TurnStreamData: components["schemas"]["Turn"] | components["schemas"]["WaitingGames"] | components["schemas"]["StartNews"] | components["schemas"]["EndNews"] | components["schemas"]["ChatNews"] | components["schemas"]["RematchNews"] | components["schemas"]["ChallengeNews"];
        /** @description A `Card` whose `ruleset` a later release has added. */
        UnknownCard: {
            ruleset: string;
            name: string;
            copies: number;
            text: string;
            message?: components["schemas"]["Message"];
            /** @description The URL of its face as SVG; with `.png` for `.svg`, as PNG. In the lists of a game’s or a deck’s cards. */
            image?: string;
        } & {
            [key: string]: unknown;
        };
        /** @description A `Command` whose `type` a later release has added. */
        UnknownCommand: {
            type: string;
        } & {
            [key: string]: unknown;
        };
        /** @description A `GameEvent` whose `type` a later release has added. */
        UnknownGameEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            type: string;
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        } & {
            [key: string]: unknown;
        };
        /** @description A `LegalMove` whose `type` a later release has added. */
        UnknownLegalMove: {
            type: string;
            /** @description Numbers the decisions put to this seat, from 1. */
            n: number;
            /** @description Names a button. */
            label: string;
            message?: components["schemas"]["Message"];
        } & {
            [key: string]: unknown;
        };
        /** @description A `NinjitsuStep` whose `do` a later release has added. */
        UnknownNinjitsuStep: {
            do: string;
            /** @description You can decline the step. Default: false. */
            may?: boolean;
        } & {
            [key: string]: unknown;
        };
        /** @description A `RecordedEvent` whose `type` a later release has added. */
        UnknownRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            type: string;
            hash: string;
            cause?: components["schemas"]["Cause"];
        } & {
            [key: string]: unknown;
        };
        /** @description A `RecordedMove` whose `type` a later release has added. */
        UnknownRecordedMove: {
            type: string;
        } & {
            [key: string]: unknown;
        };
        /** @description A `Table` whose `ruleset` a later release has added. */
        UnknownTable: {
            ruleset: string;
        } & {
            [key: string]: unknown;
        };
        VictoryClaimedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "VictoryClaimed";
            data: components["schemas"]["NinjitsuVictoryClaimedData"];
            hash: string;
            cause?: components["schemas"]["SeenCause"];
            /** @description It, in a sentence. */
            text: string;
            message?: components["schemas"]["Message"];
            /** @description Where cards went, if that was asked for. */
            movements?: components["schemas"]["CardMovement"][];
        };
        VictoryClaimedRecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "VictoryClaimed";
            data: components["schemas"]["NinjitsuVictoryClaimedData"];
            hash: string;
            cause?: components["schemas"]["Cause"];
        };
        /**
         * @description `unlisted`: anyone with the id watches, and joining needs the invite. `public`: listed, and anyone joins. `private`: joining needs the invite, and only its players see it.
         * @enum {string}
         */
        Visibility: "unlisted" | "public" | "private";
        /** @description All the games that wait for the caller now. */
        WaitingGames: {
            gameIds: string[];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getServer: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The operator’s choices. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Server"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreatePlayer"];
            };
        };
        responses: {
            /** @description The new player. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewPlayer"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `sign-up-code-required`: Signing up here needs the operator’s code. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    eraseMe: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    renameMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RenamePlayer"];
            };
        };
        responses: {
            /** @description The caller. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRulesets: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rulesets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesetList"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGames: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The newest first, which is the default; the last changed first; the nearest deadline first, and then those with none; or by `playedAt`, the latest first. */
                order?: components["schemas"]["GameOrder"];
                /** @description Only games in which this player has a seat. */
                player?: string;
                /** @description Only games of so many seats. */
                seats?: number;
                /** @description Only games with this status. */
                status?: components["schemas"]["GameStatus"];
                /** @description Only games of this ruleset. */
                ruleset?: components["schemas"]["RulesetId"];
                /** @description Only rated games, or only the others. */
                rated?: boolean;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GamePage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same request with this key gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateGame"];
            };
        };
        responses: {
            /** @description The caller’s view of the game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. `invalid-terms`: No game can be played on these terms. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-games`: You are in as many games as a player may be. `idempotency-key-in-use`: A request with this key is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`: This key was used for another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyGames: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The newest first, which is the default; the last changed first; the nearest deadline first, and then those with none; or by `playedAt`, the latest first. */
                order?: components["schemas"]["GameOrder"];
                /** @description Only games in which this player has a seat. */
                player?: string;
                /** @description Only games of so many seats. */
                seats?: number;
                /** @description Only games with this status. */
                status?: components["schemas"]["GameStatus"];
                /** @description Only games of this ruleset. */
                ruleset?: components["schemas"]["RulesetId"];
                /** @description Only rated games, or only the others. */
                rated?: boolean;
                /** @description Only the games that wait for me, or that do not. */
                waiting?: boolean;
                /** @description Only the games that I have resigned or forfeited, or only the others. */
                left?: boolean;
                /** @description Hold the answer for up to so many seconds, until a game waits for me. It needs `waiting=true`. */
                wait?: number;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GamePage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. `too-many-streams`: Too many streams are open. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeSeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same request with this key gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TakeSeat"];
            };
        };
        responses: {
            /** @description The caller’s view of the game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `invite-required`: Joining needs the invite. `not-host`: Only the host may do that. `not-allowed`: That is not yours to do. `removed-by-host`: The host removed you. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-full`: The game is full. `game-over`: The game is over. `too-many-changes`: The game has had too many changes of this kind. `too-many-games`: You are in as many games as a player may be. `idempotency-key-in-use`: A request with this key is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`: This key was used for another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    freeSeat: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
                /** @description The seat’s number. */
                seat: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller’s view of the game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. `not-host`: Only the host may do that. `not-allowed`: That is not yours to do. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `seat-not-found`: No such seat. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. `game-started`: The game has started. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startGame: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller’s view of the game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. `invalid-terms`: No game can be played on these terms. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. `not-host`: Only the host may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. `game-started`: The game has started. `too-few-players`: Too few seats are filled. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelGame: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller’s view of the game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. `not-host`: Only the host may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. `game-started`: The game has started. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listReservations: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The kept seats. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReservationList"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    declineSeat: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is declined. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. `not-allowed`: That is not yours to do. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. `game-started`: The game has started. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description Once the game has ended: a seat’s number for its eyes, `all` for every card, or `spectator`. */
                as?: string;
                /** @description The game as it was after this event. */
                at?: number;
                /** @description With `wait`: the `version` that you have. */
                newerThan?: number;
                /** @description Hold the answer for up to so many seconds, until the game’s version is higher than `newerThan`. */
                wait?: number;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller’s view of the game. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `game-not-over`: That stays secret until the game has ended. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `event-not-found`: No such event. `seat-not-found`: No such seat. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. `too-many-streams`: Too many streams are open. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description Once the game has ended: a seat’s number for its eyes, `all` for every card, or `spectator`. */
                as?: string;
                /** @description Only events after this `seq`. */
                after?: number;
                /** @description The most events in a page; 1000 if left out. */
                limit?: number;
                /** @description Adds `movements` to each event: where cards went. */
                movements?: boolean;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of events, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `game-not-over`: That stays secret until the game has ended. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `seat-not-found`: No such seat. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCards: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cards. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardList"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    makeMove: {
        parameters: {
            query?: never;
            header?: {
                /** @description With `return=minimal`, the answer is 204 and has no view. */
                Prefer?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Move"];
            };
        };
        responses: {
            /** @description The caller’s view of the game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description Only with `Prefer: return=minimal`: the move is committed. */
            204: {
                headers: {
                    /** @description The game’s `version` after the move. */
                    "Game-Version"?: number;
                    /** @description `return=minimal`. */
                    "Preference-Applied"?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. `game-not-started`: The game has not started. `seat-has-left`: The seat has left the game. `not-your-turn`: The game is not waiting for this seat. `wrong-decision`: That decision is not the open one. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`: The rules forbid this move. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resign: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller’s view of the game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. `seat-has-left`: The seat has left the game. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setStandingOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StandingOrder"];
            };
        };
        responses: {
            /** @description The caller’s view of the game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. `game-not-started`: The game has not started. `seat-has-left`: The seat has left the game. `too-many-changes`: The game has had too many changes of this kind. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `no-standing-orders`: This game has no such standing order. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdrawStandingOrder: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller’s view of the game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. `game-not-started`: The game has not started. `seat-has-left`: The seat has left the game. `too-many-changes`: The game has had too many changes of this kind. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    readFeed: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `cursor` or the id of the last game that you have. Left out, the list begins with its first. */
                after?: string;
                /** @description Hold the answer for up to so many seconds, until a game follows `after`. */
                wait?: number;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeedPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unknown-cursor`: The list has no entry with this cursor. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. `too-many-streams`: Too many streams are open. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDecks: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of decks. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeckPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    uploadDeck: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same request with this key gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NinjitsuDeck"];
                "application/yaml": components["schemas"]["NinjitsuDeck"];
            };
        };
        responses: {
            /** @description The deck as it was understood. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Deck"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. `invalid-deck`: The deck has faults. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-decks`: You have as many decks as a player can keep. `idempotency-key-in-use`: A request with this key is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`: This key was used for another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDeckSchema: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The schema. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JsonSchema"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDeck: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The deck’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The deck, with the text of each card. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Deck"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `deck-not-found`: No such deck. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteDeck: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The deck’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-allowed`: That is not yours to do. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `deck-not-found`: No such deck. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDeckFile: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The deck’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The deck file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NinjitsuDeck"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `deck-not-found`: No such deck. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRematch: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller’s view of the game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `rematch-not-found`: Nobody has asked for a rematch. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    askForRematch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same request with this key gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AskForRematch"];
            };
        };
        responses: {
            /** @description The caller’s view of the game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. `invalid-terms`: No game can be played on these terms. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. `removed-by-host`: The host removed you. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. `game-in-progress`: The game has not ended. `game-not-started`: The game has not started. `game-full`: The game is full. `too-many-changes`: The game has had too many changes of this kind. `too-many-games`: You are in as many games as a player may be. `idempotency-key-in-use`: A request with this key is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`: This key was used for another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findQuickGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same request with this key gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FindQuickGame"];
            };
        };
        responses: {
            /** @description The caller’s view of the game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. `invalid-terms`: No game can be played on these terms. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-games`: You are in as many games as a player may be. `idempotency-key-in-use`: A request with this key is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`: This key was used for another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The blocked players. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlockPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    blockPlayer: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The player’s id. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are blocked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-allowed`: That is not yours to do. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player-not-found`: No such player. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-blocks`: Too many blocked players. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unblockPlayer: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The player’s id. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are not blocked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player-not-found`: No such player. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayer: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The player’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player-not-found`: No such player. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRatingSteps: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The player’s id. */
                id: string;
                /** @description Which game. */
                ruleset: components["schemas"]["RulesetId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of steps. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RatingStepPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player-not-found`: No such player. `ruleset-not-found`: No such kind of game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description Which game. */
                ruleset: components["schemas"]["RulesetId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of places. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Leaderboard"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `ruleset-not-found`: No such kind of game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listOpponents: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of opponents. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpponentPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournaments: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only tournaments with this status. */
                status?: components["schemas"]["GameStatus"];
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of tournaments, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same request with this key gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateTournament"];
            };
        };
        responses: {
            /** @description The tournament. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. `invalid-terms`: No game can be played on these terms. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-tournaments`: Too many tournaments. `idempotency-key-in-use`: A request with this key is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`: This key was used for another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyTournaments: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only tournaments with this status. */
                status?: components["schemas"]["GameStatus"];
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of tournaments, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTournament: {
        parameters: {
            query?: {
                /** @description The tournament’s invite. */
                invite?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    enterTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TournamentInvite"];
            };
        };
        responses: {
            /** @description The tournament. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `invite-required`: Joining needs the invite. `removed-by-host`: The host removed you. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-full`: The tournament is full. `tournament-started`: The tournament has started. `tournament-over`: The tournament is over. `too-many-changes`: The game has had too many changes of this kind. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdrawFromTournament: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
                /** @description The player’s id. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player is out. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-organiser`: Only the organiser may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. `player-not-found`: No such player. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-over`: The tournament is over. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startTournament: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-organiser`: Only the organiser may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-over`: The tournament is over. `too-few-players`: Too few seats are filled. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelTournament: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-organiser`: Only the organiser may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-over`: The tournament is over. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    makeRuling: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MakeRuling"];
            };
        };
        responses: {
            /** @description The tournament. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-organiser`: Only the organiser may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-in-progress`: The game has not ended. `too-many-changes`: The game has had too many changes of this kind. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournamentGames: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description The tournament’s invite. */
                invite?: string;
                /** @description Only the games of this round. */
                round?: number;
                /** @description Only this player’s games. */
                player?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentGamePage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStandings: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description The tournament’s invite. */
                invite?: string;
                /** @description `csv` gives all of them as one file. It wins over `Accept`. */
                format?: components["schemas"]["ListStandingsFormat"];
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of standings, or all as CSV. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StandingPage"];
                    "text/csv": components["schemas"]["StandingsCsv"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournamentEvents: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description The tournament’s invite. */
                invite?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentEventPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamGame: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description Send the events after this `seq` first. `Last-Event-ID` wins over it. */
                after?: number;
                /** @description The `hash` of the event `after`. If the game no longer has that event, the stream begins with a `reset`. */
                head?: string;
                /** @description For a seated player: send the chat messages after this `n`, and stay open after the end. */
                chatAfter?: number;
                /** @description Adds `movements` to each event: where cards went. */
                movements?: boolean;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The id of the last message that you have. */
                "Last-Event-ID"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["GameStreamData"];
                };
            };
            /** @description The game has ended, and you have all its events. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. `too-many-streams`: Too many streams are open. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamTurns: {
        parameters: {
            query?: {
                /** @description The id of the last `turn` message that you have. `Last-Event-ID` wins over it. */
                after?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The id of the last message that you have. */
                "Last-Event-ID"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["TurnStreamData"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. `too-many-streams`: Too many streams are open. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMessages: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description Only messages after this `n`. */
                after?: number;
                /** @description Hold the answer for up to so many seconds, until a message follows `after`. */
                wait?: number;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of messages, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. `too-many-streams`: Too many streams are open. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendMessage: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same request with this key gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SendMessage"];
            };
        };
        responses: {
            /** @description The message. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMessage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-messages`: The game’s chat is full. `idempotency-key-in-use`: A request with this key is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`: This key was used for another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getNotes: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller’s notes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameNotes"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setNotes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetNotes"];
            };
        };
        responses: {
            /** @description The caller’s notes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameNotes"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHoliday: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The holiday and the allowance. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Holiday"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeHoliday: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same request with this key gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TakeHoliday"];
            };
        };
        responses: {
            /** @description The holiday and the allowance. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Holiday"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `holiday-used-up`: Too little of this year’s holiday is left. `idempotency-key-in-use`: A request with this key is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`: This key was used for another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endHoliday: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The allowance. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Holiday"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `holiday-not-found`: You are not on holiday. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    nudge: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same request with this key gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Nudge"];
            };
        };
        responses: {
            /** @description The caller’s view of the game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. `not-allowed`: That is not yours to do. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `seat-not-found`: No such seat. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. `game-not-started`: The game has not started. `game-is-timed`: The game has a clock. `seat-has-left`: The seat has left the game. `not-your-turn`: The game is not waiting for this seat. `too-early`: The seat still has time. `idempotency-key-in-use`: A request with this key is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`: This key was used for another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReview: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The review. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description It is being computed. Ask again after `Retry-After`. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `game-not-over`: That stays secret until the game has ended. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `review-failed`: The review could not be computed. `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReplay: {
        parameters: {
            query?: {
                /** @description Once the game has ended: a seat’s number for its eyes, `all` for every card, or `spectator`. */
                as?: string;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description Adds `movements` to each event: where cards went. */
                movements?: boolean;
                /** @description The game’s invite. */
                invite?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game, in pages of up to 2000 frames. A page of large frames ends early, so go by `next`. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replay"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `game-not-over`: That stays secret until the game has ended. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `seat-not-found`: No such seat. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replayRecord: {
        parameters: {
            query?: {
                /** @description Once the game has ended: a seat’s number for its eyes, `all` for every card, or `spectator`. */
                as?: string;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description Adds `movements` to each event: where cards went. */
                movements?: boolean;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GameRecord"];
            };
        };
        responses: {
            /** @description The game, in pages of up to 2000 frames. A page of large frames ends early, so go by `next`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replay"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. `unreadable-record`: The body is no record that can be read. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `seat-not-found`: No such seat. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid-record`: The record does not verify. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRecord: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameRecord"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `game-not-over`: That stays secret until the game has ended. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReceipt: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A receipt for the last event. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKeys: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The keys. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicKeyList"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    readFeedRecords: {
        parameters: {
            query?: {
                /** @description The `cursor` or the id of the last game that you have. Left out, the list begins with its first. */
                after?: string;
                /** @description A page of JSON, or a record on each line. It wins over the `Accept` header. */
                format?: components["schemas"]["RecordsFormat"];
                /** @description The most records. Left out, a page has 50, and lines go on to the last. */
                limit?: number;
                /** @description Hold the answer for up to so many seconds, until a game follows `after`. */
                wait?: number;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of records, which ends early if they are large; or a record on each line. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecordPage"];
                    "application/x-ndjson": components["schemas"]["GameRecord"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unknown-cursor`: The list has no entry with this cursor. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. `too-many-streams`: Too many streams are open. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyRecords: {
        parameters: {
            query?: {
                /** @description The `cursor` or the id of the last game that you have. Left out, the list begins with its first. */
                after?: string;
                /** @description A page of JSON, or a record on each line. It wins over the `Accept` header. */
                format?: components["schemas"]["RecordsFormat"];
                /** @description The most records. Left out, a page has 50, and lines go on to the last. */
                limit?: number;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of records, which ends early if they are large; or a record on each line. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecordPage"];
                    "application/x-ndjson": components["schemas"]["GameRecord"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unknown-cursor`: The list has no entry with this cursor. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    auditRecord: {
        parameters: {
            query?: {
                /** @description Public keys that you trust, in hex, with commas between. */
                key?: string;
                /** @description The commitment that you were shown, in hex. */
                commitment?: string;
                /** @description The entropy that you sent. */
                entropy?: string;
                /** @description A receipt that you kept, as JSON. */
                receipt?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GameRecord"];
            };
        };
        responses: {
            /** @description The verdict, valid or not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditReport"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. `unreadable-record`: The body is no record that can be read. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTablePng: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description Once the game has ended: a seat’s number for its eyes, `all` for every card, or `spectator`. */
                as?: string;
                /** @description The game as it was after this event. */
                at?: number;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "image/png": components["schemas"]["Png"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `game-not-over`: That stays secret until the game has ended. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `event-not-found`: No such event. `seat-not-found`: No such seat. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTableSvg: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description Once the game has ended: a seat’s number for its eyes, `all` for every card, or `spectator`. */
                as?: string;
                /** @description The game as it was after this event. */
                at?: number;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": components["schemas"]["Svg"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `game-not-over`: That stays secret until the game has ended. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `event-not-found`: No such event. `seat-not-found`: No such seat. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTableText: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description Once the game has ended: a seat’s number for its eyes, `all` for every card, or `spectator`. */
                as?: string;
                /** @description The game as it was after this event. */
                at?: number;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": components["schemas"]["TableText"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `game-not-over`: That stays secret until the game has ended. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `event-not-found`: No such event. `seat-not-found`: No such seat. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGameCardSvg: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
                /** @description The card’s id. */
                card: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": components["schemas"]["Svg"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `card-not-found`: No such card. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDeckCardSvg: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The deck’s id. */
                id: string;
                /** @description The card’s id. */
                card: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": components["schemas"]["Svg"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `deck-not-found`: No such deck. `card-not-found`: No such card. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGameCardPng: {
        parameters: {
            query?: {
                /** @description The game’s invite. */
                invite?: string;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
                /** @description The card’s id. */
                card: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "image/png": components["schemas"]["Png"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `card-not-found`: No such card. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDeckCardPng: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The deck’s id. */
                id: string;
                /** @description The card’s id. */
                card: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "image/png": components["schemas"]["Png"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `deck-not-found`: No such deck. `card-not-found`: No such card. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignIn"];
            };
        };
        responses: {
            /** @description The player, with a new token of scope `account`, or as a pairing code says. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid-code`: The code is wrong, used or out of date. `banned`: The operator has banned this player. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-tokens`: You have as many tokens as a player may. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPairingCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CreatePairingCode"];
            };
        };
        responses: {
            /** @description The code. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PairingCode"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceRecoveryCode: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new code. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveryCode"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTokens: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tokens, without their secrets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateToken"];
            };
        };
        responses: {
            /** @description The new token. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewToken"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-tokens`: You have as many tokens as a player may. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signOut: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No instance takes the token any more. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token-not-found`: No such token. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeToken: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The token’s id. */
                tokenId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No instance takes the token any more. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token-not-found`: No such token. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getEmail: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The address, if there is one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Email"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GivenAddress"];
            };
        };
        responses: {
            /** @description The address waits to be confirmed. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Email"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `mail-not-configured`: This server sends no mail. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeEmail: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description There is no address. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    confirmEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GivenCode"];
            };
        };
        responses: {
            /** @description The confirmed address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Email"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid-code`: The code is wrong, used or out of date. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestSignInLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GivenAddress"];
            };
        };
        responses: {
            /** @description If the address is known, a link is on its way. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `mail-not-configured`: This server sends no mail. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAppWebhook: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The app’s id. */
                clientId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The channel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Channel"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `app-not-found`: No such app. `channel-not-found`: No such notice channel. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setAppWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The app’s id. */
                clientId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetAppWebhook"];
            };
        };
        responses: {
            /** @description The new channel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewChannel"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `app-not-found`: No such app. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `target-refused`: Notices cannot be sent to this address. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteAppWebhook: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The app’s id. */
                clientId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The app has no webhook. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `app-not-found`: No such app. `channel-not-found`: No such notice channel. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listChannels: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The channels. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChannelPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createChannel: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same request with this key gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateChannel"];
            };
        };
        responses: {
            /** @description The new channel. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewChannel"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-allowed`: That is not yours to do. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-channels`: You have as many notice channels as a player may. `mail-not-configured`: This server sends no mail. `address-not-confirmed`: You have no confirmed e-mail address. `idempotency-key-in-use`: A request with this key is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `target-refused`: Notices cannot be sent to this address. `idempotency-key-reused`: This key was used for another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteChannel: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The channel’s id. */
                channelId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The channel is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `channel-not-found`: No such notice channel. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The channel’s id. */
                channelId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeChannel"];
            };
        };
        responses: {
            /** @description The channel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Channel"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `channel-not-found`: No such notice channel. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    testChannel: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The channel’s id. */
                channelId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether it arrived, and if not, why. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `channel-not-found`: No such notice channel. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `mail-not-configured`: This server sends no mail. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description The most items in a page; 50 if left out. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Also those of the notices that come by topic. A channel whose `topics` were ever set lists them anyway. */
                topics?: boolean;
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The channel’s id. */
                channelId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of deliveries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `channel-not-found`: No such notice channel. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGameChannel: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The channel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Channel"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. `not-host`: Only the host may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `channel-not-found`: No such notice channel. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setGameChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetGameChannel"];
            };
        };
        responses: {
            /** @description The new channel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewChannel"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. `not-host`: Only the host may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`: The game is over. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `target-refused`: Notices cannot be sent to this address. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteGameChannel: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game has no channel. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-seated`: You have no seat in this game. `not-host`: Only the host may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-found`: No such game. `channel-not-found`: No such notice channel. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-damaged`: The stored game is damaged. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMentions: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The ids. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Mentions"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setMentions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetMentions"];
            };
        };
        responses: {
            /** @description The ids. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Mentions"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTournamentChannel: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The channel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Channel"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-organiser`: Only the organiser may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. `channel-not-found`: No such notice channel. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setTournamentChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetGameChannel"];
            };
        };
        responses: {
            /** @description The new channel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewChannel"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-organiser`: Only the organiser may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-over`: The tournament is over. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `target-refused`: Notices cannot be sent to this address. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteTournamentChannel: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The tournament’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament has no channel. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `not-organiser`: Only the organiser may do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-found`: No such tournament. `channel-not-found`: No such notice channel. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unsubscribe: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description From the link in a notice. */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The mail channel is disabled. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid-code`: The code is wrong, used or out of date. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listApps: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The apps, without their secrets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createApp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateApp"];
            };
        };
        responses: {
            /** @description The new app. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewApp"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-apps`: You have as many apps as a player may. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteApp: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The app’s id. */
                clientId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No instance takes its tokens any more. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `app-not-found`: No such app. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeApp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The app’s id. */
                clientId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeApp"];
            };
        };
        responses: {
            /** @description The app. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["App"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `app-not-found`: No such app. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceAppSecret: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The app’s id. */
                clientId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The app, with its new secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewApp"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `app-not-found`: No such app. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamAppPlayers: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["AppStreamData"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. `too-many-streams`: Too many streams are open. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    giveUpConsent: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The player’s id. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The app has nothing of the player any more. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `consent-not-found`: No such consent. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewConsent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppRequest"];
            };
        };
        responses: {
            /** @description Who asks, and for what. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConsentPreview"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `invalid-code`: The code is wrong, used or out of date. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listConsents: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The consents. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConsentPage"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    giveConsent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppRequest"];
            };
        };
        responses: {
            /** @description The consent. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewConsent"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `invalid-code`: The code is wrong, used or out of date. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-many-consents`: The player or the app has as many consents as it may. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    refuseConsent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppRequest"];
            };
        };
        responses: {
            /** @description The request is refused. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConsentRefusal"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. `invalid-code`: The code is wrong, used or out of date. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endConsent: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path: {
                /** @description The app’s id. */
                clientId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No instance takes its tokens any more. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. `malformed-json`: The body is not valid JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: The token is missing, unknown or revoked. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-scope`: This token may not do that. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `consent-not-found`: No such consent. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body-too-large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type`: The body is of a type that this route does not take. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. `outcome-unknown`: The change may or may not have been stored. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOAuthMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The endpoints, and what they take. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthMetadata"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOAuthMetadataByOpenIdPath: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The endpoints, and what they take. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthMetadata"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    authorizeApp: {
        parameters: {
            query: {
                /** @description `code`. */
                response_type: string;
                /** @description The app’s id. */
                client_id: string;
                /** @description Exactly as it is registered. */
                redirect_uri: string;
                /** @description The SHA-256 of the `code_verifier`, in base64url. */
                code_challenge: string;
                /** @description `S256`. */
                code_challenge_method: string;
                /** @description Any of `read`, `play` and `notices`, with spaces; `read` if left out. */
                scope?: string;
                /** @description It comes back with the answer. */
                state?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description On to the consent page. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request is refused, and `error` says why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `temporarily_unavailable`: too many requests. Wait for `Retry-After`. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `temporarily_unavailable`: the service is busy, or its database is away. Wait for `Retry-After`. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
        };
    };
    getOAuthTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": components["schemas"]["OAuthTokenRequest"];
            };
        };
        responses: {
            /** @description The tokens. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthTokens"];
                };
            };
            /** @description The request is refused, and `error` says why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `invalid_client`: the app is unknown, or its secret is wrong or missing. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `temporarily_unavailable`: too many requests. Wait for `Retry-After`. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `temporarily_unavailable`: the service is busy, or its database is away. Wait for `Retry-After`. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
        };
    };
    getOAuthDeviceCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": components["schemas"]["OAuthDeviceRequest"];
            };
        };
        responses: {
            /** @description The codes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthDeviceCode"];
                };
            };
            /** @description The request is refused, and `error` says why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `invalid_client`: the app is unknown, or its secret is wrong or missing. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `temporarily_unavailable`: too many requests. Wait for `Retry-After`. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `temporarily_unavailable`: the service is busy, or its database is away. Wait for `Retry-After`. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
        };
    };
    revokeOAuthToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": components["schemas"]["OAuthRevocation"];
            };
        };
        responses: {
            /** @description No instance takes the token any more, if any ever did. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request is refused, and `error` says why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `invalid_client`: the app is unknown, or its secret is wrong or missing. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `temporarily_unavailable`: too many requests. Wait for `Retry-After`. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `temporarily_unavailable`: the service is busy, or its database is away. Wait for `Retry-After`. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
        };
    };
    openSocket: {
        parameters: {
            query?: {
                /** @description The language of texts: one of en, fa, ru. It wins over `Accept-Language`. */
                lang?: string;
                /** @description Adds `message` beside each text: its key and parameters. */
                messages?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The socket is open. */
            101: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required`: This route is a WebSocket. */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. `too-many-streams`: Too many streams are open. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLiveness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They can. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMessages: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of an answer that the client has kept. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description One of en, fa, ru. */
                lang: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The catalogue. */
            200: {
                headers: {
                    /** @description Names this version of the answer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MessageCatalogue"];
                };
            };
            /** @description It still has the ETag in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request`: A field is missing, unknown or wrong. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `language-not-found`: No such language. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    /** @description Each policy that counted: its quota `q`, and its window `w` in seconds. */
                    "RateLimit-Policy"?: string;
                    /** @description For each policy, what remains `r`, and the seconds `t` until its window ends. */
                    RateLimit?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database-unavailable`: The database cannot be reached. `overloaded`: The service is too busy. `shutting-down`: This instance is stopping. */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    receiveNotice: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every attempt. */
                "webhook-id": string;
                /** @description The time of this attempt, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description `v1,` and the base64 HMAC-SHA256 of id, timestamp and body, joined by dots. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Notice"];
            };
        };
        responses: {
            /** @description The channel is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description It is tried again, no sooner than any `Retry-After`. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
/** The POSTs that honour Idempotency-Key. */
export const KEYED_PATHS: readonly string[] = [
    "/v1/games",
    "/v1/games/{id}/seats",
    "/v1/decks",
    "/v1/games/{id}/rematch",
    "/v1/quick-games",
    "/v1/tournaments",
    "/v1/games/{id}/messages",
    "/v1/me/holiday",
    "/v1/games/{id}/nudges",
    "/v1/me/channels"
];
