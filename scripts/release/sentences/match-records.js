const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const iso = (ms) => new Date(ms).toISOString();
const clockOf = (onTimeout) => ({ startSeconds: 300, incrementSeconds: 10, capSeconds: 600, onTimeout });

/**
 * Short records that between them have every sentence about seats, clocks and cancelling. Weeks
 * pass in them, so they come from the release's own `ScriptedGame` and not from its server.
 */
export function matchRecords(ScriptedGame) {
  const later = (game, ms) => Object.assign(game, { now: game.now + ms });
  const addBot = (game, bot) => game.by(0, { type: 'join', entropy: '', bot });
  const expire = (game) => later(game, 40 * DAY).run({ by: 'clock', command: { type: 'expire' } });
  const games = {
    lobby(name) {
      const game = new ScriptedGame(name, 'ninjan', { seats: 5, deal: ['rock:1'] }).join(1, 2);
      game.by(1, { type: 'free-seat', seat: 1 }).by(0, { type: 'free-seat', seat: 2 });
      addBot(game, 'random').by(0, { type: 'free-seat', seat: 1 });
      for (const level of ['random', 'casual', 'strong']) addBot(game, level);
      return game
        .by(0, { type: 'start' })
        .play(4)
        .run({ by: 'operator', command: { type: 'cancel' } });
    },
    'called-off': (name) => new ScriptedGame(name, 'ninjitsu').by(0, { type: 'cancel' }),
    expired: (name) => expire(new ScriptedGame(name, 'ninjan')),
    abandoned: (name) => expire(new ScriptedGame(name, 'ninjan').join(1)),
    'by-post'(name) {
      const game = new ScriptedGame(name, 'ninjan', { seats: 3 }).join(1, 2);
      game.bySeat(0, { type: 'set-order', seat: 0, order: { capture: 'richest', stack: 'poorest' } });
      game.bySeat(1, { type: 'holiday', seat: 1, until: iso(game.now + 3 * DAY) });
      game.bySeat(1, { type: 'holiday', seat: 1, until: null });
      later(game, 8 * DAY).bySeat(0, { type: 'nudge', penalty: 'autoplay', ...game.decision(1) });
      game.bySeat(0, { type: 'nudge', penalty: 'forfeit', ...game.decision(2), move: null });
      return game.bySeat(1, { type: 'resign', seat: 1 });
    },
    outages(name) {
      const game = new ScriptedGame(name, 'ninjitsu', { clock: clockOf('forfeit') }).join(1);
      const outage = (ms) => ({ from: iso(game.now), to: iso(later(game, ms).now) });
      const credit = (...outages) => game.run({ by: 'clock', command: { type: 'credit', outages } });
      for (const unit of [SECOND, MINUTE, HOUR, DAY])
        for (const count of [1, 2, 2.5]) credit(outage(count * unit));
      credit(outage(100));
      credit(outage(MINUTE), outage(2 * MINUTE));
      const command = { type: 'time-out', ...game.decision(), move: null };
      return later(game, DAY).run({ by: 'clock', command });
    },
    autoplay(name) {
      const game = new ScriptedGame(name, 'ninjan', { clock: clockOf('autoplay') }).join(1);
      later(game, HOUR).run({ by: 'clock', command: { type: 'time-out', ...game.decision(0) } });
      return game.bySeat(0, { type: 'resign', seat: 0 });
    },
  };
  const records = Object.entries(games).map(([name, play]) => [name, play(name).record()]);
  // A record that leaves out its players' names has stand-ins for them.
  return [...records, ['nameless', { ...games.autoplay('nameless').record(), players: [] }]];
}
