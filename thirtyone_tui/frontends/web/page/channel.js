// Carries messages to and from the gateway over plain HTTP: server-sent events down, and a numbered POST for each one up.

/** Opens a channel. The listener has `opened()`, `hear(message)` and `broken()`; none is called after `close()`. */
export function openChannel(listener) {
  const events = new EventSource("/table");
  let id = null;
  let sent = 0;
  const breakOff = () => events.onerror && listener.broken();
  events.onerror = breakOff;
  events.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type !== "channel") return listener.hear(message);
    id = message.id;
    listener.opened();
  };
  return {
    send(message) {
      // A refusal needs no handling: the gateway ends the events too, and their goodbye may still be on its way.
      fetch(`/table/${id}/${sent++}`, { method: "POST", body: JSON.stringify(message) }).catch(breakOff);
    },
    close() {
      events.onerror = events.onmessage = null;
      events.close();
    },
  };
}
