import type { Client } from "./client";

/** The WebSocket beside the page. The session decides when it is opened, and what is said. */
export class Line {
  private socket: WebSocket | null = null;

  /** `heard` is called whenever the session has been told something. */
  constructor(
    private readonly client: Client,
    private readonly heard: () => void,
  ) {
    client.outgoing.listen((message) => {
      if (this.socket?.readyState === WebSocket.OPEN) {
        this.socket.send(message);
      }
    });
  }

  dial(): void {
    this.hangUp();
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.socket = new WebSocket(address));
    socket.binaryType = "arraybuffer";
    const tell = (news: () => void) => {
      if (socket === this.socket) {
        news();
        this.heard();
      }
    };
    socket.onopen = () => tell(() => this.client.order({ room: "connected" }));
    socket.onclose = () => tell(() => this.client.order({ room: "disconnected" }));
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
      tell(() => this.client.receive(data));
  }

  hangUp(): void {
    this.socket?.close();
    this.socket = null;
  }
}
