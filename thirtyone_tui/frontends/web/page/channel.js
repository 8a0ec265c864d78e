// Carries messages to and from the gateway over plain HTTP: server-sent events down, and a numbered POST for each one up.

/** Opens a channel. The listener has `opened()`, `hear(message)` and `broken()`; none is called after `close()`. */
export function openChannel(listener) {
  const events = new EventSource("/table");
  let id = null;
  let sent = 0;
  let isOpen = true;
  let allPosted = Promise.resolve();
  let mustArrive = null;
  const breakOff = () => isOpen && listener.broken();
  const send = (message) => {
    // A refusal needs no handling: the gateway ends the events too, and their goodbye may still be on its way.
    const post = fetch(`/table/${id}/${sent++}`, { method: "POST", body: JSON.stringify(message) }).catch(breakOff);
    allPosted = allPosted.then(() => post);
  };
  events.onerror = breakOff;
  events.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type !== "channel") return listener.hear(message);
    id = message.id;
    listener.opened();
  };
  return {
    send,
    /** Sends a message that `close` then waits for, since the gateway forgets a channel once its events are closed. */
    sendLast(message) {
      send(message);
      mustArrive = allPosted;
    },
    close() {
      const closeEvents = () => events.close();
      [isOpen, events.onmessage, events.onerror] = [false, null, closeEvents];
      if (mustArrive) mustArrive.then(closeEvents);
      else closeEvents();
    },
  };
}
