import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { WebSocketServer } from "ws";
import { LOGINS } from "../shared/users";
import { findFile, type Site } from "./files";
import { GameServer, type WorldOptions } from "./game-server";

export interface Host {
  url: string;
  game: GameServer;
  close(): Promise<void>;
}

/** The requested URL, or null if its host is not local. This stops a site that resolves its own name to 127.0.0.1. */
function localAddress({ headers: { host = "" }, url = "/" }: IncomingMessage): URL | null {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && url.startsWith("/")
    ? URL.parse(`http://${host}${url}`)
    : null;
}

/** Serves one world on loopback. Port 0 takes any free port. */
export async function startHost(options: Site & WorldOptions & { port: number }): Promise<Host> {
  const game = new GameServer(options.system, options);
  const sockets = new WebSocketServer({ noServer: true });

  const server = createServer(async (request, response) => {
    const address = localAddress(request);
    if (!address) return response.writeHead(403).end("The preview answers only on 127.0.0.1 and localhost.");
    const file = await findFile(options, address.pathname);
    if (!file) return response.writeHead(404).end("No such file.");
    return response.writeHead(200, { "content-type": file.type }).end(file.body);
  });

  server.on("upgrade", (request, socket, head) => {
    const address = localAddress(request);
    const login = LOGINS.find(({ key }) => key === address?.searchParams.get("user"));
    if (login && request.headers.origin === address?.origin) {
      sockets.handleUpgrade(request, socket, head, (accepted) => game.connect(accepted, login));
    } else socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });

  await once(server.listen(options.port, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : options.port}/`,
    game,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
