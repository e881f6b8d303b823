import { Connection } from './connection.js';

/** New players, each as a connection that carries their token. */
export async function signUp(url, count) {
  const door = new Connection(url);
  const players = [];
  while (players.length < count) {
    const { id, token } = await door.json('POST', '/v1/players', { name: `Player ${players.length}` });
    players.push(Object.assign(new Connection(url, token), { id, token }));
  }
  door.close();
  return players;
}

/** Creates a game for these players and fills it. Resolves with the last one's view. */
export async function startGame([host, ...guests], terms) {
  const { id, invite } = await host.json('POST', '/v1/games', { seats: guests.length + 1, ...terms });
  let view;
  for (const guest of guests) view = await guest.json('POST', `/v1/games/${id}/seats`, { invite });
  return view;
}
