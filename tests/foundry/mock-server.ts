// The preview behind an imitation of Foundry's status, join and game pages. It shows that the Foundry driver runs,
// and nothing about whether Foundry is like this.
import { once } from "node:events";
import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { manifest } from "../../tools/build/project";
import { bundleClient } from "../../tools/preview/server/bundle";
import { findFile } from "../../tools/preview/server/files";
import { GameServer } from "../../tools/preview/server/game-server";
import { loadSystem } from "../../tools/preview/server/system";
import { LOGINS } from "../../tools/preview/shared/users";
import { TEST_WORLD } from "../table/driver/foundry/guard";

export const JOIN_FORMS = {
  "13.351": (options) => `<select name="userid">${options}</select>`,
  "14.366": () => '<input id="join-username" name="username">',
  "14.369": (options) => `<select id="join-username" name="userId">${options}</select>`,
};

let client;

export async function startMockFoundry(version: keyof typeof JOIN_FORMS) {
  const site = {
    system: await loadSystem(),
    client: await (client ??= bundleClient()),
    generation: Number.parseInt(version),
  };
  const game = new GameServer(site.system, {});
  const mock = {
    game,
    requests: [],
    status: { active: true, version, world: TEST_WORLD, system: manifest.id, systemVersion: manifest.version },
    /** The world that the game page finds itself in. */
    world: TEST_WORLD,
  };

  const joinPage = () => {
    const connected = [...game.links.values()].map(({ user }) => user);
    const options = LOGINS.map(
      (login) => `<option value="${login.id}" ${connected.includes(login) ? "disabled" : ""}>${login.name}</option>`,
    );
    return `<link rel="icon" href="data:,"><form action="enter">${JOIN_FORMS[version](`<option></option>${options.join("")}`)}
      <button name="join">Join</button></form>`;
  };
  // What the driver uses and the system does not, and so the preview lacks.
  const extras = () =>
    `<script type="module">game.world = { id: "${mock.world}" }; foundry.nue = { Tour: { activeTour: null } };</script>`;

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const send = (type, body) => response.writeHead(200, { "content-type": type }).end(body);
    mock.requests.push(pathname);
    if (pathname === "/api/status") return send("application/json", JSON.stringify(mock.status));
    if (pathname === "/join") return send("text/html", joinPage());
    if (pathname === "/game")
      return send("text/html", (await findFile(site, "/")).body.replace("</head>", `${extras()}</head>`));
    if (pathname === "/enter") {
      const login = LOGINS.find(({ id, name }) => [id, name].includes([...searchParams.values()][0]));
      return response.writeHead(302, { location: login ? `game?user=${login.key}` : "join" }).end();
    }
    const file = await findFile(site, pathname);
    return file ? send(file.type, file.body) : response.writeHead(404).end();
  });
  const sockets = new WebSocketServer({ server }).on("connection", (socket, { url }) => {
    game.connect(
      socket,
      LOGINS.find(({ key }) => url.endsWith(`=${key}`)),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const close = () => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  };
  return Object.assign(mock, { url: `http://127.0.0.1:${server.address().port}/`, close });
}
