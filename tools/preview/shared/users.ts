export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export interface Login {
  /** What follows `?user=` in the address. */
  key: string;
  id: string;
  name: string;
  role: number;
  color: string;
}

const OTHER_PLAYERS_COLORS = ["#5cb874", "#d884c4", "#e3c34f", "#56c2bd", "#a58be6", "#e58f6b", "#a9b85c"];

function login(key: string, name: string, role: number, color: string): Login {
  return { key, id: `user${key}`.padEnd(16, "0"), name, role, color };
}

export const GAMEMASTER = login("gm", "Gamemaster", ROLES.GAMEMASTER, "#ee9b3a");
export const FIRST_PLAYER = login("player1", "Player 1", ROLES.PLAYER, "#4f9ddb");

export const LOGINS: Login[] = [
  GAMEMASTER,
  login("gm2", "Co-GM", ROLES.GAMEMASTER, "#d9584a"),
  FIRST_PLAYER,
  ...OTHER_PLAYERS_COLORS.map((color, index) =>
    login(`player${index + 2}`, `Player ${index + 2}`, ROLES.PLAYER, color),
  ),
];
